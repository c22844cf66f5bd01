// The page for venues: their packages, their mark, and the file that carries both.
import { call, request } from "../../api.js";
import { ConfirmButton } from "../../officials/confirm.js";
import { Input, submitted } from "../../officials/fields.js";
import {
  FileButton,
  HostSignIn,
  Masthead,
  mountPage,
  Problem,
  useAction,
  useHost,
} from "../../officials/host.js";
import { Icon } from "../../ui/icons.js";
import { html, useEffect, useState } from "../../ui/preact.js";
import { Mark } from "../../venue/mark.js";
import { erasedAfter, inWords } from "../../venue/packages.js";

/** @typedef {import("../../types.js").Shapes} Shapes */
/** @typedef {{packages: Shapes["PackageView"][], mark: Shapes["MarkView"] | null}} Own */
/** @typedef {Own & {refresh: () => Promise<void>}} Props */

/** @returns {Promise<Own>} */
async function load() {
  const [packages, { mark }] = await Promise.all([call("GET", "/packages/"), call("GET", "/venue/")]);
  return { packages, mark };
}

/** @param {Props} props */
const Packages = ({ packages, refresh }) =>
  html`<section class="part stack">
    <header class="row wrap spread">
      <h2>Packages</h2>
      <a class="button primary" href="/new/?package"><${Icon} name="plus" /> New package</a>
    </header>
    <p class="muted">
      A package is a booking with no people. Your staff choose one on the first page, paste the names, and
      start.
    </p>
    <ul class="plain stack">
      ${packages.map((saved) => html`<${Row} key=${saved.id} saved=${saved} refresh=${refresh} />`)}
    </ul>
  </section>`;

/** @param {{saved: Shapes["PackageView"], refresh: Props["refresh"]}} props */
const Row = ({ saved, saved: { id, settings }, refresh }) =>
  html`<li class="panel row wrap venue-package">
    <div class="grow">
      <h3><bdi>${settings.name}</bdi></h3>
      <p class="muted small">${inWords(saved)}</p>
      ${settings.erase_after_days &&
        html`<p class="muted small">${erasedAfter(settings.erase_after_days)}</p>`}
    </div>
    <a class="button" href="/party/${id}/"><${Icon} name="play" /> Start a party</a>
    <a class="button" href="/new/?package=${id}">Change</a>
    <${ConfirmButton}
      label="Delete"
      title="Delete this package?"
      danger
      actions=${{ "Delete it for good": () => call("DELETE", `/packages/${id}/`).then(refresh) }}
    >
      <p><strong><bdi>${settings.name}</bdi></strong> goes. The parties that were made from it stay.</p>
    <//>
  </li>`;

/** @param {Props} props */
function OwnMark({ mark, refresh }) {
  const { run, busy, problem } = useAction();
  /** @type {(method: string, path: string, body?: unknown) => unknown} */
  const change = (method, path, body) => run(() => call(method, path, body).then(refresh));
  return html`<section class="part stack" aria-busy=${busy}>
    <h2>Your mark</h2>
    <p class="muted">
      It goes on the projector’s lobby and ending, on certificates and cards, and on the picture for the
      parents.
    </p>
    <div class="grid venue-halves">
      <form
        key=${[mark?.name, mark?.contact].join("\n")}
        class="stack"
        onSubmit=${submitted((text) => change("PUT", "/venue/", text))}
      >
        <${Input}
          label="Name of the venue"
          name="name"
          maxlength="80"
          dir="auto"
          defaultValue=${mark?.name}
        />
        <${Input}
          label="One line of contact"
          name="contact"
          maxlength="80"
          dir="auto"
          defaultValue=${mark?.contact}
        />
        <div class="row wrap">
          <button class="button primary" aria-disabled=${busy}>Save the mark</button>
          <${FileButton}
            accept="image/png,image/jpeg,image/webp,image/gif,image/bmp"
            onFile=${(/** @type {FormData} */ form) => change("PUT", "/venue/logo/", form)}
          >
            <${Icon} name="upload" /> Choose a logo
          <//>
          ${mark?.logo &&
            html`<button type="button" class="button quiet" onClick=${() => change("DELETE", "/venue/logo/")}>
              Remove the logo
            </button>`}
        </div>
      </form>
      <div class="panel venue-sample" role="status">
        ${mark ? html`<${Mark} mark=${mark} />` : html`<p class="muted">No mark yet.</p>`}
      </div>
    </div>
    <${Problem} text=${problem} />
  </section>`;
}

/** @param {Shapes["PackagesAdded"]} outcome */
const told = ({ added, already_here, kept_own_mark }) =>
  [
    added.length ? `Added: ${added.join("; ")}.` : "No package was added.",
    already_here.length && `Already here: ${already_here.join("; ")}.`,
    kept_own_mark && "You already have a mark, so the file’s was left out.",
  ]
    .filter(Boolean)
    .join(" ");

/** It is fetched first, so that a refusal is shown and not saved. */
async function saveFile() {
  const href = URL.createObjectURL(await (await request("/venue/file/")).blob());
  Object.assign(document.createElement("a"), { href, download: "Packages.laserwar-packages.json" }).click();
}

/** @param {Props} props */
function Moving({ packages, mark, refresh }) {
  const { run, busy, problem } = useAction();
  const [news, setNews] = useState("");
  /** @param {FormData} form */
  async function bringIn(form) {
    setNews("");
    const outcome = await call("POST", "/venue/file/", form);
    await refresh();
    setNews(told(outcome));
  }
  return html`<section class="part stack" aria-busy=${busy}>
    <h2>Another laptop</h2>
    <p class="muted">One file carries your packages, their maps and your mark. It holds no player.</p>
    <div class="row wrap">
      ${(packages.length > 0 || mark) &&
        html`<button class="button" onClick=${() => run(saveFile)}>
          <${Icon} name="download" /> Save to a file
        </button>`}
      <${FileButton} accept=".json" onFile=${(/** @type {FormData} */ form) => run(() => bringIn(form))}>
        <${Icon} name="upload" /> Add from a file
      <//>
    </div>
    <${Problem} text=${problem} />
    ${news && html`<p class="banner good" role="status">${news}</p>`}
  </section>`;
}

function Page() {
  const { found, locked, problem } = useHost(load);
  const [own, setOwn] = useState(found);
  useEffect(() => setOwn(found), [found]);
  const props = own && { ...own, refresh: () => load().then(setOwn) };
  return html`<div class="page">
    <${Masthead} />
    <main class="stack">
      <h1>For venues</h1>
      <${Problem} text=${problem} />
      ${locked && html`<${HostSignIn} />`}
      ${props && [Packages, OwnMark, Moving].map((Part) => html`<${Part} ...${props} />`)}
    </main>
  </div>`;
}

mountPage(Page);
