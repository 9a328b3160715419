// The form: a task in words, with no formula unless the rules are unusual.

import { t } from "../../core/language.js";
import { stack } from "../../ui/layout.js";
import { typed, type } from "../typed.js";
import { endingFields } from "./ending.js";
import { moveFields } from "./moves.js";
import { Part, box, fold, group, line, options, within } from "./parts.js";
import { questionFields } from "./questions.js";
import { startFields } from "./start.js";

/** @import { Failure } from "../../core/api.js" */

/** @param {Failure | null} error Shown beside the field that it names. */
export function formFields(error) {
  const form = new Part(typed.form, (changed) => type({ form: changed }));
  const { start, questions, players, no_repeat } = form.value;
  const heaps = Math.max(start.heaps.length, ...questions.map((it) => it.start?.heaps.length ?? 0));
  const usual = t(["Petya", "Vanya"], ["Петя", "Ваня"]);
  const names = players.map((name, index) => name.trim() || usual[index]);
  const player = (/** @type {string} */ label, /** @type {0 | 1} */ index) =>
    box(label, form.at("players").at(index), { placeholder: usual[index] });
  return [
    group(
      t("At the start", "В начале игры"),
      within(error, /^(start|range)$/),
      ...startFields(form.at("start"), form.value, "task"),
    ),
    stack(...moveFields(form.at("moves"), heaps, error)),
    stack(...endingFields(form, heaps, error)),
    fold(
      "rules",
      t("A ban on repeating, and the players’ names", "Запрет повторов и имена игроков"),
      Boolean(no_repeat || players.join("")),
      options(t("May not repeat", "Нельзя повторять"), form.at("no_repeat"), {
        "": t("no ban", "нет запрета"),
        opponent: t("the opponent’s last move", "последний ход соперника"),
        own: t("one’s own last move", "свой последний ход"),
      }),
      line(
        player(t("Moves first", "Ходит первым"), 0),
        player(t("Moves second", "Ходит вторым"), 1),
      ),
    ),
    stack(...questionFields(form, names, error)),
  ];
}
