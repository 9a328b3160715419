// The button that makes a link to what a screen shows.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { makeLink } from "../core/link.js";
import { redraw } from "../core/redraw.js";
import { isSame } from "../core/same.js";
import { button, field } from "./controls.js";
import { hint } from "./layout.js";
import { notice } from "./status.js";

/** @typedef {{ data: object, link: string | null, isCopied: boolean }} Made */

/** @type {Made | null} */
let made = null;

/**
 * For a `row`: the button, and under it the link, for as long as the data stays the same.
 * @param {string} route A screen that has called `receiveLinks`.
 * @param {object} data
 */
export function shareButton(route, data) {
  const share = async () => {
    const link = await makeLink(route, data);
    made = { data: structuredClone(data), link, isCopied: link !== null && (await copy(link)) };
    redraw();
  };
  return h(
    "div.share",
    {},
    button(t("Share a link", "Поделиться ссылкой"), share),
    made && isSame(made.data, data) && h("div.link", {}, outcome(made)),
  );
}

/** @param {string} link */
async function copy(link) {
  try {
    await navigator.clipboard.writeText(link);
    return true;
  } catch {
    // The browser may refuse, and a plain-HTTP site has no clipboard. The link is on show anyway.
    return false;
  }
}

/** @param {Made} made */
function outcome({ link, isCopied }) {
  if (link === null) {
    return notice(
      "warning",
      t(
        "This is too long for a link. Save it, and send the file.",
        "Для ссылки это слишком длинно. Сохраните файл и отправьте его.",
      ),
    );
  }
  const isLocal = !/^https?:/.test(link) || ["127.0.0.1", "localhost"].includes(location.hostname);
  const onfocus = (/** @type {Event} */ event) =>
    /** @type {HTMLInputElement} */ (event.target).select();
  return notice(
    "note",
    field(t("Link", "Ссылка"), link, () => {}, { readonly: true, onfocus }),
    hint(
      isCopied
        ? t("The link is copied.", "Ссылка скопирована.")
        : t("Copy the link from here.", "Скопируйте ссылку отсюда."),
      isLocal &&
        t(
          " This page is on your own device, so others open their copy of it and paste the link into any text box.",
          " Эта страница открыта с вашего устройства, поэтому получателю нужно открыть свою копию страницы и вставить ссылку в любое поле для текста.",
        ),
    ),
  );
}
