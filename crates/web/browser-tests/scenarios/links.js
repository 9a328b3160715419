import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";

import { MARKUP, OUTLINE, STATEMENT, TEXT, link, smallTree } from "../support/samples.js";
import { mainScenario, scenario } from "../support/scenario.js";

mainScenario("links carry a task, a position and offers", "heaps/solve", async (tab, another) => {
  const student = await another();
  await tab.type("Number", "30");
  await tab.press("Solve");
  await student.follow(await tab.share());
  assert.deepEqual(await student.texts(".answer"), await tab.texts(".answer"));
  await student.assertAbsent(".stale");
  await student.follow(link(tab, "heaps/solve", { text: STATEMENT }));
  assert.equal(await student.control(TEXT).inputValue(), STATEMENT);
  assert.equal(await student.text(".answer"), "12");

  await tab.open("chomp/play");
  await tab.select("Opponent", "person");
  await tab.select("Columns", "5");
  await tab.press("row 4, column 3");
  await student.follow(await tab.share());
  assert.equal((await student.texts(".square.by-X")).length, 12);
  await student.assertShows(".prompt", /Your bite \(O\)/);
  await tab.press("row 2, column 2");
  await tab.assertAbsent(".link");

  await student.follow(
    link(tab, "tree/story", {
      offers: [
        [5, 6],
        [7, 8],
      ],
    }),
  );
  assert.equal(await student.control("Offer 2, Dave").inputValue(), "8");
});

scenario("a link stays text, and keeps what was typed", "tree/own", async (tab) => {
  const box = () => tab.control(OUTLINE).inputValue();
  await tab.type(OUTLINE, smallTree(MARKUP));
  const shared = await tab.share();
  await tab.type(OUTLINE, "half a thought");
  await tab.follow(shared);
  await tab.press(MARKUP);
  await tab.assertAbsent("main img");
  await tab.press("Bring back the earlier tree");
  await tab.reload();
  assert.equal(await box(), "half a thought");

  await tab.control(OUTLINE).evaluate(
    (box, link) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", link);
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    shared.replace(tab.url, "file:///C:/lessons/index.html"),
  );
  await tab.button(MARKUP).waitFor();
});

scenario("a link that is cut, too long, malformed or newer is refused", "tree/own", async (tab) => {
  await tab.type(OUTLINE, randomBytes(9000).toString("base64"));
  await tab.button("Share a link").click();
  await tab.page.getByText("too long for a link").waitFor();
  await tab.type(OUTLINE, "mine");

  const good = link(tab, "tree/own", { text: smallTree("go") });
  for (const [bad, warning] of [
    [good.replace(/...&/, "&"), /damaged/],
    [good.slice(0, -9), /damaged/],
    [
      link(tab, "chomp/play", {
        rows: 3,
        cols: 3,
        bites: [
          [2, 2],
          [3, 3],
        ],
      }),
      /damaged/,
    ],
    [link(tab, "heaps/solve", { fields: { moves: 7 } }), /damaged/],
    [link(tab, "heaps/solve", { form: { moves: 7 } }), /damaged/],
    [link(tab, "tree/own", { text: " ".repeat(70_000) }), /damaged/],
    [link(tab, "tree/own", { text: 7 }), /damaged/],
    [link(tab, "tree/own", { text: "x" }, 2), /newer version/],
  ]) {
    await tab.follow(bad);
    await tab.assertShows("[role=alert]", warning);
  }
  assert.equal(await tab.control(OUTLINE).inputValue(), "mine");
});
