// A toy of Laser/WAR's shape for boardgame.io: the same 42 territories, 10 units, and secret strengths.
// It has far fewer rules: no continents, sightings, retreats, take-backs or story, and a fight is one throw.
const { INVALID_MOVE } = require("boardgame.io/core");
const world = require("../../campaign/maps/shipped/world.json");

const EXITS = Object.fromEntries(world.territories.map(({ id, neighbors }) => [id, neighbors]));
const HOMES = ["alaska", "peru"];
const [UNITS, FULL, STEPS] = [5, 4, 2];

/** One step. Meeting a rival ends the move and costs one side a player; an emptied unit starts again at home. */
function move({ G, playerID, random }, index, to) {
  const unit = G.units[index];
  if (unit?.team !== playerID || !unit.steps || !EXITS[unit.territory].includes(to)) return INVALID_MOVE;
  const rival = G.units.find((other) => other.territory === to && other.team !== playerID);
  unit.territory = to;
  unit.steps = rival ? 0 : unit.steps - 1;
  if (!rival) return void (G.owners[to] = playerID);
  const loser = random.D6() > 3 ? rival : unit;
  if (!--loser.strength) Object.assign(loser, { strength: FULL, territory: HOMES[loser.team] });
}

/** `rounds` may be Infinity, for a game that never ends. */
const toyGame = (rounds = 10) => ({
  name: "toy",
  setup: () => ({
    owners: Object.fromEntries(HOMES.map((home, team) => [home, String(team)])),
    units: HOMES.flatMap((territory, team) =>
      Array.from({ length: UNITS }, () => ({ team: String(team), territory, strength: FULL, steps: 0 })),
    ),
  }),
  moves: {
    move: { move, client: false },
    endTurn: { move: ({ events }) => events.endTurn(), client: false },
  },
  turn: {
    onBegin({ G, ctx }) {
      for (const unit of G.units) unit.steps = unit.team === ctx.currentPlayer ? STEPS : 0;
    },
  },
  endIf: ({ ctx }) => (ctx.turn > 2 * rounds ? { over: true } : undefined),
  playerView: ({ G, playerID }) => ({
    ...G,
    units: G.units.map((unit) => (unit.team === playerID ? unit : { ...unit, strength: null })),
  }),
  ai: {
    enumerate: (G) => [
      { move: "endTurn", args: [] },
      ...G.units.flatMap((unit, index) =>
        unit.steps ? EXITS[unit.territory].map((to) => ({ move: "move", args: [index, to] })) : [],
      ),
    ],
  },
});

module.exports = { toyGame, EXITS, HOMES };
