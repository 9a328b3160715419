import assert from "node:assert/strict";

import { OUTLINE, STATEMENT, TEXT, smallTree } from "../support/samples.js";
import { mainScenario, serverScenario } from "../support/scenario.js";

mainScenario("results are marked once their input is edited", "heaps/solve", async (tab) => {
  const assertMarkedUntil = async (button, result) => {
    assert.notDeepEqual(await tab.texts(`.stale ${result}`), [], result);
    await tab.press(button);
    await tab.assertAbsent(".stale");
  };
  await tab.assertAbsent(".stale");
  await tab.choose("The task", "Paste a statement");
  await tab.type(TEXT, STATEMENT);
  await assertMarkedUntil("Solve", ".answer");

  await tab.open("tree/story");
  await tab.type("Offer 1, Sam", "$800,000");
  await tab.assertShows("form .notice", /before your changes/);
  await assertMarkedUntil("Apply", ".diagram");

  await tab.open("tree/own");
  await tab.type(OUTLINE, smallTree("go"));
  await assertMarkedUntil("Solve", ".diagram");

  await tab.open("codes/test");
  await tab.select("Length", "2");
  await tab.press("Run the test");
  await tab.select("Length", "1");
  await assertMarkedUntil("Run the test", ".chart");

  await tab.open("heaps/class");
  await tab.select("Variants", "1");
  await tab.press("Make the test");
  await tab.select("Variants", "2");
  await assertMarkedUntil("Make the test", ".paper");
});

mainScenario("an error goes when its cause is edited", "tree/own", async (tab) => {
  const assertMended = async (label, button, wrong, right) => {
    await tab.type(label, wrong);
    await tab.press(button);
    await tab.assertShows("[role=alert]", /\w/);
    await tab.type(label, right);
    await tab.assertAbsent("[role=alert]");
  };
  await assertMended(OUTLINE, "Solve", "players: A", smallTree("go"));
  await tab.open("tree/story");
  await assertMended("Offer 1, Sam", "Apply", "1.5", "15");
  await assertMended("Offer 1, Sam", "Apply", "9000000", "9");
  await tab.open("heaps/play");
  await assertMended("Start: S", "Apply", "0", "9");
  await tab.open("codes/human");
  await tab.press("New game");
  await assertMended("Your guess", "Next", "11", "1234");
});

serverScenario("the last game's verdict is not shown for a new one", "chomp/play", async (tab) => {
  await tab.select("Rows", "1");
  await tab.press("row 1, column 2");
  await tab.assertShows(".prompt", /You win/);
  const release = await tab.holdReplies("chomp");
  await tab.button("New game").click();
  assert.equal(await tab.text(".prompt"), "…");
  assert.equal(await tab.page.locator(".stale .bar").count(), 1);
  await release();
  await tab.assertShows(".prompt", /^Your bite/);
});
