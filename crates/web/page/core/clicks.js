// A double click or a double tap acts once, and so does a held Enter. The first press may have
// changed what lies under the pointer, so the second is stopped before it reaches anything.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 20;

/** Not every phone counts taps in a click's `detail`. */
let lastTap = { x: 0, y: 0, time: -Infinity, count: 0 };

export function guardAgainstRepeats() {
  addEventListener("pointerdown", countTap, { capture: true });
  addEventListener("click", dropSecondClick, { capture: true });
  addEventListener("keydown", dropHeldEnter, { capture: true });
}

/** @param {PointerEvent} event */
function countTap({ pointerType, clientX: x, clientY: y, timeStamp: time }) {
  const isNear = Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP_PIXELS;
  const isAgain = pointerType === "touch" && isNear && time - lastTap.time < DOUBLE_TAP_MS;
  lastTap = { x, y, time, count: isAgain ? lastTap.count + 1 : 1 };
}

/** @param {MouseEvent} event */
function dropSecondClick(event) {
  const isByPointer = event.detail > 0;
  const isSecond = isByPointer && Math.max(event.detail, lastTap.count) % 2 === 0;
  if (!isSecond || /** @type {Element} */ (event.target).closest("[data-repeats]")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** @param {KeyboardEvent} event */
function dropHeldEnter(event) {
  const isTyping = event.target instanceof HTMLTextAreaElement;
  if (event.key === "Enter" && event.repeat && !isTyping) event.preventDefault();
}
