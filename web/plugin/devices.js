// Keys, mouse, touch and pads. These listeners take the place of gl.js's, which swallow F5 and Tab,
// leave the right-click menu on, and lose a button that is let go outside the canvas.
/* exported fitCanvas, readPads, listenToDevices, deviceImports */

/** @type {Record<string, number>} miniquad's codes. A letter's is that of its capital in ASCII. */
const KEY_CODES = {
  Space: 32, Escape: 256, Enter: 257, NumpadEnter: 335, ArrowRight: 262, ArrowLeft: 263, ArrowDown: 264, ArrowUp: 265,
  Backspace: 259, Delete: 261,
};
const SHIFT = 1;
const CONTROL = 2;
/** From the browser's number for a mouse button to miniquad's. */
const MOUSE_BUTTONS = [0, 2, 1];
const TOUCH_PHASES = /** @type {const} */ ([["touchstart", 10], ["touchmove", 11], ["touchend", 12], ["touchcancel", 13]]);
/** Pixels for each unit of a wheel event: pixels, lines or pages. */
const WHEEL_UNITS = [1, 32, 400];
/** A rumble is renewed this often while it lasts, in milliseconds. */
const RUMBLE_PERIOD = 50;

let rumbledAt = 0;
/** @type {DOMRect | null} Kept until it changes, because asking for it lays the page out. */
let canvasBox = null;

/**
 * The pixel ratio changes with zoom, so the framebuffer is fitted afresh each frame.
 * @returns {boolean} Whether that changed its size.
 */
function fitCanvas() {
  const { width, height } = (canvasBox ??= canvas.getBoundingClientRect());
  const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
  if (canvas.width === across && canvas.height === down) return false;
  canvas.width = across;
  canvas.height = down;
  return true;
}

/**
 * @param {{clientX: number, clientY: number}} point
 * @returns {[number, number]} In the framebuffer's pixels.
 */
function onCanvas(point) {
  const { left, top } = canvas.getBoundingClientRect();
  return [(point.clientX - left) * devicePixelRatio, (point.clientY - top) * devicePixelRatio];
}

/** @param {KeyboardEvent} event */
function keyCode(event) {
  const code = event.code in KEY_CODES ? event.code : event.code || event.key;
  return KEY_CODES[code] ?? (/^Key[A-Z]$/.test(code) ? code.charCodeAt(3) : 0);
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  if (isForTextBox(event)) return;
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  const letter = [...event.key].length === 1 ? event.key : "";
  const latin = /^[ -~]$/.test(letter) ? letter : event.code.slice(3);
  const isUndo = !event.altKey && (/^z$/i.test(latin) || (/^y$/i.test(latin) && event.ctrlKey));
  if (isShortcut ? !isUndo : !letter && !keyCode(event)) return;
  event.preventDefault();
  if (letter) wasm_exports.key_press(letter.codePointAt(0) ?? 0);
  wasm_exports.key_down(keyCode(event), (event.shiftKey ? SHIFT : 0) | (isShortcut ? CONTROL : 0), event.repeat);
  answerGesture();
}

/**
 * Safari opens a picker, the share sheet or the clipboard only from inside a gesture's own event. So
 * wherever a button may ask for one, the game is given a frame there and then.
 */
function answerGesture() {
  if (loop !== "waiting" && Object.fromEntries(statusData).status !== "playing") oneFrame();
}

function connectedPads() {
  try {
    return [...navigator.getGamepads()].flatMap((pad) => (pad && pad.connected !== false ? [pad] : []));
  } catch {
    // A frame may be denied the use of pads.
    return [];
  }
}

/**
 * A pad's buttons and axes, in the order of the standard mapping.
 * @param {Gamepad} pad
 * @returns {[boolean[], readonly number[]]}
 */
function standardPad({ mapping, buttons, axes }) {
  const pressed = buttons.map((button) => button.pressed);
  if (mapping === "standard") return [pressed, axes];
  // Nearly every raw layout begins with the face buttons, the shoulders and the left stick.
  if (axes.length !== 8) return [pressed.slice(0, 6), axes.slice(0, 2)];
  // Linux's own layout, in which the triggers and the D-pad are axes, and a trigger rests at -1.
  const [x, y, left, aimX, aimY, right, across, down] = axes;
  const dPad = [-down, down, -across, across].map((tilt) => tilt > 0.5);
  return [[...pressed.slice(0, 6), left > 0.2, right > 0.2, pressed[6], pressed[7], false, false, ...dPad], [x, y, aimX, aimY]];
}

/** Every pad together: the bits of the buttons, then the four axes. */
function readPads() {
  const state = [0, 0, 0, 0, 0];
  for (const [buttons, axes] of connectedPads().map(standardPad)) {
    buttons.slice(0, 16).forEach((isPressed, index) => (state[0] |= Number(isPressed) << index));
    axes.slice(0, 4).forEach((axis, index) => (state[index + 1] += Math.round(axis * 32) / 32));
  }
  return state;
}

function listenToDevices() {
  /**
   * @template {keyof WindowEventMap} Name
   * @param {EventTarget} target
   * @param {Name} name
   * @param {(event: WindowEventMap[Name]) => void} listener
   */
  function on(target, name, listener) {
    const heard = (/** @type {Event} */ event) => {
      if (loop === "stopped") return;
      listener(/** @type {WindowEventMap[Name]} */ (event));
      wake();
    };
    target.addEventListener(name, heard, { passive: false });
  }
  on(window, "keydown", keyDown);
  on(window, "keyup", (event) => wasm_exports.key_up(keyCode(event), 0));
  on(window, "mousemove", (event) => wasm_exports.mouse_move(...onCanvas(event)));
  on(canvas, "mousedown", (event) => wasm_exports.mouse_down(...onCanvas(event), MOUSE_BUTTONS[event.button] ?? 2));
  on(window, "mouseup", (event) => wasm_exports.mouse_up(...onCanvas(event), MOUSE_BUTTONS[event.button] ?? 2));
  on(canvas, "contextmenu", (event) => event.preventDefault());
  on(canvas, "wheel", (event) => {
    // With Control it is the browser's zoom.
    if (event.ctrlKey) return;
    event.preventDefault();
    wasm_exports.mouse_wheel(0, -event.deltaY * WHEEL_UNITS[event.deltaMode]);
  });
  for (const [name, phase] of TOUCH_PHASES) {
    on(canvas, name, (event) => {
      if (event.cancelable) event.preventDefault();
      for (const touch of event.changedTouches) wasm_exports.touch(phase, touch.identifier, ...onCanvas(touch));
    });
  }
  // A touch whose default is prevented moves no focus, so in a frame the keys would stay with the page outside.
  on(canvas, "touchend", () => canvas.focus({ preventScroll: true }));
  on(canvas, "touchend", answerGesture);
  on(window, "mouseup", (event) => event.target === canvas && answerGesture());
  on(window, "blur", () => wasm_exports.focus(false));
  on(canvas, "blur", (event) => event.relatedTarget === textBox || wasm_exports.focus(false));
  // Back from the browser's cache of pages, with whatever was held long since let go.
  on(window, "pagehide", () => wasm_exports.focus(false));
  on(window, "pageshow", () => wasm_exports.focus(true));
  on(window, "focus", () => wasm_exports.focus(true));
  const resized = () => {
    canvasBox = null;
    wake();
  };
  addEventListener("resize", resized);
  new ResizeObserver(resized).observe(canvas);
  document.addEventListener("visibilitychange", () => {
    if (loop !== "stopped") wasm_exports.focus(!document.hidden);
    wake();
  });
}

const deviceImports = {
  /** macroquad lets go of the pointer every frame, though the game never holds it. */
  sapp_set_cursor_grab() {},
  /** @param {number} pointer */
  page_read_pads: (pointer) => floatsAt(pointer, readPads()),
  /** @param {number} strength */
  page_rumble(strength) {
    if (strength <= 0 || performance.now() - rumbledAt < RUMBLE_PERIOD) return;
    rumbledAt = performance.now();
    const effect = { duration: 2 * RUMBLE_PERIOD, strongMagnitude: strength, weakMagnitude: strength / 2 };
    // A pad that can't rumble is no reason to stop the game.
    for (const pad of connectedPads()) pad.vibrationActuator?.playEffect("dual-rumble", effect)?.catch(() => {});
  },
};
