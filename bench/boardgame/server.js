// boardgame.io's own server with the toy game in mid-play: `node server.js PORT [POSTGRESQL_URL]`.
const { Server } = require("boardgame.io/server");
const { EXITS, toyGame } = require("./game.js");

const [port, database] = process.argv.slice(2);
const toy = toyGame(Infinity);
const owners = Object.fromEntries(Object.keys(EXITS).map((id, index) => [id, String(index % 2)]));
const game = { ...toy, setup: () => ({ ...toy.setup(), owners }) };
const db = database && new (require("bgio-postgres").PostgresStore)(database, { logging: false });

const server = Server({ games: [game], origins: [], ...(db && { db }) });
// It has no setting for the address, and would otherwise listen on every interface.
const listen = server.app.listen.bind(server.app);
server.app.listen = (at, then) => listen(at, "127.0.0.1", then);
server.run(Number(port));
