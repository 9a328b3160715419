// Saves a picture of every screen in use, at two phones' widths and in both languages:
// `npm run screenshots -- FOLDER [ROUTE…]`.

import { join } from "node:path";

import { launch } from "./support/chromium.js";
import { launchPage } from "./support/launch.js";
import { ROUTES, fullTree } from "./support/samples.js";

const WIDTHS = [320, 390];
const [folder, ...chosen] = process.argv.slice(2);

/** What is done on a screen before its picture is taken. */
const USES = {
  "codes/computer": async (tab) => {
    await tab.tick("Check my answers", false);
    for (const name of ["New game", "Next", "Next"]) await tab.press(name);
  },
  "codes/human": async (tab) => {
    await tab.press("New game");
    await tab.type("Your guess", "0123");
    for (const name of ["Next", "Give up"]) await tab.press(name);
  },
  "codes/test": async (tab) => {
    await tab.select("Length", "3");
    await tab.press("Run the test");
  },
  "heaps/solve": (tab) => tab.control("S = 8: Vanya wins in 2 moves").check(),
  "heaps/play": (tab) => tab.press("+1 → 2"),
  "heaps/practice": async (tab) => {
    await tab.type("Answer to 19", "5");
    await tab.press("Check");
  },
  "heaps/class": (tab) => tab.press("Make the test"),
  "chomp/play": async (tab) => {
    await tab.press("row 4, column 3");
    await tab.share();
  },
  "tree/story": async (tab) => {
    for (const name of ["pass", "Next step", "Next step"]) await tab.press(name);
  },
  "tree/own": async (tab) => {
    await tab.page.locator("textarea").fill(fullTree(5));
    for (const name of ["Solve", "Next step"]) await tab.press(name);
  },
};

const [browser, server] = [await launch(), await launchPage()];
try {
  for (const route of chosen.length ? chosen : ROUTES) {
    const tab = await browser.newTab(server.url, { hasTouch: true, isMobile: true });
    const { page } = tab;
    await tab.open(route);
    await USES[route]?.(tab);
    for (const language of ["en", "ru"]) {
      if (language === "ru") await tab.press("Русский");
      for (const width of WIDTHS) {
        await tab.resize({ width, height: 2 * width });
        await tab.settle();
        const name = `${route.replace("/", "-")}-${language}-${width}.png`;
        await page.screenshot({ path: join(folder, name), fullPage: true });
      }
    }
    await page.close();
  }
} finally {
  server.stop();
  await browser.close();
}
