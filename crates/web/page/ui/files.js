// Opening and saving files. The browser reads and writes them; the server never sees a path.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button } from "./controls.js";

/** @import { Line } from "../core/line.js" */
/** @typedef {{ name: string, text: string }} TextFile */

const BYTE_ORDER_MARK = "\ufeff";
/** Some browsers read a download's address only after asking the user where to save it. */
const KEEP_ADDRESS_MS = 60_000;

/**
 * @param {string} label
 * @param {Line} decoder A line to the `text` route, which knows the encodings.
 * @param {(text: string) => unknown} onOpen Not called for a file that is empty or is not text.
 */
export function openButton(label, decoder, onOpen) {
  /** @param {Event} event */
  const onchange = async (event) => {
    const picker = /** @type {HTMLInputElement} */ (event.target);
    const file = picker.files?.[0];
    if (!file) return;
    /** @type {import("../core/replies.js").Decoded | null} */
    const reply = await decoder.send(file);
    // The same file, once mended, must count as a change.
    picker.value = "";
    if (reply?.text.trim()) onOpen(reply.text);
    else if (reply) decoder.refuse(t("The file is empty.", "Файл пуст."));
  };
  return h("label.button", {}, label, h("input.unseen", { type: "file", onchange }));
}

/**
 * @param {string} label
 * @param {TextFile} file
 */
export function saveButton(label, file) {
  return button(label, () => save(file));
}

/** @param {TextFile} file */
export function save({ name, text }) {
  // Without the mark, Excel reads a CSV file in the system's code page.
  const needsMark = name.endsWith(".csv") && !text.startsWith(BYTE_ORDER_MARK);
  // With no type, a phone may add ".txt" to the name.
  const blob = new Blob([needsMark ? BYTE_ORDER_MARK : "", text], {
    type: "application/octet-stream",
  });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MS);
}
