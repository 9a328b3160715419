import assert from "node:assert/strict";

import { OUTLINE, STATEMENT, TEXT, smallTree } from "../support/samples.js";
import { mainScenario, scenario } from "../support/scenario.js";

scenario("no file destroys a typed tree, which can be saved", "tree/own", async (tab) => {
  const box = () => tab.control(OUTLINE).inputValue();
  const typed = smallTree("mine");
  await tab.type(OUTLINE, typed);
  for (const [file, warning] of [
    [" \n", /empty/],
    ["shopping list", /not a payoff tree/],
  ]) {
    await tab.upload(Buffer.from(file));
    await tab.assertShows("[role=alert]", warning);
    assert.equal(await box(), typed);
  }
  await tab.press("Edit the file here");
  assert.equal(await box(), "shopping list");
  await tab.upload(Buffer.from(smallTree("theirs").replaceAll("\n", "\r\n")));
  await tab.reload();
  for (const text of ["shopping list", typed, smallTree("theirs")]) {
    await tab.press("Bring back the earlier tree");
    assert.equal(await box(), text);
  }
  assert.equal(await tab.download("Save"), smallTree("theirs"));
});

mainScenario(
  "a statement, typed answers and offers can be brought back",
  "heaps/solve",
  async (tab) => {
    await tab.choose("The task", "Paste a statement");
    await tab.type(TEXT, STATEMENT);
    await tab.open("heaps/practice");
    await tab.type("Answer to 19", "41");
    const rules = await tab.text(".statement");
    await tab.press("New task");
    await tab.press("Back to the earlier task");
    assert.equal(await tab.text(".statement"), rules);
    assert.equal(await tab.control("Answer to 19").inputValue(), "41");
    await tab.press("Show the solution");
    await tab.press("Bring back the earlier task");
    assert.equal(await tab.control(TEXT).inputValue(), STATEMENT);

    await tab.open("tree/story");
    await tab.type("Offer 1, Sam", "77");
    await tab.press("Restore the story");
    await tab.press("Bring back my offers");
    assert.equal(await tab.control("Offer 1, Sam").inputValue(), "77");
  },
);

mainScenario("solving the same again keeps the game under way", "heaps/play", async (tab) => {
  await tab.press("+1 → 2");
  await tab.open("heaps/solve");
  await tab.press("Solve");
  await tab.open("heaps/play");
  assert.equal((await tab.texts(".moves li")).length, 2);

  await tab.open("tree/own");
  await tab.press("lend it");
  await tab.press("Solve");
  await tab.assertShows(".moves", /lend it/);
});

scenario("the page works where storage is refused", "chomp/play", async (_, another) => {
  const tab = await another();
  await tab.page.addInitScript(() => {
    crypto.getRandomValues = (numbers) => numbers;
    const get = () => {
      throw new DOMException("refused", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await tab.open("chomp/play");
  await tab.press("row 4, column 3");
  await tab.press("Русский");
  await tab.assertShows(".prompt", /Ход компьютера/);
});
