// A student finishes a refused statement on a phone, in Russian, by the words on the page alone.

import assert from "node:assert/strict";

import { PHONE, scenario } from "../support/scenario.js";

const TEXT = "Условие задачи или файл задачи";
const OPENING = `Два игрока, Петя и Ваня, играют в следующую игру. Перед игроками лежит куча камней.
Игроки ходят по очереди, первый ход делает Петя. За один ход игрок может добавить в кучу два камня
или увеличить количество камней в куче в три раза. Игра завершается, когда количество камней в куче
становится не менее 40. Победителем считается игрок, сделавший последний ход.`;
const START = "В начальный момент в куче было S камней, 1 ≤ S ≤ 39.";
const QUESTION = `Задание 19. Найдите минимальное значение S, при котором Ваня может выиграть
своим первым ходом при любой игре Пети.`;

/** Pastes the known text with the unknown sentences, which must come out marked. */
function finishing(name, [before, unknown, after], finish) {
  const run = async (tab) => {
    const text = [...before, ...unknown, ...after].join("\n");
    await tab.choose("Задача", "Вставить условие");
    await tab.type(TEXT, text);
    await tab.press("Решить");
    await tab.page.locator("mark").first().waitFor();
    assert.deepEqual(await tab.texts("mark"), unknown);
    await tab.assertAbsent(".answer");
    await finish(tab);
    assert.doesNotMatch(await tab.page.locator("main").innerText(), /[a-z]{3}/);
    await tab.assertFitsAndIsLabelled();
    await tab.choose("Задача", "Вставить условие");
    assert.equal(await tab.control(TEXT).inputValue(), text);
  };
  scenario(`a statement with ${name} is finished`, "heaps/solve", run, { ...PHONE, locale: "ru" });
}

async function solve(tab, ...fates) {
  for (const [index, fate] of fates.entries()) await tab.choose(`Предложение ${index + 1}`, fate);
  await tab.press("Решить");
}

finishing(
  "an unknown start",
  [
    [OPENING],
    ["Камней поначалу S, причём это число лежит между чёртовой дюжиной и 39."],
    [QUESTION],
  ],
  async (tab) => {
    await tab.type("Куча 1", "S");
    await tab.type("S от", "13");
    await tab.type("S до", "39");
    await solve(tab, "Внесено в форму");
    assert.equal(await tab.text(".answer"), "13");
  },
);

finishing(
  "an unknown overshoot rule",
  [[OPENING], ["Жадина, у которого куча перевалит за 44, остаётся с носом."], [START, QUESTION]],
  async (tab) => {
    await solve(tab, "Внесено в форму");
    await tab.assertShows("[role=alert]", /форма не менялась/);
    await tab.select("Закончивший игру", { label: "выигрывает, если нет перебора" });
    await tab.press("Решить");
    await tab.assertShows(".faulty [role=alert]", /Перебор: заполните пустое поле/);
    await tab.within("Перебор, то есть проигрыш, когда").type("Число", "44");
    await tab.press("Решить");
    // From 12 Petya goes to 14 or 36, and from 36 Vanya no longer wins by tripling.
    assert.equal(await tab.text(".answer"), "36");
  },
);

finishing(
  "an unknown question",
  [
    [OPENING, START],
    ["При каком самом скромном S Петя может зевнуть так, что Ваня тут же его накажет?"],
    [],
  ],
  async (tab) => {
    await tab.press("Добавить вопрос");
    const label = "После неудачного хода соперника Ваня выигрывает первым ходом";
    await tab.select("Что известно", { label });
    await tab.select("Что найти", { label: "наименьшее значение" });
    await solve(tab, "Внесено в форму");
    assert.equal(await tab.text(".answer"), "5");
  },
);

finishing(
  "two unknown sentences",
  [
    [OPENING],
    ["На партию <i>отводится</i> 15 минут.", "Вместо этого не возбраняется и подкинуть 1 камешек."],
    [START, QUESTION],
  ],
  async (tab) => {
    await solve(tab, "Ничего не меняет");
    await tab.assertShows("[role=alert]", /Без отметки: 2\./);
    await tab.assertAbsent(".answer, main i");
    await tab.press("Добавить ход");
    await tab.within("Ход 3").select("Действие", { label: "добавить" });
    await tab.within("Ход 3").type("Сколько", "1");
    await tab.reload();
    await solve(tab, "Ничего не меняет", "Внесено в форму");
    assert.equal(await tab.text(".answer"), "13");
    await tab.assertShows(".passed-over", /15 минут/);
  },
);
