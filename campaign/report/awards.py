"""Awards for players. Each rests on what was recorded, and where nothing was, there is none."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from campaign.models import Appearance, Side
from campaign.reading import history
from campaign.reading.snapshot import Snapshot
from campaign.report.records import Record, records
from campaign.rules.scored import results
from campaign.rules.state import ScoredGame
from campaign.rules.terms import Color
from campaign.rules.words import counted

MOST_SHARING = 2 / 3
Key = TypeVar("Key")
Figure = TypeVar("Figure", int, float)
Sides = Mapping[tuple[int, str], float]  # A figure for a team in a game, by the game's id.
Claim = tuple[str, str, set[int]]  # A title, its grounds, and the numbers of its players.


class Honoured(Struct, frozen=True):
    id: int
    name: str
    team: Color


class Award(Struct, frozen=True):
    title: str
    text: str
    players: list[Honoured]


def awards(snapshot: Snapshot) -> list[Award]:
    """One that most players would share would only single out the rest, and is left out."""
    played = [record for record in records(snapshot) if record.bouts]
    noun = snapshot.state.rules.format.game
    return [
        Award(title, text, [Honoured(p.id, p.name, p.team) for p in played if p.id in players])
        for title, text, players in (*for_records(played, noun), *for_feats(snapshot))
        if 0 < len(players) <= len(played) * MOST_SHARING
    ]


def highest(figures: Mapping[Key, Figure]) -> tuple[Figure, set[Key]]:
    """The highest figure, and all who have it. Nobody has a figure of 0 or less."""
    top = max(figures.values(), default=0)
    return top, {key for key, figure in figures.items() if figure == top > 0}


def for_records(played: list[Record], noun: str) -> Iterator[Claim]:
    wins, players = highest({p.id: p.wins for p in played})
    unbeaten = {p.id for p in played if p.wins == p.bouts > 1}
    yield "Unbeaten", f"Won every {noun} that they played", unbeaten
    yield "Most wins", f"Won {counted(wins, noun)}", set() if players == unbeaten else players
    survivals, players = highest({p.id: p.survivals for p in played})
    yield "Survivor", f"Still standing after {counted(survivals, noun)}", players
    games, busiest = highest({p.id: p.bouts for p in played})
    yield "Tireless", f"Played {counted(games, noun)}", busiest
    minutes, players = highest({p.id: int(p.seconds // 60) for p in played})
    yield "Longest on the field", f"{counted(minutes, 'minute')} on the clock", players


def for_feats(snapshot: Snapshot) -> Iterator[Claim]:
    campaign = snapshot.campaign
    appearances = Appearance.objects.filter(player__campaign=campaign)
    parts = list(appearances.values_list("player__number", "game__number", "team", "own_team"))

    def best(figures: Sides) -> tuple[float, set[int]]:
        """Only a side that people played for can earn anything."""
        manned = {(game, side) for _, game, side, _ in parts}
        top, sides = highest({side: figures[side] for side in manned & figures.keys()})
        return top, {player for player, game, side, _ in parts if (game, side) in sides}

    rate, players = best(rates(snapshot))
    yield "Best game", f"Their side scored {round(rate, 1):,.10g} a player in one game", players
    short, players = best(shortfalls(snapshot))
    yield "Against the odds", f"Won a bout {counted(round(short), 'player')} short", players
    times, players = highest(Counter(player for player, _, side, own in parts if side != own))
    yield "Helping hand", f"Filled in for another team {counted(times, 'time')}", players


def rates(snapshot: Snapshot) -> Sides:
    campaign = snapshot.campaign
    return {
        (id, team): float(rate)
        for id, (game, _) in history.games(campaign, campaign.head).items()
        if isinstance(game, ScoredGame) and not game.dice
        for team, rate in results.results(replace(game, counts="per_player")).items()
    }


def shortfalls(snapshot: Snapshot) -> Sides:
    """How many fewer players each bout's winner began with."""
    sides = Side.objects.filter(game__campaign=snapshot.campaign, unit__isnull=False)
    rows = list(sides.values_list("game__number", "team", "players", "won"))
    losers = {game: players for game, _, players, won in rows if not won}
    return {(game, team): losers[game] - players for game, team, players, won in rows if won}
