// The address, the browser's history and #status, kept in step with the game's stack of screens.
// Each screen has one entry in the history, so that the Back button goes back a screen.
/* exported listenToAddress, addressImports */

/** A browser that doesn't go back when asked is given up on after this many milliseconds. */
const TRAVEL_LIMIT = 1000;

/** @type {string[]} The address of each screen, bottom first. */
let addresses = [];
/** @type {[string, string][]} */
let statusData = [];
let speech = "";
/** The timer of a step back through the history that is under way, or 0. */
let travelling = 0;

function followScreens() {
  const top = addresses.length - 1;
  // `base` is the lowest screen whose entry lies unbroken behind this one.
  const { depth = top, base = top } = history.state ?? {};
  const url = (/** @type {number} */ index) => (addresses[index] ? `#${addresses[index]}` : location.href.split("#")[0]);
  if (top < depth && base < depth) {
    travelling = setTimeout(() => arrive(() => history.replaceState(null, "")), TRAVEL_LIMIT);
    history.go(Math.max(top, base) - depth);
    return;
  }
  const here = Math.min(depth, top);
  if (history.state?.depth !== here || location.hash.slice(1) !== addresses[here]) {
    history.replaceState({ depth: here, base: Math.min(base, here) }, "", url(here));
  }
  for (let next = here + 1; next <= top; next++) history.pushState({ depth: next, base }, "", url(next));
}

/** @param {() => void} first */
function arrive(first = () => {}) {
  clearTimeout(travelling);
  travelling = 0;
  try {
    first();
    followScreens();
  } catch {
    // A sandboxed frame may not touch its history. The game goes on without an address.
  }
  // #status waits for the address, so that the two never disagree.
  if (!travelling) showStatus();
}

function showStatus() {
  const status = /** @type {HTMLElement} */ (document.getElementById("status"));
  const data = Object.fromEntries(statusData);
  Object.keys(status.dataset).forEach((key) => key in data || delete status.dataset[key]);
  Object.assign(status.dataset, data);
  // A live region is silent when its text is the same again, so a repeat gains a space.
  if (speech) status.textContent = status.textContent === speech ? `${speech}\u00a0` : speech;
  speech = "";
}

function listenToAddress() {
  const tell = () => post(Message.address, location.hash.slice(1));
  addEventListener("popstate", (event) => {
    if (travelling && event.state) return arrive();
    clearTimeout(travelling);
    travelling = 0;
    const depth = event.state?.depth;
    // A dialog has the address of the screen beneath it, so only its depth tells them apart.
    if (addresses[depth] === location.hash.slice(1)) post(Message.backTo, String(depth));
    else tell();
  });
  tell();
}

const addressImports = {
  page_link_base: () => reply(location.protocol.startsWith("http") ? `${location.origin}${location.pathname}#` : ""),
  /**
   * @param {number} pointer
   * @param {number} length
   */
  page_show(pointer, length) {
    /** @type {[string[], [string, string][], string, number[], string, TextBox | null]} */
    const [screens, data, language, ground, words, textBox] = JSON.parse(textAt(pointer, length));
    [addresses, statusData, speech] = [screens, data, `${speech} ${words}`.trim()];
    showTextBox(textBox);
    document.documentElement.lang = language;
    document.body.style.background = `rgb(${ground})`;
    if (!travelling) arrive();
  },
};
