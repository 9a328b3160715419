import assert from "node:assert/strict";

import { mainScenario, scenario } from "../support/scenario.js";

const ROUTE = "codes/human";

scenario("hints lead to the secret, by keyboard alone", ROUTE, async (tab) => {
  await tab.assertDisabled("Give up", "Next", "Hint");
  await tab.tabTo(tab.button("New game"));
  await tab.key("Enter");
  let guesses = 0;
  for (; guesses < 8 && (await tab.button("Hint").isEnabled()); guesses++) {
    for (const key of ["Tab", "Tab", "Enter", "Shift+Tab", "Shift+Tab"]) await tab.key(key);
    await tab.page.keyboard.type(await tab.text(".notice code"));
    await tab.key("Enter");
  }
  await tab.assertShows(".prompt", new RegExp(`You found it in ${guesses} guess`));
  const losses = (await tab.rows("What each guess cost")).map((row) => row[1]);
  assert.deepEqual(losses, Array(guesses).fill("0"));
});

mainScenario(
  "an invalid guess costs no turn, and giving up tells the secret",
  ROUTE,
  async (tab) => {
    await tab.press("New game");
    for (const guess of ["0123", "12x4", "0124"]) {
      await tab.type("Your guess", guess);
      await tab.press("Next");
      assert.equal(/Not counted/.test(await tab.text("[role=alert]")), guess === "12x4");
    }
    await tab.reload();
    const log = await tab.rows("Game log");
    assert.equal(log.length, 2);
    await tab.press("Give up");
    await tab.assertDisabled("Give up", "Next", "Hint");

    const secret = [...(await tab.text(".tiles"))];
    const bulls = secret.filter((digit, place) => digit === "0123"[place]).length;
    const shared = secret.filter((digit) => "0123".includes(digit)).length;
    assert.deepEqual(log[0].slice(1, 4), ["0123", `${bulls}`, `${shared - bulls}`]);
    const [first, second] = await tab.rows("Review");
    assert.match(first.join(" "), new RegExp(`5040\\s→\\s${log[0][4]} 0123 .* as good`));
    assert.match(second[2], /^\d{4} ≈/);
    const [opening, wasted] = await tab.rows("What each guess cost");
    assert.deepEqual(opening, ["0123", "0", "✓"]);
    assert.match(wasted.join(" "), /^0124 0\.\d{3} \d{4}$/);
  },
);
