// "Suggest orders": gives the orders that a computer leader would, and leaves the turn open to change them.
import { call, reason } from "../api.js";
import { html, useLayoutEffect, useRef, useState } from "../ui/preact.js";
import { button, warning } from "./parts.js";

/** @param {{post: import("./post.js").Post}} props */
export function Suggest({ post }) {
  const [{ busy, notice }, set] = useState(/** @type {{busy?: boolean, notice?: string}} */ ({}));
  // The answer is for the board as it was asked about. An order given meanwhile makes it worthless.
  const board = JSON.stringify([post.view.round, post.view.units, post.pending]);
  const current = useRef("");
  useLayoutEffect(() => {
    current.current = board;
    set({});
    return () => void (current.current = "");
  }, [board]);

  async function suggest() {
    set({ busy: true });
    try {
      /** @type {import("../types.js").Shapes["Suggestion"]} */
      const { commands } = await call("GET", `suggestion/?team=${post.team}`);
      if (current.current !== board) return;
      const focus = commands.flatMap((order) => (order.type === "move" ? order.path : []));
      const stands = post.units.map(({ territory }) => territory);
      commands.forEach((order) => post.give(order, { focus: [...stands, ...focus] }));
      set({ notice: commands.length ? "" : "The computer would give no more orders." });
    } catch (error) {
      set({ notice: reason(error) });
    }
  }
  return html`
    ${notice && html`<div class="post-notice" role="status">${warning(notice)}</div>`}
    ${button("Suggest orders", null, suggest, "post-suggest", !busy && !post.pending.length)}
  `;
}
