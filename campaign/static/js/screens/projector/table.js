// A table game takes the map's place. Its code is large, so it is fetched only when one is on.
import { html, useEffect, useState } from "../../ui/preact.js";

/** @param {{view: import("../../types.js").View}} props */
export function TableGame({ view }) {
  const [module, setModule] = useState(/** @type {typeof import("../../tabletop/table.js") | null} */ (null));
  useEffect(() => void import("../../tabletop/table.js").then(setModule), []);
  return module && html`<${module.Table} view=${view} />`;
}
