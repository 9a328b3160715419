// The frame of the page: its header, its navigation and the screen that the address names.

import { guardAgainstRepeats } from "./core/clicks.js";
import { h, render } from "./core/dom.js";
import { keepingFocus } from "./core/focus.js";
import { language, setLanguage, t } from "./core/language.js";
import { isAnyLineBusy } from "./core/line.js";
import { followLinks, isLinkOpening, linkFault } from "./core/link.js";
import { redraw, startDrawing } from "./core/redraw.js";
import { isDark, toggleTheme } from "./core/theme.js";
import { games } from "./games.js";
import { button } from "./ui/controls.js";
import { connectionSign, notice } from "./ui/status.js";

/** @import { Game } from "./games.js" */

/** The page's own icon, which the one-file site holds inline. */
const ICON = document.querySelector("link[rel=icon]")?.getAttribute("href");

addEventListener("hashchange", () => {
  redraw();
  scrollTo(0, 0);
});
addEventListener("languagechange", redraw);
addEventListener("resize", redraw);
guardAgainstRepeats();
followLinks();
startDrawing(draw);

function draw() {
  const [, gameId, screenId] = location.hash.split(/[/?]/);
  const game = named(games(), gameId);
  const screen = named(game.screens, screenId);
  document.documentElement.lang = language();
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
  document.title = `${screen.name} · ${game.name} · bestplay`;

  const tabs = game.screens.map((tab) => link(`#/${game.id}/${tab.id}`, tab.name, tab === screen));
  const fault = linkFault();
  const content = h(
    "div.screen.stack",
    { id: `${game.id}-${screen.id}` },
    fault && notice("warning", fault),
    !isLinkOpening() && screen.view(),
  );
  const main = h(
    "main",
    { "data-busy": isAnyLineBusy() || isLinkOpening() },
    h("div.heading", {}, h("h1", {}, game.name), h("p", {}, game.lead)),
    tabs.length > 1 && h("nav.tabs", { "aria-label": game.name }, tabs),
    content,
    connectionSign(),
  );
  const app = /** @type {Element} */ (document.getElementById("app"));
  keepingFocus(() => render(app, [header(game), main]));
}

/** @param {Game} current */
function header(current) {
  const links = games().map((game) => link(`#/${game.id}`, game.name, game.id === current.id));
  return h(
    "header",
    {},
    h("a.brand", { href: "#/" }, h("img", { src: ICON, alt: "" }), "bestplay"),
    h("nav.games", { "aria-label": t("Games", "Игры") }, links),
    h(
      "div.switches",
      {},
      button(t("Русский", "English"), () => setLanguage(t("ru", "en")), { lang: t("ru", "en") }),
      button(h("span.half-moon"), toggleTheme, {
        "aria-label": t("Dark theme", "Тёмная тема"),
        "aria-pressed": String(isDark()),
        title: t("Dark theme", "Тёмная тема"),
      }),
    ),
  );
}

/**
 * @param {string} href
 * @param {string} name
 * @param {boolean} isCurrent
 */
function link(href, name, isCurrent) {
  return h("a", { href, "aria-current": isCurrent && "page" }, name);
}

/**
 * @template {{ id: string }} T
 * @param {T[]} items
 * @param {string | undefined} id
 */
function named(items, id) {
  return items.find((item) => item.id === id) ?? items[0];
}
