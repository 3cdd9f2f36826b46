// Passing bytes and messages to the game, and running its frames.
// The files of this folder are joined into one script, in the order that web/build gives.
/* exported Message, textAt, floatsAt, reply, post, wake, fail, oneFrame, startFrames, bridgeImports */

/** The kinds of message, as `Host::events` in src/platform/web.rs reads them. */
const Message = {
  address: 1, dropped: 2, imported: 3, unreadable: 4, downloading: 5, saveChanged: 6, backTo: 7,
  typed: 8, pasted: 9, copied: 10, notCopied: 11, notPasted: 12,
};

/** While the game is at rest, pads are looked at this often, in milliseconds. */
const PAD_WATCH = 25;

const NOTICES = {
  old: ["Knock-On can't run here: this browser is too old.", "ブラウザが古いため、Knock-On を動かせません。"],
  webgl: [
    "Knock-On can't run here: it needs WebGL, which this browser has switched off or lacks.",
    "WebGL が使えないため、Knock-On を動かせません。",
  ],
  lost: [
    "The browser took the graphics away. Reload the page to go on from where you were.",
    "画面の表示が止まりました。再読みこみすると、つづきから遊べます。",
  ],
  crashed: [
    "Something went wrong. Reload the page to go on from where you were.",
    "問題が起きました。再読みこみすると、つづきから遊べます。",
  ],
};

/** @type {Uint8Array[]} */
let replies = [];
/** @type {{kind: number, text: string, bytes: Uint8Array}[]} */
const messages = [];
/** @type {"waiting" | "running" | "resting" | "stopped"} */
let loop = "waiting";
let isSettled = false;

/**
 * @param {number} pointer
 * @param {number} length
 */
function textAt(pointer, length) {
  return new TextDecoder().decode(new Uint8Array(wasm_memory.buffer, pointer, length));
}

/**
 * @param {number} pointer
 * @param {number[]} values
 */
function floatsAt(pointer, values) {
  new Float32Array(wasm_memory.buffer, pointer, values.length).set(values);
}

/** @param {(string | Uint8Array)[]} parts What the game will take, one by one, after this call. */
function reply(...parts) {
  replies = parts.map((part) => (typeof part === "string" ? new TextEncoder().encode(part) : part));
}

/**
 * @param {number} kind
 * @param {string} text
 * @param {Uint8Array} bytes
 */
function post(kind, text = "", bytes = new Uint8Array()) {
  messages.push({ kind, text, bytes });
  wake();
}

/** @param {keyof typeof NOTICES | null} name What covers the page, if anything. */
function showNotice(name) {
  const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
  const words = /** @type {HTMLElement} */ (notice.firstElementChild);
  notice.hidden = name === null;
  notice.className = name ?? "";
  words.textContent = name && NOTICES[name][document.documentElement.lang === "ja" ? 1 : 0];
}

/** @param {keyof typeof NOTICES} why Stops the game for good, and says so. */
function fail(why) {
  loop = "stopped";
  showNotice(why);
  audio_context?.suspend();
}

function oneFrame() {
  try {
    if (fitCanvas()) wasm_exports.resize(canvas.width, canvas.height);
    wasm_exports.frame();
  } catch (error) {
    fail("crashed");
    throw error;
  }
}

function runFrame() {
  if (loop === "stopped") return;
  oneFrame();
  loop = isSettled ? "resting" : "running";
  if (!isSettled) requestAnimationFrame(runFrame);
}

function wake() {
  if (loop !== "resting") return;
  loop = "running";
  requestAnimationFrame(runFrame);
}

function startFrames() {
  requestAnimationFrame(() => {
    if (loop === "waiting") showNotice(null);
    runFrame();
  });
  // A pad sends no events.
  setInterval(() => loop === "resting" && readPads().some((value) => Math.abs(value) > 0.3) && wake(), PAD_WATCH);
}

const bridgeImports = {
  page_reply_length: () => replies[0].length,
  /** @param {number} pointer */
  page_reply_copy(pointer) {
    new Uint8Array(wasm_memory.buffer).set(replies.shift() ?? [], pointer);
  },
  page_next_message() {
    const message = messages.shift();
    if (message) reply(message.text, message.bytes);
    return message?.kind ?? 0;
  },
  /** @param {number} settled */
  page_rest(settled) {
    isSettled = settled !== 0;
  },
};
