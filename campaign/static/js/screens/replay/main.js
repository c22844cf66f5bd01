// The campaign again from its start, with the fog lifted.
import { call, fetchChart, reason, signIn } from "../../api.js";
import { GameMap, homesOf } from "../../map/map.js";
import { useFittedType } from "../../show/fit.js";
import { focusOn } from "../../show/focus.js";
import { Standings } from "../../show/standings.js";
import { BattleSum } from "../../show/sum.js";
import { digits } from "../../ui/clock.js";
import { Wordmark } from "../../ui/controls.js";
import { html, render, useLayoutEffect, useMemo, useRef } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";
import { teamName } from "../../ui/words.js";
import { BluffList, BluffNote, BluffRings } from "./bluffs.js";
import { boardLookup, standingsOf } from "./boards.js";
import { PlaybackControls, usePlayhead } from "./playback.js";

/** @param {{replay: import("../../types.js").Shapes["Replay"], chart: import("../../types.js").Chart}} props */
function Replay({ replay, chart }) {
  const { frames, teams, winners } = replay;
  const head = usePlayhead(frames);
  useFittedType();
  const boardAt = useMemo(() => boardLookup(frames), [frames]);
  const bluffs = useMemo(
    () => frames.flatMap((f, at) => f.bluffs.map((bluff) => ({ ...bluff, at }))),
    [frames],
  );
  const { round, turn, clock, battle, lines, why, sums, points, places, finished } = frames[head.at];
  const board = boardAt(head.at);
  const units = Object.values(board.units);
  const exposed = bluffs.filter(({ at }) => at === head.at);
  const [lone] = exposed.length === 1 ? exposed : [];
  const story = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => story.current?.scrollTo(0, 0), [head.at]);

  return html`<main class="replay">
    <header class="row">
      <${Wordmark} />
      <h1 class="grow truncate" data-fit>Replay: <bdi>${replay.name}</bdi></h1>
      <a class="button quiet" href="../">Back</a>
      <a class="button" href="../report/">Report</a>
    </header>
    <div class="replay-map">
      <${GameMap}
        chart=${chart}
        owners=${board.owners}
        units=${units}
        homes=${homesOf(teams)}
        battle=${sums.length ? null : battle}
        battles=${sums}
        selected=${lone && { team: lone.team, number: lone.unit }}
        interactive
        focus=${focusOn(chart, units, battle ?? lone?.territory)}
      >
        <${BluffRings} bluffs=${exposed} chart=${chart} />
      <//>
    </div>
    <section
      ref=${story}
      class="replay-story"
      aria-label="This step"
      aria-live=${head.playing ? "off" : "polite"}
      tabindex="0"
    >
      <h2 class="row" data-fit>
        <span>Round ${round}</span>
        ${turn && html`<${TeamName} color=${turn} name=${teamName(replay, turn)} />`}
        <span class="muted small numeric">${digits(clock)}</span>
      </h2>
      <p>${lines.join(" ")} ${why.length > 0 && html`<strong>${why.join(" ")}</strong>`}</p>
      ${sums.map((sum) => html`<${BattleSum} inline battle=${{ ...sum, why: "" }} view=${replay} />`)}
      ${exposed.map((bluff) => html`<p><${BluffNote} bluff=${bluff} /></p>`)}
    </section>
    <${PlaybackControls} frames=${frames} head=${head} />
    <aside class="stack" tabindex="0" aria-label="Standings and bluffs">
      ${!replay.revealed &&
        html`<p class="banner danger">The fog has not lifted yet. Keep this from the players.</p>`}
      <h2>${points ? "Points" : "Territories"}</h2>
      <${Standings}
        teams=${standingsOf(board, frames[head.at])}
        places=${places}
        chart=${chart}
        turn=${turn}
        winners=${finished ? winners : []}
      />
      <${BluffList} bluffs=${bluffs} at=${head.at} onPick=${head.go} />
    </aside>
  </main>`;
}

/** @param {string} text */
const notice = (text) =>
  html`<main class="page stack curtain">
    <h1><${Wordmark} /></h1>
    <p role="status">${text}</p>
    <a class="button" href="../">Back to the campaign</a>
  </main>`;

async function load() {
  await signIn();
  const replay = await call("GET", "replay/", undefined, { timeoutMs: 60_000 });
  const chart = await fetchChart(replay.chart);
  if (!replay.frames.length) return notice("The campaign has not started, so there is nothing to replay.");
  return html`<${Replay} replay=${replay} chart=${chart} />`;
}

const show = (/** @type {any} */ screen) =>
  render(screen, /** @type {HTMLElement} */ (document.getElementById("app")));
show(notice("Lifting the fog…"));
load().then(show, (error) => show(notice(reason(error))));
