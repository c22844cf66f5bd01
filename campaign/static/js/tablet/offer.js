// On the referee's screen: the way to start passing the tablet, and to say whether leaders have phones.
import { reason } from "../api.js";
import { button } from "../command/parts.js";
import { send } from "../live.js";
import { html, useState } from "../ui/preact.js";
import { startPassing } from "./holder.js";

/** @typedef {import("../ui/screen.js").ScreenProps} ScreenProps */

const NO_STORAGE = "This browser forbids storage, so it could not keep the teams apart. Allow site data.";

/** @param {ScreenProps & {label?: string}} props */
export function PassTheTablet({ view, pending, label }) {
  const [problem, setProblem] = useState("");
  const over = view.status === "finished";
  const pass = () =>
    startPassing().catch((error) => setProblem(error.name === "SecurityError" ? NO_STORAGE : reason(error)));
  return html`
    ${button(
      label ?? (over ? "Show the ending" : "Pass the tablet"),
      over ? "crown" : "swap",
      pass,
      label ? "" : "primary large",
      !pending.length,
    )}
    ${problem && html`<p class="error" role="alert">${problem}</p>`}
  `;
}

/**
 * Nobody plans before the Final, so nothing else would show the teams how the last battles went.
 * @param {ScreenProps} props
 */
export function BeforeTheFinal(props) {
  const { rules, final, games, under_way } = props.view;
  if (rules.phones || !final?.games.length || under_way.length || games.some(({ scores }) => scores))
    return null;
  return html`<div class="banner tablet-offer">
    <span class="grow">The teams may first want to see how the last battles went.</span>
    <${PassTheTablet} ...${props} label="Show the map" />
  </div>`;
}

/** @param {ScreenProps} props */
export function PhonesSwitch({ view: { rules, status } }) {
  if (status === "finished") return null;
  const change = () => send({ type: "change_rules", phones: !rules.phones });
  return html`<p class="banner tablet-offer">
    <span class="grow">
      ${rules.phones
        ? "Do the leaders have no phones?"
        : "The teams share this tablet, with no decision clock."}
    </span>
    ${button(rules.phones ? "Share this tablet" : "Use phones instead", null, change)}
  </p>`;
}
