// The scale of a picture, and which part of it is in view. Only its own box is ever scrolled:
// `scrollIntoView` would move the page under the user's pointer.

import { redraw } from "../core/redraw.js";
import { crop } from "./arrange.js";

/** Unless the user zooms out, the smallest text stays at 11 px, and a wider picture scrolls. */
const READABLE_SCALE = 11 / 12;
const LEAST_SCALE = 0.05;
const GREATEST_SCALE = 3;

export class Viewport {
  /** @type {SVGSVGElement | null} */
  svg = null;
  /** @type {{ width: number, height: number } | null} Null until the picture is measured. */
  #size = null;
  /** The width of the box. */
  #room = 0;
  /** @type {number | "fit" | null} Null for the largest readable scale that fits the width. */
  #zoom = null;
  #scale = 1;
  /** @type {((box: Element) => void) | null} */
  #scroll = null;

  get isFitted() {
    return this.#zoom === "fit";
  }

  /** @param {number} width */
  canHold(width) {
    return width * READABLE_SCALE <= this.#room;
  }

  /** @param {SVGSVGElement} svg */
  show(svg) {
    this.svg = svg;
    this.#size = null;
  }

  /** Runs after each drawing of the page, when the box can be measured. */
  update() {
    const box = this.svg?.closest(".viewport");
    if (!this.svg || !box?.clientWidth) return;
    if (box.clientWidth !== this.#room) {
      this.#room = box.clientWidth;
      return redraw();
    }
    const { width, height } = (this.#size ??= crop(this.svg));
    const across = Math.min(this.#room / width, 1);
    const whole = Math.min(across, (parseFloat(getComputedStyle(box).maxHeight) - 2) / height);
    this.#scale = this.#zoom === "fit" ? whole : (this.#zoom ?? Math.max(across, READABLE_SCALE));
    this.svg.style.width = `${width * this.#scale}px`;
    this.#scroll?.(box);
    this.#scroll = null;
  }

  /**
   * Zooms about the middle of the box.
   * @param {number} factor
   */
  zoom(factor) {
    const before = this.#scale;
    const { scrollLeft = 0, scrollTop = 0 } = this.svg?.closest(".viewport") ?? {};
    this.#zoom = Math.min(Math.max(before * factor, LEAST_SCALE), GREATEST_SCALE);
    this.#scroll = (box) => {
      const [x, y, ratio] = [box.clientWidth / 2, box.clientHeight / 2, this.#scale / before];
      box.scrollTo((scrollLeft + x) * ratio - x, (scrollTop + y) * ratio - y);
    };
  }

  /**
   * Shows the whole picture, or goes back from that to a readable view of a node.
   * @param {number} node
   */
  fit(node) {
    this.#zoom = this.isFitted ? null : "fit";
    this.centre(node);
  }

  resetZoom() {
    this.#zoom = null;
  }

  /** @param {number} node */
  centre(node) {
    this.#scroll = (box) => {
      const [inner, outer] = [
        this.#node(node)?.getBoundingClientRect(),
        box.getBoundingClientRect(),
      ];
      if (!inner) return;
      box.scrollBy(
        (inner.left + inner.right - outer.left - outer.right) / 2,
        (inner.top + inner.bottom - outer.top - outer.bottom) / 2,
      );
    };
  }

  /**
   * Keeps a node where it is on the screen, and the focus on it, while the picture is made anew.
   * @param {number} node
   */
  hold(node) {
    const before = this.#node(node)?.getBoundingClientRect();
    this.#scroll = (box) => {
      const after = this.#node(node)?.getBoundingClientRect();
      if (before && after) box.scrollBy(after.left - before.left, after.top - before.top);
      this.#node(node)?.focus({ preventScroll: true });
    };
  }

  /** @param {number} number */
  #node(number) {
    return /** @type {SVGElement | null} */ (this.svg?.querySelector(`[data-node="${number}"]`));
  }
}
