import assert from "node:assert/strict";

import { scenario } from "../support/scenario.js";

const ROUTE = "codes/test";

scenario("a test plays all 5040 secrets", ROUTE, async (tab) => {
  const slider = tab.page.getByRole("slider");
  assert.deepEqual(await slider.evaluate(({ min, max }) => [min, max]), ["1", "10"]);
  await slider.fill("2");
  await tab.assertShows("form", /Repeats: 2Deterministic strategies need no repeats/);
  await tab.tick("in order", false);
  await tab.press("Run the test");

  await tab.reload();
  const games = (row) => row.slice(3).reduce((sum, cell) => sum + (Number(cell) || 0), 0);
  const [optimal, random, ...others] = await tab.rows("Results");
  assert.deepEqual([optimal[1], games(optimal), games(random), others], ["5.213", 5040, 10080, []]);
  assert.ok(
    await tab.page.locator(".chart").evaluate((img) => img.decode().then(() => img.naturalWidth)),
  );
  assert.match(await tab.download("Download codes.csv"), /^bulls:4x10,optimal,5040,1,1,26274,/m);
});

scenario(
  "a heavy test shows progress, blocks no other tab, and cancels",
  ROUTE,
  async (tab, another) => {
    await tab.select("Length", "6");
    assert.ok(await tab.control("optimal (game too big)").isDisabled());
    await tab.tick("in order", false);
    await tab.tick("at random", false);
    await tab.press("Run the test");
    await tab.assertShows("[role=alert]", /Choose from 1 to 8 strategies/);
    await tab.tick("search ahead");
    await tab.button("Run the test").click();
    await tab.page.getByRole("progressbar").waitFor();

    const other = await another();
    await other.open("codes/computer");
    await other.select("Length", "3");
    await other.choose("Style of play", "intelligently");
    await other.press("New game");
    assert.match(await other.text(".tiles"), /^\d{3}$/);

    const cancelled = tab.page.waitForResponse((response) => response.status() === 204);
    await tab.press("Cancel");
    await cancelled;
    assert.deepEqual(await tab.texts("progress, [role=alert], table"), []);
  },
);
