// What a question says of the players: one of the exam's usual claims, or clauses one by one.

import { t } from "../../core/language.js";
import { select } from "../../ui/controls.js";
import { hint, row } from "../../ui/layout.js";
import { earlier } from "../typed.js";
import { Part, adder, box, line, options, remover, unchosen } from "./parts.js";

/** @import { ClauseForm } from "../../core/replies.js" */

const OTHER = "other";

/** @type {Set<number>} The questions whose clauses are on show although they make a usual claim. */
const itemised = new Set();

/** @type {(isSecond: boolean, moves: string, more?: Partial<ClauseForm>) => ClauseForm} */
const wins = (is_second, moves, more) => ({
  is_second,
  is_negated: false,
  is_chance: false,
  moves,
  ...more,
});
const NOT = { is_negated: true };
const UNLUCKY = wins(true, "1", { is_chance: true });

/**
 * @param {string[]} players
 * @returns {Record<string, [string, ClauseForm[]]>}
 */
function usualClaims([first, second]) {
  return {
    unlucky: [
      t(
        `After an unlucky move, ${second} wins with the first move`,
        `После неудачного хода соперника ${second} выигрывает первым ходом`,
      ),
      [UNLUCKY],
    ],
    "second-in-1": [
      t(
        `${second} wins with the first move against any play`,
        `${second} выигрывает 1-м ходом при любой игре`,
      ),
      [wins(true, "1")],
    ],
    "first-in-2": [
      t(
        `${first} wins with the second move against any play, but not with the first`,
        `${first} выигрывает 2-м ходом при любой игре, но не 1-м`,
      ),
      [wins(false, "2"), wins(false, "1", NOT)],
    ],
    "second-in-2": [
      t(
        `${second} wins with the first or second move, but not surely with the first`,
        `${second} выигрывает 1-м или 2-м ходом, но не наверняка 1-м`,
      ),
      [wins(true, "2"), wins(true, "1", NOT)],
    ],
    "first-in-1": [
      t(`${first} can win with the first move`, `${first} может выиграть 1-м ходом`),
      [wins(false, "1")],
    ],
    missed: [
      t(
        `${first} could win at once but errs, and ${second} wins with the first move`,
        `${first} упускает победу в один ход, и ${second} выигрывает 1-м ходом`,
      ),
      [wins(false, "1"), UNLUCKY],
    ],
    first: [
      t(`${first} has a winning strategy`, `${first} имеет выигрышную стратегию`),
      [wins(false, "")],
    ],
    second: [
      t(`${second} has a winning strategy`, `${second} имеет выигрышную стратегию`),
      [wins(true, "")],
    ],
  };
}

/**
 * The same for clauses in any order. Where the second player has a strategy, the first has none.
 * @param {ClauseForm[]} clauses
 */
function gist(clauses) {
  const secondWins = clauses.some((it) => it.is_second && !it.is_negated && !it.is_chance);
  return clauses
    .filter((it) => !(secondWins && !it.is_second && it.is_negated && !it.is_chance))
    .map((it) => [it.is_second, it.is_negated, it.is_chance, it.moves].join())
    .sort()
    .join(" ");
}

/**
 * @param {Part<ClauseForm[]>} clauses
 * @param {string[]} players
 * @param {number} index
 */
export function claimFields(clauses, players, index) {
  const claims = usualClaims(players);
  const isBlank = clauses.value.length === 0;
  const usual = Object.keys(claims).find((key) => gist(claims[key][1]) === gist(clauses.value));
  if (isBlank) itemised.delete(index);
  else if (!usual) itemised.add(index);
  const chosen = itemised.has(index) ? OTHER : (usual ?? "");
  const choose = (/** @type {string} */ key) => {
    if (key === OTHER) {
      itemised.add(index);
      clauses.set(isBlank ? [wins(false, "")] : clauses.value);
    } else {
      const change = () => clauses.set(claims[key][1]);
      if (itemised.delete(index)) earlier.replace(change);
      else change();
    }
  };
  /** @type {[string, string][]} */
  const offered = Object.entries(claims).map(([key, [label]]) => [key, label]);
  offered.push([OTHER, t("Something else", "Другое")]);
  if (isBlank) offered.unshift(["", unchosen()]);
  const list = select(t("What is known", "Что известно"), offered, chosen, choose);
  // The list cuts the chosen option short.
  if (chosen !== OTHER) return [list, usual && hint(`${claims[usual][0]}.`)];
  return [
    list,
    ...clauses.value.map((_, item) => clause(clauses, item, players)),
    hint(t("All of these must hold.", "Все эти условия выполняются одновременно.")),
    row(adder(t("Add a clause", "Добавить утверждение"), clauses, wins(false, ""))),
  ];
}

/**
 * @param {Part<ClauseForm[]>} clauses
 * @param {number} item
 * @param {string[]} players
 */
function clause(clauses, item, [first, second]) {
  const part = clauses.at(item);
  const { is_second, is_negated, is_chance } = part.value;
  const player = new Part(is_second ? "second" : "first", (key) =>
    part.at("is_second").set(key === "second"),
  );
  const claim = new Part(`${is_negated ? "no-" : ""}${is_chance ? "play" : "strategy"}`, (key) =>
    part.set({ ...part.value, is_negated: key.startsWith("no-"), is_chance: key.endsWith("play") }),
  );
  return line(
    options(t("Who", "Кто"), player, { first, second }),
    options(t("Does what", "Что делает"), claim, {
      strategy: t("wins against any play", "выигрывает при любой игре"),
      "no-strategy": t("cannot force a win", "не может выиграть наверняка"),
      play: t("wins in some play", "выигрывает хоть в одной партии"),
      "no-play": t("wins in no play", "не выигрывает ни в одной партии"),
    }),
    box(t("By their move", "Не позже хода №"), part.at("moves"), {
      class: "brief",
      inputmode: "numeric",
      placeholder: !is_chance && t("any", "любого"),
    }),
    remover(t("Remove the clause", "Удалить утверждение"), clauses, item),
  );
}
