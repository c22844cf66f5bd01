// News of a round with orders together: the next game, units that were held up, and the last result.
import { button, closer } from "../../command/parts.js";
import { fixture, gamesOf, OwnGames, RoundResult } from "../../command/scored.js";
import { Dialog } from "../../ui/controls.js";
import { html, useEffect, useState } from "../../ui/preact.js";
import { placeName } from "../../ui/words.js";
import { useKept } from "./news.js";

/** @typedef {import("../../types.js").View} View */
/** @typedef {{view: View, team: import("../../types.js").Color}} Props */

/** So that players can kit up while their leader plans. @param {Props} props */
export function NextGame({ view, team }) {
  const [open, setOpen] = useState(false);
  const [call] = gamesOf(view, team);
  const choices = view.choices[team];
  if (!call || !(choices?.orders || choices?.reinforce) || view.computers[team]) return null;
  return html`<section class="leader-news leader-next" aria-label="Next game">
    <p class="grow">${fixture(view, team, call.game)}</p>
    ${button("Line-up", null, () => setOpen(true), "quiet")}
    ${open &&
      html`<${Dialog} title="Who plays" onClose=${() => setOpen(false)}>
        <${OwnGames} view=${view} team=${team} />
      <//>`}
  </section>`;
}

/**
 * Why some of the team's units are not where its plan sent them, until it gives its next order.
 * @param {{view: View, chart: import("../../types.js").Chart, acted: boolean}} props
 */
export function HeldUp({ view, chart, acted }) {
  const [read, setRead] = useKept("held-up", 0);
  const round = view.planning ? view.round - 1 : view.round;
  useEffect(() => void (acted && view.planning && setRead(round)), [acted]);
  if (!view.held_up.length || read === round || view.final || view.status !== "playing") return null;
  const fates = view.held_up.map(({ unit, territory, pinned }) => {
    const place = html`<bdi>${placeName(chart, territory)}</bdi>`;
    return html`${" "}Unit ${unit} ${pinned ? "was pinned" : "had to stop"} in ${place}.`;
  });
  return html`<section class="leader-news" role="status" aria-label="Units held up">
    <p class="grow"><b>A rival got there first.</b>${fates}</p>
    ${closer("Dismiss the news of units held up", () => setRead(round))}
  </section>`;
}

/**
 * Until it is dismissed or the team gives an order. A corrected score brings it back.
 * @param {Props & {chart: import("../../types.js").Chart, acted: boolean}} props
 */
export function LastRound({ view, chart, team, acted }) {
  const [read, setRead] = useKept("round", "");
  const last = view.last_round;
  const scores = JSON.stringify(last?.games);
  useEffect(() => void (acted && last && setRead(scores)), [acted]);
  // The Final has the screen to itself once people play it. Dice leave no time to read the round before it.
  const finalBegun =
    view.final && (view.status === "finished" || view.calls.some(({ clock }) => clock?.since));
  if (!last || read === scores || view.last_final || (finalBegun && !last.games.some(({ dice }) => dice)))
    return null;
  return html`<section class="leader-news leader-result" role="status" aria-label="The last round">
    <div class="grow"><${RoundResult} view=${view} chart=${chart} team=${team} last=${last} /></div>
    ${closer("Dismiss the last round", () => setRead(scores))}
  </section>`;
}

/** Who won a season's meeting, until the next plans are carried out. @param {Props} props */
export function LastFinal({ view: { last_final: final } }) {
  const [read, setRead] = useKept("final", "");
  if (!final || read === final.why) return null;
  return html`<section class="leader-news" role="status" aria-label="The last Final">
    <p class="grow"><b>Meeting ${final.meeting}.</b> ${final.why}</p>
    ${closer("Dismiss the last Final", () => setRead(final.why))}
  </section>`;
}
