// "Play": one start of the task, against any player.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { Feed, Line } from "../core/line.js";
import { button, choice, field, form, select, submit } from "../ui/controls.js";
import { card, columns, hint, row, sheet } from "../ui/layout.js";
import { opponents } from "../ui/opponents.js";
import { results, status } from "../ui/status.js";
import { ruleList } from "./parts.js";
import { current, match, newMatch, updateMatch } from "./task.js";

/** @import { HeapMatch as Game } from "../core/replies.js" */

/** A larger heap is shown by its number alone. */
const MAX_STONES = 150;

/** @type {Feed<Game>} */
const feed = new Feed("heap");
const checker = new Line("heap");

export function play() {
  const { start, moves, seed, side, opponent } = match;
  const player = moves.length % 2 === side ? null : opponent;
  const game = feed.follow({ action: "play", task: current.task, start, moves, player, seed });
  const lastOwn = moves.findLastIndex((_, made) => made % 2 === side);
  const undo = () => updateMatch({ moves: moves.slice(0, lastOwn) });
  return columns(
    [
      sheet(
        row(
          button(t("New game", "Новая игра"), () => restart({}), {
            class: !feed.isStale && game?.winner && "primary",
          }),
          button(t("Undo", "Отменить ход"), undo, { disabled: lastOwn < 0 }),
        ),
        game && board(game),
        status(feed),
      ),
      game &&
        card(
          t("Rules", "Правила"),
          results(feed.isStale, ruleList(game.rules)),
          h("a", { href: "#/heaps/solve" }, t("Change the task", "Изменить задачу")),
        ),
    ],
    [settings(game), game && results(feed.isStale, log(game))],
  );
}

/**
 * A mistyped start leaves the game under way as it is.
 * @param {Partial<typeof match>} changes
 */
async function restart(changes) {
  const { typed } = match;
  if (typed === null) newMatch(changes);
  else if (await checker.send({ action: "play", task: current.task, start: typed })) {
    newMatch({ start: typed, ...changes });
  }
}

/** @param {Game} game */
function board(game) {
  const made = game.log.map(({ move }) => move);
  const buttons = game.choices.map(({ move, label, heaps }) =>
    button(
      [h("b", {}, label), ` → ${position(heaps)}`],
      () => feed.isStale || updateMatch({ moves: [...made, move] }),
    ),
  );
  return [
    h("p.prompt", { "aria-live": "polite" }, feed.isStale ? "…" : prompt(game)),
    results(
      feed.isStale,
      h("div.heaps", {}, (game.log.at(-1)?.heaps ?? game.first_heaps).map(heap)),
      h("div.row", { role: "group", "aria-label": t("Your moves", "Ваши ходы") }, buttons),
    ),
  ];
}

/** @param {Game} game */
function prompt({ players, winner, finish, log }) {
  const last = log.at(-1);
  const isReply = last && log.length % 2 === match.side;
  const reply = isReply
    ? `${players[1 - match.side]}: ${last.label} → ${position(last.heaps)}. `
    : "";
  if (!winner) return reply + t("Your move.", "Ваш ход.");
  if (!last) {
    return t(
      "No move can be made from this start. Choose another.",
      "Из этой позиции нельзя сделать ни одного хода. Выберите другую.",
    );
  }
  const side = winner === "first" ? 0 : 1;
  const lost = t(`${players[side]} wins.`, `Выигрывает ${players[side]}.`);
  const isWon = side === match.side;
  const why = finish ? cause(finish, isWon ? players[1 - side] : null) : "";
  return reply + why + (isWon ? t("You win!", "Вы победили!") : lost);
}

/**
 * @param {import("../core/replies.js").Finish} finish
 * @param {string | null} loser Null for the user.
 */
function cause(finish, loser) {
  return {
    goal: "",
    overshoot: t(
      `${loser ?? "You"} went too far, and an overshoot loses. `,
      "Это перебор: кто его допустил, тот проиграл. ",
    ),
    "last-move": t(
      "Whoever makes the last move loses. ",
      "Кто сделал последний ход, тот проиграл. ",
    ),
    stuck: loser
      ? t(`${loser} has no move. `, "У соперника нет хода. ")
      : t("You have no move. ", "У вас нет хода. "),
  }[finish];
}

/** @param {string} size */
function heap(size) {
  const stones = Array.from({ length: Number(size) <= MAX_STONES ? Number(size) : 0 }, () =>
    h("i"),
  );
  return h("div.heap", {}, h("b", {}, size), h("div", { "aria-hidden": "true" }, stones));
}

/** @param {string[]} heaps */
function position(heaps) {
  return heaps.length > 1 ? `(${heaps.join(", ")})` : heaps[0];
}

/** @param {Game | null} game */
function settings(game) {
  const names = game?.players ?? t(["Petya", "Vanya"], ["Петя", "Ваня"]);
  /** @type {[number, string][]} */
  const sides = [
    [0, `${names[0]} (${t("first", "первый")})`],
    [1, `${names[1]} (${t("second", "второй")})`],
  ];
  const label = t("Start", "Начальная позиция") + (game ? `: ${game.unknowns}` : "");
  const shown = match.typed ?? match.start ?? game?.start ?? "";
  return card(
    t("Set-up", "Настройки"),
    game?.unknowns !== "" &&
      form(
        () => restart({}),
        row(
          field(label, shown, (typed) => updateMatch({ typed }), { class: "formula short" }),
          submit(t("Apply", "Применить"), { disabled: match.typed === null }),
        ),
        status(checker),
      ),
    choice(t("You are", "Ваша роль"), sides, match.side, (side) => restart({ side }), {
      class: "wide",
    }),
    select(t("Opponent", "Соперник"), opponents(), match.opponent, (opponent) =>
      restart({ opponent }),
    ),
    hint(t("A change starts a new game.", "Любое изменение начинает новую игру.")),
  );
}

/** @param {Game} game */
function log({ players, first_heaps, log }) {
  const entries = log.map(({ label, heaps }, index) =>
    h(
      "li",
      {},
      h("b", { class: index % 2 ? "by-O" : "by-X" }, players[index % 2]),
      ` ${label} → ${position(heaps)}`,
    ),
  );
  return card(
    t("Game log", "Ход игры"),
    hint(t("At the start: ", "В начале: "), position(first_heaps)),
    entries.length > 0 && h("ol.moves", {}, entries),
  );
}
