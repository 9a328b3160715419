// A printable document from the server, in a frame that runs no scripts.

import { h } from "../core/dom.js";

const STYLE = /<style>(.*?)<\/style>/s;

/**
 * @param {string} title
 * @param {string} html
 */
export function preview(title, html) {
  /** @param {Event} event */
  const onload = (event) => fill(/** @type {HTMLIFrameElement} */ (event.target), html);
  return h("iframe.preview", {
    key: html,
    title,
    sandbox: "allow-same-origin allow-modals",
    onload,
  });
}

export function printPreview() {
  document.querySelector("iframe")?.contentWindow?.print();
}

/**
 * The content policy forbids a style element, so its rules are handed over as an object.
 * @param {HTMLIFrameElement} frame
 * @param {string} html
 */
function fill(frame, html) {
  const inner = /** @type {typeof window} */ (frame.contentWindow);
  const parsed = new DOMParser().parseFromString(html.replace(STYLE, ""), "text/html");
  // The frame has no address of its own for a link to be relative to.
  parsed.querySelectorAll("a").forEach((link) => link.removeAttribute("href"));
  const rules = new inner.CSSStyleSheet();
  rules.replaceSync(html.match(STYLE)?.[1] ?? "");
  inner.document.adoptedStyleSheets = [rules];
  inner.document.documentElement.replaceWith(parsed.documentElement);
}
