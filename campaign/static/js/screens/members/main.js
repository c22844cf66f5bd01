// The members' table, or one member's page. An owner's key opens it, and so does any key of a campaign.
import { call, page } from "../../api.js";
import { API, TABLE_PAGE } from "../../members/records.js";
import { HostSignIn, Masthead, mountPage, Problem, useHost } from "../../officials/host.js";
import { Icon } from "../../ui/icons.js";
import { html } from "../../ui/preact.js";
import { MemberPage } from "./member.js";
import { Standings } from "./standings.js";

const member = location.pathname.slice(TABLE_PAGE.length).replace("/", "");
const NO_KEY = "The members’ table needs a key. Scan your QR code again, then come back.";

function Members() {
  const { found, locked, problem } = useHost(async () => !member || call("GET", `${API}/${member}/`));
  const [back, name] = member
    ? [TABLE_PAGE, "All members"]
    : [`/c/${page.campaign}/${page.seat}/`, "Campaign"];
  return html`<div class="page members">
    <${Masthead}>
      <span class="grow" />
      ${(member || page.campaign) && html`<a class="button" href=${back}><${Icon} name="back" /> ${name}</a>`}
    <//>
    <main class="stack">
      <${Problem} text=${problem} />
      ${locked && (page.campaign ? html`<${Problem} text=${NO_KEY} />` : html`<${HostSignIn} />`)}
      ${found && (member ? html`<${MemberPage} ...${found} />` : html`<${Standings} />`)}
    </main>
  </div>`;
}

mountPage(Members);
