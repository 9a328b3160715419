// Tests that each get a fresh tab and empty storage. All share one server and one browser.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { SITE, launchBrowser, launchPage, useSourceIfAsked } from "./launch.js";
import { Tab } from "./tab.js";

/** Only a failure waits this long. On a loaded machine, the optimal strategy may take a minute. */
const PATIENCE_MS = Number(process.env.BESTPLAY_PATIENCE_MS ?? 120_000);
const EXPECTED_MESSAGES = /status of 4(13|22)|ERR_INTERNET_DISCONNECTED/;

export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

const browser = await launchBrowser();
const server = await launchPage();
const windows = new Map();

after(() => {
  server.stop();
  return browser.close();
});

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
    const context = await windowWith(profile);
    const faults = [];
    const another = async () => {
      const page = await context.newPage();
      t.after(() => page.close());
      watch(page, faults);
      return new Tab(page, server.url);
    };
    await context.setOffline(false);
    const tab = await another();
    await tab.open(route);
    await run(tab, another);
    await tab.assertFitsAndIsLabelled();
    assert.deepEqual(faults, []);
  });
}

/** A scenario about the server itself, or one that holds back its replies. */
export function serverScenario(...parts) {
  if (!SITE) scenario(...parts);
}

/** A scenario about the built file alone. */
export function siteScenario(...parts) {
  if (SITE) scenario(...parts);
}

/** Opening a window costs more than most scenarios do, so those with one profile share it. */
async function windowWith(profile) {
  const key = JSON.stringify(profile);
  if (!windows.has(key)) {
    const context = await browser.newContext({ locale: "en-GB", ...profile });
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(makeRepeatable);
    await useSourceIfAsked(context);
    // A window closes with its last tab.
    await context.newPage();
    windows.set(key, context);
  }
  return windows.get(key);
}

function watch(page, faults) {
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => {
    if (!EXPECTED_MESSAGES.test(message.text())) faults.push(message.text());
  });
  page.on("request", (request) => {
    // The built file may ask for nothing but itself.
    const isOwn = SITE ? request.isNavigationRequest() : request.url().startsWith(server.url);
    if (!isOwn && !/^(blob|data):/.test(request.url())) faults.push(request.url());
  });
}

/** A new tab forgets the preferences, and its seeds are 1, 2, 3 and so on, across reloads. */
function makeRepeatable() {
  if (location.protocol === "about:") return;
  if (!sessionStorage.seeds) localStorage.clear();
  crypto.getRandomValues = (numbers) => {
    sessionStorage.seeds = Number(sessionStorage.seeds ?? 0) + 1;
    return numbers.fill(sessionStorage.seeds);
  };
}
