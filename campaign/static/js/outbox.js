// Commands on their way. Each is sent until the server answers, always under the same idempotency key.
// A seat's tabs share one queue. Any of them may send its first command, and the key makes that act once.
import { call, page, Refused, sleep, traitsOf } from "./api.js";
import { everyTab } from "./memory.js";

/**
 * An order's `ordinal` is its place among the orders of its turn, from 0, and a Take back's is the place that it
 * clears. It is for the screen, and is never sent.
 * @typedef {import("./types.js").Command & {ordinal?: number}} Command
 */
/** @typedef {import("./types.js").View} View */
/** @typedef {{key: string, command: Command, expect?: number}} QueuedCommand */
/** Orders that were given but never carried out, and why. @typedef {{orders: Command[], reason: string}} Dropped */
/**
 * @typedef {object} Stored
 * @property {QueuedCommand[]} queue
 * @property {Dropped | null} dropped Kept until somebody dismisses it.
 * @property {Command[]} late Counts that reached the server after their game had ended, kept in the same way.
 * @property {{key: string, text: string} | null} refusal The latest of any other command, for every tab to show.
 * @property {string[]} accepted The latest keys, for a tab whose command another tab delivered.
 */

const RETRY_MS = 1000;
/** A command that trips the server this often is given up, or it would block all those behind it. */
const MAX_FAULTS = 3;
const KEYS_KEPT = 50;
const STORE = `outbox-${page.campaign}-${page.seat}`;

const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The team whose order this is. Each of a team's orders counts on those before it. @param {QueuedCommand} queued */
const chainOf = ({ command, expect }) => (expect !== undefined && "team" in command ? command.team : null);

/** Whether it is part of a game's score, and so must not be lost. @param {QueuedCommand} queued */
const isCount = ({ command }) => "game" in command && traitsOf(command).adds_up;

export class Outbox {
  /** @type {Set<{key: string, resolve: (accepted: boolean) => void}>} */
  #waiting = new Set();
  #refusalShown = this.stored.refusal?.key;
  #busy = false;
  #faults = 0;

  /** @param {{answered: (view: View) => void, refused: (text: string) => void, changed: () => void}} listener */
  constructor(listener) {
    this.listener = listener;
    addEventListener("storage", ({ key }) => key === STORE && this.#changed());
  }

  /** @returns {Stored} */
  get stored() {
    return { queue: [], dropped: null, late: [], refusal: null, accepted: [], ...everyTab.recall(STORE, {}) };
  }

  /** @param {Command} command @param {number} [expect] @returns {Promise<boolean>} Whether it was accepted. */
  post(command, expect) {
    const { queue } = this.stored;
    // Somebody who presses again for want of an answer means it once.
    const last = queue.at(-1);
    const repeated = !traitsOf(command).adds_up && JSON.stringify(command) === JSON.stringify(last?.command);
    const key = last && repeated ? last.key : newKey();
    if (!repeated) this.#store({ queue: [...queue, { key, command, expect }] });
    this.deliver();
    return new Promise((resolve) => this.#waiting.add({ key, resolve }));
  }

  dismissDropped() {
    this.#store({ dropped: null });
  }

  /** @param {number} game */
  dismissLate(game) {
    this.#store({ late: this.stored.late.filter((count) => !("game" in count && count.game === game)) });
  }

  async deliver() {
    if (this.#busy) return;
    this.#busy = true;
    for (let first; (first = this.stored.queue[0]);) await this.#attempt(first);
    this.#busy = false;
  }

  /** @param {QueuedCommand} sent */
  async #attempt(sent) {
    let version = 0;
    try {
      const view = await call(
        "POST",
        "commands/",
        { ...sent.command, ordinal: undefined, expect: sent.expect },
        {
          headers: { "Idempotency-Key": sent.key },
          onHeaders: (headers) => (version = Number(headers.get("Laserwar-Applied"))),
        },
      );
      this.listener.answered(view);
      this.#accept(sent, version);
    } catch (error) {
      if (!(error instanceof Refused)) return sleep(RETRY_MS);
      const temporary =
        error.status === 500 ? ++this.#faults < MAX_FAULTS : error.status > 500 || error.status === 429;
      if (temporary) {
        this.listener.refused(error.message);
        return sleep(RETRY_MS);
      }
      this.#drop(sent, error.message);
    }
    this.#faults = 0;
  }

  /**
   * The commands behind this one were given knowing of it, so they now expect the version that it made.
   * @param {QueuedCommand} sent
   * @param {number} version
   */
  #accept(sent, version) {
    const { queue, accepted } = this.stored;
    // Another tab has dealt with it, or has written back an older queue, which is then sent again in order.
    if (queue[0]?.key !== sent.key) return;
    /** @param {QueuedCommand} next */
    const advanced = (next) =>
      sent.expect !== undefined && next.expect !== undefined && sent.expect <= next.expect
        ? { ...next, expect: Math.max(next.expect, version) }
        : next;
    this.#store({
      queue: queue.filter(({ key }) => key !== sent.key).map(advanced),
      accepted: [...accepted, sent.key].slice(-KEYS_KEPT),
    });
  }

  /**
   * A refused order takes the team's later ones with it: a Take back would undo the wrong order, and
   * End turn would end a turn that is not as its leader left it.
   * @param {QueuedCommand} sent
   * @param {string} reason
   */
  #drop(sent, reason) {
    const { queue, dropped, late } = this.stored;
    if (queue[0]?.key !== sent.key) return; // Another tab has dealt with it.
    const team = chainOf(sent);
    const lost = team ? queue.filter((queued) => chainOf(queued) === team) : [queue[0]];
    const commands = lost.map(({ command }) => command);
    const left = { queue: queue.filter((queued) => !lost.includes(queued)) };
    if (team)
      this.#store({ ...left, dropped: { orders: [...(dropped?.orders ?? []), ...commands], reason } });
    else if (isCount(sent)) this.#store({ ...left, late: [...late, ...commands] });
    else this.#store({ ...left, refusal: { key: sent.key, text: reason } });
  }

  /** @param {Partial<Stored>} changes */
  #store(changes) {
    everyTab.remember(STORE, { ...this.stored, ...changes });
    this.#changed();
  }

  #changed() {
    const { queue, accepted, refusal } = this.stored;
    for (const waiter of this.#waiting) {
      if (queue.some(({ key }) => key === waiter.key)) continue;
      waiter.resolve(accepted.includes(waiter.key));
      this.#waiting.delete(waiter);
    }
    if (refusal && refusal.key !== this.#refusalShown) this.listener.refused(refusal.text);
    this.#refusalShown = refusal?.key;
    this.listener.changed();
  }
}
