// The server draws a tree fully solved. This hides what the induction has not reached yet, and
// adds the user's own game. It sets attributes, so that a saved picture looks the same.

import { all, set, shape } from "../viewer/picture.js";

/** @import { Part, Picture } from "../viewer/picture.js" */

const PLAIN = { class: "branch plain", stroke: "#8b929c", "stroke-width": 1 };
const TRACE = {
  class: "trace",
  fill: "none",
  stroke: "#ad3f24",
  "stroke-width": 6,
  "stroke-dasharray": "0 9",
  "stroke-linecap": "round",
};

/**
 * @param {Picture} picture
 * @param {number[]} pending The nodes that the induction has yet to decide.
 * @param {number[]} path The nodes of the user's game.
 */
export function mark({ svg, parts }, pending, path) {
  if (pending.length > 0) {
    all(svg, ".legend").forEach((legend) => legend.remove());
    // Which choices are reached is known only at the last step.
    for (const branch of all(svg, ".played")) {
      set(branch, { class: "branch chosen", "stroke-width": 2, "font-weight": "normal" });
    }
  }
  pending.forEach((node) => leaveUndecided(parts[node]));
  for (const node of path) parts[node].branch?.querySelector("path")?.after(shape("path", TRACE));
}

/** @param {Part} part */
function leaveUndecided({ node, box, children }) {
  node.querySelector(".note")?.remove();
  set(node.querySelector(".label"), { y: box.y + 5 });
  for (const { branch } of children) {
    set(branch, { ...PLAIN, "stroke-dasharray": "none" });
    branch?.querySelector(".arrow")?.remove();
  }
}
