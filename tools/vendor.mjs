// Copies the browser's libraries and font, with their licences, out of node_modules: `npm run vendor`.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";

const FROM = new URL("../node_modules/", import.meta.url);
const TO = new URL("../campaign/static/vendor/", import.meta.url);
const FONT = "@fontsource/big-shoulders-display";

const MODULES = [
  { name: "preact", file: "preact/dist/preact.module.js", types: 'export * from "preact";' },
  { name: "hooks", file: "preact/hooks/dist/hooks.module.js", types: 'export * from "preact/hooks";' },
  { name: "htm", file: "htm/dist/htm.module.js", types: 'export { default } from "htm";' },
];
const COPIES = {
  "preact.LICENSE.txt": "preact/LICENSE",
  "htm.LICENSE.txt": "htm/LICENSE",
  "big-shoulders.LICENSE.txt": `${FONT}/LICENSE`,
  "big-shoulders.woff2": `${FONT}/files/big-shoulders-display-latin-800-normal.woff2`,
  "patrick-hand.LICENSE.txt": "@fontsource/patrick-hand/LICENSE",
  "patrick-hand.woff2": "@fontsource/patrick-hand/files/patrick-hand-latin-400-normal.woff2",
};

for (const { name, file, types } of MODULES) {
  // A bare import would need an import map, which is an inline script and so forbidden by our policy.
  const code = readFileSync(new URL(file, FROM), "utf8")
    .replace('from"preact"', 'from"./preact.js"')
    .replace(/\/\/# sourceMappingURL=.*\n?/, "");
  writeFileSync(new URL(`${name}.js`, TO), code);
  writeFileSync(new URL(`${name}.d.ts`, TO), `${types}\n`);
}
for (const [name, file] of Object.entries(COPIES)) copyFileSync(new URL(file, FROM), new URL(name, TO));
