// The deck of a campaign that has been created. Each change is saved at once, before the start or in play.
import { call, page } from "../api.js";
import { useRemembered } from "../memory.js";
import { useAction } from "../officials/host.js";
import { useQuery } from "../query.js";
import { Icon } from "../ui/icons.js";
import { html, useLayoutEffect, useState } from "../ui/preact.js";
import { DeckEditor } from "./deck-editor.js";

/** @typedef {import("./deck-editor.js").Mission} Mission */
/** @typedef {import("./deck-editor.js").Venue} Venue */

/** @param {{view: import("../types.js").View}} props */
export function CampaignDeck({ view }) {
  const [deck, setDeck] = useState(/** @type {Mission[] | null | undefined} */ (null));
  const [venue, setVenue] = useRemembered(`venue-${view.id}`, /** @type {Venue | undefined} */ (undefined));
  const { run, busy, problem } = useAction();
  // Another device may change the deck too. Before the start that begins a new log, with no line to tell of it.
  const changed = view.feed.filter(({ kind }) => kind === "deck_changed").at(-1)?.version;
  const stored = useQuery(() => call("GET", "missions/"), [view.status === "setup" ? view.version : changed]);
  useLayoutEffect(() => void (busy || stored.stale || setDeck(stored.answer)), [stored.answer]);
  /** @param {Mission[]} missions @param {{venue: Venue}} change */
  const save = (missions, change) =>
    run(async () => {
      setDeck(missions);
      setVenue(change.venue);
      await call("POST", "commands/", { type: "set_missions", missions }).catch((error) => {
        setDeck(deck);
        setVenue(venue);
        throw error;
      });
    });
  if (!deck) return null;
  return html`<${DeckEditor}
    deck=${deck}
    venue=${venue}
    teams=${view.teams.length}
    rules=${view.rules}
    problem=${problem}
    onChange=${save}
  >
    ${deck.length > 0 &&
      html`<p>
        <a class="button" href="/paper/${page.campaign}/missions/" target="_blank">
          <${Icon} name="print" /> Mission cards and the list of props
        </a>
      </p>`}
  <//>`;
}
