"""The report of a campaign: how the teams fared, each battle, and each player."""

from collections.abc import Iterable, Mapping
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from campaign.reading import history
from campaign.reading.snapshot import Snapshot
from campaign.report.awards import Award, awards
from campaign.report.entries import StandingEntry
from campaign.report.records import Record, records
from campaign.report.rounds import RoundReport, duration, scored_rounds
from campaign.report.standing_log import standing_entries, with_states
from campaign.rules import events as e
from campaign.rules import ownership, victory
from campaign.rules.state import Bout, Event, State
from campaign.rules.story import narrate
from campaign.rules.terms import Color

UNFINISHED = "It was not fought to its end."
PLAY = e.Moved | e.Defended | e.Merged | e.TurnEnded | e.PlansCarriedOut


class Point(Struct, frozen=True):
    """The standings at the start, or after a turn. With orders together, a round is one turn."""

    rounds: float  # Played so far: 1.5 is half-way through round 2.
    seconds: int
    territories: dict[Color, int]
    strength: dict[Color, int]
    points: dict[Color, int]


class Fought(Struct, frozen=True):
    bout: Bout
    winner: Color | None
    seconds: int  # 0 if its clock was never started.
    text: str

    @property
    def duration(self) -> str:
        return duration(self.seconds)


class BattleReport(Struct):
    round: int
    territory: str
    attacker: Color
    defender: Color
    bouts: list[Fought] = []
    incidents: list[str] = []
    winner: Color | None = None
    verdict: str = UNFINISHED
    meeting: int | None = None  # In a season, that of its last bout.


class Standing(Struct, frozen=True):
    color: Color
    name: str
    won: bool
    out: bool
    territories: int
    strength: int
    battles_won: int
    bouts_won: int
    games_won: int  # Scored games.
    points: int


class Report(Struct, frozen=True):
    name: str
    created: datetime
    verdict: str | None  # Null until the campaign is over.
    rounds: int
    seconds: int
    teams: list[Standing]  # Best first.
    points: list[Point]
    battles: list[BattleReport]  # Those fought in bouts. Scored ones are in `scored_rounds`.
    players: list[Record]
    scored: bool
    win_points: int
    scored_rounds: list[RoundReport]
    awards: list[Award]  # Empty until the campaign is over.


def report(snapshot: Snapshot) -> Report:
    past, state = standing_entries(snapshot), snapshot.state
    events = [event for entry in past for event in entry.events]
    rows = snapshot.campaign.games.values_list("number", "seconds", "meeting__number")
    fought = battles(state, events, {id: (seconds, meeting) for id, seconds, meeting in rows})
    ends = [narrate(state, event, {}) for event in events if isinstance(event, e.Won | e.Shared)]
    last = point(
        state, snapshot.day.campaign_clock.used if state.winners else clock(past), ended=True
    )
    opening = e.RoundBegan if state.rules.together else e.TurnBegan
    points, settled = [], []
    for entry, then in with_states(snapshot, [entry for entry in past if entry.has(opening)]):
        points.append(point(then, entry.clock))
        settled += [then] * bool(then.settled)
    campaign = snapshot.campaign
    played = history.played(campaign, history.standing(campaign, campaign.head))
    rounds = scored_rounds([*settled, state], played)
    count = rounds_played(state, events, rounds)
    points = [one for one in points if one.rounds < count]
    points.append(replace(last, rounds=min(last.rounds, count)))
    return Report(
        name=snapshot.campaign.name,
        created=snapshot.campaign.created,
        verdict=ends[-1] if ends and state.winners else None,
        rounds=count,
        seconds=last.seconds,
        teams=standings(state, last, fought, rounds),
        points=points if past else [],
        battles=fought,
        players=records(snapshot),
        scored=state.rules.scored,
        win_points=state.rules.win_points,
        scored_rounds=rounds,
        awards=awards(snapshot) if state.winners else [],
    )


def rounds_played(state: State, events: list[Event], scored: list[RoundReport]) -> int:
    """A round that had only just begun when the organiser ended the campaign does not count."""
    if not state.winners:
        return state.round
    if scored:
        return scored[-1].round
    latest = next((event for event in events[::-1] if isinstance(event, e.RoundBegan | PLAY)), None)
    return max(1, state.round - isinstance(latest, e.RoundBegan))


def clock(past: list[StandingEntry]) -> float:
    return past[-1].clock if past else 0


def point(state: State, seconds: float, ended: bool = False) -> Point:
    order = (state.turn,) if state.rules.together else state.order
    played = state.round - 1 + (order.index(state.turn) + ended) / len(order) if state.round else 0
    return Point(
        round(played, 2),
        round(seconds),
        territories={color: ownership.territories_of(state, color) for color in state.teams},
        strength={color: sum(u.strength for u in state.units_of(color)) for color in state.teams},
        points={color: victory.points(state, color) for color in state.teams},
    )


def battles(
    state: State, events: Iterable[Event], bouts: Mapping[int, tuple[float, int | None]]
) -> list[BattleReport]:
    """`bouts` gives each bout's seconds and meeting."""
    found: list[BattleReport] = []
    if state.rules.scored:
        return found
    in_round = 0
    for event in events:
        match event:
            case e.RoundBegan():
                in_round = event.round
            case e.BattleBegan():
                place = state.board.names[event.territory]
                found.append(BattleReport(in_round, place, event.team, event.rival))
            case e.BoutEnded():
                winner = event.team if isinstance(event, e.BoutWon) else None
                seconds, found[-1].meeting = bouts.get(event.bout.id, (0, None))
                text = narrate(state, event, {})
                found[-1].bouts.append(Fought(event.bout, winner, round(seconds), text))
            case e.Retreated() | e.Surrendered() | e.Unmasked() | e.Trapped() | e.FellBack():
                found[-1].incidents.append(narrate(state, event, {}))
            case e.Taken() | e.Held():
                found[-1].verdict, found[-1].winner = narrate(state, event, {}), event.team
            case e.Stalemate() | e.NoWinner():
                found[-1].verdict = narrate(state, event, {})
            case e.Out() if found:
                knocked_out(state, found[-1], event)
    return found


def knocked_out(state: State, battle: BattleReport, event: e.Out) -> None:
    """The last battle of a campaign has no verdict of its own: a team going out ends both."""
    if battle.verdict == UNFINISHED and event.team in (battle.attacker, battle.defender):
        battle.verdict = narrate(state, event, {})
        rival = battle.defender if event.team == battle.attacker else battle.attacker
        battle.winner = None if state.teams[rival].out else rival


def standings(
    state: State, last: Point, fought: list[BattleReport], rounds: list[RoundReport]
) -> list[Standing]:
    winners = [b.winner for b in fought] + [b.winner for one in rounds for b in one.battles]
    teams = (
        Standing(
            color,
            team.name,
            won=color in state.winners,
            out=team.out,
            territories=last.territories[color],
            strength=last.strength[color],
            battles_won=winners.count(color),
            bouts_won=sum(bout.winner == color for battle in fought for bout in battle.bouts),
            games_won=sum(color in game.winners for one in rounds for game in one.games),
            points=last.points[color],
        )
        for color, team in state.teams.items()
    )
    return sorted(teams, key=lambda t: (not t.won, t.out, -t.points, -t.strength))
