// Copies the browser's libraries and font, with their licences, out of node_modules: `npm run vendor`.
import { copyFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const FROM = new URL("../node_modules/", import.meta.url);
const TO = new URL("../campaign/static/vendor/", import.meta.url);
const FONT = "@fontsource/big-shoulders-display";

/** One module saves a phone two requests, and needs no import map, which our security policy would forbid. */
const LIBRARIES = `export * from "preact";
export * from "preact/hooks";
export { default as htm } from "htm";
`;
const COPIES = {
  "preact.LICENSE.txt": "preact/LICENSE",
  "htm.LICENSE.txt": "htm/LICENSE",
  "big-shoulders.LICENSE.txt": `${FONT}/LICENSE`,
  "big-shoulders.woff2": `${FONT}/files/big-shoulders-display-latin-800-normal.woff2`,
  "patrick-hand.LICENSE.txt": "@fontsource/patrick-hand/LICENSE",
  "patrick-hand.woff2": "@fontsource/patrick-hand/files/patrick-hand-latin-400-normal.woff2",
};

buildSync({
  stdin: { contents: LIBRARIES, resolveDir: fileURLToPath(FROM) },
  outfile: fileURLToPath(new URL("preact.js", TO)),
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2020",
});
writeFileSync(new URL("preact.d.ts", TO), LIBRARIES);
for (const [name, file] of Object.entries(COPIES)) copyFileSync(new URL(file, FROM), new URL(name, TO));
