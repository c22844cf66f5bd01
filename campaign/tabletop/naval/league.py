"""The author's league: everyone plays everyone twice, for two points a win and one a tie."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from campaign.rules.refusal import Refusal
from campaign.rules.terms import Name, Strict
from campaign.tabletop.naval.actions import Handicap, NavalOptions
from campaign.tabletop.naval.numbers import ScenarioName

WIN, TIE = 2, 1
MAX_ENTRANTS = 12

Verdict = Literal["red", "blue", "tie"]


class Entrant(Strict, frozen=True):
    name: Name
    computer: bool = False
    handicap: Handicap = 0


class LeagueRules(NavalOptions, frozen=True):
    scenario: ScenarioName = "standard"


class LeaguePlan(Strict, frozen=True):
    players: Annotated[tuple[Entrant, ...], Meta(min_length=2, max_length=MAX_ENTRANTS)]
    name: Name = "Paper Ships league"
    options: LeagueRules = LeagueRules()


class LeagueRow(Struct, frozen=True):
    place: int  # Shared by those level on points.
    name: str
    played: int
    won: int
    tied: int
    lost: int
    points: int


def check(plan: LeaguePlan) -> None:
    names = Counter(player.name.strip().casefold() for player in plan.players)
    for player in plan.players:
        if names[player.name.strip().casefold()] > 1:
            raise Refusal(f"Two players are called “{player.name}”. Give each a name of their own.")
    if plan.options.players != 2:
        raise Refusal("A league game is for two players.")
    if plan.options.handicaps:
        raise Refusal("In a league a handicap belongs to a player, not to a colour.")


def options_for(plan: LeaguePlan, red: Entrant, blue: Entrant) -> NavalOptions:
    return replace(plan.options, handicaps={"red": red.handicap, "blue": blue.handicap})


def schedule(players: int) -> Iterator[tuple[int, int, int]]:
    """Each game's round, red and blue, by the circle method. The second half swaps the sides."""
    size = players + players % 2  # Whoever meets the odd one out has the round off.
    turns = size - 1
    for round in range(2 * turns):
        circle = [(round + place) % turns for place in range(turns)]
        pairs = [(circle[0], turns) if round % turns % 2 else (turns, circle[0])]
        pairs += [(circle[place], circle[-place]) for place in range(1, size // 2)]
        for one, other in pairs:
            if players not in (one, other):
                yield (round + 1, other, one) if round < turns else (round + 1, one, other)


def standings(names: Sequence[str], results: Iterable[tuple[int, int, Verdict]]) -> list[LeagueRow]:
    tallies: list[Counter[str]] = [Counter() for _ in names]
    for red, blue, verdict in results:
        for player, color in (red, "red"), (blue, "blue"):
            tallies[player][
                "tied" if verdict == "tie" else "won" if verdict == color else "lost"
            ] += 1
    points = [WIN * tally["won"] + TIE * tally["tied"] for tally in tallies]
    table = (
        LeagueRow(
            1 + sum(p > own for p in points), name, t.total(), t["won"], t["tied"], t["lost"], own
        )
        for name, t, own in zip(names, tallies, points, strict=True)
    )
    return sorted(table, key=lambda row: (row.place, -row.won, row.played))
