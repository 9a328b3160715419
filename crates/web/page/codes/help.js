// "Help": the rules, a worked example, and what each style does.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { card, columns, sheet } from "../ui/layout.js";
import { answerInWords, tiles } from "./log.js";
import { styles } from "./strategies.js";

export function help() {
  const definitions = styles().flatMap(({ label, summary }) => [
    h("dt", {}, label),
    h("dd", {}, summary),
  ]);
  return columns(
    sheet(
      h("h2", {}, t("How to play", "Как играть")),
      rules(),
      h("h2", {}, t("An example", "Пример")),
      example(),
      h("h2", {}, t("Mastermind: symbols may repeat", "Mastermind: игра с повторами")),
      repeats(),
    ),
    card(t("The styles of play", "Стили игры"), h("dl", {}, definitions)),
  );
}

function rules() {
  const paragraphs = t(
    [
      "One player thinks of a number with four different digits. It may begin with 0, so there are 5040 such numbers. The other player names a number of the same kind and is told two counts.",
      "A bull is a right digit in the right place. A cow is a right digit in the wrong place. The answer never says which digits they are.",
      "Four bulls end the game. The fewer guesses it took, the better; the winning guess counts too. The length, the alphabet, repeats and the leading zero can be changed under “Rules”.",
    ],
    [
      "Один игрок загадывает число из четырёх разных цифр. Оно может начинаться с нуля, поэтому таких чисел 5040. Второй называет число того же вида и узнаёт, сколько в нём быков и коров.",
      "Бык — верная цифра на своём месте. Корова — верная цифра не на своём месте. Какие именно это цифры, не сообщается.",
      "Четыре быка — конец игры. Чем меньше ходов, тем лучше; последний ход тоже считается. Длину, алфавит, повторы и ноль в начале можно изменить в разделе «Правила».",
    ],
  );
  return paragraphs.map((paragraph) => h("p", {}, paragraph));
}

function example() {
  return [
    scored("8301", "1208", ["cow", "", "bull", "cow"]),
    h(
      "p",
      {},
      t(
        "0 is third in both numbers: a bull. 1 and 8 are in the secret, but elsewhere: two cows. 2 is not in it at all.",
        "Цифра 0 стоит третьей в обоих числах: это бык. Цифры 1 и 8 в загаданном числе есть, но на других местах: это две коровы. Цифры 2 в нём нет.",
      ),
    ),
  ];
}

function repeats() {
  const [rule, reading] = t(
    [
      "Mastermind is the same game with repeats allowed, usually with 4 places and 6 colours: under “Rules”, choose the alphabet 0–5 and let symbols repeat. Its black pegs are bulls and its white pegs are cows. Each symbol counts at most once, in the guess and in the secret. Count the bulls first, then pair off what is left.",
      "The first 1 is a bull. The secret has one more 1, so only one of the guess’s other two is a cow. 3 is not in the secret.",
    ],
    [
      "Mastermind («Властелин разума») — та же игра, но с повторами, обычно на 4 места и 6 цветов: выберите в «Правилах» алфавит 0–5 и разрешите повторы. Чёрные фишки в ней — быки, белые — коровы. Каждая цифра и в названном, и в загаданном числе учитывается не больше одного раза. Сначала считают быков, а оставшиеся цифры разбивают на пары.",
      "Первая единица — бык. В загаданном числе осталась ещё одна единица, поэтому из двух других единиц коровой считается только одна. Цифры 3 в нём нет.",
    ],
  );
  return [h("p", {}, rule), scored("1120", "1311", ["bull", "", "cow", ""]), h("p", {}, reading)];
}

/**
 * @param {string} secret
 * @param {string} guess
 * @param {string[]} marks
 */
function scored(secret, guess, marks) {
  const [bulls, cows] = ["bull", "cow"].map((kind) => marks.filter((mark) => mark === kind).length);
  return h(
    "div.example",
    {},
    h("span.caption", {}, t("The secret", "Загадано")),
    tiles(secret),
    h("span.caption", {}, t("The guess", "Названо")),
    tiles(guess, marks),
    h("span.caption", {}, t("The answer", "Ответ")),
    h("b", {}, answerInWords({ bulls, cows })),
  );
}
