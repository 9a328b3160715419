// Tests that each get a fresh tab and empty storage. All share one server and one browser.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { SITE, launchPage } from "./launch.js";

/** @import { Tab } from "./tab.js" */

const IS_FIREFOX = process.env.BESTPLAY_BROWSER === "firefox";
const ONLY_MAIN = IS_FIREFOX || process.env.BESTPLAY_SCENARIOS === "main";
const EXPECTED_MESSAGES = /status of 4(00|13|22)|ERR_INTERNET_DISCONNECTED/;

export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

const { launch } = await import(IS_FIREFOX ? "./firefox.js" : "./chromium.js");
const browser = await launch();
const server = await launchPage();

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
  if (!ONLY_MAIN) mainScenario(name, route, run, profile);
}

/** A scenario that is in the short runs too: in Firefox, and on the built file for every change. */
export function mainScenario(name, route, run, profile = {}) {
  test(name, async (t) => {
    const faults = [];
    const another = async () => {
      const tab = await browser.newTab(server.url, profile);
      t.after(() => tab.page.close());
      watch(tab.page, faults);
      return tab;
    };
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
  if (SITE && !IS_FIREFOX) mainScenario(...parts);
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
