// Storage, files, fullscreen and the player's preferences.
/* exported postFile, listenToSystem, systemImports */

/** One byte more than the game will read, which is enough for it to refuse a file. */
const FILE_LIMIT = 8 * 1024 * 1024 + 1;
const SAVE_KEY = "knock-on";
const MILLISECONDS_A_DAY = 86400000;

const prefersCalm = matchMedia("(prefers-reduced-motion: reduce)");
const hasTouchScreen = matchMedia("(pointer: coarse)");
const picker = /** @type {HTMLInputElement} */ (document.getElementById("picker"));

/** Safari deletes a site's storage after a week without a visit, and a frame's when it closes. */
let mayForget = navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
let hasAskedToPersist = false;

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

/** Firefox puts the question to the player, so it waits until they have done something. */
function askToPersist() {
  const isHosted = document.querySelector("[rel=manifest]") && window === top;
  if (hasAskedToPersist || !isHosted || navigator.userActivation?.hasBeenActive === false) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().then((isKept) => (mayForget &&= !isKept), () => {});
}

/** @param {number} kind */
function chooseFile(kind) {
  picker.value = "";
  picker.onchange = () => postFile(kind, picker.files?.[0]);
  picker.click();
}

/** @type {Record<string, (first: string, second: string) => unknown>} By the names that `Host::serve` gives. */
const REQUESTS = {
  fullscreen() {
    // The whole page, not the canvas, so that #status stays with it.
    const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    change.catch(() => {});
  },
  download(stem, text) {
    const link = document.createElement("a");
    link.download = `${stem}.json`;
    link.href = `data:application/json,${encodeURIComponent(text)}`;
    link.click();
    post(Message.downloading, link.download);
  },
  import: () => chooseFile(Message.imported),
  choose: () => chooseFile(Message.dropped),
  copy,
  share,
  paste,
};

function listenToSystem() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    postFile(Message.dropped, event.dataTransfer?.files[0]);
  });
  addEventListener("storage", (event) => event.key === SAVE_KEY && post(Message.saveChanged));
  // A page in the browser's cache hears nothing of what other tabs save.
  addEventListener("pageshow", (event) => event.persisted && post(Message.saveChanged));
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
      askToPersist();
      return true;
    } catch {
      return false;
    }
  },
  /** @param {number} pointer */
  page_read_system_state(pointer) {
    const now = new Date();
    const today = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / MILLISECONDS_A_DAY;
    const isJapanese = navigator.language.startsWith("ja");
    const flags = [isJapanese, prefersCalm.matches, hasTouchScreen.matches, !!document.fullscreenElement, !document.fullscreenEnabled, mayForget];
    floatsAt(pointer, [devicePixelRatio, today, soundDelay(), ...flags.map(Number)]);
  },
  /**
   * @param {number} pointer
   * @param {number} length
   */
  page_request(pointer, length) {
    const [name, first, second] = JSON.parse(textAt(pointer, length));
    REQUESTS[name](first, second);
  },
};
