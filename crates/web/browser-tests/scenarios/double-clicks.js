import assert from "node:assert/strict";

import { PHONE, mainScenario, scenario } from "../support/scenario.js";

scenario("a double click acts once on every screen", "codes/computer", async (tab) => {
  await tab.tick("Check my answers", false);
  await tab.press("New game");
  await tab.doubleClick(tab.button("Next"));
  assert.equal((await tab.rows("Game log")).length, 1);

  await tab.open("codes/human");
  await tab.press("New game");
  await tab.type("Your guess", "0123");
  await tab.doubleClick(tab.button("Next"));
  await tab.assertAbsent("[role=alert]");

  await tab.open("heaps/play");
  await tab.doubleClick(tab.button("+1 → 2"));
  assert.equal((await tab.texts(".moves li")).length, 2);

  await tab.open("tree/story");
  await tab.doubleClick(tab.button("Show all"));
  await tab.assertShows(".step", /Step 4 of 4/);
});

scenario(
  "a double tap acts once, even where the phone counts no taps",
  "tree/story",
  async (tab) => {
    await tab.button("Next step").evaluate((button) => {
      for (let tap = 0; tap < 2; tap++) {
        button.dispatchEvent(new PointerEvent("pointerdown", { pointerType: "touch" }));
        button.dispatchEvent(new MouseEvent("click", { detail: 1 }));
        if (tap === 0) button.onclick = () => (document.body.dataset.twice = "");
      }
    });
    await tab.assertShows(".step", /Step 1 of 4/);
    await tab.assertAbsent("[data-twice]");
    await tab.button("Next step").tap();
    await tab.assertShows(".step", /Step 2 of 4/);
  },
  PHONE,
);

mainScenario("Enter takes no turn by mistake", "codes/computer", async (tab) => {
  await tab.choose("Style of play", "in order");
  await tab.press("New game");
  await tab.type("Your number", "4567");
  await tab.key("Enter");
  assert.equal(await tab.text("output"), "0 bulls, 0 cows");
  assert.deepEqual(await tab.rows("Game log"), []);

  await tab.open("codes/human");
  await tab.press("New game");
  await tab.type("Your guess", "0123");
  await tab.key("Enter");
  await tab.key("Enter");
  await tab.assertAbsent("[role=alert]");
  assert.equal((await tab.rows("Game log")).length, 1);
});
