// Every start of the task, with who wins it and how soon.

import { h } from "../core/dom.js";
import { count, t } from "../core/language.js";
import { Feed } from "../core/line.js";
import { numbers, select } from "../ui/controls.js";
import { card, hint, row } from "../ui/layout.js";
import { results, status } from "../ui/status.js";
import { current, update } from "./task.js";

/** @import { Start, StartsPage } from "../core/replies.js" */

/** Wins that take longer than this share the palest shade. */
const SHADES = 3;

/** @type {Feed<StartsPage>} */
const feed = new Feed("heap");

export function strip() {
  const reply = feed.follow({ action: "starts", task: current.task, page: current.page });
  return card(
    t("Every start", "Все начальные позиции"),
    status(feed),
    reply && results(feed.isStale, contents(reply)),
  );
}

/** @param {StartsPage} reply */
function contents({ players, unknowns, pages, starts, notes }) {
  const [first, second] = initials(players);
  const signs = { first, second, draw: "=", undecided: "?" };
  const meanings = {
    first: t(`${players[0]} wins`, `выигрывает ${players[0]}`),
    second: t(`${players[1]} wins`, `выигрывает ${players[1]}`),
    draw: t("a draw", "ничья"),
    undecided: t("undecided", "исход неизвестен"),
  };
  /** @param {Start} cell */
  const square = ({ start, winner, moves_to_win: moves }) => {
    const speed = moves
      ? t(" in ", " за ") + count(moves, ["move", "moves"], ["ход", "хода", "ходов"])
      : "";
    // Radio buttons: one stop for Tab, and the arrow keys move along the strip.
    const radio = h("input", {
      type: "radio",
      name: "start",
      checked: start === current.proved,
      onchange: () => update({ proved: start }),
      "aria-label": `${unknowns && `${unknowns} = ${start}: `}${meanings[winner]}${speed}`,
    });
    const look = { class: `${winner} shade-${Math.min(moves ?? SHADES, SHADES)}` };
    return h("label.start", look, radio, h("b", {}, start), h("small", {}, signs[winner], moves));
  };
  const legend = [...new Set(starts.map(({ winner }) => winner))]
    .sort()
    .map((winner) =>
      h("span", {}, h("b.start.shade-1", { class: winner }, signs[winner]), meanings[winner]),
    );
  const label = t("Start to explain", "Позиция для разбора");
  return [
    hint(
      t(
        `Under each start is the winner’s initial and the number of moves that the win takes. Choose one, and its proof appears below.`,
        `Под каждой позицией — первая буква имени победителя и число его ходов до победы. Выберите позицию, и ниже появится разбор.`,
      ),
      notes.map((note) => ` ${note}`),
    ),
    h(
      "div.strip",
      {
        role: "radiogroup",
        "aria-label": label,
        class: starts.some(({ start }) => start.length > 4) && "roomy",
      },
      starts.map(square),
    ),
    h("p.key.hint", {}, legend),
    pages > 1 &&
      row(
        select(t("Page", "Страница"), numbers(1, pages), current.page + 1, (page) =>
          update({ page: page - 1 }),
        ),
      ),
  ];
}

/** @param {[string, string]} players */
function initials([first, second]) {
  return first[0] === second[0] ? ["I:", "II:"] : [first[0], second[0]];
}
