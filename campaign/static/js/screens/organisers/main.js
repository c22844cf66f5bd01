// The host invites organisers, each of whom sees only their own campaigns and maps.
import { call, reason, Refused } from "../../api.js";
import { Confirm } from "../../officials/confirm.js";
import { Input, submitted } from "../../officials/fields.js";
import { counted } from "../../ui/words.js";
import { mountPage } from "../../officials/host.js";
import { Wordmark } from "../../ui/controls.js";
import { html, useEffect, useState } from "../../ui/preact.js";

/** @typedef {import("../../types.js").Shapes["OrganiserView"]} Organiser */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const RESCAN =
  "All the codes of their games are replaced too, so phones, tablets and projectors must scan again.";
const CHANGES = {
  reissue: {
    title: "Reissue this link?",
    warning: `The old link stops working at once, and the new one opens the same campaigns and maps. ${RESCAN}`,
    button: "Revoke and reissue",
    send: (/** @type {number} */ id) => call("POST", `/organisers/${id}/reissue/`),
  },
  dismiss: {
    title: "Remove this organiser?",
    warning: `Their link stops working, and their campaigns and maps become yours. ${RESCAN}`,
    button: "Remove",
    send: (/** @type {number} */ id) => call("DELETE", `/organisers/${id}/`),
  },
};

/** @typedef {{organiser: Organiser, change: typeof CHANGES.reissue}} Asking */

/** @param {unknown} error */
const explained = (error) =>
  error instanceof Refused && [401, 403].includes(error.status)
    ? "Only the host can invite organisers. Open the host’s link first, then come back."
    : reason(error);

function Organisers() {
  const [organisers, setOrganisers] = useState(/** @type {Organiser[] | null} */ (null));
  const [asking, ask] = useState(/** @type {Asking | null} */ (null));
  const [problem, setProblem] = useState("");
  /** @param {Promise<unknown>} change */
  const after = (change) =>
    change
      .then(() => call("GET", "/organisers/"))
      .then(setOrganisers)
      .then(() => "", explained)
      .then(setProblem);
  useEffect(() => void after(Promise.resolve()), []);
  const invite = submitted(({ name }, form) => {
    form.reset();
    after(call("POST", "/organisers/", { name }));
  });
  /** @param {Asking} asked */
  const actionsOf = ({ organiser, change }) => ({ [change.button]: () => after(change.send(organiser.id)) });

  return html`<main class="page stack organisers">
    <a href="/" aria-label="Laser/WAR: the first page"><${Wordmark} /></a>
    <h1>Organisers</h1>
    <p class="muted">
      Each gets a link of their own, which shows only the campaigns and maps that they make.
    </p>
    ${problem && html`<p class="banner danger" role="alert">${problem}</p>`}
    ${organisers &&
      html`
        <form class="row wrap" onSubmit=${invite}>
          <${Input} label="A person or a venue" name="name" required maxlength="80" />
          <button class="button primary">Invite</button>
        </form>
        <ul class="plain stack">
          ${organisers.map((one) => html`<${Invited} key=${one.id} organiser=${one} ask=${ask} />`)}
        </ul>
      `}
    ${asking &&
      html`<${Confirm}
        title=${asking.change.title}
        danger
        actions=${actionsOf(asking)}
        onClose=${() => ask(null)}
      >
        <p><strong><bdi>${asking.organiser.name}</bdi>.</strong> ${asking.change.warning}</p>
      <//>`}
  </main>`;
}

/** @param {{organiser: Organiser, ask: (asking: Asking) => void}} props */
const Invited = ({ organiser, ask }) =>
  html`<li class="panel stack">
    <div class="row wrap spread">
      <h2><bdi>${organiser.name}</bdi></h2>
      <span class="muted small">
        ${counted(organiser.campaigns, "campaign")} · invited ${WHEN.format(new Date(organiser.invited))}
      </span>
    </div>
    <div class="row wrap">
      <${Input}
        label="Send them this link"
        readonly
        value=${organiser.url}
        onFocus=${(/** @type {{currentTarget: HTMLInputElement}} */ e) => e.currentTarget.select()}
      />
      <button class="button" onClick=${() => ask({ organiser, change: CHANGES.reissue })}>Reissue</button>
      <button class="button quiet" onClick=${() => ask({ organiser, change: CHANGES.dismiss })}>
        Remove
      </button>
    </div>
  </li>`;

mountPage(Organisers);
