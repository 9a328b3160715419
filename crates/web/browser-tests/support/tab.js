// One browser tab, driven as a person would: by the names of its controls.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

/** A new tab forgets the preferences, and its seeds are 1, 2, 3 and so on, across reloads. */
export function makeRepeatable() {
  if (location.protocol === "about:") return;
  if (!sessionStorage.seeds) localStorage.clear();
  crypto.getRandomValues = (numbers) => {
    sessionStorage.seeds = Number(sessionStorage.seeds ?? 0) + 1;
    return numbers.fill(sessionStorage.seeds);
  };
}

export class Tab {
  /** @param {import("playwright-core").Page} page */
  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  async open(route) {
    await this.page.goto(`${this.url}#/${route}`);
    await this.waitFor(`#${route.replace("/", "-")}`);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  /** Waits until no request is under way. */
  settle() {
    return this.waitFor("main:not([data-busy])");
  }

  waitFor(selector) {
    return this.page.locator(selector).waitFor({ state: "attached" });
  }

  resize(size) {
    return this.page.setViewportSize(size);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  control(label) {
    const controls = this.page.locator("input, select, textarea");
    return this.page.getByLabel(label, { exact: true }).and(controls);
  }

  /** The same tab, with only the controls under one heading of a form. */
  within(group) {
    const fieldset = this.page.getByRole("group", { name: group, exact: true });
    const control = (label) => fieldset.locator(this.control(label));
    const button = (name) => fieldset.locator(this.button(name));
    return Object.assign(Object.create(this), { control, button });
  }

  radio(group, name) {
    const fieldset = this.page.getByRole("group", { name: group, exact: true });
    return fieldset.getByRole("radio", { name, exact: true });
  }

  card(name) {
    return this.page.getByRole("region", { name });
  }

  async press(name) {
    await this.button(name).click();
    await this.settle();
  }

  async doubleClick(control) {
    await control.click();
    await this.settle();
    // The second half comes after the page has changed, as a person's does.
    await this.page.mouse.down({ clickCount: 2 });
    await this.page.mouse.up({ clickCount: 2 });
    await this.settle();
  }

  /** Keeps the server's replies to a route waiting, until the function that it returns is called. */
  async holdReplies(route) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await this.page.route(`**/api/v1/${route}`, (held) => released.then(() => held.continue()));
    return () => {
      release();
      return this.settle();
    };
  }

  /** The link to what the screen shows. */
  async share() {
    await this.button("Share a link").click();
    return this.control("Link").inputValue();
  }

  async follow(link) {
    await this.page.goto(link);
    await this.page.waitForFunction(() => !location.hash.includes("?"));
    await this.settle();
  }

  async type(label, text) {
    await this.control(label).fill(text);
  }

  async tick(label, isOn = true) {
    await this.control(label).setChecked(isOn);
    await this.settle();
  }

  async choose(group, name) {
    await this.radio(group, name).check();
    await this.settle();
  }

  async select(label, value) {
    await this.control(label).selectOption(value);
    await this.settle();
  }

  async key(key) {
    await this.page.keyboard.press(key);
    await this.settle();
  }

  /** Presses Tab until a control has the focus, and fails if it never does. */
  async tabTo(control) {
    const element = await control.elementHandle();
    for (let stops = 0; stops < 80; stops++) {
      await this.page.keyboard.press("Tab");
      if (await element.evaluate((node) => node === document.activeElement)) return;
    }
    assert.fail(`the keyboard does not reach ${control}`);
  }

  async upload(buffer) {
    const file = { name: "opened", mimeType: "application/octet-stream", buffer };
    await this.control("Open a file").setInputFiles(file);
    await this.settle();
  }

  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFile(await file.path(), "utf8");
  }

  /** The text of everything that matches, with plain spaces. */
  async texts(selector) {
    const found = await this.page.$$eval(selector, (all) => all.map((one) => one.textContent));
    return found.map((text) => text.replace(/\s+/g, " ").trim());
  }

  async text(selector) {
    return (await this.texts(selector)).join(" ");
  }

  /** The cells of the table in a card. */
  rows(card) {
    const cells = (rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent));
    return this.card(card).locator("tbody tr").evaluateAll(cells);
  }

  async assertShows(selector, pattern) {
    assert.match(await this.text(selector), pattern);
  }

  /** Narrows the window to a small phone's, where nothing may stick out. */
  async assertFitsAndIsLabelled() {
    await this.resize({ width: 320, height: 640 });
    const found = await this.page.evaluate(() => ({
      excess: document.documentElement.scrollWidth - document.documentElement.clientWidth,
      overfull: [...document.querySelectorAll(".card, fieldset, .choice span, .square")]
        .filter((node) => node.scrollWidth > node.clientWidth)
        .map((node) => node.textContent),
      unnamed: [...document.querySelectorAll("input, select, textarea, button, a")]
        .filter((node) => !(node.ariaLabel || (node.labels?.[0] ?? node).textContent.trim()))
        .map((node) => node.localName),
    }));
    assert.deepEqual(found, { excess: 0, overfull: [], unnamed: [] }, this.page.url());
  }

  async assertAbsent(selector) {
    assert.deepEqual(await this.texts(selector), []);
  }

  async assertDisabled(...names) {
    for (const name of names) assert.ok(await this.button(name).isDisabled(), name);
  }
}
