// Scrolling to the top of something tall, which `revealSoon` would show only an edge of.

import { redraw } from "../core/redraw.js";

/** What begins below this share of the window's height is as good as out of sight. */
const LOWEST_TOP = 0.6;

/** @param {string} selector Of an element that the coming redraw will show. */
export function showSoon(selector) {
  redraw();
  requestAnimationFrame(() => {
    const element = document.querySelector(selector);
    const top = element?.getBoundingClientRect().top ?? 0;
    if (top < 0 || top > innerHeight * LOWEST_TOP) element?.scrollIntoView({ block: "start" });
  });
}
