// The site's WebAssembly must answer exactly as the server does. Needs BESTPLAY, and the parts
// that scripts/build-site.sh has left under target/.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { after, test } from "node:test";

import { launchBinary } from "./support/launch.js";

const ROOT = new URL("../../../", import.meta.url);
const read = (path, encoding = "utf8") => readFileSync(new URL(path, ROOT), encoding);

globalThis.bestplayWorker = { progressed() {}, panicked: console.error };
const { initSync, Engine } = await import(new URL("target/site-parts/engine.js", ROOT));
initSync({ module: read("target/site-parts/engine_bg.wasm", null) });
const engine = new Engine(read("target/site-parts/classic-tree.txt"));
const server = await launchBinary();
after(server.stop);

/** What the release was asked, and requests that reach the vector kernels and 64-bit numbers. */
function requests() {
  const steps = read("crates/cli/tests/compatibility/releases/0.1.0/steps.txt");
  const recorded = [...steps.matchAll(/^post (\w+) (.*)$/gm)].map((match) => match.slice(1));
  const files = (folder) => readdirSync(new URL(folder, ROOT)).map((name) => read(folder + name));
  const strategies = ["random", "minimax", "expected-size", "entropy", "most-parts", "smart"];
  const huge = { moves: ["*1000", "*3000"], end: "sum >= 5000000000000", range: "1 <= S <= 9" };
  const others = [
    ...files("examples/heaps/").map((text) => ["heap", { action: "solve", task: { text } }]),
    ...files("examples/trees/").map((text) => ["tree", { text }]),
    ...["mastermind:4x5", "bulls:4x7:no-leading-zero", "mastermind:6x3"].map((game) => [
      "codes",
      { action: "test", game, strategies: [...strategies, "optimal"], repeats: 2 },
    ]),
    ["codes", { action: "guess", game: "mastermind:5x8", strategy: "entropy" }],
    ["heap", { action: "starts", task: { fields: huge } }],
    ["heap", { action: "test", seed: 4294967295, count: 2, kinds: ["overshoot", "ban"] }],
    ["chomp", { rows: 7, cols: 9, player: "lookahead", seed: 3 }],
  ];
  return [...recorded, ...others.map(([route, body]) => [route, JSON.stringify(body)])];
}

async function fromServer(route, body, language) {
  const headers = { "Accept-Language": language };
  const url = (path) => `${server.url}api/v1/${path}`;
  let response = await fetch(url(route), { method: "POST", body, headers });
  while (response.status === 202) {
    response = await fetch(url(`jobs/${(await response.json()).job}`), { headers });
  }
  return response.json();
}

const fromEngine = (route, body, language) =>
  JSON.parse(engine.call(route, Buffer.from(body), language));

test("WebAssembly gives the server's replies", async () => {
  const all = requests();
  assert.ok(all.length > 50);
  for (const [index, [route, body]] of all.entries()) {
    const language = index % 2 ? "ru" : "en";
    const expected = await fromServer(route, body, language);
    assert.deepEqual(fromEngine(route, body, language), expected, body.slice(0, 200));
  }
});

test("the tree in the file plays as the server's search does", async () => {
  const game = "bulls:4x10";
  for (const secret of ["9876", "1032", "5017"]) {
    const turns = [];
    for (let reply = {}; !reply.solved;) {
      const body = JSON.stringify({ action: "guess", game, strategy: "intelligent", turns });
      reply = fromEngine("codes", body, "en");
      assert.deepEqual(reply, await fromServer("codes", body, "en"));
      const { guess } = reply;
      const score = fromEngine(
        "codes",
        JSON.stringify({ action: "score", game, guess, secret }),
        "en",
      );
      turns.push(`${guess}=${score.bulls}b${score.cows}c`);
    }
  }
});
