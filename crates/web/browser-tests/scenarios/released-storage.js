import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { scenario } from "../support/scenario.js";

/** What the page of version 0.1.0 stored after a little work on every screen. */
const STORED = JSON.parse(readFileSync(new URL("../support/storage-0.1.0.json", import.meta.url)));

scenario("what version 0.1.0 stored still opens", "codes/help", async (tab) => {
  await tab.page.evaluate((stored) => {
    for (const [name, items] of Object.entries(stored)) Object.assign(window[name], items);
  }, STORED);
  await tab.reload();
  assert.equal(await tab.page.locator("html[lang=ru][data-theme=dark]").count(), 1);

  const typed = () =>
    tab.page.$$eval("input, textarea", (all) => all.map((one) => one.value).join("|"));
  for (const [route, shown, text] of [
    ["codes/computer", /Ответы противоречат.*0123.*4567/],
    ["codes/human", /0123: \d бык/, /^45\|/],
    ["codes/test", /bulls:2x10.*наугад\d,\d{3}/],
    ["heaps/solve", /Ответ: 12/, /добавить в кучу два камня/],
    ["heaps/play", /Петя \+2 → 3/],
    ["heaps/practice", /Неверно/, /^41\|/],
    ["heaps/class", /seed 7/],
    ["chomp/play", /X ряд 4, столбец 3/],
    ["tree/story", /Сэм получает \$5 ?000.*Шаг 1 из 4/, /\|77\|/],
    ["tree/own", /A: mine/, /mine: 1, 0/],
  ]) {
    await tab.open(route);
    await tab.assertShows("main", shown);
    if (text) assert.match(await typed(), text);
  }
  await tab.open("codes/computer");
  await tab.assertDisabled("Исправить");
});
