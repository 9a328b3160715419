import assert from "node:assert/strict";

import { OUTLINE, fullTree } from "../support/samples.js";
import { PHONE, scenario } from "../support/scenario.js";

/** How many of these lie wholly within the viewer's box. */
function inView(tab, selector) {
  return tab.page.locator(".viewport").evaluate((box, selector) => {
    const outer = box.getBoundingClientRect();
    const isInside = ({ left, right, top, bottom }) =>
      left >= outer.left && right <= outer.right && top >= outer.top && bottom <= outer.bottom;
    return [...box.querySelectorAll(selector)].filter((node) =>
      isInside(node.getBoundingClientRect()),
    ).length;
  }, selector);
}

function smallestText(tab) {
  const size = (text) => text.getAttribute("font-size") * text.getScreenCTM().a;
  return tab.page.locator(".note").first().evaluate(size);
}

async function solveFiveLevels(tab) {
  await tab.type(OUTLINE, fullTree(5));
  await tab.press("Solve");
}

scenario(
  "a five-level tree is readable on a phone, and each step is in view",
  "tree/own",
  async (tab) => {
    await solveFiveLevels(tab);
    assert.notEqual(await inView(tab, ".leaf"), 0);
    await tab.press("Fold");
    for (let step = 0; step < 3; step++) {
      await tab.press("Next step");
      assert.equal(await inView(tab, ".current"), 1);
    }
    assert.ok((await smallestText(tab)) >= 10.9);
    await tab.page.waitForFunction(() => {
      const [step, node] = ["#step", ".current"].map((one) => document.querySelector(one));
      return (
        step.getBoundingClientRect().bottom <= innerHeight && node.getBoundingClientRect().top >= 0
      );
    });
  },
  PHONE,
);

scenario("a tree is fitted, zoomed, folded and saved", "tree/own", async (tab) => {
  const nodes = () => tab.page.locator(".node").count();
  await solveFiveLevels(tab);
  await tab.press("Show all");
  await tab.press("Across");
  await tab.press("Fit");
  assert.equal(await inView(tab, ".node"), 63);
  const fitted = await smallestText(tab);
  await tab.doubleClick(tab.button("Zoom in"));
  assert.ok((await smallestText(tab)) > 1.5 * fitted);

  await tab.page.locator("[data-node='1'] rect").click();
  assert.equal(await nodes(), 33);
  for (const key of ["ArrowUp", "Enter"]) await tab.key(key);
  assert.equal(await nodes(), 1);
  await tab.key("Enter");
  const saved = await tab.download("Save SVG");
  assert.match(saved, /^<svg xmlns=.*fill="white"/s);
  assert.equal(saved.match(/data-node=/g).length, 33);
  await tab.press("Unfold");
  assert.equal(await nodes(), 63);
});

scenario(
  "a proof has the same viewer",
  "heaps/solve",
  async (tab) => {
    await tab.control("S = 8: Vanya wins in 2 moves").check();
    await tab.settle();
    assert.notEqual(await inView(tab, ".leaf"), 0);
    await tab.press("Fold");
    assert.deepEqual(await tab.texts(".node .label"), ["8", "9", "11", "16"]);
  },
  PHONE,
);
