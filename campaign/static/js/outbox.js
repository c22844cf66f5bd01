// Commands on their way. Each is sent until the server answers, always under the same key.
import { call, page, Refused, sleep } from "./api.js";
import { recall, remember } from "./memory.js";

/** @typedef {import("./types.js").Command} Command */
/** @typedef {{key: string, command: Command, expect?: number}} QueuedCommand */

const RETRY_MS = 1000;
/** A command that trips the server this often is given up, or it would block all those behind it. */
const MAX_FAULTS = 3;
const DOUBLE_TAP = 400;
const STORE = `outbox-${page.campaign}-${page.seat}`;

const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export class Outbox {
  /** @type {QueuedCommand[]} Kept through a reload. */
  queue = recall(STORE, []);
  /** @type {Map<string, (accepted: boolean) => void>} */
  #senders = new Map();
  #last = { text: "", at: 0, done: Promise.resolve(false) };
  #busy = false;
  #faults = 0;

  /** @param {{answered: (view: any) => void, refused: (error: Refused) => void, changed: () => void}} listener */
  constructor(listener) {
    this.listener = listener;
  }

  /** @param {Command} command @param {number} [expect] @returns {Promise<boolean>} Whether it was accepted. */
  post(command, expect) {
    const text = JSON.stringify(command);
    const again = this.queue.length > 0 || performance.now() - this.#last.at < DOUBLE_TAP;
    if (again && text === this.#last.text) return this.#last.done;
    const key = newKey();
    const done = new Promise((resolve) => this.#senders.set(key, resolve));
    this.#last = { text, at: performance.now(), done };
    this.#keep([...this.queue, { key, command, expect }]);
    this.deliver();
    return done;
  }

  async deliver() {
    if (this.#busy) return;
    this.#busy = true;
    while (this.queue.length) await this.#attempt(this.queue[0]);
    this.#busy = false;
  }

  /** @param {QueuedCommand} queued */
  async #attempt({ key, command, expect }) {
    let view = null;
    try {
      view = await call("POST", "commands/", { ...command, expect }, { headers: { "Idempotency-Key": key } });
      this.listener.answered(view);
    } catch (error) {
      if (!(error instanceof Refused)) return sleep(RETRY_MS);
      this.listener.refused(error);
      const passing =
        error.status === 500 ? ++this.#faults < MAX_FAULTS : error.status > 500 || error.status === 429;
      if (passing) return sleep(RETRY_MS);
    }
    this.#faults = 0;
    // Orders queued behind this one were given knowing of it, so its new version is no surprise.
    const follows = view && view.version - 1 === expect;
    const later = this.queue.slice(1);
    this.#keep(
      later.map((next) => (follows && next.expect === expect ? { ...next, expect: view.version } : next)),
    );
    this.#senders.get(key)?.(Boolean(view));
    this.#senders.delete(key);
  }

  /** @param {QueuedCommand[]} queue */
  #keep(queue) {
    this.queue = queue;
    remember(STORE, queue);
    this.listener.changed();
  }
}
