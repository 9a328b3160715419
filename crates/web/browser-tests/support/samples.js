// Texts and labels that several scenarios use.

import { deflateSync } from "node:zlib";

export const OUTLINE = "An outline, a take-or-pass table or an .efg file";
export const TEXT = "The statement in Russian, or a task file";
export const MARKUP = "<img src=x onerror=alert(1)>";

export const ROUTES = [
  ...["computer", "human", "test", "help", "about"].map((screen) => `codes/${screen}`),
  ...["solve", "play", "practice", "class"].map((screen) => `heaps/${screen}`),
  ...["chomp/play", "tree/story", "tree/own"],
];

/** Its answer is 12. */
export const STATEMENT =
  `Два игрока, Петя и Ваня, играют в следующую игру. Перед игроками лежит куча камней.
Игроки ходят по очереди, первый ход делает Петя. За один ход игрок может добавить в кучу два камня
или увеличить количество камней в куче в три раза. Игра завершается, когда количество камней в куче
становится не менее 40. Победителем считается игрок, сделавший последний ход. В начальный момент в
куче было S камней, 1 ≤ S ≤ 39. Найдите минимальное значение S, при котором Ваня может выиграть
своим первым ходом при любой игре Пети.`.replaceAll("\n", " ");

/** Written here without the page's help, so that links already sent keep opening. */
export function link(tab, route, data, version = 1) {
  const packed = deflateSync(JSON.stringify(data)).toString("base64url");
  return `${tab.url}#/${route}?data=${packed}&v=${version}`;
}

/** A tree of one decision, whose first move has this name. */
export function smallTree(move) {
  return `players: A, B\nA\n  ${move}: 1, 0\n  other: 0, 1`;
}

/** A tree in which every decision has two moves. */
export function fullTree(levels) {
  let leaves = 0;
  const moves = (level) =>
    ["left", "right"].flatMap((move) => {
      const start = `${"  ".repeat(level)}${move}: `;
      if (level === levels) return `${start}${(leaves += 7) % 37}, ${leaves % 41}`;
      return [start + ["Ann", "Bob"][level % 2], ...moves(level + 1)];
    });
  return ["players: Ann, Bob", "Ann", ...moves(1)].join("\n");
}
