import assert from "node:assert/strict";

import { serverScenario } from "../support/scenario.js";

serverScenario("a stopped server loses nothing, and is found again", "chomp/play", async (tab) => {
  await tab.page.context().setOffline(true);
  await tab.press("row 4, column 3");
  await tab.assertShows("[role=alert]", /^!The server does not answer[^!]*$/);
  assert.equal((await tab.texts(".square")).length, 28);
  await tab.page.context().setOffline(false);
  await tab.page.locator(".offline").waitFor({ state: "detached" });
  await tab.settle();
  assert.equal((await tab.texts(".moves li")).length, 2);
});

serverScenario("a silent server gets a sign, and then a timeout", "codes/human", async (tab) => {
  await tab.press("New game");
  await tab.type("Your guess", "0123");
  await tab.page.evaluate(() => {
    const wait = setTimeout;
    window.setTimeout = (act, ms) => wait(act, ms >= 10_000 ? 1200 : ms);
  });
  const release = await tab.holdReplies("codes");
  await tab.button("Next").click();
  await tab.page.getByRole("progressbar").waitFor();
  await tab.page.getByText("The server does not answer").waitFor();
  await release();
  await tab.reload();
  await tab.press("Next");
  assert.equal((await tab.rows("Game log")).length, 1);
});
