// A browser opens only six connections to a server, for all its windows together, and a stream holds
// one for good. So the windows count each other, and all but the oldest few poll instead.

const MAX_STREAMS = 4;
const GONE_MS = 2500;

const id = Date.now() + Math.random();
const channel = new BroadcastChannel("windows");
/** When each older window was last heard of. @type {Map<number, number>} */
const older = new Map();
channel.addEventListener("message", ({ data }) => data < id && older.set(data, performance.now()));

/** Tells the others that this window is showing, and says whether it may hold a stream. Call it often. */
export function claimStream() {
  channel.postMessage(id);
  return [...older.values()].filter((heard) => performance.now() - heard < GONE_MS).length < MAX_STREAMS;
}
