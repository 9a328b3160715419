// "Class test": numbered variants and their key, to print or to save.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { Feed } from "../core/line.js";
import { isSame } from "../core/same.js";
import { randomSeed, stored } from "../core/store.js";
import { button, checkbox, choice, field, form, numbers, select, submit } from "../ui/controls.js";
import { saveButton } from "../ui/files.js";
import { card, hint, row, sheet } from "../ui/layout.js";
import { paper } from "../ui/paper.js";
import { notice, results, status } from "../ui/status.js";
import { FIRST_KIND, kinds } from "./kinds.js";

/** @import { ClassTestPages } from "../core/replies.js" */
/** @typedef {{ seed: number, count: number, kinds: string[] }} Order */

const MAX_VARIANTS = 60;
const SEEDS = 2 ** 32;
/** A seed that is made up is short enough to write down. */
const SHORT_SEEDS = 1_000_000;

/** @type {Feed<ClassTestPages>} */
const feed = new Feed("heap");

const [state, update] = stored("heaps.class", {
  kinds: [FIRST_KIND],
  count: 4,
  seed: "",
  order: /** @type {Order | null} */ (null),
  shown: /** @type {"test" | "answers" | "key"} */ ("test"),
});

export function classTest() {
  const { order, count, seed } = state;
  const made = order && feed.follow({ action: "test", ...order });
  const fault = faultInForm();
  const setup = form(
    make,
    h(
      "fieldset",
      {},
      h("legend.caption", {}, t("Kinds of game", "Виды игр")),
      h("div.options", {}, kinds().map(option)),
    ),
    row(
      select(t("Variants", "Вариантов"), numbers(1, MAX_VARIANTS), count, (count) =>
        update({ count }),
      ),
      field(t("Seed", "Зерно (seed)"), seed, (seed) => update({ seed }), {
        class: "short",
        inputmode: "numeric",
        placeholder: t("any", "любой"),
      }),
      submit(t("Make the test", "Составить"), { disabled: Boolean(fault) }),
    ),
    fault && notice("warning", fault),
    hint(
      t(
        "The variants are in Russian, one a page, and no two have the same answers. The same seed and kinds give the same test, so keep the seed from the class.",
        "Каждый вариант печатается на своей странице, ответы у всех разные. Зерно — любое число: с тем же зерном и теми же видами игр получится та же работа, поэтому не сообщайте его классу.",
      ),
    ),
    status(feed),
  );
  return [sheet(setup), made && papers(made, order)];
}

/** @param {[name: string, label: string]} kind */
function option([name, label]) {
  const others = state.kinds.filter((other) => other !== name);
  return checkbox(label, state.kinds.includes(name), (on) =>
    update({ kinds: on ? [...others, name] : others }),
  );
}

function faultInForm() {
  if (state.kinds.length === 0)
    return t("Choose at least one kind.", "Выберите хотя бы один вид игры.");
  if (/^\d*$/.test(state.seed.trim()) && Number(state.seed) < SEEDS) return null;
  return t(`A seed is a whole number below ${SEEDS}.`, `Зерно — целое число меньше ${SEEDS}.`);
}

function make() {
  feed.reset();
  update({ order: orderInForm(randomSeed() % SHORT_SEEDS), shown: "test" });
}

/**
 * @param {number} anySeed Stands for a seed that is left blank.
 * @returns {Order}
 */
function orderInForm(anySeed) {
  const seed = state.seed.trim() ? Number(state.seed) : anySeed;
  // In the generator's order, so that the order of clicks does not change the test.
  const chosen = kinds()
    .map(([name]) => name)
    .filter((name) => state.kinds.includes(name));
  return { seed, count: state.count, kinds: chosen };
}

/**
 * @param {ClassTestPages} made
 * @param {Order} order
 */
function papers(made, order) {
  const { seed } = order;
  const stale =
    !isSame(order, orderInForm(seed)) &&
    t(
      "This test was made before your changes. Press “Make the test”.",
      "Эта работа составлена до ваших изменений. Нажмите «Составить».",
    );
  const { shown } = state;
  /** @type {[typeof shown, string][]} */
  const parts = [
    ["test", t("For the class", "Варианты")],
    ["answers", t("Answers", "Ответы")],
    ["key", t("The key", "Разбор")],
  ];
  const title = t(`Set ${made.set}, seed ${seed}`, `Комплект ${made.set}, seed ${seed}`);
  return card(
    title,
    row(
      choice(t("Show", "Показать"), parts, shown, (shown) => update({ shown }), {
        class: "untitled wide",
      }),
      button(t("Print", "Печать"), () => print(), { class: "primary" }),
      saveButton(t("Download", "Скачать"), {
        name: `${shown}-${made.set}.html`,
        text: made[shown],
      }),
    ),
    results(stale, paper(title, made[shown])),
  );
}
