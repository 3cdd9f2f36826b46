// Storage, files, sound, fullscreen and the player's preferences.
/* exported listenToSystem, systemImports */

/** One byte more than the game will read, which is enough for it to refuse a file. */
const FILE_LIMIT = 8 * 1024 * 1024 + 1;
const SAVE_KEY = "knock-on";
const MILLISECONDS_A_DAY = 86400000;

const prefersCalm = matchMedia("(prefers-reduced-motion: reduce)");
const hasTouchScreen = matchMedia("(pointer: coarse)");

/**
 * @param {number} kind
 * @param {File | undefined} file
 */
function postFile(kind, file) {
  if (!file) return;
  const reader = new FileReader();
  reader.onload = () => post(kind, file.name, new TextEncoder().encode(String(reader.result)));
  reader.onerror = () => post(Message.unreadable, file.name);
  reader.readAsText(file.slice(0, FILE_LIMIT));
}

/**
 * Sound may start only after a gesture, and a phone can stop it again at any time, so every gesture
 * tries. Making the context here also keeps quad-snd from making its own too early.
 */
function startSound() {
  if (document.hidden || loop === "stopped" || navigator.userActivation?.hasBeenActive === false) return;
  if (!audio_context && window.AudioContext) audio_context = new window.AudioContext();
  if (audio_context?.state !== "running") audio_context?.resume().catch(() => {});
}

function listenToSystem() {
  for (const gesture of ["keydown", "mousedown", "touchend", "gamepadconnected"]) addEventListener(gesture, startSound);
  document.addEventListener("visibilitychange", () => (document.hidden ? audio_context?.suspend() : audio_context && startSound()));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    postFile(Message.dropped, event.dataTransfer?.files[0]);
  });
  addEventListener("storage", (event) => event.key === SAVE_KEY && post(Message.saveChanged));
  prefersCalm.addEventListener("change", wake);
}

const systemImports = {
  /**
   * @param {number} key
   * @param {number} length
   */
  page_storage_read(key, length) {
    try {
      const value = localStorage.getItem(textAt(key, length));
      if (value !== null) reply(value);
      return Number(value !== null);
    } catch {
      return -1;
    }
  },
  /**
   * @param {number} key
   * @param {number} length
   * @param {number} value
   * @param {number} valueLength
   */
  page_storage_write(key, length, value, valueLength) {
    try {
      localStorage.setItem(textAt(key, length), textAt(value, valueLength));
      return true;
    } catch {
      return false;
    }
  },
  /** @param {number} pointer */
  page_read_system_state(pointer) {
    const now = new Date();
    const today = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / MILLISECONDS_A_DAY;
    const flags = [navigator.language.startsWith("ja"), prefersCalm.matches, hasTouchScreen.matches, !!document.fullscreenElement];
    floatsAt(pointer, [devicePixelRatio, today, ...flags.map(Number)]);
  },
  /**
   * @param {number} name
   * @param {number} length
   * @param {number} text
   * @param {number} textLength
   */
  page_download(name, length, text, textLength) {
    const link = document.createElement("a");
    link.download = textAt(name, length);
    link.href = `data:application/json,${encodeURIComponent(textAt(text, textLength))}`;
    link.click();
    post(Message.exported, link.download);
  },
  page_choose_file() {
    const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json,application/json" });
    input.addEventListener("change", () => postFile(Message.imported, input.files?.[0]));
    input.click();
  },
  page_toggle_fullscreen() {
    // The whole page, not the canvas, so that #status stays with it. Some phones have no fullscreen.
    const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.();
    change?.catch(() => {});
  },
  page_can_play_sound: () => audio_context !== undefined && audio_context.state !== "closed",
};
