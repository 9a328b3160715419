// The kinds of task that the generator makes.

import { Feed } from "../core/line.js";

export const FIRST_KIND = "one-heap";

/** @type {Feed<import("../core/replies.js").Kinds>} */
const feed = new Feed("heap");

/** @returns {[name: string, label: string][]} */
export function kinds() {
  return feed.follow({ action: "kinds" })?.kinds.map(({ name, label }) => [name, label]) ?? [];
}
