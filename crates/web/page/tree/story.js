// "Two brothers": the inheritance story, with offers that can be edited.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { Feed, Line } from "../core/line.js";
import { stored } from "../core/store.js";
import { button, form, input, submit } from "../ui/controls.js";
import { card, row, table } from "../ui/layout.js";
import { notice, status } from "../ui/status.js";
import { explorer } from "./explorer.js";

/** @import { Tree } from "./explorer.js" */

/** @type {Feed<Tree & { offers: number[][] }>} */
const feed = new Feed("tree");
const checker = new Line("tree");
const view = explorer("tree.story.view");

const [state, update] = stored("tree.story", {
  /** Null for the story's own. */
  offers: /** @type {number[][] | null} */ (null),
  /** The table as it is being edited. */
  draft: /** @type {string[][] | null} */ (null),
  /** The number of an offer that is not two whole numbers, or 0. */
  malformed: 0,
});

export function story() {
  const tree = feed.follow({ offers: state.offers });
  if (!tree) return status(feed);
  const { picture, controls } = view.parts(tree);
  const draft = state.draft ?? tree.offers.map((offer) => offer.map(String));
  return h("div.columns.even.story", {}, picture, controls, editor(tree.players, draft));
}

/**
 * @param {string[]} players
 * @param {string[][]} draft
 */
function editor(players, draft) {
  const title = t("The offers", "Предложения");
  const rows = draft.map((offer, index) => [
    index + 1,
    ...offer.map((share, who) => {
      const label = `${t("Offer", "Предложение")} ${index + 1}, ${players[who]}`;
      const edit = (/** @type {string} */ text) =>
        update({ draft: replaced(draft, index, replaced(offer, who, text)) });
      return input(share, edit, { "aria-label": label, inputmode: "numeric" });
    }),
    index + 1 === draft.length ? t("final", "итог") : players[index % 2],
  ]);
  const headings = [t("#", "№"), ...players.map((name) => `${name}, $`), t("Decides", "Решает")];
  return card(
    title,
    form(
      () => apply(draft),
      table(title, headings, rows),
      row(
        button(t("Add an offer", "Добавить"), () => update({ draft: [...draft, ["0", "0"]] })),
        button(
          t("Remove the last", "Убрать последнее"),
          () => update({ draft: draft.slice(0, -1) }),
          { disabled: draft.length <= 2 },
        ),
      ),
      row(
        submit(t("Apply", "Применить"), { disabled: !state.draft }),
        button(t("Restore the story", "Вернуть исходные"), () => setOffers(null), {
          disabled: !state.draft && !state.offers,
        }),
      ),
      status(checker),
      state.malformed > 0 &&
        notice(
          "warning",
          t(
            `Offer ${state.malformed}: each share is a whole number of dollars within the estate.`,
            `Предложение ${state.malformed}: доля — целое число долларов в пределах наследства.`,
          ),
        ),
    ),
  );
}

/**
 * @template T
 * @param {T[]} items
 * @param {number} place
 * @param {T} item
 */
function replaced(items, place, item) {
  return items.map((old, index) => (index === place ? item : old));
}

/** @param {string[][]} draft */
async function apply(draft) {
  const offers = draft.map((offer) => offer.map(dollars));
  checker.cancel();
  update({ malformed: offers.findIndex((offer) => offer.some(Number.isNaN)) + 1 });
  if (!state.malformed && (await checker.send({ offers }))) setOffers(offers);
}

/** @param {string} text Digits, perhaps in groups of three. */
function dollars(text) {
  const isWhole = /^\d{1,3}([\s,]?\d{3}){0,2}$/.test(text.trim());
  return isWhole ? Number(text.replace(/\D/g, "")) : NaN;
}

/** @param {number[][] | null} offers */
function setOffers(offers) {
  checker.cancel();
  update({ offers, draft: null, malformed: 0 });
  view.reset();
}
