// The server draws a tree fully solved. This hides what the induction has not reached yet, and
// adds the user's own game.

/**
 * @param {Element} picture
 * @param {import("./explorer.js").Tree} tree
 * @param {number[]} path The nodes of the user's game.
 * @param {number} steps How many steps of the induction have been taken.
 */
export function mark(picture, tree, path, steps) {
  const nodes = byNumber(picture, "data-node");
  const branches = byNumber(picture, "data-branch");
  const pending = tree.steps.slice(steps);
  picture.classList.toggle("unfinished", pending.length > 0);
  for (const { node } of pending) {
    nodes[node].classList.add("pending");
    tree.nodes[node].children.forEach((child) => makePlain(branches[child]));
  }
  path.slice(1).forEach((node) => trace(branches[node]));
  const isStepping = steps > 0 && pending.length > 0;
  nodes[isStepping ? tree.steps[steps - 1].node : path[path.length - 1]].classList.add("current");
}

/**
 * @param {Element} picture
 * @param {string} attribute
 */
function byNumber(picture, attribute) {
  /** @type {Element[]} */
  const found = [];
  for (const element of picture.querySelectorAll(`[${attribute}]`)) {
    found[Number(element.getAttribute(attribute))] = element;
  }
  return found;
}

/** @param {Element} branch */
function makePlain(branch) {
  branch.setAttribute("class", "branch plain");
  const [line, arrow] = branch.querySelectorAll("path");
  if (!arrow) return;
  // The line stops short of the tip, where the arrowhead's path begins. A gap would be a clue.
  const tip = arrow.getAttribute("d")?.match(/^M([^a-z]+)/)?.[1];
  line.setAttribute("d", `${line.getAttribute("d")}L${tip}`);
  arrow.remove();
}

/** @param {Element} branch */
function trace(branch) {
  const line = /** @type {Element} */ (branch.querySelector("path"));
  const copy = /** @type {Element} */ (line.cloneNode());
  copy.classList.add("trace");
  line.after(copy);
}
