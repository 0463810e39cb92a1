import { createRequire } from "node:module";

// The linter is installed with the browser tests.
const require = createRequire(new URL("e2e/", import.meta.url));
const js = require("@eslint/js");
const globals = require("globals");

export default [
  { ignores: ["target", "dist"] },
  js.configs.recommended,
  { files: ["crates/**/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  { files: ["e2e/**/*.js", "*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
