// The games and their screens. A screen's address is `#/game/screen`.

import { chomp } from "./chomp/screen.js";
import { about } from "./codes/about.js";
import { computerGuesses } from "./codes/computer.js";
import { help } from "./codes/help.js";
import { youGuess } from "./codes/human.js";
import { test } from "./codes/test.js";
import { t } from "./core/language.js";
import { classTest } from "./heaps/class-test.js";
import { play } from "./heaps/play.js";
import { practice } from "./heaps/practice.js";
import { solve } from "./heaps/solve.js";
import { ownTree } from "./tree/own.js";
import { story } from "./tree/story.js";

/** @import { Child } from "./core/dom.js" */
/** @typedef {{ id: string, name: string, view: () => Child }} Screen */
/** @typedef {{ id: string, name: string, lead: string, screens: Screen[] }} Game */

/** @returns {Game[]} */
export function games() {
  return [
    {
      id: "codes",
      name: t("Bulls and Cows", "Быки и коровы"),
      lead: t(
        "One player thinks of a number. The other finds it from clues.",
        "Один загадывает число, другой находит его по подсказкам.",
      ),
      screens: [
        {
          id: "computer",
          name: t("Computer guesses", "Угадывает компьютер"),
          view: computerGuesses,
        },
        { id: "human", name: t("You guess", "Угадывает человек"), view: youGuess },
        { id: "test", name: t("Test", "Тест"), view: test },
        { id: "help", name: t("Help", "Справка"), view: help },
        { id: "about", name: t("About", "Создатели"), view: about },
      ],
    },
    {
      id: "heaps",
      name: t("Heaps", "Кучи камней"),
      lead: t(
        "Petya and Vanya’s stone games: tasks 19–21 of the Russian informatics exam.",
        "Игры Пети и Вани: задания 19–21 ЕГЭ по информатике.",
      ),
      screens: [
        { id: "solve", name: t("Solve", "Решение"), view: solve },
        { id: "play", name: t("Play", "Игра"), view: play },
        { id: "practice", name: t("Practice", "Тренировка"), view: practice },
        { id: "class", name: t("Class test", "Контрольная"), view: classTest },
      ],
    },
    {
      id: "chomp",
      name: t("Chomp", "Шоколадка"),
      lead: t(
        "Bite the bar in turn. Whoever must take the poison loses.",
        "Игра Chomp: кусайте по очереди. Кому достанется отравленная долька, тот проиграл.",
      ),
      screens: [{ id: "play", name: t("Play", "Игра"), view: chomp }],
    },
    {
      id: "tree",
      name: t("Inheritance", "Наследство"),
      lead: t(
        "Take the offer or pass? Reason from the last move back to the first.",
        "Взять своё или спасовать? Рассуждаем от последнего хода к первому.",
      ),
      screens: [
        { id: "story", name: t("Two brothers", "Два брата"), view: story },
        { id: "own", name: t("Your own tree", "Своё дерево"), view: ownTree },
      ],
    },
  ];
}
