import assert from "node:assert/strict";

import { STATEMENT, TEXT } from "../support/samples.js";
import { scenario } from "../support/scenario.js";

/** From the game to 21, to (7, S) with +1 and ×2 to 77. */
async function enterTwoHeaps(tab) {
  await tab.select("Heaps", "2");
  await tab.type("Heap 1", "7");
  await tab.type("Heap 2", "s");
  await tab.press("Remove move 2");
  await tab.type("Number", "77");
}

async function ask(tab, id, claim, wanted) {
  await tab.press("Add a question");
  await tab.within(`Question ${id}`).select("What is known", claim);
  await tab.within(`Question ${id}`).select("What to find", wanted);
}

scenario("the form gives rules, answers, a strip and a proof", "heaps/solve", async (tab) => {
  assert.deepEqual(await tab.texts(".answer"), ["10", "5 7", "6"]);
  assert.equal(await tab.text(".strip .second b"), "2 6 8 10");
  await tab.control("S = 8: Vanya wins in 2 moves").check();
  await tab.key("ArrowRight");
  await tab.assertShows(".prompt", /^S = 9: Petya forces a win in 2 moves/);
  await tab.assertShows("svg.diagram", /Petya \+1/);

  await enterTwoHeaps(tab);
  await tab.press("Solve");
  await tab.reload();
  assert.equal((await tab.texts(".answer"))[1], "31 34");
  await tab.assertShows(".rules", /two heaps/);
  assert.match(await tab.download("Save as a task file"), /sum >= 77/);
});

scenario("a mistake in the form is shown beside its field", "heaps/solve", async (tab) => {
  await tab.within("Move 2").type("How many", "three");
  await tab.press("Solve");
  await tab.assertShows(".faulty [role=alert]", /Move 2: “three” is not a whole number/);
  await tab.assertAbsent(".answer");
  await tab.within("Move 2").type("How many", "3");
  await tab.assertAbsent("[role=alert]");
  await tab.press("Add a question");
  await tab.press("Solve");
  await tab.assertShows(".faulty [role=alert]", /Question 19, what is known: choose/);
});

scenario("a removed row comes back, and a double click removes one", "heaps/solve", async (tab) => {
  await tab.within("Move 1").type("How many", "5");
  await tab.doubleClick(tab.button("Remove move 1"));
  assert.equal(await tab.page.getByRole("group", { name: /^Move/ }).count(), 2);
  await tab.press("Bring back the earlier task");
  assert.equal(await tab.within("Move 1").control("How many").inputValue(), "5");
});

scenario("more rules change the winners, and a strip has pages", "heaps/solve", async (tab) => {
  const winner = async (start) => (await tab.texts(".strip small"))[start - 1];
  await tab.select("Whoever ends the game", "overshoot");
  await tab.within("It is an overshoot, and loses, when").type("Number", "21");
  await tab.press("Solve");
  assert.deepEqual([await winner(19), await winner(20)], ["V1", "P1"]);
  await tab.select("Whoever ends the game", "loses");
  await tab.press("Solve");
  assert.match(await winner(20), /^V/);

  await tab.page.getByText("A ban on repeating").click();
  await tab.select("May not repeat", "opponent");
  await tab.page.getByText("Not always allowed").last().click();
  await tab.within("Move 3").press("Add a condition");
  await tab.type("Number", "1003");
  await tab.press("Solve");
  await tab.assertShows(".rules", /by 2, if its size is even.*repeat/);
  await tab.select("Page", "2");
  assert.equal(await tab.text(".strip b"), "1001 1002");
});

scenario("a range left from another game is pointed out", "heaps/solve", async (tab) => {
  await tab.type("S up to", "20");
  await tab.press("Solve");
  await tab.assertAbsent("[role=alert]");
  await enterTwoHeaps(tab);
  await tab.press("Solve");
  await tab.assertShows("#answers [role=alert]", /1 ≤ S ≤ 20, and this game .* 1 ≤ S ≤ 69/);
  await tab.press("Use the whole range");
  assert.equal((await tab.texts(".answer"))[1], "31 34");
  await tab.assertAbsent("[role=alert], .stale");
});

scenario("a proof answers the question that was asked", "heaps/solve", async (tab) => {
  await enterTwoHeaps(tab);
  await ask(tab, 19, "unlucky", "min");
  await ask(tab, 20, "first-in-2", "all");
  await ask(tab, 21, "second-in-1", "min");
  await tab.page.getByText("More about this question").last().click();
  await tab.within("Question 21").tick("It has a start of its own");
  await tab.within("Question 21").type("Heap 1", "S");
  await tab.press("Solve");
  assert.deepEqual(await tab.texts(".answer"), ["18", "31 34", "25"]);

  await tab.page.getByRole("radio", { name: /^S = 18:/ }).check();
  await tab.settle();
  assert.deepEqual(await tab.texts(".node .label"), ["(7, 18)", "(7, 36)", "(7, 72)"]);
  await tab.select("What to prove", "-1");
  await tab.assertShows(".prompt", /forces a win in/);

  await tab.press("Proof: S = 31");
  await tab.assertShows(".plays thead", /Petya, move 1 \(by the strategy\)Vanya, move 1 \(all/);
  const rows = await tab.rows("Proof");
  assert.match(rows[0].join("|"), /^\(7,\s31\)\|×2 → \(14,\s31\)\|\+1 → \(15,\s31\)\|/);
  assert.equal(rows.length, 4);

  await tab.press("Proof: S = 25");
  await tab.assertShows(".prompt", /the position \(25, 25\)\. Fits question 21/);
});

scenario("a statement is checked, and can be changed in the form", "heaps/solve", async (tab) => {
  await tab.choose("The task", "Paste a statement");
  await tab.type(TEXT, "Two players take turns to add one or two stones to a heap.");
  await tab.press("Solve");
  await tab.assertShows("[role=alert]", /only statements in Russian/);

  await tab.upload(Buffer.from(`\ufeff${STATEMENT}\nОтвет: 13`, "utf16le"));
  assert.equal(await tab.text(".answer"), "12");
  await tab.assertShows(".question [role=alert]", /13, is wrong/);
  await tab.press("Change in the form");
  assert.equal(await tab.control("What is known").inputValue(), "second-in-1");
  await tab.select("What to find", "max");
  await tab.press("Solve");
  await tab.assertShows(".question [role=status]", /13, is right/);
});

scenario("an unfinished search is marked and judges no key", "heaps/solve", async (tab) => {
  await tab.choose("The task", "Paste a statement");
  const question = "{ when = 'second wins', answer = 'max', expect = 9999 }";
  await tab.type(TEXT, `moves = '-1, -2'\nend = '<= 0'\nquestion = ${question}`);
  await tab.press("Solve");
  await tab.assertShows(".answer", /^9999 \(not final/);
  await tab.assertShows(".question [role=alert]", /9999, cannot be checked/);
});

scenario("the form and the game that release 0.1.0 stored open", "heaps/solve", async (tab) => {
  await tab.page.evaluate(() => {
    const rules = { start: "7, S", range: "1 <= S <= 69", end: "sum >= 77" };
    const blank = { mode: "form", text: "mine", bust: "", last_move: "", no_repeat: "" };
    const old = {
      editor: { ...blank, ...rules, moves: "+1, *2" },
      task: { task: { fields: { ...rules, moves: ["+1, *2"] } }, page: 0, proved: "31" },
      match: { start: "31", typed: null, side: 0, opponent: "perfect", seed: 1, moves: [0] },
    };
    for (const [name, state] of Object.entries(old)) {
      sessionStorage[`bestplay.1.heaps.${name}`] = JSON.stringify(state);
    }
  });
  for (let visit = 0; visit < 2; visit++) {
    await tab.reload();
    assert.equal(await tab.control("S up to").inputValue(), "69");
    assert.equal((await tab.texts(".answer"))[1], "31 34");
    await tab.assertAbsent(".stale");
  }
  await tab.choose("The task", "Paste a statement");
  assert.equal(await tab.control(TEXT).inputValue(), "mine");
  await tab.open("heaps/play");
  assert.equal((await tab.texts(".moves li")).length, 2);
});
