import assert from "node:assert/strict";

import { link } from "../support/samples.js";
import { PHONE, scenario } from "../support/scenario.js";

scenario(
  "the longest code and the charts fit 320 px, in Russian alone",
  "codes/computer",
  async (tab) => {
    await tab.select("Длина", "6");
    await tab.assertFitsAndIsLabelled();
    await tab.select("Длина", "2");
    await tab.open("codes/test");
    await tab.press("Запустить тест");
    assert.doesNotMatch(await tab.text("table, .charts"), /[a-z]/i);
    const scrolls = (boxes) => boxes.some((box) => box.scrollWidth > box.clientWidth);
    assert.equal(await tab.page.$$eval(".scroller, .chart", scrolls), false);
  },
  { ...PHONE, locale: "ru-RU" },
);

scenario(
  "the numbers of bites from 100 are whole",
  "chomp/play",
  async (tab) => {
    const bites = Array.from({ length: 120 }, (_, made) => [
      12 - Math.floor(made / 12),
      12 - (made % 12),
    ]);
    await tab.follow(link(tab, "chomp/play", { rows: 12, cols: 12, bites }));
    const isClipped = (number) => {
      const [inner, outer] = [number, number.parentNode].map((node) =>
        node.getBoundingClientRect(),
      );
      return inner.left < outer.left || inner.right > outer.right;
    };
    assert.equal(await tab.text("#r3c1 sub"), "120");
    assert.equal(await tab.page.$eval("#r3c1 sub", isClipped), false);
  },
  PHONE,
);
