// "About": the project, its licence, and whose published results it is checked against.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { Feed } from "../core/line.js";
import { card, columns, sheet } from "../ui/layout.js";
import { status } from "../ui/status.js";

/** @type {Feed<import("../core/replies.js").About>} */
const feed = new Feed("about");

export function about() {
  const build = feed.follow(null);
  return columns(
    sheet(
      h("h2", {}, "bestplay"),
      h(
        "p",
        {},
        t(
          "bestplay solves small games exactly and measures strategies for them. It runs on your own device: this page sends nothing anywhere else.",
          "bestplay точно решает небольшие игры и сравнивает стратегии для них. Все расчёты идут на вашем устройстве: страница ничего не отправляет в сеть.",
        ),
      ),
      status(feed),
      build &&
        definitions([
          [t("Version", "Версия"), build.version],
          [t("Made by", "Авторы"), t("The bestplay developers", "Разработчики bestplay")],
          [t("Licence", "Лицензия"), build.license.replace("OR", t("or", "или"))],
        ]),
    ),
    card(
      t("Published results that it is checked against", "С чьими результатами мы сверяемся"),
      definitions(credits()),
    ),
  );
}

/** @returns {[string, string][]} */
function credits() {
  return [
    [
      t("Knuth", "Кнут"),
      t("The minimax strategy for Mastermind.", "Стратегия «минимакс» для игры Mastermind."),
    ],
    [
      t("Koyama and Lai; Ville", "Кояма и Лай; Вилль"),
      t("Optimal strategies for Mastermind.", "Оптимальные стратегии для Mastermind."),
    ],
    [
      t("Tanaka; Slovesnov; mmstrat", "Танака; Словеснов; mmstrat"),
      t("The optimum of Bulls and Cows.", "Оптимум в игре «Быки и коровы»."),
    ],
    [
      t("FIPI", "ФИПИ"),
      t("The exam’s heap tasks and their answers.", "Задания ЕГЭ о кучах камней и ответы к ним."),
    ],
    [
      "Dabish; Yancey",
      t("Counts of losing positions in Chomp.", "Число проигрышных позиций в игре Chomp."),
    ],
    ["Gambit", t("The .efg format and its sample trees.", "Формат .efg и примеры деревьев.")],
  ];
}

/** @param {[string, string][]} entries */
function definitions(entries) {
  return h(
    "dl",
    {},
    entries.flatMap(([term, meaning]) => [h("dt", {}, term), h("dd", {}, meaning)]),
  );
}
