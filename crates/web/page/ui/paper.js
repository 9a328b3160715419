// A printable document from the server, which escapes its text. It is part of the page, so the
// browser's own "Print" prints it; a shadow root keeps its styles and the page's apart.

import { h } from "../core/dom.js";

const STYLE = /<style>(.*?)<\/style>/s;

/**
 * @param {string} title
 * @param {string} html
 */
export function paper(title, html) {
  const props = { key: html, role: "document", "aria-label": title, tabindex: 0 };
  return h("div.paper", { ...props, content: () => sheets(html) });
}

/** @param {string} html */
function sheets(html) {
  const parsed = new DOMParser().parseFromString(html.replace(STYLE, ""), "text/html");
  // A link within the document would be taken for the address of a screen.
  parsed.querySelectorAll("a").forEach((link) => link.removeAttribute("href"));
  // The content policy forbids a style element, so its rules are handed over as an object.
  const rules = new CSSStyleSheet();
  rules.replaceSync(html.match(STYLE)?.[1] ?? "");
  const host = document.createElement("div");
  host.lang = parsed.documentElement.lang;
  const shadow = host.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [rules];
  shadow.append(parsed.body);
  return host;
}
