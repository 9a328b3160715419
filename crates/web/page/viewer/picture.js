// A tree that the server drew, read so that its parts can be moved. The server escapes every
// label, and the content policy runs no inline code.

/**
 * @typedef {object} Part A node with the branch that leads to it.
 * @property {number} number
 * @property {SVGElement} node
 * @property {SVGElement | null} branch
 * @property {Box} box Where the server put the node.
 * @property {Part | null} parent
 * @property {Part[]} children
 */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box `y` is its middle. */
/** @typedef {{ svg: SVGElement, parts: Part[] }} Picture A part comes after its parent. */

const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {string} source
 * @returns {Picture}
 */
export function readPicture(source) {
  const parsed = new DOMParser().parseFromString(source, "image/svg+xml");
  const svg = /** @type {SVGElement} */ (parsed.querySelector("svg"));
  /** @type {Part[]} */
  const parts = all(svg, "[data-node]").map((node, number) => {
    const [x, top, width, height] = ["x", "y", "width", "height"].map((name) =>
      numberIn(node.querySelector("rect"), name),
    );
    const box = { x, y: top + height / 2, width, height };
    return { number, node, branch: null, box, parent: null, children: [] };
  });
  for (const branch of all(svg, "[data-branch]")) {
    const parent = parts[numberIn(branch, "data-parent")];
    Object.assign(parts[numberIn(branch, "data-branch")], { branch, parent });
  }
  parts.forEach((part) => part.parent?.children.push(part));
  return { svg, parts };
}

/**
 * The picture as a file of its own: dark on white, and with no controls.
 * @param {Element} shown
 */
export function standalone(shown) {
  const svg = /** @type {SVGElement} */ (shown.cloneNode(true));
  all(svg, ".fold.open").forEach((sign) => sign.remove());
  svg.removeAttribute("style");
  svg.setAttribute("color", "#1c2128");
  svg
    .querySelector("title")
    ?.after(shape("rect", { width: "100%", height: "100%", fill: "white" }));
  return new XMLSerializer().serializeToString(svg);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS(SVG, tag);
  set(element, attributes);
  element.append(...children);
  return element;
}

/**
 * @param {Element | null} element
 * @param {Record<string, string | number>} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element?.setAttribute(name, `${value}`);
}

/**
 * @param {Element | null} element
 * @param {string} attribute
 */
export function numberIn(element, attribute) {
  return Number(element?.getAttribute(attribute));
}

/**
 * @param {Element} within
 * @param {string} selector
 */
export function all(within, selector) {
  return /** @type {SVGElement[]} */ ([...within.querySelectorAll(selector)]);
}
