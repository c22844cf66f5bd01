// A game's own code and styles are large, so each is fetched only when its table is laid.
import { useEffect, useState } from "../ui/preact.js";

const RETRY_MS = 2000;
/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** Links css/tabletop/NAME.css, and resolves once it has loaded. @param {string} name */
function styles(name) {
  const href = new URL(`../../css/tabletop/${name}.css`, import.meta.url).href;
  const linked = () =>
    new Promise((onload, failed) => {
      const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload });
      link.onerror = (error) => {
        link.remove();
        sheets.delete(name);
        failed(error);
      };
      document.head.append(link);
    });
  if (!sheets.has(name)) sheets.set(name, linked());
  return sheets.get(name);
}

/**
 * The exports of js/tabletop/GAME/PART.js: null while they load, and `{failed: true}` if they did not.
 * @param {string} game @param {"board" | "options"} part @returns {any}
 */
export function useGame(game, part) {
  const [loaded, setLoaded] = useState({ game: "", module: /** @type {unknown} */ (null) });
  useEffect(() => {
    let [wanted, timer] = [true, 0];
    const load = () =>
      Promise.all([import(`./${game}/${part}.js`), styles("table"), styles(game)]).then(
        ([module]) => wanted && setLoaded({ game, module }),
        (error) => {
          console.error(error);
          if (!wanted) return;
          setLoaded({ game, module: { failed: true } });
          timer = setTimeout(load, RETRY_MS);
        },
      );
    load();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [game, part]);
  return loaded.game === game ? loaded.module : null;
}
