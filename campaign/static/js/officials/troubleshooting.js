// Why a phone does not reach the laptop, the commonest cause first.
import { html } from "../ui/preact.js";

const REMEDIES = [
  [
    "Turn off mobile data",
    "A phone passes over Wi-Fi that has no internet. Turn off mobile data and any VPN, and answer " +
      "“Stay connected” if it asks.",
  ],
  [
    "Join the same Wi-Fi",
    "The phone and the laptop must be on one network. If the lobby lists several addresses, try each.",
  ],
  [
    "Open the laptop’s firewall",
    "Windows: mark the network as Private, and allow Python under “Allow an app through firewall”. " +
      "macOS: allow Python under Network, Firewall, Options. Linux: allow the server’s port, as with " +
      "“sudo ufw allow 8000”.",
  ],
  [
    "Leave the guest Wi-Fi",
    "A venue’s guest network often keeps its clients apart. Use your own router, or put everybody " +
      "and the laptop on one phone’s hotspot.",
  ],
];

export const Troubleshooting = () =>
  html`<div>
    ${REMEDIES.map(
      ([cure, how], place) =>
        html`<details open=${!place}><summary>${cure}</summary><p class="muted">${how}</p></details>`,
    )}
  </div>`;
