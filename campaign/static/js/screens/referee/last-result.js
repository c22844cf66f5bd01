// The result to check before the reveal.
import { html, useState } from "../../ui/preact.js";
import { Correction } from "./corrections.js";
import { useCall } from "./queries.js";
import { playedGames, Results } from "./scored/results.js";

/** @param {Pick<import("./main.js").PanelProps, "view" | "chart" | "onCorrect">} props */
export function LastResult({ view, chart, onCorrect }) {
  /** @type {{answer?: import("../../types.js").Shapes["LogEntry"][]}} */
  const { answer: log = [] } = useCall(["GET", "log/"], `log ${view.erasures}`, view.version);
  const [correcting, setCorrecting] = useState(false);
  const games = [...playedGames(log).values()].sort((a, b) => a.id - b.id);
  if (games.length) {
    const round = Math.max(...games.map((game) => game.round));
    return html`<${Results}
      view=${view}
      onCorrect=${onCorrect}
      games=${games.filter((game) => game.round === round)}
    />`;
  }
  const last = log
    .flatMap(({ undone, lines }) => (undone ? [] : lines))
    .filter(({ kind }) => kind === "result" || kind === "draw")
    .at(-1);
  if (!last) return null;
  return html`
    <p><strong>The last result:</strong> ${last.text}</p>
    <button class="button" onClick=${() => setCorrecting(true)}>Correct the last result</button>
    ${correcting &&
      html`<${Correction}
        view=${view}
        chart=${chart}
        bout=${last.bout}
        onClose=${() => setCorrecting(false)}
      />`}
  `;
}
