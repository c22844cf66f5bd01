// Counts from this tablet that arrived after another tablet had confirmed their game.
import { closer, teamOf } from "../../../command/parts.js";
import { dismissLate, useLive } from "../../../live.js";
import { Icon } from "../../../ui/icons.js";
import { html } from "../../../ui/preact.js";
import { counted } from "../../../ui/words.js";
import { useCall } from "../queries.js";
import { playedGames } from "./results.js";

/** @typedef {Pick<import("../main.js").PanelProps, "view" | "onCorrect">} Props */
/** @typedef {import("../../../types.js").Command} Command */

/** @param {Props} props */
export function LateCounts(props) {
  const { late } = useLive();
  const games = new Set(late.map((count) => Number("game" in count && count.game)));
  return [...games].map((id) => {
    const counts = late.filter((count) => "game" in count && count.game === id);
    return html`<${Notice} key=${id} ...${props} id=${id} counts=${counts} />`;
  });
}

/** @param {Props & {id: number, counts: Command[]}} props */
function Notice({ view, id, counts, onCorrect }) {
  const { answer: log = [] } = useCall(["GET", "log/"], "log", view.version);
  const game = playedGames(log).get(id);
  /** @type {import("./pad.js").Counts} */
  const tags = {};
  for (const count of counts) {
    if (count.type === "count_tag") tags[count.team] = (tags[count.team] ?? 0) + (count.by ?? 1);
  }
  const missing = Object.entries(tags).map(
    ([team, n]) => `${counted(n, "tag")} for ${teamOf(view, team).name}`,
  );
  return html`<p class="banner danger notice" role="alert">
    <${Icon} name="warning" />
    <span class="grow">
      <strong>Game ${id} ended before this tablet's last taps arrived.</strong>
      ${missing.length ? ` Its scores lack ${missing.join(" and ")}.` : " Check its scores."}
    </span>
    ${game &&
      html`<button class="button" onClick=${() => onCorrect(game, tags)}>
        ${missing.length ? "Add them" : "Correct them"}
      </button>`}
    ${closer("Leave the scores as they are", () => dismissLate(id))}
  </p>`;
}
