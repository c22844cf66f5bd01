"""How the naval game's computer plays: `python -m bench.naval [GAMES]`. The seeds are fixed."""

import sys
from statistics import mean, median

from campaign.tabletop.naval.game import GAME
from campaign.tabletop.naval.position import Position
from tests.tabletop.playing import opening, positions, share_won

SETTINGS = [
    {"scenario": "small"},
    {"scenario": "small", "fire": "range"},
    {"scenario": "raider"},
    {"scenario": "standard"},
]


def against_itself(options: dict[str, str], seed: int) -> tuple[Position, list[bool]]:
    """The last position, and whether each dot hit."""
    salvos = set()
    for now in positions(GAME, opening(GAME, seed, **options), seed, well=["red", "blue"]):
        salvos.update(now.salvos)
    return now, [dot.fall not in ("splash", "near") for salvo in salvos for dot in salvo.dots]


def main(games: int) -> None:
    print("| Game | Beats random play | Dots that hit | Median turns | At the limit | Red wins |")
    print("|---" * 6 + "|")
    for options in SETTINGS:
        ends, hits = zip(*(against_itself(options, seed) for seed in range(games)), strict=True)
        outcomes = [outcome for end in ends if (outcome := GAME.outcome(end))]
        columns = (
            ", ".join(options.values()),
            f"{share_won(GAME, games, **options):.0%}",
            f"{mean(hit for game in hits for hit in game):.0%}",
            f"{median(end.turn for end in ends):g}",
            f"{mean(outcome.ending == 'time' for outcome in outcomes):.0%}",
            f"{mean(('red' in o.winners) / len(o.winners) for o in outcomes):.0%}",
        )
        print("|", " | ".join(columns), "|", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
