// A finished table game, position by position, with its secrets shown.
import { call, reason } from "../api.js";
import { Icon } from "../ui/icons.js";
import { html, useEffect, useState } from "../ui/preact.js";
import { GameBoard } from "./game-board.js";

const PACE_MS = 1100;

/** @param {{bout?: number, names: Record<string, string>, onClose: () => void}} props */
export function TableReplay({ bout, names, onClose }) {
  const [moments, setMoments] = useState(/** @type {import("../types.js").Shapes["TablePosition"][]} */ ([]));
  const [problem, setProblem] = useState("");
  const [{ at, playing }, setPlace] = useState({ at: 0, playing: true });
  const last = moments.length - 1;
  const running = playing && at < last;

  useEffect(() => {
    call("GET", `table-replay/?bout=${bout ?? 0}`, undefined, { timeoutMs: 60_000 }).then(
      setMoments,
      (error) => setProblem(reason(error)),
    );
  }, [bout]);
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(() => setPlace({ at: at + 1, playing }), PACE_MS);
    return () => clearTimeout(timer);
  }, [at, running]);

  const go = (/** @type {number} */ to) => setPlace({ at: Math.max(0, Math.min(last, to)), playing: false });
  /** @param {string} icon @param {string} label @param {() => void} onClick */
  const control = (icon, label, onClick) =>
    html`<button type="button" class="button icon-only" aria-label=${label} onClick=${onClick}>
      <${Icon} name=${icon} />
    </button>`;
  const { table, lines } = moments[at] ?? {};

  return html`<section class="tabletop" aria-label="Replay">
    ${table
      ? html`<${GameBoard}
          game=${table.game}
          board=${table.board}
          seat=${null}
          asked=${table.asked}
          names=${names}
          act=${async () => false}
          pending=${false}
        />`
      : html`<p class="tabletop-board page" role="status">${problem || "Fetching the game…"}</p>`}
    <div class="tabletop-bar tabletop-replay">
      <p class="small" aria-live=${running ? "off" : "polite"} tabindex="0">${lines?.join(" ")}</p>
      ${control("back", "One step back", () => go(at - 1))}
      ${control(running ? "pause" : "play", running ? "Pause" : "Play", () =>
        setPlace({ at: at < last ? at : 0, playing: !running }),
      )}
      ${control("arrow", "One step on", () => go(at + 1))}
      <input
        type="range"
        class="grow"
        aria-label="Position"
        min="0"
        max=${Math.max(last, 0)}
        value=${at}
        onInput=${(/** @type {any} */ event) => go(event.target.valueAsNumber)}
      />
      ${control("close", "Close the replay", onClose)}
    </div>
  </section>`;
}
