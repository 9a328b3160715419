// The containers that every screen is made of.

import { h } from "../core/dom.js";

/** @import { Child } from "../core/dom.js" */

/**
 * The part where the game is played, with a wider and a narrower column.
 * @param {Child} main
 * @param {Child} side
 */
export function columns(main, side) {
  return h("div.columns", {}, h("div.stack", {}, main), h("div.stack", {}, side));
}

/**
 * The main card of a screen: a page of an exercise book, with its margin.
 * @param {Child[]} children
 */
export function sheet(...children) {
  return h("section.card.sheet.stack", {}, ...children);
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function card(title, ...children) {
  return h("section.card.stack", { "aria-label": title }, h("h2", {}, title), ...children);
}

/** @param {Child[]} children */
export function stack(...children) {
  return h("div.stack", {}, ...children);
}

/** @param {Child[]} children */
export function row(...children) {
  return h("div.row", {}, ...children);
}

/** @param {Child[]} children */
export function hint(...children) {
  return h("p.hint", {}, ...children);
}

/**
 * @param {string} summary
 * @param {Child[]} children
 */
export function disclosure(summary, ...children) {
  return h("details", {}, h("summary", {}, summary), stack(...children));
}

/**
 * A box for what may be wider than the screen, which the keyboard can scroll.
 * @param {string} label
 * @param {Child} content
 */
export function scroller(label, content) {
  return h("div.scroller", { role: "group", "aria-label": label, tabindex: 0 }, content);
}

/**
 * @param {string} label
 * @param {string[]} headings
 * @param {Child[][]} rows
 */
export function table(label, headings, rows) {
  const head = h(
    "tr",
    {},
    headings.map((heading) => h("th", { scope: "col" }, heading)),
  );
  const body = rows.map((cells) =>
    h(
      "tr",
      {},
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  return scroller(label, h("table", {}, h("thead", {}, head), h("tbody", {}, body)));
}
