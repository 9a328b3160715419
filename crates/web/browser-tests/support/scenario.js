// Tests that each get a fresh browser profile. All share one server and one browser.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launchBrowser, launchServer } from "./launch.js";
import { Tab } from "./tab.js";

const browser = await launchBrowser();
const server = await launchServer();

after(() => {
  server.stop();
  return browser.close();
});

/**
 * Besides its own assertions, a scenario fails on an exception in the page, a breach of the
 * content policy, a fault of the server, or a request to anywhere else.
 * @param {string} name
 * @param {string} route Where the tab opens.
 * @param {(tab: Tab, another: () => Promise<Tab>) => Promise<void>} run
 * @param {import("playwright-core").BrowserContextOptions} profile
 */
export function scenario(name, route, run, profile = {}) {
  test(name, async (t) => {
    const context = await browser.newContext({ locale: "en-GB", ...profile });
    t.after(() => context.close());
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
    assert.deepEqual(faults, []);
  });
}
