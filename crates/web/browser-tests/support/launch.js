// Starts the real binary and the system's Chromium.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";

import { chromium } from "playwright-core";

const BROWSERS = ["chromium", "chromium-browser", "google-chrome"];

/** Serves on a free port. The variable BESTPLAY names the binary. */
export async function launchServer() {
  if (!process.env.BESTPLAY) throw new Error("set BESTPLAY to the path of the bestplay binary");
  const child = spawn(process.env.BESTPLAY, ["serve", "--port", "0", "--no-open", "--json"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  await once(child, "spawn");
  for await (const line of createInterface({ input: child.stdout })) {
    return { url: JSON.parse(line).url, stop: () => child.kill() };
  }
  throw new Error("the server ended without printing its address");
}

/** The variable CHROMIUM names a browser that is not on the PATH. */
export function launchBrowser() {
  const folders = process.env.PATH.split(delimiter);
  const candidates = BROWSERS.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error("install Chromium, or set CHROMIUM to its path");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
