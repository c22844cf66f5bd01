// Prints the moves a second of boardgame.io's `Simulate` with its `RandomBot`, in CPU time.
process.env.NODE_ENV = "production"; // Its checks for developers would slow it.
const { RandomBot, Simulate } = require("boardgame.io/ai");
const { InitializeGame, ProcessGameConfig } = require("boardgame.io/internal");
const { toyGame } = require("./game.js");

const game = ProcessGameConfig(toyGame());
const bot = new RandomBot({ enumerate: game.ai.enumerate, seed: 1 });

async function rate(seconds) {
  const start = process.cpuUsage();
  const used = () => Object.values(process.cpuUsage(start)).reduce((user, system) => user + system) / 1e6;
  let moves = 0;
  while (used() < seconds) {
    const { state } = await Simulate({ game, bots: bot, state: InitializeGame({ game, numPlayers: 2 }) });
    moves += state._stateID;
  }
  return moves / used();
}

const seconds = Number(process.argv[2]);
rate(seconds) // The first round warms up the compiler.
  .then(() => rate(seconds))
  .then(console.log);
