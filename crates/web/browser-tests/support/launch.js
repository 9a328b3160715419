// Starts the page under test, and finds the system's browsers.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";

const SUB_PATH = "/school/11a/";

/** The built `index.html`, if that is what is tested. Otherwise BESTPLAY names the binary. */
export const SITE = process.env.BESTPLAY_SITE;

/** Only a failure waits this long. On a loaded machine, the optimal strategy may take a minute. */
export const PATIENCE_MS = Number(process.env.BESTPLAY_PATIENCE_MS ?? 120_000);

/** Serves the page on a free port. */
export function launchPage() {
  return SITE ? launchFileServer() : launchBinary();
}

/** Serves the one file from a sub-path, as a school's site would, and nothing else. */
async function launchFileServer() {
  const html = readFileSync(SITE);
  const server = createServer((request, response) => {
    if (request.url !== SUB_PATH) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": "text/html" }).end(html);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    stop: () => server.close(),
  };
}

export async function launchBinary() {
  if (!process.env.BESTPLAY) {
    throw new Error("set BESTPLAY to the bestplay binary, or BESTPLAY_SITE to a built index.html");
  }
  const child = spawn(process.env.BESTPLAY, ["serve", "--port", "0", "--no-open", "--json"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  await once(child, "spawn");
  for await (const line of createInterface({ input: child.stdout })) {
    return { url: JSON.parse(line).url, stop: () => child.kill() };
  }
  throw new Error("the server ended without printing its address");
}

/** The variable names a browser that is not on the PATH under any of the names. */
export function findBrowser(variable, names) {
  const folders = process.env.PATH.split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? candidates.find(existsSync);
  if (!path) throw new Error(`install ${names[0]}, or set ${variable} to its path`);
  return path;
}
