"""The report of a campaign: how the teams fared, each battle, and each player."""

from collections.abc import Iterable
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from campaign.reading import history
from campaign.reading.snapshot import Snapshot
from campaign.report.awards import Award, awards
from campaign.report.past import past, with_states
from campaign.report.records import Record, records
from campaign.report.rounds import RoundReport, duration, scored_rounds
from campaign.rules import events as e
from campaign.rules import ownership, victory
from campaign.rules.formats import FormatView
from campaign.rules.scored.final_view import MeetingWon, see_meetings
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


class Fought(Struct):
    bout: Bout
    winner: Color | None
    seconds: int  # 0 if its clock was never started.
    text: str
    note: str | None = None  # If it was corrected too late for the map.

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
    place: int  # Equals share one.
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
    format: FormatView
    win_points: int
    scored_rounds: list[RoundReport]
    meetings_won: list[MeetingWon]  # In a season with Finals.
    awards: list[Award]  # Empty until the campaign is over.


def report(snapshot: Snapshot) -> Report:
    entries, state = past(snapshot), snapshot.state
    events = [event for told in entries for event in told.events]
    played = history.games(snapshot.campaign, snapshot.campaign.head)
    fought = battles(state, events, played)
    ends = [narrate(state, event, {}) for event in events if isinstance(event, e.Won | e.Shared)]
    so_far = entries[-1].row.clock if entries else 0
    last = point(state, snapshot.day.campaign_clock.used if state.winners else so_far, ended=True)
    opening = e.RoundBegan if state.rules.format.together else e.TurnBegan
    openings = with_states(snapshot, entries, wanted=lambda told: told.has(opening))
    points = [point(then, told.row.clock) for told, then in openings]
    rounds = scored_rounds(state, events, played)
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
        points=points if entries else [],
        battles=fought,
        players=records(snapshot),
        format=state.rules.format.view(),
        win_points=state.rules.win_points,
        scored_rounds=rounds,
        meetings_won=see_meetings(state),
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


def point(state: State, seconds: float, ended: bool = False) -> Point:
    order = (state.turn,) if state.rules.format.together else state.order
    played = state.round - 1 + (order.index(state.turn) + ended) / len(order) if state.round else 0
    return Point(
        round(played, 2),
        round(seconds),
        territories={color: ownership.territories_of(state, color) for color in state.teams},
        strength={color: sum(u.strength for u in state.units_of(color)) for color in state.teams},
        points={color: victory.points(state, color) for color in state.teams},
    )


def battles(state: State, events: Iterable[Event], played: history.Games) -> list[BattleReport]:
    found: list[BattleReport] = []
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
                sheet, text = played[event.bout.id].sheet, narrate(state, event, {})
                found[-1].meeting = sheet.meeting
                found[-1].bouts.append(Fought(event.bout, winner, round(sheet.clock.used), text))
            case _ if not found:  # Scored battles have no beginning, and are told by their sums.
                pass
            case e.MapKept():
                found[-1].bouts[-1].note = narrate(state, event, {})
            case e.Retreated() | e.Surrendered() | e.Unmasked() | e.Trapped() | e.FellBack():
                found[-1].incidents.append(narrate(state, event, {}))
            case e.Taken() | e.Held():
                found[-1].verdict, found[-1].winner = narrate(state, event, {}), event.team
            case e.Stalemate() | e.NoWinner():
                found[-1].verdict = narrate(state, event, {})
            case e.Out():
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
    places = {one.team: one.place for one in victory.places(replace(state, awaits_reveal=False))}
    return [
        Standing(
            place,
            color,
            state.teams[color].name,
            won=color in state.winners,
            out=state.teams[color].out,
            territories=last.territories[color],
            strength=last.strength[color],
            battles_won=winners.count(color),
            bouts_won=sum(bout.winner == color for battle in fought for bout in battle.bouts),
            games_won=sum(color in game.winners for one in rounds for game in one.games),
            points=last.points[color],
        )
        for color, place in places.items()
    ]
