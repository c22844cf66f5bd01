"""Times every table game's commands, as campaign bouts through a real server's API.

    python -m bench.tables [GAME ...]

"request" is the whole POST, with the write to disk. "rules" is the CPU time of the action and the
sender's view alone, and "computer" that of choosing it.
"""

import sys
import time
from collections.abc import Callable
from random import Random
from statistics import median, quantiles
from typing import Any, TypeVar

import msgspec

from bench.stage import served
from campaign.rules.refusal import Refusal
from campaign.rules.terms import MAX_PLAYERS, Color, TableGame
from campaign.tabletop import frame
from campaign.tabletop.contract import Game
from tests.campaigns import FOXES, OWLS, Campaign, position
from tests.server import Server
from tests.tabletop.playing import forces

SMALL = 3
MOST_COMMANDS = 600

T = TypeVar("T")
Times = list[float]


def largest(game: Game[Any, Any]) -> int:
    """The strongest two sides that the game takes."""
    for strength in range(MAX_PLAYERS, 0, -1):
        try:
            game.as_a_bout(forces(strength, strength, computer=True), Random(0))
        except Refusal:
            continue
        return strength
    raise SystemExit(f"{game.title} takes no bout at all.")


def timed(
    times: Times,
    clock: Callable[[], float],
    work: Callable[..., T],
    *arguments: Any,
    **options: Any,
) -> T:
    start = clock()
    result = work(*arguments, **options)
    times.append(1000 * (clock() - start))
    return result


def in_process(game: Game[Any, Any], strength: int) -> tuple[Times, Times]:
    rules: Times = []
    computer: Times = []
    chance = Random(1)
    position = game.as_a_bout(forces(strength, strength, computer=True), chance)

    def act(position: Any, seat: Color, action: Any) -> tuple[Any, Any]:
        after, _ = game.act(position, seat, action, chance)
        return after, game.see(after, seat)

    while not game.outcome(position) and len(rules) < MOST_COMMANDS:
        seat = game.asked(position)[0]
        view = game.see(position, seat)
        action = timed(computer, time.process_time, game.play_well, view, seat, chance)
        position, _ = timed(rules, time.process_time, act, position, seat, action)
    return rules, computer


def through_api(server: Server, name: TableGame, strength: int) -> Times:
    times: Times = []
    game, chance = frame.game(name), Random(1)
    players = [f"Player {number}" for number in range(strength)]
    # Paper Tigers is played against a computer's team.
    owls = {**OWLS, "players": players, **({"computer": "easy"} if name == "tigers" else {})}
    campaign = Campaign(
        server,
        teams=[{**FOXES, "players": players}, owls],
        rules={"game": name},
        position=position(red=[("alaska", strength)], blue=[("alberta", strength)]),
    )
    campaign.do("red", "move", unit=1, path=["alberta"])
    campaign.do("red", "end_turn")
    campaign.send("blue", "stand")
    while not (table := campaign.view()["table"]):
        time.sleep(0.1)
    while table and table["asked"] and len(times) < MOST_COMMANDS:
        seat = table["asked"][0]
        view = msgspec.convert(campaign.view(seat)["table"]["board"], game.view, str_keys=True)
        action = msgspec.json.decode(msgspec.json.encode(game.play_well(view, seat, chance)))
        answer = timed(times, time.perf_counter, campaign.send, seat, "play", action=action)
        assert answer.status_code == 200, answer.text
        table = answer.json()["table"]
    return times


def summary(times: Times) -> str:
    return f"{median(times):.1f} / {quantiles(times, n=20)[-1]:.1f} / {max(times):.1f}"


def main(names: list[TableGame]) -> None:
    print("Milliseconds: median / 95th percentile / slowest\n")
    print(
        "| Game | Pieces a side | Commands | Request | Rules | Computer |",
        "|---" * 6 + "|",
        sep="\n",
    )
    with served() as server:
        for name in names:
            game = frame.game(name)
            for strength in SMALL, largest(game):
                requests = through_api(server, name, strength)
                columns = map(summary, (requests, *in_process(game, strength)))
                print(f"| {name}", strength, len(requests), *columns, sep=" | ", end=" |\n")


if __name__ == "__main__":
    main([name for name in frame.NAMES if name in sys.argv or not sys.argv[1:]])
