"""Whether Paper Tigers is a real contest: `python -m bench.tigers [GAMES]`. The seeds are fixed."""

import sys
from collections.abc import Callable
from functools import partial
from random import Random

from campaign.tabletop.tigers.game import GAME
from campaign.tabletop.tigers.position import Position
from tests.tabletop.playing import forces, opening, played


def bout(strength: int, seed: int) -> Position:
    return GAME.as_a_bout(forces(strength, strength, computer=True), Random(seed))


BATTLES: dict[str, Callable[[int], Position]] = {
    **{s.title: partial(opening, GAME, scenario=s.id) for s in GAME.catalogue.scenarios},
    "A random battle": partial(opening, GAME, scenario="random"),
    **{f"A bout, {size} against {size}": partial(bout, size) for size in (2, 4, 6)},
}


def shares(battle: Callable[[int], Position], games: int, well: list[str]) -> str:
    verdicts = [played(GAME, battle(seed), seed, well).verdicts[0] for seed in range(games)]
    return " / ".join(f"{verdicts.count(v) / games:.0%}" for v in ("won", "drawn", "lost"))


def main(games: int) -> None:
    print("| Battle | Good play: won / drawn / lost | Random play |\n|---|---|---|")
    for title, battle in BATTLES.items():
        good, random = (shares(battle, games, well) for well in (["red"], []))
        print(f"| {title} | {good} | {random} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
