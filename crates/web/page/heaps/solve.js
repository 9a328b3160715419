// "Solve": a task, its answers, every start and a proof.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { Feed } from "../core/line.js";
import { redraw } from "../core/redraw.js";
import { results } from "../ui/status.js";
import { answers, understood } from "./answers.js";
import { editor } from "./editor.js";
import { proof } from "./proof.js";
import { obstacle, refusedStatement } from "./refused.js";
import { showSoon } from "./show.js";
import { strip } from "./strip.js";
import { current, setTask } from "./task.js";
import { adoptOldForm, fillForm, isEdited, typed, typedTask } from "./typed.js";

/** @type {Feed<import("../core/replies.js").Solved>} */
const feed = new Feed("heap");

let isFirstVisit = true;
/** Whether "Solve" was pressed, and its reply has not come yet. */
let isAwaited = false;
/** Whether "Solve" was pressed while an unread sentence stood in the way. */
let wasHindered = false;

export function solve() {
  if (isFirstVisit) adoptOldForm();
  isFirstVisit = false;
  const reply = feed.follow({ action: "solve", task: current.task });
  if (isAwaited && !feed.isStale) onReply();
  const hindrance = obstacle();
  wasHindered &&= hindrance !== null;
  const refused = typed.mode === "form" && typed.refused;
  const solved = hindrance === null && reply;
  const note = t(
    "These answers are for the task as it was before your changes. Press “Solve”.",
    "Это ответы к прежней задаче. Нажмите «Решить».",
  );
  const isStale = isEdited() || feed.isStale;
  return [
    h(
      "div.columns.even",
      { class: refused && "finishing" },
      refused && refusedStatement(refused, wasHindered ? hindrance : null),
      editor(onSolve, feed),
      solved &&
        h(
          "div",
          { id: "answers" },
          results(isEdited() ? note : isStale, answers(solved), understood(solved)),
        ),
    ),
    solved && results(isStale, strip(), proof(solved.questions)),
  ];
}

function onSolve() {
  wasHindered = obstacle() !== null;
  if (wasHindered) return showSoon("#refused [role=alert]");
  feed.reset();
  setTask(typedTask());
  isAwaited = true;
  redraw();
}

/** Takes the user to what the reply calls for, which on a phone is off the screen. */
async function onReply() {
  isAwaited = false;
  if (!feed.error) return showSoon("#answers");
  if (!feed.error.task_file) return showSoon(".faulty, .sheet [role=alert]");
  if (isEdited()) return;
  await fillForm(current.task, false);
  showSoon("#refused");
}
