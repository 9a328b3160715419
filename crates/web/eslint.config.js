import js from "@eslint/js";
import globals from "globals";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP_SINKS.map((property) => ({ property, message: "Text must stay text: use h()." })),
      ],
    },
  },
  { files: ["page/**", "site/**"], languageOptions: { globals: globals.browser } },
  // Tests run in Node, and pass some of their functions to the browser.
  {
    files: ["browser-tests/**", "site/{build,benchmark}.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
