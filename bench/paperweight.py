"""Plays each Paperweight scenario many times, to show its balance and the computer's skill.

python -m bench.paperweight [GAMES [SCENARIO ...]]
"""

import sys
from statistics import mean

from campaign.tabletop.paperweight.game import GAME
from campaign.tabletop.paperweight.scenarios import SCENARIOS
from tests.tabletop.playing import opening, played, share_won


def main(games: str = "60", *ids: str) -> None:
    print("| Scenario | Goal | Red wins | Turns | Against random |", "|---" * 5 + "|", sep="\n")
    for scenario in (s for s in SCENARIOS if s.id in ids or not ids):
        options = {"scenario": scenario.id, "quick": True}
        start = opening(GAME, **options)
        ends = [played(GAME, start, seed, well=start.sides) for seed in range(int(games))]
        red = mean(("red" in end.verdict.winners) / len(end.verdict.winners) for end in ends)
        turns, skill = mean(end.turn for end in ends), share_won(GAME, int(games), **options)
        cells = f"`{scenario.id}` | {scenario.goal} | {red:.0%} | {turns:.1f} | {skill:.0%}"
        print(f"| {cells} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
