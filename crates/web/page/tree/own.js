// "Your own tree": a typed outline, or a file.

import { t } from "../core/language.js";
import { Feed, Line } from "../core/line.js";
import { stored } from "../core/store.js";
import { field, form, submit } from "../ui/controls.js";
import { openButton } from "../ui/files.js";
import { card, columns, hint, row } from "../ui/layout.js";
import { status } from "../ui/status.js";
import { explorer } from "./explorer.js";

/** @type {Feed<import("./explorer.js").Tree>} */
const feed = new Feed("tree");
const decoder = new Line("text");
const view = explorer("tree.own.view");

// Each is null while it is still the sample, which follows the language.
const [state, update] = stored("tree.own", {
  typed: /** @type {string | null} */ (null),
  solved: /** @type {string | null} */ (null),
});

export function ownTree() {
  const tree = feed.follow({ text: state.solved ?? sample() });
  const parts = tree && view.parts(tree);
  return columns([editor(), parts?.picture], parts?.controls);
}

function editor() {
  const label = t(
    "An outline, a take-or-pass table or an .efg file",
    "Схема с отступами, таблица «взять или спасовать» или файл .efg",
  );
  return card(
    t("The tree", "Дерево"),
    form(
      () => solve(state.typed),
      field(label, state.typed ?? sample(), (typed) => update({ typed }), {
        rows: 9,
        class: "formula",
        wrap: "off",
      }),
      hint(
        t(
          "Each line is a move, a colon, and then either who moves next or the payoffs. Indent a player’s moves under that line.",
          "В каждой строке — ход, двоеточие, а затем имя следующего игрока или выигрыши. Ходы игрока пишутся ниже, с отступом.",
        ),
      ),
      row(
        submit(t("Solve", "Решить")),
        openButton(t("Open a file", "Открыть файл"), decoder, solve),
      ),
    ),
    status(decoder),
    status(feed),
  );
}

/** @param {string | null} text */
function solve(text) {
  update({ typed: text, solved: text });
  decoder.cancel();
  feed.reset();
  view.reset();
}

function sample() {
  const lines = t(
    [
      "players: Ann, Bob",
      "Ann",
      "  keep the coin: 1, 0",
      "  lend it: Bob",
      "    repay: 2, 2",
      "    gamble: chance",
      "      luck (1/4): 2, 8",
      "      ruin (3/4): 0, 1",
    ],
    [
      "игроки: Аня, Боря",
      "Аня",
      "  оставить монету: 1, 0",
      "  одолжить: Боря",
      "    вернуть: 2, 2",
      "    рискнуть: случай",
      "      удача (1/4): 2, 8",
      "      провал (3/4): 0, 1",
    ],
  );
  return lines.join("\n");
}
