// A tree that the server drew. It escapes every label, and the content policy runs no inline code.

import { h } from "../core/dom.js";
import { scroller } from "./layout.js";

/** A wide picture shrinks this far, and then scrolls. */
const LEAST_SCALE = 0.68;

/**
 * @param {string} label
 * @param {string} svg
 * @param {{ key: string, apply: (picture: Element) => void }} [marking] Adds classes to the
 *   picture, again whenever its key changes. A node of the class `current` is scrolled to.
 */
export function drawing(label, svg, marking) {
  const content = () => {
    const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    picture.style.minWidth = `${Number(picture.getAttribute("width")) * LEAST_SCALE}px`;
    marking?.apply(picture);
    const node = picture.querySelector(".current") ?? picture.querySelector(".node");
    if (node) requestAnimationFrame(() => reveal(node));
    return picture;
  };
  return h("div.drawing", {}, scroller(label, h("div", { key: marking?.key + svg, content })));
}

/**
 * Scrolls the drawing alone. `scrollIntoView` would move the page under the user's pointer.
 * @param {Element} node
 */
function reveal(node) {
  const box = node.closest(".scroller");
  if (!box) return;
  const [inner, outer] = [node.getBoundingClientRect(), box.getBoundingClientRect()];
  box.scrollBy(
    (inner.left + inner.right - outer.left - outer.right) / 2,
    (inner.top + inner.bottom - outer.top - outer.bottom) / 2,
  );
}
