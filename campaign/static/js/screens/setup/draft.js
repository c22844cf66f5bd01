// The one record of a campaign that is being set up. The booking, the details, the presets and Fit all edit it.
// Whatever a plan can hold is in its plan, and nowhere else.
import { recall, remember } from "../../memory.js";
import { changed, playersOf, resized, titleOf } from "./plan.js";

/** @typedef {import("../../types.js").Shapes} Shapes */
/** @typedef {import("./plan.js").Plan} Plan */
/** @typedef {import("./plan.js").Rules} Rules */
/** @typedef {import("./plan.js").Team} Team */
/**
 * @typedef {object} Draft
 * @property {Plan} plan
 * @property {"booking" | "details"} step
 * @property {Partial<Shapes["Assumptions"]>} assumptions Those that the organiser has changed.
 * @property {Shapes["Slots"]} [slots]
 * @property {number} [people] The head count, while names are missing.
 * @property {import("../../officials/roster-reader.js").Source} list
 * @property {import("../../officials/roster-reader.js").Listed[]} listed The players as the list gives them.
 * @property {boolean} [unread] The list has changed since `listed` was taken from it.
 * @property {boolean} [mixed] The list's own teams are set aside.
 * @property {import("./evening.js").Evening} [evening]
 * @property {number} [deal] The seed of a deal into teams that is still to be made.
 * @property {string} [map] The organiser's choice, which no proposal replaces.
 * @property {number} [count] The same for the number of teams,
 * @property {Shapes["FormatView"]["id"]} [format] for the format,
 * @property {Plan["missions"]} [deck] and for the missions, which outlast a change of format.
 * @property {import("../../missions/deck-editor.js").Venue} [venue]
 * @property {{board: string, homes: Team["home"][]}} [drawn] The homes that the organiser chose, and for what.
 * @property {boolean} [byHand] The organiser set the rules or the map, so the booking proposes none unasked.
 * @property {string} [tag] That of the lobby's plan, which this one would replace.
 */
/** @typedef {(next: (draft: Draft) => Draft) => void} Update */
/**
 * What each part of the form is given.
 * @typedef {{draft: Draft, update: Update, maps: Shapes["ListedMap"][], usual: Shapes["PlannerDefaults"]}} Form
 */

const [USUAL_PEOPLE, USUAL_TEAM, USUAL_MINUTES] = [12, 4, 120];
export const USUAL_SLOTS = { games: 5, minutes: 12 };

export const newSeed = () => Math.ceil(Math.random() * 2 ** 31);

/** @param {Plan} plan @returns {Draft} */
export const draftOf = (plan) =>
  relisted({
    plan,
    deck: plan.rules.game === "scored" ? plan.missions : undefined,
    step: "details",
    assumptions: {},
    list: { text: "" },
    listed: [],
  });

/** @param {Rules} rules @param {string} map */
export const newDraft = (rules, map) =>
  toBooking(draftOf({ map, teams: [], opening: "fronts", rules: { ...rules, minutes: USUAL_MINUTES } }));

/** @param {Draft} draft @returns {Draft} */
export const toBooking = (draft) => ({
  ...draft,
  step: "booking",
  people: draft.people ?? USUAL_PEOPLE,
  deal: playersOf(draft.plan).length ? draft.deal : newSeed(),
});

/** The list written out afresh from the plan's teams. @param {Draft} draft @returns {Draft} */
function relisted(draft) {
  const listed = draft.plan.teams.flatMap((team) =>
    (team.players ?? []).map((name) => ({ name, team: titleOf(team) })),
  );
  return { ...draft, listed, list: written(listed), unread: false, mixed: false };
}

/** @param {Draft["listed"]} listed */
function written(listed) {
  const teamed = listed.some(({ team }) => team);
  const rows = listed.map(({ name, team }) => (teamed ? `${name}\t${team ?? ""}` : name));
  return { text: [...(teamed ? ["Name\tTeam"] : []), ...rows].join("\n") };
}

/**
 * What the browser may keep of a list. It cannot keep a file, and must not keep other columns, such as ages.
 * So unless the list is one plain column, the names and teams that were read from it stand in.
 * @param {Draft["list"]} list @param {Draft["listed"]} listed
 */
export const storableList = (list, listed) =>
  list.file || /[\t,;|]/.test(list.text) ? written(listed) : list;

/** @param {Draft} draft @returns {Draft} */
function storable(draft) {
  const list = storableList(draft.list, draft.listed);
  const listed = draft.listed.map(({ name, team }) => ({ name, team }));
  return { ...draft, list, listed, unread: list === draft.list && draft.unread };
}

/** Where a draft outlasts a reload. */
export const draftMemory = {
  recall,
  remember: (/** @type {string} */ name, /** @type {unknown} */ draft) =>
    remember(name, storable(/** @type {Draft} */ (draft))),
};

/** @param {Plan} plan */
const homesOf = ({ teams }) => teams.map(({ home }) => home);

/** Fair homes depend on all of these. @param {Pick<Plan, "map" | "opening" | "rules" | "teams">} plan */
const boardOf = ({ map, opening, rules, teams }) => String([map, opening, rules.game, teams.length]);

/** The draft after the organiser has changed its plan. @param {Draft} draft @param {Partial<Plan>} changes */
export function edited(draft, changes) {
  const plan = changed(draft.plan, changes);
  /** @param {(plan: Plan) => unknown} part */
  const differs = (part) => JSON.stringify(part(plan)) !== JSON.stringify(part(draft.plan));
  /** @type {Draft} */
  const next = { ...draft, plan };
  if (differs(({ rules, map, opening }) => [rules, map, opening])) next.byHand = true;
  if (differs(({ rules }) => rules.minutes)) next.slots = undefined;
  if (differs(homesOf)) next.drawn = { board: boardOf(plan), homes: homesOf(plan) };
  const otherPeople = draft.listed.length
    ? differs(({ teams }) => teams.map((team) => [titleOf(team), team.players]))
    : differs((each) => playersOf(each).sort());
  return otherPeople ? relisted(next) : next;
}

/** In a season, the length and the gear are each meeting's own, and the first speaks for them. @param {Plan} plan */
export const bookedRules = ({ rules, meetings: [first] = [] }) => ({
  ...rules,
  minutes: first?.minutes ?? rules.minutes,
  taggers: first?.taggers === undefined ? rules.taggers : first.taggers,
  fields: first?.fields ?? rules.fields,
});

/** The changes to a plan that set some rules, at every meeting too. @param {Plan} plan @param {Rules} changes */
export function booked({ rules, meetings }, changes) {
  const shared = Object.entries(changes).filter(([name]) => ["minutes", "taggers", "fields"].includes(name));
  return {
    rules: { ...rules, ...changes },
    meetings: meetings?.map((meeting) => ({ ...meeting, ...Object.fromEntries(shared) })),
  };
}

/** The draft after an answer about the booking. @param {Draft} draft @param {Rules} rules @returns {Draft} */
export const answered = (draft, rules) => ({
  ...draft,
  plan: { ...draft.plan, ...booked(draft.plan, rules) },
  byHand: false,
});

/** @param {Draft} draft @param {Draft["slots"]} slots @returns {Draft} */
export const withSlots = (draft, slots) => ({
  ...answered(draft, slots ? {} : { minutes: bookedRules(draft.plan).minutes ?? USUAL_MINUTES }),
  slots,
});

/** The teams of people that have no names yet, and how many each is taken to hold. @param {Draft} draft */
export function unnamed({ plan, people }) {
  const teams = plan.teams.filter((team) => !team.computer && !team.players?.length).length;
  const share = people && teams && Math.floor((people - playersOf(plan).length) / teams);
  return { teams, size: share && share > 0 ? share : (plan.rules.unit_size ?? USUAL_TEAM) };
}

/** @param {Draft} draft */
export function headCount(draft) {
  const { teams, size } = unnamed(draft);
  return Math.max(playersOf(draft.plan).length + teams * size, teams && (draft.people ?? 0));
}

/** What the planner is told, apart from the plan. @param {Draft} draft @param {number} people */
export function bookingOf({ plan, slots, map, assumptions, venue, deck }, people) {
  const { minutes, taggers, fields, sides, count_tags, phones } = bookedRules(plan);
  const time = slots ? { slots } : { minutes };
  return {
    people,
    taggers: taggers ?? people,
    fields,
    sides,
    scores: !count_tags,
    phones,
    map,
    assumptions,
    missions: deck?.length !== 0,
    ...venue,
    ...time,
  };
}

/**
 * The draft with a proposed plan's settings. Its people and gear stay.
 * @param {Draft} draft @param {Shapes["Plan"]} given
 */
export function adopted(draft, given) {
  const proposal = /** @type {Plan} */ (given); // The server leaves nothing out.
  const { plan, drawn } = draft;
  const { map, opening } = proposal;
  // A blank for the taggers means one each, late arrivals included.
  const rules = { ...proposal.rules, taggers: plan.rules.taggers, count_tags: plan.rules.count_tags };
  const homes =
    drawn?.board === boardOf(proposal) && drawn.homes.every(Boolean) ? drawn.homes : homesOf(proposal);
  const teams = plan.teams.map((team, place) => ({ ...team, home: homes[place] }));
  const missions = draft.deck ?? proposal.missions;
  return { ...draft, plan: changed(plan, { map, opening, rules, teams, missions }) };
}

/** @type {Record<string, string>} */
const ANIMALS = {
  red: "Foxes",
  blue: "Owls",
  green: "Frogs",
  yellow: "Bees",
  orange: "Tigers",
  sky: "Sharks",
};

/** So many teams to deal into. A new one is named after an animal. @param {Plan} plan @param {number} count */
export function teamsFor({ teams }, count) {
  const unused = (/** @type {string} */ name) => (teams.some((team) => team.name === name) ? null : name);
  return resized(teams, count).map((team) =>
    teams.includes(team) ? team : { ...team, name: unused(ANIMALS[team.color]) },
  );
}
