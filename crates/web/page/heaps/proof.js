// Why one start is won or lost.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { Feed } from "../core/line.js";
import { button } from "../ui/controls.js";
import { card, disclosure, row, scroller } from "../ui/layout.js";
import { results, status } from "../ui/status.js";
import { drawing } from "../viewer/drawing.js";
import { current, newMatch } from "./task.js";

/** @typedef {{ id: string, fits: boolean | null, reason: string }} Verdict */

/** @type {Feed<{ summary: string, verdicts: Verdict[], text: string, svg: string }>} */
const feed = new Feed("heap");

/** @param {string} start */
export function proof(start) {
  const reply = feed.follow({ action: "explain", task: current.task, start });
  const asText = t("The proof as text", "Разбор текстом");
  const play = () => {
    newMatch({ start });
    location.hash = "#/heaps/play";
  };
  return card(
    t("Proof", "Разбор"),
    status(feed),
    reply &&
      results(
        feed.isStale,
        h("p.prompt", { "aria-live": "polite" }, reply.summary),
        drawing(t("Proof tree", "Дерево разбора"), reply.svg),
        h("ul.rules", {}, reply.verdicts.map(verdict)),
        disclosure(asText, scroller(asText, h("pre", {}, reply.text))),
        row(
          button(t("Play from this start", "Сыграть с этой позиции"), play, { class: "primary" }),
        ),
      ),
  );
}

/** @param {Verdict} found */
function verdict({ id, fits, reason }) {
  const heading = {
    true: t(`Fits question ${id}`, `Подходит к вопросу ${id}`),
    false: t(`Does not fit question ${id}`, `Не подходит к вопросу ${id}`),
    null: t(`May fit question ${id}`, `Возможно, подходит к вопросу ${id}`),
  }[`${fits}`];
  return h("li", {}, h("b", { class: fits && "good" }, heading), `: ${reason}.`);
}
