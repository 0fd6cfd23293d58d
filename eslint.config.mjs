import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "dist", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["static/**", "e2e/**", "bench/**"], languageOptions: { globals: globals.browser } },
];
