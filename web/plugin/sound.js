// Starting and stopping sound, and making tunes in a worker.
/* exported listenToSound, soundDelay, soundImports */

/** For this many milliseconds after a gesture, a context that is still waking counts as running. */
const WAKING = 400;

let wokenAt = -Infinity;
/** @type {Worker | null} */
let worker = null;
/** @type {Uint8Array | "working" | "failed"} */
let rendered = "failed";

/**
 * Sound may start only after a gesture, and a phone can stop it again at any time, so every gesture
 * tries. Making the context here also keeps quad-snd from making its own too early.
 */
function startSound() {
  if (document.hidden || loop === "stopped" || navigator.userActivation?.hasBeenActive === false) return;
  if (!audio_context && window.AudioContext) audio_context = new window.AudioContext();
  wokenAt = performance.now();
  if (audio_context?.state !== "running") audio_context?.resume().catch(() => {});
}

function stopSound() {
  wokenAt = -Infinity;
  audio_context?.suspend();
}

/** In seconds. It is rounded, because the game wakes whenever it changes. */
function soundDelay() {
  const delay = (audio_context?.baseLatency ?? 0) + (audio_context?.outputLatency ?? 0);
  return Math.min(Math.round(delay * 25) / 25, 0.3);
}

function listenToSound() {
  for (const gesture of ["keydown", "mousedown", "touchend", "gamepadconnected"]) addEventListener(gesture, startSound, true);
  document.addEventListener("visibilitychange", () => (document.hidden ? stopSound() : audio_context && startSound()));
  addEventListener("pagehide", stopSound);
  addEventListener("pageshow", () => audio_context && startSound());
}

/**
 * quad-snd only disconnects a source, and a looping one would then live for ever, with its tune.
 * @param {(playback: Playback) => boolean} isMeant
 */
function endSources(isMeant) {
  for (const playback of playbacks.filter(isMeant)) {
    playback.source.stop();
    stop(playback);
    playbacks.splice(playbacks.indexOf(playback), 1);
  }
}

/** The whole of the worker, which is given the game's module and what to call in it. */
function renderInWorker() {
  onmessage = async ({ data: [module, ...call] }) => {
    try {
      // The synthesizer calls nothing outside itself.
      const { exports } = await WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (module), { env: new Proxy({}, { get: () => () => 0 }) });
      const place = /** @type {Function} */ (exports.knock_on_render)(...call);
      const { buffer } = /** @type {WebAssembly.Memory} */ (exports.memory);
      const [start, length] = new Uint32Array(buffer, place, 2);
      const bytes = buffer.slice(start, start + length);
      postMessage(bytes, { transfer: [bytes] });
    } catch {
      postMessage(null);
    }
  };
  onmessageerror = () => postMessage(null);
}

/** @param {Uint8Array | "working" | "failed"} outcome */
function endWorker(outcome) {
  worker?.terminate();
  worker = null;
  rendered = outcome;
}

const soundImports = {
  /** @param {number} key */
  audio_playback_stop: (key) => endSources((playback) => playback.playback_key === key),
  /** @param {number} key */
  audio_source_delete(key) {
    endSources((playback) => playback.sound_key === key);
    sounds.delete(key);
  },
  page_can_play_sound: () => audio_context !== undefined && audio_context.state !== "closed",
  page_is_sound_running: () => audio_context?.state === "running" || performance.now() - wokenAt < WAKING,
  /** @param {number[]} call */
  page_start_worker(...call) {
    endWorker("working");
    const script = URL.createObjectURL(new Blob([`(${renderInWorker})()`], { type: "text/javascript" }));
    try {
      worker = new Worker(script);
      worker.onmessage = ({ data }) => endWorker(data ? new Uint8Array(data) : "failed");
      worker.onerror = () => endWorker("failed");
      worker.postMessage([gameModule, ...call]);
    } catch {
      // A portal may forbid workers, and then the game makes its tunes in slices.
      endWorker("failed");
    }
    URL.revokeObjectURL(script);
  },
  page_poll_worker() {
    if (typeof rendered === "string") return rendered === "working" ? 0 : -1;
    reply(rendered);
    rendered = "failed";
    return 1;
  },
};
