import assert from "node:assert/strict";

import { mainScenario, scenario } from "../support/scenario.js";

const ROUTE = "codes/computer";

async function answer(tab, bulls, cows) {
  await tab.choose("Bulls", String(bulls));
  await tab.choose("Cows", String(cows));
  await tab.press("Next");
}

async function answerToTheEnd(tab) {
  for (let turn = 0; turn < 10 && (await tab.button("Next").isEnabled()); turn++) {
    await tab.press("Fill in");
    await tab.press("Next");
  }
}

scenario("the computer finds the number, changing style on the way", ROUTE, async (tab) => {
  await tab.assertDisabled("Quit", "Next", "Undo", "Calculate", "Fill in");
  assert.ok(await tab.radio("Style of play", "at random").isChecked());
  await tab.choose("Style of play", "in order");
  await tab.press("New game");
  assert.equal(await tab.text(".tiles"), "0123");

  await tab.type("Your number", "8394");
  await tab.press("Calculate");
  assert.equal(await tab.text("output"), "0 bulls, 1 cow");
  await tab.press("Fill in");
  assert.ok(await tab.radio("Cows", "1").isChecked());
  await tab.page.getByText("More", { exact: true }).click();
  await tab.select("All strategies", "in-order");
  await tab.press("Next");
  assert.deepEqual(await tab.rows("Game log"), [["1", "0123", "0", "1", "1440"]]);

  await tab.select("All strategies", "minimax");
  await tab.assertShows("main", /minimax: Knuth’s rule/);
  await tab.reload();
  assert.equal(await tab.text(".tiles"), "1456");
  await tab.choose("Style of play", "intelligently");
  await answerToTheEnd(tab);
  await tab.assertShows(".stage", /^Found in [3-7] guesses\.8394$/);
  await tab.assertDisabled("Quit", "Next");
});

mainScenario("the check warns and takes no turn", ROUTE, async (tab) => {
  await tab.choose("Style of play", "in order");
  await tab.press("New game");
  const warnings = {
    "": /Enter your number/,
    12: /4 symbols, not 2/,
    1123: /1 is repeated/,
    8301: /miscounted/,
  };
  for (const [number, warning] of Object.entries(warnings)) {
    await tab.type("Your number", number);
    await tab.press("Next");
    await tab.assertShows("[role=alert]", warning);
  }
  await tab.tick("Check my answers", false);
  assert.ok(await tab.control("Your number").isDisabled());
  await tab.assertDisabled("Calculate", "Fill in");
  await answer(tab, 3, 1);
  await tab.assertShows("[role=alert]", /cannot occur/);
  assert.deepEqual(await tab.rows("Game log"), []);
  await tab.press("Quit");
  await tab.assertShows(".prompt", /The game is over/);
  await tab.assertDisabled("Next");
});

scenario("contradictory answers can be undone or corrected", ROUTE, async (tab) => {
  await tab.choose("Style of play", "in order");
  await tab.tick("Check my answers", false);
  await tab.press("New game");
  await tab.press("Next");
  await tab.press("Next");
  await tab.assertShows("[role=alert]", /after turn 2 no number fits.*turn 1 or 2/);
  await tab.press("Undo");
  assert.equal(await tab.text(".tiles"), "4567");
  assert.equal((await tab.rows("Game log")).length, 1);
  await tab.press("Next");
  await tab.assertDisabled("Correct");
  await tab.select("Possible corrections", { label: "2. 4567: 4 bulls, 0 cows" });
  await tab.press("Correct");
  await tab.assertShows(".prompt", /Found in 2 guesses/);

  await tab.press("Undo");
  await tab.select("Possible corrections", { label: "1. 0123: 0 bulls, 2 cows" });
  await tab.press("Correct");
  await answer(tab, 0, 3);
  await tab.press("Undo");
  await tab.press("Undo");
  const answers = (await tab.rows("Game log")).map((row) => row.slice(1, 4).join(" "));
  assert.deepEqual(answers, ["0123 0 0", "4567 0 0"]);
  await tab.assertDisabled("Correct");
});

mainScenario(
  "a style replaces an opening that is unanswered, and no other guess",
  ROUTE,
  async (tab) => {
    await tab.tick("Check my answers", false);
    await tab.press("New game");
    assert.notEqual(await tab.text(".tiles"), "0123");
    await tab.choose("Style of play", "in order");
    assert.equal(await tab.text(".tiles"), "0123");
    await tab.press("Next");
    await tab.choose("Style of play", "at random");
    assert.equal(await tab.text(".tiles"), "4567");
  },
);

mainScenario("the rules can be changed, from the next game", ROUTE, async (tab) => {
  await tab.press("New game");
  await tab.tick("May begin with 0", false);
  await tab.assertShows("main", /4536 possible secrets\. These rules apply from the next game/);
  await tab.select("Alphabet", "3");
  await tab.assertShows("[role=alert]", /3 symbols cannot fill 4 places/);
  await tab.tick("Symbols may repeat");
  await tab.select("Length", "3");
  await tab.assertShows("main", /18 possible secrets/);
  await tab.choose("Style of play", "in order");
  await tab.press("New game");
  assert.equal(await tab.text(".tiles"), "100");
  await tab.type("Your number", "202");
  await answerToTheEnd(tab);
  await tab.assertShows(".stage", /Found in .*202$/);
});
