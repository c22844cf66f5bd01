"""The projector's frames and memory, and the time that the replay and the report take.

    python -m bench.show frames [CHECKOUT]
    python -m bench.show memory [UPDATES]
    python -m bench.show looking-back [ENTRIES]

They play campaigns through a real server's API. The 3,600 updates are three hours'
worth at one every three seconds, with no break for bouts. With the folder of another
checkout, `frames` has the two take turns.
"""

import sys
import time
from contextlib import ExitStack
from itertools import chain
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import msgspec
from playwright.sync_api import sync_playwright

from bench.phone import serving
from bench.stage import served, set_up
from campaign.computer.leaders import decide
from campaign.rules.decisions import asked
from tests.browser.conftest import FLAGS, chromium_path
from tests.browser.devices import DEVICES
from tests.browser.measure import crowd
from tests.campaigns import Campaign, position
from tests.server import ROOT, Server

COLORS = ["red", "blue", "green", "yellow", "orange", "sky"]
Gaps = dict[str, list[list[float]]]  # Between frames, in ms, for each stretch of each part.
SAMPLES, ROUNDS = 9, 5
ATTACKS = [
    *[("alaska", "northwest-territory"), ("alberta", "ontario"), ("peru", "brazil")],
    *[("egypt", "east-africa"), ("congo", "south-africa"), ("ukraine", "ural")],
    *[("iceland", "scandinavia"), ("china", "india"), ("irkutsk", "yakutsk")],
    ("siam", "indonesia"),
]
GAUGES = ("JSHeapUsedSize", "Nodes", "JSEventListeners")
# The gaps between frames: up to the third of the playing-out, the rest of it, and 90 frames more.
RECORD_FRAMES = """() => void (window.recording = (async () => {
    const [opening, playing, closing] = [[], [], []];
    let [last, shown] = [await new Promise(requestAnimationFrame), 0];
    while (closing.length < 90) {
        const now = await new Promise(requestAnimationFrame);
        const on = !!document.querySelector(".animated");
        shown += on;
        (shown <= 3 ? opening : on ? playing : closing).push(now - last);
        last = now;
    }
    return [opening, playing, closing];
})())"""


def campaign(server: Server, teams: int, **rules: int) -> Campaign:
    listed = [{"color": c, "players": [f"{c} {n}" for n in range(4)]} for c in COLORS[:teams]]
    return Campaign(server, teams=listed, rules={"rounds": None, "minutes": None, **rules})


def advance(game: Campaign, chance: Random, peaceful: bool = False) -> Any:
    """Give one command. A campaign that has ended is rewound to its start."""
    from campaign.reading.snapshot import load  # Only once Django is set up.

    state = load(game.id).state
    if state.winners:
        return game.do("referee", "rewind", to=1)
    if not (bout := state.bout):
        order = decide("random", state, asked(state)[0], chance)
        return game.do("referee", **msgspec.to_builtins(order))
    if peaceful:  # Nobody is wiped out in a bout, so the campaign lasts.
        left = [chance.randint(1, side.strength) for side in (bout.attacker, bout.defender)]
        return game.result(left[0], left[1], "attacker_withdrew")
    roll = chance.random()
    if roll < 0.3:
        return game.in_bout("bout_clock", do=chance.choice(["start", "pause"]))
    return game.in_bout("throw") if roll < 0.7 else game.result(bout.attacker.strength, 0)


def memory(server: Server, updates: int = 3600) -> None:
    game, chance = campaign(server, teams=3), Random(1)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        page = browser.new_page(**DEVICES["projector"])
        page.on("pageerror", lambda error: print(error, file=sys.stderr))
        page.goto(game.link("spectator"))
        page.wait_for_selector(".map-piece")
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable")
        print("updates  heap MB  nodes  listeners")
        for sample in range(1, SAMPLES + 1):
            for _ in range(updates // SAMPLES):
                advance(game, chance)
            # Each reading is of the same board, so that only what was left behind differs.
            game.do("referee", "rewind", to=1)
            page.wait_for_selector(".announcement[data-kind=rewound]")
            page.wait_for_selector(".announcement", state="detached")
            tools.send("HeapProfiler.collectGarbage")
            read = {m["name"]: m["value"] for m in tools.send("Performance.getMetrics")["metrics"]}
            heap, nodes, listeners = (read[name] for name in GAUGES)
            done = sample * (updates // SAMPLES)
            print(f"{done:7} {heap / 1e6:8.2f} {nodes:6.0f} {listeners:10.0f}", flush=True)
        browser.close()


def ten_battles(server: Server) -> Campaign:
    """Four teams of twelve, whose plans make ten battles."""
    units: dict[str, list[tuple[str, int]]] = {team: [] for team in COLORS[:4]}
    orders = []
    for n, (start, target) in enumerate(ATTACKS):
        attacker, defender = COLORS[n % 4], COLORS[(n + 1) % 4]
        units[attacker].append((start, 6))
        units[defender].append((target, 6))
        orders.append((attacker, len(units[attacker]), target))
    places = server.request("GET", "maps/world/").json()["territories"]
    owners = {place["id"]: COLORS[4 * n // len(places)] for n, place in enumerate(places)}
    owners |= {at: team for team, own in units.items() for at, _ in own}
    rules = {"together": True, "game": "scored", "win_points": 1, "sides": 4, "units": 4}
    game = Campaign(server, teams=crowd(4), rules=rules, position=position(owners, **units))
    for decision in game.view()["decisions"]:
        if decision["for"] == "reinforce":
            game.do(decision["on"], "reinforce", units={})
    for team, unit, target in orders:
        game.do(team, "move", unit=unit, path=[target])
    return game


def frame_gaps(server: Server) -> Gaps:
    """A round of ten battles at 4x slowdown, from each part's command until all of it is drawn."""
    game = ten_battles(server)
    scores = {team: 100 + 20 * n for n, team in enumerate(COLORS[:4])}
    parts: dict[str, dict[str, Any]] = {
        "moves": {"type": "end_plans"},
        "battles": {"type": "scores", "game": 1, "scores": scores},
    }
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        page = browser.new_page(**DEVICES["projector"])
        page.route("**/chances/**", lambda route: route.abort())  # They would share the two cores.
        page.goto(game.link("spectator"))
        page.wait_for_selector(".map-piece")
        page.wait_for_timeout(1000)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        recorded = {}
        for part, command in parts.items():
            page.evaluate(RECORD_FRAMES)
            game.do("referee", **command)
            recorded[part] = page.evaluate("window.recording")
        browser.close()
    assert len(game.view()["last_round"]["battles"]) == len(ATTACKS)
    return recorded


def rounds_in_turn(checkouts: list[Path]) -> list[tuple[Gaps, ...]]:
    """The rounds of each checkout. They take turns, so that drift cancels out."""
    with ExitStack() as stack:
        servers = [stack.enter_context(serving(checkout)) for checkout in checkouts]
        turns = [[frame_gaps(server) for server in servers] for _ in range(ROUNDS)]
    return list(zip(*turns, strict=True))


def frames(*others: str) -> None:
    checkouts = [ROOT, *(Path(other).resolve() for other in others)]
    set_up()
    measured = rounds_in_turn(checkouts)
    print(f"Medians of {ROUNDS} rounds.")
    print("part     seconds  over 50 ms  longest ms  opening  playing  closing  checkout")
    for part in "moves", "battles":
        for checkout, rounds in zip(checkouts, measured, strict=True):
            spans = [each[part] for each in rounds]
            print(
                f"{part:8} {median(sum(span[1]) for span in spans) / 1000:7.1f}",
                f"{median(sum(gap > 50.5 for gap in chain(*span)) for span in spans):11.0f}",
                f"{median(max(chain(*span)) for span in spans):11.0f}",
                *(f"{median(max(span[n]) for span in spans):8.0f}" for n in range(3)),
                f" {checkout}",
            )


def looking_back(server: Server, entries: int = 5000) -> None:
    game, chance = campaign(server, teams=6, units=20, ghosts=0), Random(1)
    print("entries  path                 median ms      KB")
    for size in entries // 10, entries:
        while (view := advance(game, chance, peaceful=True))["version"] < size:
            assert not view["winners"], "The campaign ended early."
        for path in "replay/", "report/", "report.html", "report/battles.csv":
            answers = [game.request("referee", "GET", path).raise_for_status() for _ in range(3)]
            took = median(answer.elapsed.total_seconds() for answer in answers)
            print(f"{size:7}  {path:20} {1000 * took:9.0f} {len(answers[0].content) / 1000:7.0f}")
    cpu_times(game.id)


def cpu_times(id: str) -> None:
    """Unlike a request's, these times mean something on a busy machine."""
    from campaign.reading.snapshot import load
    from campaign.report.files import html_file
    from campaign.report.replay import replay

    for build in replay, html_file:
        start = time.process_time()
        build(load(id))
        print(f"{build.__name__}: {time.process_time() - start:.2f} s of CPU")


def main(name: str = "memory", *arguments: str) -> None:
    if name == "frames":
        frames(*arguments)
        return
    with served() as server:  # This process reads the server's database, to choose each command.
        {"memory": memory, "looking-back": looking_back}[name](server, *map(int, arguments))


if __name__ == "__main__":
    main(*sys.argv[1:])
