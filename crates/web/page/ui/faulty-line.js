// An error that names a line of a text box selects that line.

/** @import { Failure } from "../core/api.js" */

const PLACE = /(?:line|строка) (\d+)/i;

/** @type {WeakSet<Failure>} */
const shown = new WeakSet();

/**
 * A view calls this each time it is drawn. It acts once for each error.
 * @param {string} id The text box.
 * @param {Failure | null} error
 */
export function selectFaultyLine(id, error) {
  if (!error || shown.has(error)) return;
  shown.add(error);
  const line = Number(error.message.match(PLACE)?.[1]);
  if (line) queueMicrotask(() => select(document.getElementById(id), line));
}

/**
 * @param {HTMLElement | null} box
 * @param {number} line From 1.
 */
function select(box, line) {
  if (!(box instanceof HTMLTextAreaElement)) return;
  const lines = box.value.split("\n");
  const index = Math.min(line, lines.length) - 1;
  const start = lines.slice(0, index).reduce((sum, text) => sum + text.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + lines[index].length);
  box.scrollTo(0, (box.scrollHeight * (index + 0.5)) / lines.length - box.clientHeight / 2);
}
