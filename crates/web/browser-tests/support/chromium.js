// Tabs of the system's Chromium.

import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

import { PATIENCE_MS, findBrowser } from "./launch.js";
import { Tab, makeRepeatable } from "./tab.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const PAGE = fileURLToPath(new URL("../../page/", import.meta.url));

export function launchBrowser(...flags) {
  const args = ["--disable-gpu", "--disable-quic", ...flags];
  return chromium.launch({ executablePath: findBrowser("CHROMIUM", NAMES), args });
}

export async function launch() {
  const browsers = [await launchBrowser()];
  // Opening a window costs more than most scenarios do, so those with one profile share it.
  const windows = new Map();
  return {
    close: () => Promise.all(browsers.map((browser) => browser.close())),
    /** A profile is Playwright's options for a window, and perhaps a `browserFlag`. */
    async newTab(url, profile) {
      const key = JSON.stringify(profile);
      if (!windows.has(key)) {
        const { browserFlag, ...options } = profile;
        if (browserFlag) browsers.push(await launchBrowser(browserFlag));
        windows.set(key, await newWindow(browsers.at(browserFlag ? -1 : 0), options));
      }
      await windows.get(key).setOffline(false);
      return new Tab(await windows.get(key).newPage(), url);
    },
  };
}

async function newWindow(browser, profile) {
  const context = await browser.newContext({ locale: "en-GB", ...profile });
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(makeRepeatable);
  if (process.env.BESTPLAY_LIVE) await context.route(/\.(js|css)$|\/$/, serveFromSource);
  // A window closes with its last tab.
  await context.newPage();
  return context;
}

/** With BESTPLAY_LIVE set, a change to the page is tested without building the binary again. */
function serveFromSource(route) {
  const name = new URL(route.request().url()).pathname.slice(1) || "index.html";
  return route.fulfill({ path: PAGE + name });
}
