// Chomp: against any player, or between two people at one screen.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { Feed } from "../core/line.js";
import { receiveLinks } from "../core/link.js";
import { randomSeed, stored } from "../core/store.js";
import { button, checkbox, choice, numbers, select } from "../ui/controls.js";
import { card, columns, hint, row, sheet } from "../ui/layout.js";
import { opponents } from "../ui/opponents.js";
import { shareButton } from "../ui/share.js";
import { notice, results, status } from "../ui/status.js";
import { wayBack } from "../ui/way-back.js";
import { bar, cellInWords, mark } from "./bar.js";
import { MAX_SIDE, isPosition } from "./position.js";

/** @import { ChompGame } from "../core/replies.js" */
/** @import { Cell } from "./bar.js" */

const ROUTE = "chomp/play";
const PERSON = "person";

/** @type {Feed<ChompGame>} */
const feed = new Feed("chomp");

const [state, update] = stored("chomp", {
  rows: 7,
  cols: 4,
  opponent: "perfect",
  /** How many bites come before the user's first. */
  side: 0,
  showWinning: false,
  seed: randomSeed(),
  /** Up to a person's last bite. The seed fixes the computer's reply to it. */
  bites: /** @type {Cell[]} */ ([]),
});

const earlier = wayBack("chomp", {
  read: () => ({ ...state }),
  write: update,
  isBlank: ({ bites }) => bites.length === 0,
});

// Whoever opens a link is the one to move.
receiveLinks(ROUTE, (data) => {
  if (!isPosition(data)) return false;
  const { rows, cols, bites } = data;
  earlier.replace(() => update({ rows, cols, bites, side: bites.length % 2 }));
  return true;
});

export function chomp() {
  const { rows, cols, bites, seed, opponent } = state;
  const player = isComputersTurn(bites.length) ? opponent : null;
  const position = feed.follow({ rows, cols, bites, player, seed });
  const current = feed.isStale ? null : position;
  /** @param {Cell} cell */
  const bite = (cell) => current && update({ bites: [...current.bites, cell] });
  const lastByPerson = bites.findLastIndex((_, made) => !isComputersTurn(made));
  const undo = () => update({ bites: bites.slice(0, lastByPerson) });
  return columns(
    sheet(
      row(
        button(t("New game", "Новая игра"), () => restart({}), {
          class: current?.over && "primary",
        }),
        button(t("Undo", "Отменить ход"), undo, { disabled: lastByPerson < 0 }),
      ),
      h("p.prompt", { "aria-live": "polite" }, current ? prompt(current) : "…"),
      position &&
        results(!current, bar(position, state.showWinning ? position.winning_moves : [], bite)),
      status(feed),
      checkbox(
        t("Show the winning bites", "Показать выигрышные ходы"),
        state.showWinning,
        (showWinning) => update({ showWinning }),
      ),
      state.showWinning &&
        position &&
        !position.over &&
        results(!current, winning(position.winning_moves)),
      row(
        shareButton(ROUTE, { rows, cols, bites: current?.bites ?? bites }),
        earlier.button(t("Bring back the earlier game", "Вернуть прежнюю партию")),
      ),
    ),
    [settings(), log(current?.bites ?? bites)],
  );
}

/** @param {number} made The bites so far. */
function isComputersTurn(made) {
  return state.opponent !== PERSON && made % 2 !== state.side;
}

/** @param {Partial<typeof state>} changes */
function restart(changes) {
  update({ ...changes, bites: [], seed: randomSeed() });
}

/** @param {ChompGame} position */
function prompt({ bites, over }) {
  const mover = mark(bites.length + 1);
  if (state.opponent === PERSON) {
    const other = mark(bites.length + 2);
    return over
      ? t(
          `${mover} must take the poison. ${other} wins.`,
          `Яд достаётся игроку ${mover}. Победил ${other}.`,
        )
      : t(`${mover} to bite.`, `Ходит ${mover}.`);
  }
  if (over) {
    return isComputersTurn(bites.length)
      ? t("The computer must take the poison. You win!", "Яд достаётся компьютеру. Вы победили!")
      : t("You must take the poison. The computer wins.", "Яд достаётся вам. Победил компьютер.");
  }
  const last = bites.at(-1);
  const reply = last ? `${t("The computer bit", "Ход компьютера:")} ${cellInWords(last)}. ` : "";
  return reply + t(`Your bite (${mark(state.side + 1)}).`, `Ваш ход (${mark(state.side + 1)}).`);
}

/** @param {Cell[]} cells */
function winning(cells) {
  const none = t(
    "No bite wins here against best play.",
    "Выигрышных ходов нет: при верной игре побеждает соперник.",
  );
  return notice("note", cells.length ? `★ ${cells.map(cellInWords).join("; ")}` : none);
}

function settings() {
  const sides = numbers(1, MAX_SIDE);
  /** @type {[string, string][]} */
  const players = [...opponents(), [PERSON, t("another person", "другой человек")]];
  /** @type {[number, string][]} */
  const orders = [
    [0, t("first (X)", "первым (X)")],
    [1, t("second (O)", "вторым (O)")],
  ];
  return card(
    t("Set-up", "Настройки"),
    row(
      select(t("Rows", "Рядов"), sides, state.rows, (rows) => restart({ rows })),
      select(t("Columns", "Столбцов"), sides, state.cols, (cols) => restart({ cols })),
    ),
    select(t("Opponent", "Соперник"), players, state.opponent, (opponent) => restart({ opponent })),
    choice(t("You play", "Вы ходите"), orders, state.side, (side) => restart({ side }), {
      class: "wide",
      disabled: state.opponent === PERSON,
    }),
    hint(t("A change starts a new game.", "Любое изменение начинает новую игру.")),
  );
}

/** @param {Cell[]} bites */
function log(bites) {
  const entries = bites.map((cell, index) =>
    h(
      "li",
      {},
      h("b", { class: `by-${mark(index + 1)}` }, mark(index + 1)),
      ` ${cellInWords(cell)}`,
    ),
  );
  return card(
    t("Game log", "Ход игры"),
    entries.length > 0 && h("ol.moves", {}, entries),
    hint(
      t(
        "A bite takes its square and everything above it and to its right. On the keyboard, the arrows choose and Enter bites.",
        "За ход съедается долька и всё, что выше и правее неё. С клавиатуры: стрелки выбирают дольку, Enter откусывает.",
      ),
    ),
  );
}
