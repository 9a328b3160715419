// "Your own tree": a typed outline, or a file.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { Feed, Line } from "../core/line.js";
import { receiveLinks } from "../core/link.js";
import { stored } from "../core/store.js";
import { button, field, form, submit } from "../ui/controls.js";
import { selectFaultyLine } from "../ui/faulty-line.js";
import { openButton, saveButton } from "../ui/files.js";
import { card, hint, row, stack } from "../ui/layout.js";
import { shareButton } from "../ui/share.js";
import { results, status } from "../ui/status.js";
import { wayBack } from "../ui/way-back.js";
import { explorer } from "./explorer.js";

const ROUTE = "tree/own";

/** @type {Feed<import("../core/replies.js").TreeView>} */
const feed = new Feed("tree");
const decoder = new Line("text");
const checker = new Line("tree");
const view = explorer("tree.own.view");
/** The text of the last file, which stays out of the box if it is refused. */
let opened = "";

// Each is null while it is still the sample, which follows the language.
const [state, update] = stored("tree.own", {
  typed: /** @type {string | null} */ (null),
  solved: /** @type {string | null} */ (null),
});

const earlier = wayBack("tree.own", {
  read: () => state.typed,
  write: solve,
  isBlank: (text) => !text?.trim(),
});

receiveLinks(ROUTE, ({ text }) => {
  if (typeof text === "string") replace(text);
  return typeof text === "string";
});

export function ownTree() {
  const solved = state.solved ?? sample();
  const tree = feed.follow({ text: solved });
  const parts = tree && view.parts(tree);
  const isEdited = (state.typed ?? sample()) !== solved;
  const stale =
    isEdited &&
    t(
      "This is the tree before your changes. Press “Solve”.",
      "Это дерево до ваших изменений. Нажмите «Решить».",
    );
  return h(
    "div.columns.even.own-tree",
    {},
    stack(editor(isEdited), parts && results(stale || feed.isStale, parts.game)),
    parts && results(isEdited || feed.isStale, parts.picture),
  );
}

/** @param {boolean} isEdited */
function editor(isEdited) {
  const text = state.typed ?? sample();
  selectFaultyLine("outline", feed.error);
  const label = t(
    "An outline, a take-or-pass table or an .efg file",
    "Схема с отступами, таблица «взять или спасовать» или файл .efg",
  );
  return card(
    t("The tree", "Дерево"),
    form(
      () => solve(state.typed),
      field(label, text, (typed) => update({ typed }), {
        id: "outline",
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
        openButton(t("Open a file", "Открыть файл"), decoder, open),
        saveButton(t("Save", "Сохранить"), { name: fileName(text), text }),
        shareButton(ROUTE, { text }),
        earlier.button(t("Bring back the earlier tree", "Вернуть прежнее дерево")),
      ),
    ),
    status(decoder),
    status(checker),
    checker.error &&
      row(button(t("Edit the file here", "Исправить файл здесь"), () => replace(opened))),
    !isEdited && status(feed),
  );
}

/** @param {string} text */
function fileName(text) {
  return text.trimStart().startsWith("EFG") ? "tree.efg" : "tree.txt";
}

/** @param {string} text */
async function open(text) {
  opened = text;
  if (await checker.send({ text })) replace(text);
}

/** @param {string} text */
function replace(text) {
  // A text box keeps no carriage returns, and the text is compared with what it holds.
  earlier.replace(() => solve(text.replace(/\r\n?/g, "\n")));
}

/** @param {string | null} text */
function solve(text) {
  const isNew = (text ?? sample()) !== (state.solved ?? sample());
  update({ typed: text, solved: text });
  if (isNew) view.reset();
  if (isNew || feed.error) feed.reset();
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
