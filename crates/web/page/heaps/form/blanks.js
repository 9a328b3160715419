// What the form and each of its rows begin as.

/** @import { Form, MoveForm, QuestionForm } from "../../core/replies.js" */

/**
 * @param {MoveForm["kind"]} kind
 * @returns {MoveForm}
 */
export function newMove(kind = "unchosen", value = "") {
  return { kind, value, most: "", heap: "any", conditions: [], once: false };
}

/**
 * @param {string} id
 * @returns {QuestionForm}
 */
export function newQuestion(id) {
  return { id, clauses: [], answer: "", then: "", order: "", of: "", expect: "", start: null };
}

/**
 * The game to 21. Its range is open, so that it suits whatever the rules are changed to.
 * @type {Form}
 */
export const CLASSIC = {
  players: ["", ""],
  start: { heaps: ["S"], bounds: {}, condition: "" },
  moves: [newMove("add", "1"), newMove("add", "3"), newMove("multiply", "2")],
  end: { measure: "sum", sign: "at-least", value: "21" },
  last_move: "wins",
  bust: { measure: "sum", sign: "more", value: "" },
  no_repeat: "",
  questions: [],
  left_out: [],
};
