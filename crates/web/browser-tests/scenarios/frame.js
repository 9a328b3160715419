import assert from "node:assert/strict";

import { ROUTES } from "../support/samples.js";
import { mainScenario, scenario } from "../support/scenario.js";

const RUSSIAN = { locale: "ru-RU" };

scenario(
  "a Russian browser gets Russian labels and plurals",
  "codes/computer",
  async (tab) => {
    assert.deepEqual(await tab.texts(".tabs a"), [
      "Угадывает компьютер",
      "Угадывает человек",
      "Тест",
      "Справка",
      "Создатели",
    ]);
    for (const style of ["наугад", "интеллектуально", "по порядку"])
      await tab.choose("Стиль игры", style);
    await tab.assertDisabled("Выход", "Далее", "Ввести");
    assert.ok(await tab.control("Включить проверку").isChecked());
    assert.equal(await tab.control("Загаданное вами число").getAttribute("placeholder"), "число");
    await tab.press("Новая игра");
    for (const [number, answer] of [
      ["0234", "1 бык, 2 коровы"],
      ["0145", "2 быка, 0 коров"],
      ["1456", "0 быков, 1 корова"],
    ]) {
      await tab.type("Загаданное вами число", number);
      await tab.press("Рассчитать, сколько быков и коров");
      assert.equal(await tab.text("output"), answer);
    }
    await tab.press("Далее");
    await tab.assertShows("[role=alert]", /Ошибка в ходе 1/);
    await tab.assertShows("h2", /Ход игры/);
    await tab.select("Длина", "2");
    await tab.tick("Можно начинать с нуля", false);
    await tab.assertShows("main", /81 возможное число/);
    await tab.open("codes/human");
    await tab.assertDisabled("Надоело");
    await tab.open("codes/test");
    await tab.assertShows("form", /Повтор опытов/);
  },
  RUSSIAN,
);

scenario(
  "the switches keep the game and outlast a reload",
  "tree/story",
  async (tab) => {
    const theme = () => tab.page.locator("html").getAttribute("data-theme");
    assert.equal(await theme(), "dark");
    await tab.press("pass");
    await tab.press("Dark theme");
    await tab.press("Русский");
    await tab.assertShows(".notice", /Сэм получает/);
    await tab.reload();
    assert.equal(await tab.page.locator("html").getAttribute("lang"), "ru");
    assert.equal(await theme(), "light");
  },
  { colorScheme: "dark" },
);

scenario("heaps and trees are played by keyboard alone", "heaps/solve", async (tab) => {
  const press = async (name) => {
    await tab.tabTo(tab.button(name));
    await tab.key("Enter");
  };
  await tab.tabTo(tab.page.locator(".strip input").first());
  await tab.key("ArrowLeft");
  await press("Play from this start");
  await press("+1 → 21");
  await tab.assertShows(".prompt", /You win/);

  await tab.open("tree/story");
  await press("take");
  await press("Next step");
  await tab.assertShows("main", /The game is over\.iSam gets \$100,.*Step 1 of 4/);
});

mainScenario("help has an example and about has the version", "codes/help", async (tab) => {
  await tab.assertShows(".example", /8301.*1208.*1 bull, 2 cows.*1120.*1311.*1 bull, 1 cow$/);
  await tab.assertShows(".sheet", /Mastermind.*counts at most once/);
  assert.equal((await tab.texts("dt")).length, 9);
  await tab.open("codes/about");
  await tab.assertShows("main", /Version\d+\.\d+\.\d+.*MIT or Apache-2\.0.*Knuth/);
});

scenario("the focus stays in the card when a game ends", "codes/human", async (tab) => {
  const focused = () => tab.text(":focus");
  await tab.press("New game");
  await tab.press("Give up");
  assert.match(await focused(), /^The game is over/);
  await tab.open("codes/computer");
  await tab.press("New game");
  await tab.press("Quit");
  assert.match(await focused(), /^The game is over/);
  await tab.open("tree/story");
  await tab.press("take");
  assert.match(await focused(), /^The game is over/);
  await tab.open("heaps/play");
  await tab.type("Start: S", "20");
  await tab.press("Apply");
  await tab.press("+1 → 21");
  assert.match(await focused(), /You win/);
});

for (const locale of ["en-GB", "ru-RU"]) {
  scenario(
    `every screen fits 320 px and names its controls in ${locale}`,
    ROUTES[0],
    async (tab) => {
      for (const route of ROUTES) {
        await tab.open(route);
        await tab.assertFitsAndIsLabelled();
      }
    },
    { locale },
  );
}
