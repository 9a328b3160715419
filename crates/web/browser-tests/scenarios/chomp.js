import assert from "node:assert/strict";

import { scenario } from "../support/scenario.js";

const ROUTE = "chomp/play";

async function bite(tab, square) {
  await tab.page.locator(square).first().click();
  await tab.settle();
}

async function biteToTheEnd(tab, square) {
  for (let turn = 0; turn < 28 && (await tab.page.locator(square).count()); turn++) {
    await bite(tab, square);
  }
}

scenario("the winning bites beat the perfect player", ROUTE, async (tab) => {
  assert.equal((await tab.texts(".square")).length, 28);
  const [poison, top, right] = await Promise.all(
    [".poison", "#r7c1", "#r1c4"].map((square) => tab.page.locator(square).boundingBox()),
  );
  assert.ok(poison.y > top.y && poison.x < right.x);
  await tab.page.hover("#r6c2");
  assert.equal((await tab.texts(".doomed")).length, 6);

  await tab.tick("Show the winning bites");
  await tab.assertShows(".notice", /★ row 4, column 3$/);
  await bite(tab, ".winning");
  await tab.reload();
  assert.equal((await tab.texts(".square.by-X")).length, 8);
  await tab.assertShows(".square.by-O", /O/);
  await biteToTheEnd(tab, ".winning");
  await tab.assertShows(".prompt", /The computer must take the poison\. You win/);

  for (let turn = 0; turn < 14 && (await tab.button("Undo").isEnabled()); turn++) {
    await tab.press("Undo");
  }
  assert.deepEqual(await tab.texts(".eaten"), []);
});

scenario("the second player loses to the perfect one", ROUTE, async (tab) => {
  await tab.choose("You play", "second (O)");
  await tab.assertShows(".prompt", /bit row 4, column 3\. Your bite \(O\)/);
  await tab.assertDisabled("Undo");
  await biteToTheEnd(tab, ".square[aria-disabled=false]");
  await tab.assertShows(".prompt", /You must take the poison/);
  for (const opponent of ["lookahead", "greedy", "random"]) {
    await tab.select("Opponent", opponent);
    assert.equal((await tab.texts(".moves li")).length, 1);
  }
});

scenario("two people play 12x12 by keyboard", ROUTE, async (tab) => {
  await tab.select("Opponent", "person");
  await tab.select("Rows", "12");
  await tab.select("Columns", "12");
  await tab.tabTo(tab.page.locator(".poison"));
  for (const key of ["Enter", "ArrowUp", "Enter"]) await tab.key(key);
  assert.equal((await tab.texts(".square.by-X")).length, 132);
  await tab.assertShows(".prompt", /O to bite/);
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await tab.key(key);
  await tab.assertShows(".prompt", /X must take the poison\. O wins/);
  await tab.press("Undo");
  await tab.assertShows(".prompt", /O to bite/);
  await tab.press("New game");
  assert.deepEqual(await tab.texts(".eaten"), []);
});
