// Times the one-file site in Chromium, from file://, and fails if it misses a target.
// Usage: node site/benchmark.js DIR/index.html

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { launchBrowser } from "../browser-tests/support/chromium.js";
import { Tab } from "../browser-tests/support/tab.js";

const RUNS = 7;
const FILE = process.argv[2];
const STATEMENT = readFileSync(new URL("../../../examples/heaps/statement.txt", import.meta.url));

/** Runs in the page: notes when it was last clicked, and when each selector first matched. */
function keepTimes() {
  window.times = {};
  addEventListener("click", () => (window.times.click = performance.now()), true);
  new MutationObserver(() => {
    for (const selector of [".answer", ".tiles:not(:empty)", "main:not([data-busy])"]) {
      if (document.querySelector(selector)?.textContent.match(/\w/)) {
        window.times[selector] ??= performance.now();
      }
    }
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

/** Each gives milliseconds, in a new window that has nothing cached or stored. */
const MEASURES = [
  {
    name: "Usable, with the engine's first reply",
    target: 500,
    route: "codes/computer",
    time: (tab) => tab.page.evaluate(() => window.times["main:not([data-busy])"]),
  },
  {
    name: "A pasted task is answered",
    target: 250,
    route: "heaps/solve",
    async time(tab) {
      await tab.choose("The task", "Paste a statement");
      await tab.page.locator("textarea").fill(String(STATEMENT));
      return sinceClick(tab, "Solve", ".answer");
    },
  },
  {
    name: "The first intelligent guess",
    target: 250,
    route: "codes/computer",
    async time(tab) {
      await tab.choose("Style of play", "intelligently");
      return sinceClick(tab, "New game", ".tiles:not(:empty)");
    },
  },
];

async function sinceClick(tab, button, selector) {
  await tab.page.evaluate((key) => delete window.times[key], selector);
  await tab.press(button);
  const settled = await tab.page.evaluate(() => performance.now());
  const times = await tab.page.evaluate(() => window.times);
  return (times[selector] ?? settled) - times.click;
}

function report(name, value, target, unit) {
  console.log(`${name}: ${Math.round(value)} ${unit} (at most ${target})`);
  if (!(value <= target)) process.exitCode = 1;
}

report("Gzipped", gzipSync(readFileSync(FILE)).length / 1000, 1500, "kB");
const browser = await launchBrowser();
for (const { name, target, route, time } of MEASURES) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const context = await browser.newContext({ locale: "en-GB" });
    await context.addInitScript(keepTimes);
    const tab = new Tab(await context.newPage(), pathToFileURL(FILE).href);
    // Opening a window keeps the processor busy for a moment, and is no part of loading the page.
    await tab.page.waitForTimeout(1000);
    await tab.open(route);
    times.push(await time(tab));
    await context.close();
  }
  report(`${name}, median of ${RUNS}`, times.sort((a, b) => a - b)[RUNS >> 1], target, "ms");
}
await browser.close();
