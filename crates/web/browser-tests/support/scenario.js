// Tests that each get a fresh browser profile. All share one server and one browser.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launchBrowser, launchServer } from "./launch.js";
import { Tab } from "./tab.js";

/** Only a failure waits this long. On a loaded machine, the optimal strategy may take a minute. */
const PATIENCE_MS = 120_000;

const browser = await launchBrowser();
const server = await launchServer();

after(() => {
  server.stop();
  return browser.close();
});

/** Makes the page's seeds 1, 2, 3 and so on, across reloads, so every run plays the same games. */
function countSeeds() {
  crypto.getRandomValues = (numbers) => {
    sessionStorage.seeds = Number(sessionStorage.seeds ?? 0) + 1;
    return numbers.fill(sessionStorage.seeds);
  };
}

/**
 * Besides its own assertions, a scenario fails on an exception in the page, a breach of the
 * content policy, a fault of the server, a request to anywhere else, or a last screen that is
 * too wide for a phone or has a control with no name.
 * @param {string} name
 * @param {string} route Where the tab opens.
 * @param {(tab: Tab, another: () => Promise<Tab>) => Promise<void>} run
 * @param {import("playwright-core").BrowserContextOptions} profile
 */
export function scenario(name, route, run, profile = {}) {
  test(name, async (t) => {
    const context = await browser.newContext({ locale: "en-GB", ...profile });
    t.after(() => context.close());
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(countSeeds);
    const faults = [];
    context.on("weberror", (event) => faults.push(event.error().stack));
    context.on("console", (message) => {
      if (!/status of 4(13|22)|ERR_INTERNET_DISCONNECTED/.test(message.text()))
        faults.push(message.text());
    });
    context.on("request", (request) => {
      if (!request.url().startsWith(server.url)) faults.push(request.url());
    });
    const another = async () => new Tab(await context.newPage(), server.url);
    const tab = await another();
    await tab.open(route);
    await run(tab, another);
    await tab.assertFitsAndIsLabelled();
    assert.deepEqual(faults, []);
  });
}
