// Tabs of the system's Firefox. Playwright cannot drive it, so Puppeteer does, over WebDriver BiDi.

import puppeteer from "puppeteer-core";

import { PATIENCE_MS, findBrowser } from "./launch.js";
import { Tab, makeRepeatable } from "./tab.js";

export async function launch() {
  const executablePath = findBrowser("FIREFOX", ["firefox-esr", "firefox"]);
  const extraPrefsFirefox = { "intl.accept_languages": "en-GB" };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  return {
    close: () => browser.close(),
    async newTab(url) {
      const page = await browser.newPage();
      page.setDefaultTimeout(PATIENCE_MS);
      await page.evaluateOnNewDocument(makeRepeatable);
      return new FirefoxTab(page, url);
    },
  };
}

/** Finds things as `Tab` does. A main scenario uses the tab's methods alone, never its page. */
class FirefoxTab extends Tab {
  waitFor(selector) {
    return this.page.waitForSelector(selector);
  }

  button(name) {
    return new Control(this.page, "button", name);
  }

  control(label) {
    return new Control(this.page, "input, select, textarea", label);
  }

  radio(group, name) {
    return new Control(this.page, "input", name, group);
  }

  rows(card) {
    const cells = (rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent));
    return this.page.$$eval(`[aria-label="${card}"] tbody tr`, cells);
  }

  resize(size) {
    return this.page.setViewport(size);
  }
}

/** As much of a Playwright locator as the main scenarios need. */
class Control {
  constructor(page, ...query) {
    this.find = () => page.waitForFunction(findNamed, {}, ...query);
  }

  async #read(property) {
    return (await this.find()).evaluate((node, property) => node[property], property);
  }

  inputValue = () => this.#read("value");
  isChecked = () => this.#read("checked");
  isDisabled = () => this.#read("disabled");
  isEnabled = async () => !(await this.isDisabled());
  check = () => this.setChecked(true);

  async click() {
    await (await this.find()).click();
  }

  async setChecked(isOn) {
    if ((await this.isChecked()) !== isOn) await this.click();
  }

  async fill(text) {
    await (
      await this.find()
    ).evaluate((box, text) => {
      box.focus();
      box.value = text;
      box.dispatchEvent(new InputEvent("input", { bubbles: true }));
    }, text);
  }

  async selectOption(value) {
    await (await this.find()).select(value);
  }
}

/** Runs in the page. */
function findNamed(selector, name, group) {
  const nameOf = (node) => {
    const label = node.labels?.[0];
    return node.ariaLabel ?? (label?.querySelector("span") ?? label ?? node).textContent;
  };
  const groupOf = (node) => node.closest("fieldset")?.querySelector("legend").textContent;
  const isWanted = (node) =>
    nameOf(node).replace(/\s/g, " ") === name && (!group || groupOf(node) === group);
  return [...document.querySelectorAll(selector)].find(isWanted);
}
