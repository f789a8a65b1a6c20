import js from "@eslint/js";
import globals from "globals";

const given = (names, files) => ({ files, languageOptions: { globals: names } });

export default [
  js.configs.recommended,
  { rules: { curly: ["error", "multi-line"], eqeqeq: "error", "prefer-const": "error" } },
  given({ ...globals.browser, htmx: "readonly", Idiomorph: "readonly" }, ["static/js/*.js"]),
  given({ ...globals.serviceworker, PLAN: "readonly" }, ["static/js/worker.js"]),
  // The twin is as pure as the engine: no page, storage or network.
  given({ crypto: "readonly", TextEncoder: "readonly" }, ["static/js/twin/*.js"]),
];
