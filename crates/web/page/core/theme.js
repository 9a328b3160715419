// Light or dark: as the system is, until the user chooses.

import { redraw } from "./redraw.js";
import { stored } from "./store.js";

const system = matchMedia("(prefers-color-scheme: dark)");
system.addEventListener("change", redraw);

const [choice, update] = stored(
  "theme",
  { dark: /** @type {boolean | null} */ (null) },
  "localStorage",
);

export function isDark() {
  return choice.dark ?? system.matches;
}

export function toggleTheme() {
  const dark = !isDark();
  update({ dark: dark === system.matches ? null : dark });
}
