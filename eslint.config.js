import js from "@eslint/js";
import node from "eslint-plugin-n";
import globals from "globals";

export default [
  { ignores: ["**/target/", "src-tauri/gen/", "ui/vendor/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-sequences": ["error", { allowInParentheses: false }],
      "no-shadow": "error",
      "prefer-const": "error",
      // Names and comments come from players and files, so the page never parses markup.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  // Safari 16.4 is the oldest webview that Parlour runs in.
  { files: ["ui/**"], languageOptions: { ecmaVersion: 2022, globals: globals.browser } },
  { files: ["packaging/**"], languageOptions: { globals: globals.node } },
  // Debian 12 and Ubuntu 24.04 have Node 18, which package.json's `engines` names.
  {
    files: ["tests/**", "packaging/**"],
    plugins: { node },
    settings: { "es-x": { aggressive: true } },
    rules: {
      "node/no-unsupported-features/es-builtins": "error",
      // It would take every `resize` for an ArrayBuffer's.
      "node/no-unsupported-features/es-syntax": [
        "error",
        { ignores: ["resizable-and-growable-arraybuffers"] },
      ],
      "node/no-unsupported-features/node-builtins": ["error", { allowExperimental: true }],
    },
  },
  // Tests send functions to the page to be run there.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
