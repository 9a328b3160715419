// Opening and saving files. The browser reads and writes them; the server never sees a path.

import { h } from "../core/dom.js";
import { button } from "./controls.js";

/** @import { Line } from "../core/line.js" */

/**
 * @param {string} label
 * @param {Line} decoder A line to the `text` route, which knows the encodings.
 * @param {(text: string) => unknown} onOpen
 */
export function openButton(label, decoder, onOpen) {
  /** @param {Event} event */
  const onchange = async (event) => {
    const picker = /** @type {HTMLInputElement} */ (event.target);
    const file = picker.files?.[0];
    if (!file) return;
    /** @type {{ text: string } | null} */
    const reply = await decoder.send(file);
    // The same file, once mended, must count as a change.
    picker.value = "";
    if (reply) onOpen(reply.text);
  };
  return h("label.button", {}, label, h("input.unseen", { type: "file", onchange }));
}

/**
 * @param {string} label
 * @param {{ name: string, text: string }} file
 */
export function saveButton(label, file) {
  return button(label, () => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([file.text]));
    link.download = file.name;
    link.click();
    URL.revokeObjectURL(link.href);
  });
}
