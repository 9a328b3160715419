// Joins the page, its transport for the site and the parts that scripts/build-site.sh has made
// into one HTML file. Usage: node site/build.js FILE

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

const SITE = import.meta.dirname;
const PAGE = join(SITE, "../page");
const PARTS = join(SITE, "../../../target/site-parts");
/** The first browsers with `DecompressionStream`, container queries and `:has`. */
const BROWSERS = ["chrome105", "firefox121", "safari16.4"];

/** @type {import("esbuild").Plugin} */
const SWAP_TRANSPORT = {
  name: "swap-transport",
  setup(bundler) {
    bundler.onResolve({ filter: /\/api\.js$/ }, () => ({ path: join(SITE, "transport.js") }));
  },
};

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const common = { bundle: true, minify: true, target: BROWSERS };
  const built = await build({ ...common, ...options, charset: "utf8", write: false });
  return built.outputFiles[0].text.trim();
}

/**
 * Bytes for `unpack` in transport.js.
 * @param {string} id
 * @param {string | Buffer} contents
 */
function packed(id, contents) {
  const text = gzipSync(contents, { level: 9 }).toString("base64");
  return `<script type="application/gzip" id="${id}">${text}</script>`;
}

/**
 * The licences of what is built in, for whoever reads the file's source.
 * @param {string} path
 */
function notices(path) {
  const text = readFileSync(resolve(SITE, "../../..", path), "utf8").replaceAll("<", "‹");
  return `<script type="text/plain" id="notices">${text}</script>`;
}

/** @param {string} text */
function hash(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

/**
 * @param {string} html
 * @param {RegExp} pattern
 * @param {string} replacement
 */
function replace(html, pattern, replacement) {
  if (!pattern.test(html)) throw new Error(`page/index.html no longer matches ${pattern}`);
  return html.replace(pattern, () => replacement);
}

const STYLESHEETS = /(\s*<link rel="stylesheet" href="[^"]+" \/>)+/;
let html = readFileSync(join(PAGE, "index.html"), "utf8");
const sheets = [...html.matchAll(/<link rel="stylesheet" href="([^"]+)"/g)];
const imports = sheets.map(([, path]) => `@import "./${path}";`).join("");
const [style, script, worker] = await Promise.all([
  bundle({ stdin: { contents: imports, loader: "css", resolveDir: PAGE } }),
  bundle({ entryPoints: [join(PAGE, "main.js")], format: "esm", plugins: [SWAP_TRANSPORT] }),
  bundle({ entryPoints: [join(SITE, "worker.js")], alias: { engine: join(PARTS, "engine.js") } }),
]);

// With no `connect-src`, the browser itself guarantees that the page asks the network for nothing.
const policy =
  `default-src 'none'; script-src ${hash(script)} 'wasm-unsafe-eval'; worker-src blob:; ` +
  `style-src ${hash(style)}; img-src data:; base-uri 'none'; form-action 'none'`;
const icon = readFileSync(join(PAGE, "icon.svg")).toString("base64");
const body = [
  packed("worker", worker),
  packed("engine", readFileSync(join(PARTS, "engine_bg.wasm"))),
  packed("classic-tree", readFileSync(join(PARTS, "classic-tree.txt"))),
  ...(process.env.NOTICES ? [notices(process.env.NOTICES)] : []),
  `<script type="module">${script}</script>`,
];
html = replace(html, /href="icon.svg"/, `href="data:image/svg+xml;base64,${icon}"`);
html = replace(html, /\s*<script type="module" src="main.js"><\/script>/, "");
html = replace(html, /<\/body>/, `${body.join("\n")}\n</body>`);
html = replace(
  html,
  STYLESHEETS,
  `\n<meta http-equiv="Content-Security-Policy" content="${policy}" />\n<style>${style}</style>`,
);
writeFileSync(process.argv[2], html);
console.log(`${process.argv[2]}: ${gzipSync(html).length} bytes gzipped`);
