// Text in and out: the box that lies over the canvas, the clipboard and the share sheet.
/* exported showTextBox, isForTextBox, listenToText, copy, share, paste */

/**
 * Its text, label and limit; its place and the size of its letters, in physical pixels; its ink.
 * @typedef {[string, string, number | null, number[], number[]]} TextBox
 */

const textBox = /** @type {HTMLTextAreaElement} */ (document.getElementById("text"));
/** What the game last said the box holds. Only a change to that is put in it, or typing would be undone. */
let gameText = "";
/** @type {string[]} What the box has been seen to hold, and the game has yet to say back. */
let typed = [];

/** @param {TextBox | null} wanted */
function showTextBox(wanted) {
  const wasHidden = textBox.hidden;
  if (!wanted && document.activeElement === textBox) canvas.focus({ preventScroll: true });
  textBox.hidden = !wanted;
  if (!wanted) return;
  const [text, label, limit, place, ink] = wanted;
  const [left, top, width, height, size] = place.map((pixels) => `${pixels / devicePixelRatio}px`);
  Object.assign(textBox.style, { left, top, width, height, fontSize: `max(16px, ${size})`, color: `rgb(${ink.slice(0, 3)})` });
  const isNew = wasHidden || label !== textBox.placeholder;
  Object.assign(textBox, { ariaLabel: label, placeholder: label, readOnly: limit === null });
  if (isNew || (text !== gameText && !typed.includes(text))) textBox.value = text;
  typed = isNew ? [] : typed.slice(Math.max(typed.indexOf(text), 0));
  gameText = text;
  // A phone's keyboard would cover the list under the box, so there it waits for a tap.
  if (isNew && limit !== null && !hasTouchScreen.matches) textBox.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event Whether it is the box's own, and no business of the game's. */
function isForTextBox(event) {
  const isComposing = event.isComposing || event.keyCode === 229;
  return event.target === textBox && (isComposing || !["Enter", "Escape", "ArrowUp", "ArrowDown"].includes(event.key));
}

function listenToText() {
  textBox.addEventListener("input", () => {
    typed.push(textBox.value);
    post(Message.typed, textBox.value);
  });
  textBox.addEventListener("focus", () => textBox.readOnly && textBox.select());
  addEventListener("paste", (event) => {
    // A name or a tip takes a paste as typing. Anywhere else it is something to open.
    if (event.target === textBox && Object.fromEntries(statusData).scene !== "open") return;
    event.preventDefault();
    if (event.clipboardData?.files.length) postFile(Message.dropped, event.clipboardData.files[0]);
    else post(Message.pasted, event.clipboardData?.getData("text").slice(0, FILE_LIMIT));
  });
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    post(Message.copied);
  } catch {
    post(Message.notCopied);
  }
}

/** @param {string} text */
async function share(text) {
  try {
    await navigator.share({ text });
  } catch (error) {
    // To close the sheet is to want nothing done.
    if (/** @type {Error} */ (error).name !== "AbortError") await copy(text);
  }
}

async function paste() {
  try {
    post(Message.pasted, (await navigator.clipboard.readText()).slice(0, FILE_LIMIT));
  } catch {
    post(Message.notPasted);
  }
}
