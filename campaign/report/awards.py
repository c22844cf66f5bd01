"""Awards for players. Each rests on what was recorded, and where nothing was, there is none."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from campaign.models import Appearance, Side
from campaign.reading import history
from campaign.reading.parts import honours
from campaign.reading.snapshot import Snapshot
from campaign.report.deeds import Deeds, deeds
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

    def goes_to(self, player: int) -> bool:
        return any(one.id == player for one in self.players)


def awards(snapshot: Snapshot) -> list[Award]:
    everybody, people = records(snapshot), snapshot.participants.by_id
    played = [record for record in everybody if record.bouts]
    teams = [
        {p.id for p in everybody if p.team == team and (p.bouts or people[p.id].here)}
        for team in snapshot.state.teams
    ]
    claims = [
        (title, text, players)
        for title, text, players in (
            *for_records(played, snapshot.state.rules.format.game),
            *for_feats(snapshot),
        )
        if len(players) <= len(played) * MOST_SHARING and is_personal(players, teams)
    ]
    chosen = [(title, "Chosen by the referee", {id}) for title, id in honours(snapshot).items()]
    done, honoured = deeds(snapshot), {id for *_, players in claims for id in players}
    own = [claim for team in teams for claim in for_team(team, done, bool(team & honoured))]
    return [
        Award(title, text, [Honoured(p.id, p.name, p.team) for p in everybody if p.id in players])
        for title, text, players in (*chosen, *own, *claims)
    ]


def is_personal(players: set[int], teams: Iterable[set[int]]) -> bool:
    """An award that most of a team would share would only single out the rest."""
    return bool(players) and all(
        len(players & team) <= max(len(team) * MOST_SHARING, 1) for team in teams
    )


def for_team(team: set[int], done: Mapping[int, Deeds], honoured: bool) -> list[Claim]:
    """Teammates are compared only with each other, so the losing side has its awards too."""

    def best(title: str, text: str, noun: str, figure: Callable[[Deeds], int]) -> list[Claim]:
        top, players = highest({id: figure(done[id]) for id in team})
        grounds = text.format(counted(top, noun), number=top)
        return [(title, grounds, players)] * is_personal(players, [team])

    feats = [
        *best("Conqueror", "Territories taken: {number}", "", lambda one: len(one.took)),
        *best("Guardian", "Territories held: {number}", "", lambda one: len(one.held)),
        *best("Sharpshooter", "Scored {number:,} in one game", "", lambda one: one.best_score),
    ]
    service = [
        *best("Stout heart", "Led a unit into {}", "battle", lambda one: one.battles),
        *best("Specialist", "Had a role in {}", "game", lambda one: one.roles.total()),
        *best("Strategist", "Made the plan in {}", "round", lambda one: one.planned),
        *best("Veteran", "Commanded a unit in {}", "round", lambda one: one.commanded),
        *best("Rearguard", "In command in round {number}", "", lambda one: one.last_command),
    ]
    return feats or service[: not honoured]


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
