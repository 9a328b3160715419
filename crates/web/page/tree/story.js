// "Two brothers": the inheritance story, with offers that can be edited.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { Feed, Line } from "../core/line.js";
import { receiveLinks } from "../core/link.js";
import { isSame } from "../core/same.js";
import { stored } from "../core/store.js";
import { button, form, input, submit } from "../ui/controls.js";
import { card, row, table } from "../ui/layout.js";
import { shareButton } from "../ui/share.js";
import { notice, results, status } from "../ui/status.js";
import { wayBack } from "../ui/way-back.js";
import { explorer } from "./explorer.js";

const ROUTE = "tree/story";

/** @type {Feed<import("../core/replies.js").TreeView>} */
const feed = new Feed("tree");
const checker = new Line("tree");
const view = explorer("tree.story.view");

const [state, update] = stored("tree.story", {
  /** Null for the story's own. */
  offers: /** @type {number[][] | null} */ (null),
  /** The table as it is being edited. */
  draft: /** @type {string[][] | null} */ (null),
});

const earlier = wayBack("tree.story", {
  read: () => ({ offers: state.offers, draft: state.draft }),
  write: ({ offers, draft }) => {
    setOffers(offers);
    update({ draft });
  },
  isBlank: ({ offers, draft }) => !offers && !draft,
});

receiveLinks(ROUTE, ({ offers }) => {
  const isOffer = (/** @type {unknown} */ offer) =>
    Array.isArray(offer) && offer.length === 2 && offer.every(Number.isSafeInteger);
  if (!Array.isArray(offers) || !offers.every(isOffer)) return false;
  earlier.replace(() => setOffers(offers));
  return true;
});

export function story() {
  const tree = feed.follow({ offers: state.offers });
  if (!tree?.offers) return [status(feed), feed.error && row(restoring())];
  const { game, picture } = view.parts(tree);
  const draft = state.draft ?? tree.offers.map((offer) => offer.map(String));
  const isEdited = !isSame(amounts(draft), state.offers ?? tree.offers);
  return [
    status(feed),
    h(
      "div.columns.even.story",
      {},
      results(isEdited || feed.isStale, game),
      results(isEdited || feed.isStale, picture),
      editor(tree.players, draft, isEdited),
    ),
  ];
}

function restoring() {
  return [
    button(
      t("Restore the story", "Вернуть исходные"),
      () => earlier.replace(() => setOffers(null)),
      { disabled: !state.draft && !state.offers },
    ),
    earlier.button(t("Bring back my offers", "Вернуть мои предложения")),
  ];
}

/**
 * @param {string[]} players
 * @param {string[][]} draft
 * @param {boolean} isEdited
 */
function editor(players, draft, isEdited) {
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
      h("div.offers", {}, table(title, headings, rows)),
      row(
        button(t("Add an offer", "Добавить"), () => update({ draft: [...draft, ["0", "0"]] })),
        button(
          t("Remove the last", "Убрать последнее"),
          () => earlier.replace(() => update({ draft: draft.slice(0, -1) })),
          { disabled: draft.length <= 2 },
        ),
      ),
      row(
        submit(t("Apply", "Применить"), { disabled: !state.draft }),
        restoring(),
        !isEdited && shareButton(ROUTE, { offers: amounts(draft) }),
      ),
      status(checker),
      // Here and not above the results, where it would move the table while it is being typed in.
      isEdited &&
        !checker.error &&
        notice(
          "note",
          t(
            "The game and the tree are for the offers before your changes. Press “Apply”.",
            "Партия и дерево показаны для прежних предложений. Нажмите «Применить».",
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
  const offers = amounts(draft);
  const malformed = offers.findIndex((offer) => offer.some(Number.isNaN)) + 1;
  if (malformed) {
    return checker.refuse(
      t(
        `Offer ${malformed}: each share is a whole number of dollars within the estate.`,
        `Предложение ${malformed}: доля — целое число долларов в пределах наследства.`,
      ),
    );
  }
  // The table may have been edited again while the reply was awaited.
  if ((await checker.send({ offers })) && isSame(draft, state.draft ?? draft)) setOffers(offers);
}

/** @param {string[][]} draft */
function amounts(draft) {
  return draft.map((offer) => offer.map(dollars));
}

/** @param {string} text Digits, perhaps in groups of three, with a dollar sign on either side. */
function dollars(text) {
  const digits = text.trim().replace(/^\$\s*|\s*\$$/, "");
  const isWhole = /^\d{1,3}([\s,]?\d{3}){0,2}$/.test(digits);
  return isWhole ? Number(digits.replace(/\D/g, "")) : NaN;
}

/** @param {number[][] | null} offers */
function setOffers(offers) {
  checker.cancel();
  if (!isSame(offers, state.offers)) view.reset();
  update({ offers, draft: null });
}
