import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";
import cssSupport from "./tools/css_support.mjs";

/** The oldest Safari that the screens work on. An iPhone 7 or an iPad Air 2 gets no further than iOS 15. */
const OLDEST_IOS = "15.4";
/** A browser that ignores these shows the same page, a little less polished. */
const HARMLESS_CSS = [
  "overscroll-behavior",
  "text-wrap",
  "resize",
  "cursor",
  ":-moz-progress-bar",
  "@page",
  "size",
  "break-after",
];
/** Called only as `navigator.vibrate?.()`, where they exist. */
const OPTIONAL_APIS = ["navigator.vibrate", "navigator.wakeLock"];
const SCRIPTS = ["**/*.js", "**/*.mjs"];

export default [
  { ignores: ["campaign/static/vendor/", ".venv/"] },
  {
    files: SCRIPTS,
    rules: {
      ...js.configs.recommended.rules,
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
  { files: ["tools/**"], languageOptions: { globals: globals.node } },
  {
    // The language's own newer methods are refused by tsc, whose library is ES2022.
    files: ["campaign/static/js/**/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    plugins: { compat },
    settings: { browsers: [`ios_saf ${OLDEST_IOS}`], lintAllEsApis: true, polyfills: OPTIONAL_APIS },
    rules: {
      "compat/compat": "error",
      "no-restricted-syntax": [
        "error",
        { selector: "StaticBlock", message: "Static blocks need iOS 16.4." },
        { selector: "MemberExpression[object.name=AbortSignal]", message: "Its static methods need iOS 16." },
        {
          selector:
            "CallExpression[callee.name=useEffect] > :function > CallExpression[callee.name=remember]",
          message: "An effect runs after the frame, so a reload can come first. Use useRemembered.",
        },
      ],
    },
  },
  {
    // This one must run in the browsers that it turns away.
    files: ["campaign/static/js/browser-check.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
  },
  {
    files: ["campaign/static/css/**/*.css"],
    language: "css/css",
    plugins: { css, local: { rules: { "css-support": cssSupport } } },
    rules: {
      "local/css-support": ["error", { browser: "safari_ios", version: OLDEST_IOS, harmless: HARMLESS_CSS }],
    },
  },
];
