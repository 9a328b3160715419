// The one viewer of payoff trees and proofs. It fits, zooms, folds, follows a node and saves.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { redraw } from "../core/redraw.js";
import { button } from "../ui/controls.js";
import { save } from "../ui/files.js";
import { Viewport } from "./viewport.js";
import { arrange } from "./arrange.js";
import { all, numberIn, readPicture, standalone } from "./picture.js";

/** @import { Part, Picture } from "./picture.js" */
/**
 * @typedef {object} Marking What a screen adds to the server's picture.
 * @property {string} key Changes whenever the rest does.
 * @property {(picture: Picture) => void} [apply]
 * @property {number} [current] The node to highlight, unfold and keep in view.
 */

const ZOOM_STEP = 1.25;

/** @type {Map<string, Viewer>} */
const viewers = new Map();

/**
 * @param {string} label Tells the drawings of one screen apart.
 * @param {string} svg
 * @param {Marking} marking
 */
export function drawing(label, svg, marking = { key: "" }) {
  const known = viewers.get(label);
  const viewer = known?.source === svg ? known : new Viewer(svg);
  viewers.set(label, viewer);
  return viewer.view(label, marking);
}

class Viewer {
  /** @type {Set<number>} */
  #folded = new Set();
  /** @type {boolean | null} Null until the user chooses. */
  #isNarrow = null;
  /** @type {string | null} */
  #followed = null;
  #viewport = new Viewport();
  /** @type {Part[]} */
  #parts;
  #drawnWidth;

  /** @param {string} source */
  constructor(source) {
    const { svg, parts } = readPicture(source);
    this.source = source;
    this.#parts = parts;
    this.#drawnWidth = numberIn(svg, "width");
  }

  /**
   * @param {string} label
   * @param {Marking} marking
   */
  view(label, { key, apply, current }) {
    if (key !== this.#followed) this.#follow(key, current ?? 0);
    const isNarrow = this.#isNarrow ?? !this.#viewport.canHold(this.#drawnWidth);
    const content = () => {
      const picture = readPicture(this.source);
      apply?.(picture);
      if (current !== undefined) picture.parts[current].node.classList.add("current");
      arrange(picture, this.#folded, isNarrow);
      this.#viewport.show(/** @type {SVGSVGElement} */ (picture.svg));
      return picture.svg;
    };
    queueMicrotask(() => this.#viewport.update());
    const canvas = h("div", {
      key: [key, isNarrow, ...this.#folded, this.source].join(),
      content,
      onclick: (/** @type {Event} */ event) => this.#toggle(event),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#onKey(event),
    });
    const box = h("div.viewport", { role: "group", "aria-label": label, tabindex: 0 }, canvas);
    return h("div.drawing", { key: this.source }, this.#tools(isNarrow, current ?? 0), box);
  }

  /**
   * @param {boolean} isNarrow
   * @param {number} current
   */
  #tools(isNarrow, current) {
    const viewport = this.#viewport;
    /** @type {(sign: string, name: string, factor: number) => import("../core/dom.js").View} */
    const zoom = (sign, name, factor) =>
      button(sign, () => viewport.zoom(factor), {
        "aria-label": name,
        title: name,
        "data-repeats": true,
      });
    const reshape = () => {
      this.#isNarrow = !isNarrow;
      viewport.resetZoom();
      viewport.centre(current);
    };
    const isFolded = this.#folded.size > 0;
    const inner = this.#parts.filter((part) => part.parent && part.children.length > 0);
    const foldAll = () => {
      this.#folded = new Set(isFolded ? [] : inner.map((part) => part.number));
      viewport.centre(0);
    };
    return h(
      "div.tools",
      {},
      zoom("−", t("Zoom out", "Уменьшить"), 1 / ZOOM_STEP),
      zoom("+", t("Zoom in", "Увеличить"), ZOOM_STEP),
      button(t("Fit", "Целиком"), () => viewport.fit(current), {
        "aria-pressed": String(viewport.isFitted),
      }),
      button(isNarrow ? t("Across", "Вширь") : t("Down", "Столбиком"), reshape),
      button(isFolded ? t("Unfold", "Развернуть") : t("Fold", "Свернуть"), foldAll, {
        disabled: !isFolded && inner.length === 0,
      }),
      button(t("Save SVG", "Скачать SVG"), () => {
        if (viewport.svg) save({ name: "tree.svg", text: standalone(viewport.svg) });
      }),
    );
  }

  /**
   * @param {string} key
   * @param {number} node
   */
  #follow(key, node) {
    this.#followed = key;
    for (let above = this.#parts[node].parent; above; above = above.parent) {
      this.#folded.delete(above.number);
    }
    this.#viewport.centre(node);
  }

  /** @param {Event} event */
  #toggle(event) {
    const node = /** @type {Element} */ (event.target).closest("[aria-expanded]");
    if (!node) return;
    const number = numberIn(node, "data-node");
    if (!this.#folded.delete(number)) this.#folded.add(number);
    this.#viewport.hold(number);
    redraw();
  }

  /**
   * Tab stops at the root alone, and the arrow keys reach the other nodes that fold.
   * @param {KeyboardEvent} event
   */
  #onKey(event) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!step) return this.#toggle(event);
    const nodes = all(/** @type {Element} */ (event.currentTarget), "[aria-expanded]");
    nodes[nodes.findIndex((node) => node === event.target) + step]?.focus();
  }
}
