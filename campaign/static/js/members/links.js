// The ways in to the members' table. Each shows nothing to somebody who keeps no records.
import { call, page } from "../api.js";
import { Tile } from "../officials/host.js";
import { useQuery } from "../query.js";
import { html } from "../ui/preact.js";
import { counted } from "../ui/words.js";

export function MembersTile() {
  const count = useQuery(() => call("GET", "/members/"), []).answer?.rows.length;
  if (!count) return null;
  return html`<${Tile}
    icon="crown"
    title="Members"
    text="The records of ${counted(count, "person", "people")}"
    href="/members/"
  />`;
}

/** @param {{view: import("../types.js").View}} props */
export const MembersBoardLink = ({ view }) =>
  view.keeps_records &&
  html`<a class="button" href="/c/${page.campaign}/${page.seat}/members-board/">Members’ table</a>`;
