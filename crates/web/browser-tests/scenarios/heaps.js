import assert from "node:assert/strict";

import { link } from "../support/samples.js";
import { scenario } from "../support/scenario.js";

/** What the browser's own "Print" gives. */
async function printedPages(tab) {
  const pdf = await tab.page.pdf({ preferCSSPageSize: true });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}

async function moveToTheEnd(tab) {
  const moves = tab.page.getByRole("group", { name: "Your moves" }).getByRole("button");
  for (let turn = 0; turn < 21 && (await moves.count()); turn++) {
    await moves.last().click();
    await tab.settle();
  }
}

scenario("a start is played as Petya and as Vanya", "heaps/solve", async (tab) => {
  await tab.control("S = 6: Vanya wins in 2 moves").check();
  await tab.press("Play from this start");
  await tab.press("+1 → 7");
  await tab.reload();
  assert.deepEqual(await tab.texts(".moves li"), ["Petya +1 → 7", "Vanya +3 → 10"]);
  await tab.type("Start: S", "0");
  await tab.press("Apply");
  await tab.assertShows("[role=alert]", /not a start of the task/);
  await moveToTheEnd(tab);
  await tab.assertShows(".prompt", /Vanya wins/);
  await tab.press("Undo");
  await tab.press("Undo");
  assert.equal(await tab.text(".heap"), "6");

  await tab.type("Start: S", "10");
  await tab.press("Apply");
  await tab.choose("You are", "Vanya (second)");
  for (const opponent of ["lookahead", "greedy", "random", "perfect"]) {
    await tab.select("Opponent", opponent);
    await moveToTheEnd(tab);
    await tab.assertShows(".prompt", /You win/);
  }
});

scenario("a game opens undecided, and an overshoot is named", "heaps/play", async (tab) => {
  const play = async (text) => {
    await tab.follow(link(tab, "heaps/solve", { text }));
    await tab.open("heaps/play");
  };
  await play('moves = ["-1", "-2"]\nend = "sum <= 10"');
  await tab.assertShows(".prompt", /^Your move/);
  assert.ok(Number(await tab.text(".heap")) > 12);

  await play('moves = ["+1", "*2"]\nend = "sum >= 21"\nbust = "sum > 30"');
  await tab.type("Start: S", "19");
  await tab.press("Apply");
  await tab.press("×2 → 38");
  await tab.assertShows(".prompt", /You went too far.*Vanya wins/);
});

scenario("practice checks typed answers and gives the reason", "heaps/practice", async (tab) => {
  await tab.select("Kind of game", "two-heaps");
  await tab.press("New task");
  await tab.assertShows(".statement", /two heaps/);
  await tab.press("Show the solution");
  await tab.card("Answers").waitFor();
  const answers = await tab.texts(".answer");
  await tab.open("heaps/practice");
  await tab.type("Answer to 19", `${answers[0]}.`);
  await tab.press("Check");
  assert.deepEqual(await tab.texts(".question .hint"), Array(2).fill("No answer is given."));
  await tab.type("Answer to 20", answers[1].replace(" ", ""));
  await tab.type("Answer to 21", "9999");
  await tab.press("Check");
  const verdicts = await tab.texts(".question .notice > div");
  assert.match(verdicts[0], /^Right\.S = \d+: /);
  assert.match(verdicts[1], /^Right\.S = \d+: .*Petya: .* → /);
  assert.match(verdicts[2], /^Not right\.S = 9999 is outside the range/);
});

scenario("a teacher makes and prints a test", "heaps/class", async (tab) => {
  await tab.type("Seed", "-1");
  await tab.assertDisabled("Make the test");
  await tab.type("Seed", "7");
  await tab.tick("going too far loses");
  await tab.select("Variants", "2");
  await tab.press("Make the test");
  const paper = tab.page.locator(".paper");
  assert.deepEqual(await paper.locator("h1").allTextContents(), ["Вариант 1", "Вариант 2"]);
  const second = paper.locator("section").last();
  assert.equal(await second.evaluate((page) => getComputedStyle(page).breakBefore), "page");

  await tab.page.evaluate(() => void (window.print = () => (document.body.dataset.printed = "")));
  await tab.press("Print");
  assert.equal(await tab.page.locator("[data-printed]").count(), 1);
  assert.equal(await printedPages(tab), 2);
  const [set] = (await paper.locator("header p").last().textContent()).match(/комплект \d{4}/);
  await tab.choose("Show", "Answers");
  assert.match(await paper.locator("header p").textContent(), new RegExp(set));
  assert.equal(await printedPages(tab), 1);
  await tab.choose("Show", "The key");
  assert.equal(await paper.locator("h1").first().textContent(), "Ответы");
  assert.match(await tab.download("Download"), /<style>.*Разбор/s);
});
