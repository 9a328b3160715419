// Links that carry a screen's content: `#/game/screen?data=…&v=1`, where the data is JSON,
// deflated and written in base64url. Deflate's checksum tells a link that was cut short.

import { t } from "./language.js";
import { redraw } from "./redraw.js";

const VERSION = "1";
const MAX_CHARACTERS = 8000;
const MAX_BYTES = 64 * 1024;
const PASTED_LINK = /^\S*(#\/\w+\/\w+\?data=\S+)$/;

/** @type {Map<string, (data: Record<string, unknown>) => boolean>} */
const receivers = new Map();
/** @type {"damaged" | "newer" | null} */
let fault = null;
let isOpening = false;

/**
 * @param {string} route Such as `tree/own`.
 * @param {(data: Record<string, unknown>) => boolean} open Anyone can write a link, so this checks
 *   the data's shape, and changes nothing and returns false if it is wrong.
 */
export function receiveLinks(route, open) {
  receivers.set(route, open);
}

/**
 * @param {string} route
 * @param {object} data
 * @returns {Promise<string | null>} Null if the data is too long for a link.
 */
export async function makeLink(route, data) {
  const json = new Blob([JSON.stringify(data)]);
  if (json.size > MAX_BYTES) return null;
  const bytes = await bytesOf(json.stream().pipeThrough(new CompressionStream("deflate")));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const packed = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (packed.length > MAX_CHARACTERS) return null;
  return new URL(`#/${route}?data=${packed}&v=${VERSION}`, location.href).href;
}

/** Opens the link in the address, now and whenever it changes, and any link that is pasted. */
export function followLinks() {
  addEventListener("hashchange", openAddress);
  // A link names the sender's copy of the page. Pasting it opens it in this one.
  addEventListener("paste", (event) => {
    const hash = event.clipboardData?.getData("text").trim().match(PASTED_LINK)?.[1];
    if (!hash) return;
    event.preventDefault();
    location.hash = hash;
  });
  openAddress();
}

export function isLinkOpening() {
  return isOpening;
}

/** Why the link that led to this screen was not opened. */
export function linkFault() {
  if (fault === "newer") {
    return t(
      "This link was made by a newer version of the page. Nothing here was changed.",
      "Эта ссылка создана в более новой версии страницы. Здесь ничего не изменилось.",
    );
  }
  return (
    fault &&
    t(
      "This link is damaged or cut short: ask for it again. Nothing here was changed.",
      "Ссылка повреждена или обрезана: попросите прислать её ещё раз. Здесь ничего не изменилось.",
    )
  );
}

async function openAddress() {
  const [path, query] = location.hash.split("?");
  const fields = new URLSearchParams(query);
  fault = null;
  if (!fields.has("data")) return;
  // Otherwise a reload would open the link again, over the work done since.
  history.replaceState(null, "", path);
  isOpening = true;
  redraw();
  const version = fields.get("v");
  const data = version === VERSION && (await unpack(fields.get("data") ?? "").catch(() => null));
  const isOpened = data && receivers.get(path.slice("#/".length))?.(data);
  if (!isOpened) fault = Number(version) > Number(VERSION) ? "newer" : "damaged";
  isOpening = false;
  redraw();
}

/** @param {string} packed */
async function unpack(packed) {
  if (packed.length > MAX_CHARACTERS) return null;
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const deflated = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]);
  // Deflate expands at most 1032 times, so the limit above bounds this too.
  const bytes = await bytesOf(deflated.stream().pipeThrough(new DecompressionStream("deflate")));
  return bytes.length > MAX_BYTES ? null : JSON.parse(new TextDecoder().decode(bytes));
}

/** @param {ReadableStream} stream */
async function bytesOf(stream) {
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
