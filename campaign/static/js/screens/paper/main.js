// What the pages for print borrow from the screens: the teams' shapes, and the map.
import { call, fetchChart, page } from "../../api.js";
import { html, render } from "../../ui/preact.js";
import { TeamMark } from "../../ui/team.js";

document.getElementById("print")?.addEventListener("click", () => print());

for (const mark of document.querySelectorAll("[data-mark]")) {
  render(html`<${TeamMark} color=${mark.getAttribute("data-mark")} />`, mark);
}

// The lobby warns when the address changes from the one on the cards.
const printed = document.body.dataset.origin;
if (printed) addEventListener("beforeprint", () => call("PATCH", "network/", { printed }).catch(() => {}));

const frame = document.getElementById("map");
if (frame) {
  const [chart, { GameMap }] = await Promise.all([fetchChart(page.chart), import("../../map/map.js")]);
  const drawn = JSON.parse(document.getElementById("drawn")?.textContent ?? "{}");
  render(html`<${GameMap} chart=${chart} printed ...${drawn} />`, frame);
}
