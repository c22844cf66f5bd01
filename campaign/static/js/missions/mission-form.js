// Writing a mission, or editing one. Only its name and its briefing must be given.
import { Check, Input, Select } from "../officials/fields.js";
import { Problem } from "../officials/host.js";
import { Dialog } from "../ui/controls.js";
import { Icon } from "../ui/icons.js";
import { sameName } from "../ui/names.js";
import { html, useState } from "../ui/preact.js";

/** @typedef {import("../types.js").Shapes} Shapes */
/**
 * As the server gives one, with nothing left out.
 * @typedef {Required<Omit<Shapes["Mission"], "roles" | "props">> &
 *   {roles: Required<Shapes["MissionRole"]>[], props: Required<Shapes["Prop"]>[]}} Mission
 */
/** @typedef {{currentTarget: HTMLInputElement}} Typed */

const [WORDS_A_SECOND, MOST_RULES, LONGEST_RULE] = [2.5, 8, 300];
/** @type {Mission} */
const BLANK = {
  name: "",
  briefing: "",
  counts: "per_player",
  tool: "pad",
  point: "tag",
  advantage: "they choose their base.",
  setup: null,
  judging: [],
  halves: false,
  roles: [],
  props: [],
  where: ["open", "arena"],
  most_teams: 6,
  scoreboard: false,
};
const SCORING = [
  ["pad per_player", "Type in the scores. They count for each player."],
  ["pad total", "Type in the scores. They count as totals."],
  ["tags per_player", "Tap +1 during the game. It counts for each player."],
  ["tags total", "Tap +1 during the game. It counts as a total."],
  ["hold total", "Run a clock for the team that holds something."],
  ["winner total", "Just say who won."],
];
const SIDES = [
  ["each", "Each team"],
  ["defenders", "The defenders"],
  ["attackers", "The attackers"],
];

/**
 * @param {{mission: Partial<Mission>, taken: string[], onSave: (mission: Mission) => void,
 *   onClose: () => void}} props
 */
export function MissionForm({ mission: opened, taken, onSave, onClose }) {
  const [mission, setMission] = useState({ ...BLANK, ...opened });
  const [problem, setProblem] = useState("");
  const set = (/** @type {object} */ changes) => setMission((was) => ({ ...was, ...changes }));
  const text = (/** @type {"name" | "briefing" | "point" | "advantage" | "setup"} */ field) => ({
    value: mission[field] ?? "",
    onInput: (/** @type {Typed} */ e) => set({ [field]: e.currentTarget.value }),
  });
  /** @param {SubmitEvent} event */
  function save(event) {
    event.preventDefault();
    event.stopPropagation(); // It may lie within the form that creates the campaign.
    const tidied = tidy(mission);
    const fault = faultOf(tidied, taken);
    if (fault) setProblem(fault);
    else onSave(tidied);
  }
  const seconds = Math.round((mission.briefing.match(/\S+/g)?.length ?? 0) / WORDS_A_SECOND);
  return html`<${Dialog} title=${opened.name ? "Edit the mission" : "Add a mission"} wide onClose=${onClose}>
    <form class="stack mission-form" onSubmit=${save}>
      <${Input} label="Name of the mission" required maxlength="80" dir="auto" ...${text("name")} />
      <${Paragraph}
        label="Briefing"
        hint="${seconds} seconds aloud, and 20 is enough. {teams}, {place}, {defenders} and {attackers} are filled in."
        required
        maxlength="600"
        ...${text("briefing")}
      />
      <div class="grid">
        <${Select}
          label="What the referee does"
          options=${SCORING}
          value="${mission.tool} ${mission.counts}"
          onChange=${(/** @type {string} */ both) =>
            set({ tool: both.split(" ")[0], counts: both.split(" ")[1] })}
        />
        ${mission.tool === "tags" &&
          html`<${Input} label="One point is one…" required maxlength="80" ...${text("point")} />`}
      </div>
      <${Input} label="The stronger side’s advantage" required maxlength="300" ...${text("advantage")} />
      <details>
        <summary>Setting up, judging, roles and props</summary>
        <div class="stack">
          <${Paragraph} label="Setting up" maxlength="600" ...${text("setup")} />
          <${Paragraph}
            label="How to judge it"
            hint="One rule on each line."
            value=${mission.judging.join("\n")}
            onInput=${(/** @type {Typed} */ e) => set({ judging: e.currentTarget.value.split("\n") })}
          />
          <${Check}
            label="Something changes at half time"
            value=${mission.halves}
            onChange=${(/** @type {boolean} */ halves) => set({ halves })}
          />
          <${Rows}
            noun="role"
            rows=${mission.roles}
            most=${4}
            blank=${{ name: "", side: "each", count: 1, duty: null }}
            onChange=${(/** @type {object[]} */ roles) => set({ roles })}
            more=${roleFields}
          />
          <${Rows}
            noun="prop"
            rows=${mission.props}
            most=${6}
            blank=${{ name: "", count: 1, each_team: false }}
            onChange=${(/** @type {object[]} */ props) => set({ props })}
            more=${propFields}
          />
        </div>
      </details>
      <${Problem} text=${problem} />
      <button class="button primary large">Save the mission</button>
    </form>
  <//>`;
}

/** A role or a prop that was left without a name is dropped. @param {Mission} mission @returns {Mission} */
function tidy(mission) {
  const line = (/** @type {string | null} */ text) => (text ?? "").replace(/\s+/g, " ").trim();
  /** @template {{name: string, count: number}} T @param {T[]} rows */
  const named = (rows) =>
    rows
      .map((row) => ({ ...row, name: line(row.name), count: Number(row.count) }))
      .filter(({ name }) => name);
  return {
    ...mission,
    name: line(mission.name),
    briefing: line(mission.briefing),
    point: line(mission.point) || BLANK.point,
    advantage: line(mission.advantage),
    setup: line(mission.setup) || null,
    judging: mission.judging.map(line).filter(Boolean),
    roles: named(mission.roles).map((role) => ({ ...role, duty: line(role.duty) || null })),
    props: named(mission.props),
  };
}

/** @param {Mission} mission @param {string[]} taken */
function faultOf({ name, briefing, judging }, taken) {
  if (taken.some((other) => sameName(other, name))) return `There is already a mission called “${name}”.`;
  if (!briefing) return "Write a briefing, for the referee to read aloud.";
  const tooLong = judging.length > MOST_RULES || judging.some((rule) => rule.length > LONGEST_RULE);
  return (
    tooLong && `Give at most ${MOST_RULES} rules for judging, each of at most ${LONGEST_RULE} characters.`
  );
}

/** @param {{label: string, hint?: string} & Record<string, unknown>} props The rest go to the text area. */
const Paragraph = ({ label, hint, ...rest }) =>
  html`<label class="field">
    <span>${label}</span>
    <textarea rows="4" dir="auto" ...${rest}></textarea>
    ${hint && html`<small class="muted">${hint}</small>`}
  </label>`;

/** @typedef {(changes: object) => void} SetRow */

/** @param {Mission["roles"][number]} role @param {SetRow} set */
const roleFields = ({ side, duty }, set) => html`
  <${Select}
    label="Who has it"
    options=${SIDES}
    value=${side}
    onChange=${(/** @type {string} */ side) => set({ side })}
  />
  <${Input}
    label="What they do"
    maxlength="300"
    value=${duty ?? ""}
    onInput=${(/** @type {Typed} */ e) => set({ duty: e.currentTarget.value })}
  />
`;

/** @param {Mission["props"][number]} prop @param {SetRow} set */
const propFields = ({ each_team }, set) =>
  html`<${Check}
    label="For each team"
    value=${each_team}
    onChange=${(/** @type {boolean} */ each_team) => set({ each_team })}
  />`;

/**
 * Things with a name and a count.
 * @param {{noun: string, rows: {name: string, count: number}[], most: number, blank: object,
 *   more: (row: any, set: SetRow) => unknown, onChange: (rows: object[]) => void}} props
 */
const Rows = ({ noun, rows, most, blank, more, onChange }) => html`
  ${rows.map((row) => {
    /** @type {SetRow} */
    const set = (changes) => onChange(rows.map((each) => (each === row ? { ...row, ...changes } : each)));
    const typed = (/** @type {"name" | "count"} */ field) => ({
      value: row[field],
      onInput: (/** @type {Typed} */ e) => set({ [field]: e.currentTarget.value }),
    });
    return html`<div class="row wrap mission-row">
      <${Input} label="Name of the ${noun}" maxlength="80" ...${typed("name")} />
      <${Input} label="How many" type="number" min="1" max="100" required ...${typed("count")} />
      ${more(row, set)}
      <button
        type="button"
        class="button quiet icon-only"
        aria-label="Remove the ${noun} ${row.name}"
        onClick=${() => onChange(rows.filter((each) => each !== row))}
      >
        <${Icon} name="close" />
      </button>
    </div>`;
  })}
  ${rows.length < most &&
    html`<p>
      <button type="button" class="button" onClick=${() => onChange([...rows, { ...blank }])}>
        <${Icon} name="plus" /> Add a ${noun}
      </button>
    </p>`}
`;
