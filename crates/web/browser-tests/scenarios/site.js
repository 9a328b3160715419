// Every other scenario runs the built file from a sub-path, and fails on any request besides it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { pathToFileURL } from "node:url";

import { SITE } from "../support/launch.js";
import { ROUTES, STATEMENT, link } from "../support/samples.js";
import { siteScenario } from "../support/scenario.js";

siteScenario("the file works from a disk, with the network off", "codes/help", async (tab) => {
  assert.match(tab.page.url(), /\/school\/11a\/#/);
  await tab.page.context().setOffline(true);
  tab.url = pathToFileURL(SITE).href;
  await tab.follow(link(tab, "heaps/solve", { text: STATEMENT }));
  assert.equal(await tab.text(".answer"), "12");
  for (const route of ROUTES) {
    await tab.open(route);
    await tab.assertAbsent("[role=alert]");
  }
  assert.ok(await tab.page.locator(".brand img").evaluate((icon) => icon.naturalWidth));

  await tab.open("codes/computer");
  await tab.choose("Style of play", "intelligently");
  await tab.press("New game");
  await tab.reload();
  assert.match(await tab.text(".tiles"), /^\d{4}$/);
  await tab.open("chomp/play");
  assert.match(await tab.share(), /^file:.*#\/chomp\/play\?data=/);
  await tab.assertShows(".link", /paste the link/);
});

siteScenario("long work blocks no screen, and cancelling ends it", "codes/test", async (tab) => {
  await tab.select("Length", "6");
  await tab.tick("search ahead");
  await tab.button("Run the test").click();
  await tab.page.locator(".waiting progress[max]").waitFor();
  await tab.page.getByRole("link", { name: "Chomp" }).click();
  await tab.button("row 4, column 3").click();
  await tab.page.getByText("The computer bit").waitFor();

  await tab.page.goBack();
  const ended = Promise.race(tab.page.workers().map((worker) => once(worker, "close")));
  await tab.press("Cancel");
  await ended;
  await tab.assertAbsent("progress, [role=alert]");
});

siteScenario(
  "running out of memory gets a message, and leaves the page usable",
  "heaps/solve",
  async (tab) => {
    const text =
      'moves = ["+1", "-1", "*2"]\nend = "sum >= 1000000"\n[[question]]\nwhen = "first wins"';
    await tab.follow(link(tab, "heaps/solve", { text }));
    await tab.assertShows("[role=alert]", /too little memory/);
    await tab.follow(link(tab, "heaps/solve", { text: STATEMENT }));
    assert.equal(await tab.text(".answer"), "12");
  },
  // 32 MiB, as on a phone that has little to spare.
  { browserFlag: "--js-flags=--wasm-max-mem-pages=512" },
);
