import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["campaign/static/vendor/", ".venv/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "max-len": ["error", 120],
      "max-lines": ["error", 400],
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: "Users' text must stay text." },
        { object: "crypto", property: "randomUUID", message: "Missing on plain http." },
      ],
    },
  },
  { files: ["campaign/static/js/**"], languageOptions: { globals: globals.browser } },
  { files: ["tools/**"], languageOptions: { globals: globals.node } },
];
