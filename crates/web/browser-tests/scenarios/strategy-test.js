import assert from "node:assert/strict";

import { SITE } from "../support/launch.js";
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
  const [optimal, random, ...others] = await tab.rows("Results");
  assert.deepEqual(
    [optimal.slice(0, 2), random[0], others],
    [["optimal", "5.213"], "at random", []],
  );
  for (const [place, games] of [5040, 10080].entries()) {
    const bars = await tab.texts(`.chart:nth-child(${place + 1}) .amount`);
    assert.equal(
      bars.reduce((sum, bar) => sum + (Number(bar) || 0), 0),
      games,
    );
  }
  const csv = await tab.download("Download codes.csv");
  assert.match(csv, /^\ufeffgame,/);
  const [columns, ...lines] = csv.split("\n").map((line) => line.split(","));
  const stdError = lines.find((cells) => cells[1] === "random")[columns.indexOf("std_error")];
  // Student's t for one degree of freedom.
  assert.ok(random[1].endsWith(`±\u00a0${(12.706 * stdError).toFixed(3)}`), random[1]);
  await tab.assertShows(".hint", /“±” gives a 95% confidence interval/);
  assert.match(csv, /^bulls:4x10,optimal,5040,1,1,26274,/m);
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
    await tab.control("Length").selectOption("3");
    await tab.page.getByText("720 possible secrets").waitFor();
    await tab.assertShows(".waiting", /bulls:6x10: .* 151,200 games/);

    const other = await another();
    await other.open("codes/computer");
    await other.select("Length", "3");
    await other.choose("Style of play", "intelligently");
    await other.press("New game");
    assert.match(await other.text(".tiles"), /^\d{3}$/);

    const cancelled = SITE || tab.page.waitForResponse((response) => response.status() === 204);
    await tab.press("Cancel");
    await cancelled;
    assert.deepEqual(await tab.texts("progress, [role=alert], table"), []);
    await tab.press("Run the test");
    assert.equal((await tab.rows("Results")).length, 2);
  },
);
