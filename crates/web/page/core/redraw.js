// The whole page is drawn again after any change, once for all the changes of one event.

let draw = () => {};
let isDue = false;

/** @param {() => void} drawPage */
export function startDrawing(drawPage) {
  draw = drawPage;
  draw();
}

export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw();
  });
}

/**
 * Moves the keyboard to an element that the coming redraw will show or enable.
 * @param {string} id
 */
export function focusSoon(id) {
  redraw();
  queueMicrotask(() => document.getElementById(id)?.focus());
}

/**
 * Scrolls the page, if it must, to an element that the coming redraw will show.
 * @param {string} id
 */
export function revealSoon(id) {
  redraw();
  // Later than the drawings, whose size is settled only once they have been measured.
  requestAnimationFrame(() => document.getElementById(id)?.scrollIntoView({ block: "nearest" }));
}
