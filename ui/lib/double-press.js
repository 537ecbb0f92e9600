// A double click or double tap does one thing. Its second press is dropped before anything hears
// it, since by then the first may have put a board, a dialog or another button under the pointer.
// A control that is meant to be pressed in runs, such as Undo, has `data-repeats`.

/** From one release to the next press. */
const DOUBLE_PRESS_MS = 400;
/** How far the second press may stray, in pixels. A board's points can be only 16 apart. */
const STRAY = { board: 10, elsewhere: 30 };

/**
 * @typedef {object} Press
 * @property {PointerEvent} event
 * @property {Element} target The button or board that was pressed, or else the element itself.
 * @property {string | null} id The target's at the time: a redraw can make it another button.
 * @property {number} endedAt
 */

const BOARD = "[role=application]";
const CONTROL = `button, ${BOARD}`;

/** @type {(event: PointerEvent) => Press} */
function pressOf(event) {
  const element = /** @type {Element} */ (event.target);
  const target = element.closest(CONTROL) ?? element;
  return { event, target, id: target.getAttribute("data-id"), endedAt: event.timeStamp };
}

/** @type {(first: Press, second: Press) => boolean} */
function isDouble(first, { event, target }) {
  const { clientX, clientY, pointerType } = first.event;
  const stray = target === first.target && target.matches(BOARD) ? STRAY.board : STRAY.elsewhere;
  return (
    event.pointerType === pointerType &&
    event.timeStamp - first.endedAt < DOUBLE_PRESS_MS &&
    Math.hypot(event.clientX - clientX, event.clientY - clientY) < stray
  );
}

/** @type {(first: Press, second: Press) => boolean} Text and fields keep their double clicks. */
const mayRepeat = (first, { target, id }) =>
  target === first.target &&
  id === first.id &&
  (target.hasAttribute("data-repeats") || !target.matches(CONTROL));

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @type {Press | null} The latest that was let through. */
let last = null;
let isDropping = false;

/** @type {<K extends keyof DocumentEventMap>(type: K, listener: (event: DocumentEventMap[K]) => void) => void} */
const intercept = (type, listener) => document.addEventListener(type, listener, { capture: true });

intercept("pointerdown", (event) => {
  isDropping = false;
  if (event.button !== 0 || !event.isPrimary) return;
  const press = pressOf(event);
  isDropping = last !== null && isDouble(last, press) && !mayRepeat(last, press);
  if (!last || !isDropping) return void (last = press);
  drop(event);
  // What has appeared stays out of reach of a third press too.
  if (press.target !== last.target) last.endedAt = event.timeStamp;
});

// This is the event that would move the focus, or open a list.
intercept("mousedown", (event) => {
  if (isDropping) drop(event);
});

intercept("pointerup", (event) => {
  if (isDropping) return drop(event);
  if (!last || event.pointerId !== last.event.pointerId || event.button !== 0) return;
  last.endedAt = event.timeStamp;
  // A button that became another while it was held down is not clicked.
  isDropping = last.target.getAttribute("data-id") !== last.id;
});

intercept("click", (event) => {
  // A click without a count comes from the keyboard.
  if (isDropping && event.detail > 0) drop(event);
  isDropping = false;
});
