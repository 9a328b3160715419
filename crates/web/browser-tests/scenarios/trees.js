import assert from "node:assert/strict";

import { MARKUP, OUTLINE } from "../support/samples.js";
import { mainScenario, scenario } from "../support/scenario.js";

mainScenario("either brother can be played", "tree/story", async (tab) => {
  await tab.press("pass");
  await tab.reload();
  assert.deepEqual(await tab.texts(".moves li"), ["Sam: pass", "Dave: take"]);
  assert.equal((await tab.texts(".trace")).length, 2);
  await tab.press("Undo");
  await tab.press("take");
  await tab.assertShows(".notice", /charity gets \$1,009,899/);

  await tab.choose("You are", "Dave");
  await tab.assertShows(".notice", /Sam gets \$100,/);
  await tab.press("What if Sam chose “pass”?");
  await tab.press("pass");
  await tab.assertShows(".notice", /Sam gets \$10,000/);
});

mainScenario("the induction marks the tree one step at a time", "tree/story", async (tab) => {
  const arrows = async () => (await tab.texts(".branch .arrow")).length;
  assert.equal(await arrows(), 0);
  await tab.press("Next step");
  await tab.press("Next step");
  await tab.press("Back");
  await tab.assertShows(".step", /^Step 1 of 4Offer 4: Dave gets \$100,000 by taking[^:]*$/);
  await tab.assertShows(".node.current", /4\. Dave/);
  assert.equal(await arrows(), 1);
  await tab.press("Show all");
  assert.equal(await arrows(), 4);
  await tab.assertShows(".notice", /paradox/);
});

mainScenario("the offers can be edited", "tree/story", async (tab) => {
  for (const [share, warning] of [
    ["1.5", /whole number/],
    ["2,000,000", /more than the estate/],
  ]) {
    await tab.type("Offer 2, Sam", share);
    await tab.press("Apply");
    await tab.assertShows("[role=alert]", warning);
  }
  await tab.type("Offer 2, Sam", "$5,000");
  await tab.choose("You are", "Dave");
  await tab.press("Add an offer");
  await tab.press("Remove the last");
  await tab.press("Apply");
  assert.ok(await tab.radio("You are", "Dave").isChecked());
  await tab.press("take");
  await tab.assertShows(".notice", /Sam gets \$5,000/);
  await tab.press("Restore the story");
  assert.equal(await tab.control("Offer 2, Sam").inputValue(), "10");
});

scenario("a typed outline is played, and its labels stay text", "tree/own", async (tab) => {
  await tab.press("lend it");
  await tab.press("Let chance decide");
  await tab.assertShows(".notice", /Ann gets (2, Bob gets 8|0, Bob gets 1)/);

  await tab.type(OUTLINE, "players: A, B\nA\n  left: 1\n");
  await tab.press("Solve");
  await tab.assertShows("[role=alert]", /line 3/);
  const selected = (box) => box.value.slice(box.selectionStart, box.selectionEnd);
  assert.equal(await tab.page.locator("textarea:focus").evaluate(selected), "  left: 1");
  await tab.type(OUTLINE, `players: A, B\nA\n  ${MARKUP}: 1, 0\n  </svg><b>: 0, 1\n`);
  await tab.press("Solve");
  await tab.press("Show all");
  await tab.press(MARKUP);
  const drawn = await tab.texts("svg.diagram text");
  for (const label of [MARKUP, "</svg><b>"]) assert.ok(drawn.includes(label), label);
  assert.deepEqual(await tab.texts("main img, .drawing b"), []);
});

scenario("an .efg file is opened", "tree/own", async (tab) => {
  const file = `EFG 2 R "Дверь" { "Гость" "Хозяин" }
p "" 1 1 "" { "стучать" "уйти" } 0
t "" 1 "" { 3, 1 }
t "" 2 "" { 0, 2 }`;
  await tab.upload(Buffer.from(`\ufeff${file}`, "utf16le"));
  assert.equal(await tab.text(".sheet h2"), "Дверь");
  await tab.press("стучать");
  await tab.assertShows(".notice", /Гость gets 3, Хозяин gets 1/);
});
