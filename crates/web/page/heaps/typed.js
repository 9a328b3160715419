// What is in the editor of "Solve", and every way in which something else takes its place.

import { t } from "../core/language.js";
import { Line } from "../core/line.js";
import { receiveLinks } from "../core/link.js";
import { isSame } from "../core/same.js";
import { stored } from "../core/store.js";
import { wayBack } from "../ui/way-back.js";
import { CLASSIC } from "./form/blanks.js";
import { current, match, setTask, update, updateMatch } from "./task.js";

/** @import { Completion, Form } from "../core/replies.js" */
/** @import { Task } from "./task.js" */
/**
 * @typedef {object} Refused A statement that is being finished in the form.
 * @property {string} text
 * @property {Form} understood The form as it was filled from the text.
 * @property {string[]} sentences Those that were not read.
 * @property {("" | "entered" | "dismissed")[]} fates What the user has done about each.
 */

const BLANK = { text: "", form: CLASSIC, refused: /** @type {Refused | null} */ (null) };
/** Release 0.1.0 stored its form as these fields of a task file. */
const OLD_KEYS = ["start", "range", "moves", "end", "bust", "last_move", "no_repeat"];

export const filler = new Line("heap");

export const [typed, type] = stored("heaps.editor", {
  mode: /** @type {"text" | "form"} */ ("form"),
  ...BLANK,
});

export const earlier = wayBack("heaps.editor", {
  read: () => {
    const { mode, text, form, refused } = typed;
    return { kept: { mode, text, form, refused }, task: current.task, game: { ...match } };
  },
  write: ({ kept, task, game }) => {
    type(kept);
    setTask(task);
    updateMatch(game);
  },
  isBlank: ({ kept, game }) => isSame(kept, { mode: kept.mode, ...BLANK }) && !game.moves.length,
});

receiveLinks("heaps/solve", ({ text, form }) => {
  if (typeof text === "string") solveText(text);
  else if (form && typeof form === "object") openLinkedForm(form);
  else return false;
  return true;
});

/**
 * The service checks the form's shape, and nothing changes until it has.
 * @param {object} form
 */
async function openLinkedForm(form) {
  await fillForm({ form }, true);
  if (filler.error?.code !== "usage") return;
  filler.refuse(
    t(
      "The task in this link is damaged. Nothing here was changed.",
      "Задача в этой ссылке повреждена. Здесь ничего не изменилось.",
    ),
  );
}

/** @returns {Task} */
export function typedTask() {
  const { mode, text, form, refused } = typed;
  if (mode === "text") return { text };
  const dismissed = refused?.sentences.filter((_, index) => refused.fates[index] === "dismissed");
  return { form: { ...form, left_out: [...form.left_out, ...(dismissed ?? [])] } };
}

/** Whether the editor holds something other than the task that was last solved. */
export function isEdited() {
  return !isSame(typedTask(), current.task);
}

/**
 * Puts a text in the box and solves it.
 * @param {string} text
 */
export function solveText(text) {
  earlier.replace(() => {
    type({ mode: "text", text });
    setTask({ text });
  });
}

export function clearForm() {
  earlier.replace(() => {
    type({ form: CLASSIC, refused: null });
    setTask(typedTask());
  });
}

/**
 * Opens a task in the form, as far as it is understood.
 * @param {Task} task
 * @param {boolean} isToBeSolved
 */
export async function fillForm(task, isToBeSolved) {
  const text = "text" in task ? task.text : null;
  if (text === typed.refused?.text) return type({ mode: "form" });
  /** @type {Completion | null} */
  const reply = await filler.send({ action: "form", task });
  if (!reply) return;
  const { form, passages } = reply;
  const sentences = passages.filter(({ doubt }) => doubt).map((passage) => passage.text);
  const fates = sentences.map(() => /** @type {const} */ (""));
  const refused = text && passages.length ? { text, understood: form, sentences, fates } : null;
  earlier.replace(() => {
    type({ mode: "form", form, refused });
    if (isToBeSolved && !refused) setTask(typedTask());
  });
}

/** Moves what release 0.1.0 left in this tab into the form. A game under way goes on. */
export async function adoptOldForm() {
  const old = /** @type {Record<string, unknown>} */ (typed);
  const filled = OLD_KEYS.filter((key) => String(old[key] ?? "").trim());
  const solved = "fields" in current.task ? current.task.fields : null;
  const entries = filled.map((key) => [key, key === "moves" ? [old[key]] : old[key]]);
  const fields = filled.length > 0 ? Object.fromEntries(entries) : solved;
  if (!fields || !isSame(typed.form, CLASSIC)) return;
  /** @type {Completion | null} */
  const reply = await filler.send({ action: "form", task: { fields } });
  if (!reply) return;
  type({ ...Object.fromEntries(OLD_KEYS.map((key) => [key, undefined])), form: reply.form });
  if (isSame(fields, solved)) update({ task: { form: reply.form } });
}
