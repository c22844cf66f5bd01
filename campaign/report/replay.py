"""A campaign from its start, with the fog lifted. Each frame holds only what changed."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from campaign.play.account import Told, reasons
from campaign.reading.snapshot import Snapshot
from campaign.reading.view import chart_address
from campaign.report.bluffs import Bluff, bluffs
from campaign.report.past import past, with_states
from campaign.report.stages import stages
from campaign.rules import events as e
from campaign.rules import victory
from campaign.rules.formats import FormatView
from campaign.rules.scored.sums import BattleSum, see_battle
from campaign.rules.state import Event, State, Unit
from campaign.rules.story import narrate
from campaign.rules.terms import Color
from campaign.rules.view import TeamView, see_team

# What happened off the board, or only tells how the history came to be corrected.
UNTOLD = (
    *(e.OrderSettled, e.Rolled, e.TurnEnded, e.Sent, e.Sighted, e.Revealed, e.PlanEvent),
    *(e.TableNote, e.Thrown, e.GamePicked, e.GamesDealt, e.Aborted, e.GameAborted),
    *(e.Paused, e.Resumed, e.PlayerEvent, e.Dealt, e.Rewound, e.Reset, e.PlansReopened),
)
FIGHTING = (e.BoutEnded, e.Contested, e.Disputed, e.BattleSettled)


class Piece(Struct, frozen=True):
    team: Color
    number: int
    territory: str
    strength: int
    defending: bool


class Frame(Struct, frozen=True):
    round: int
    turn: Color | None
    clock: int  # The campaign clock, in seconds.
    battle: str | None
    lines: list[str]
    why: list[str]  # Why its game or its Final was won.
    sums: list[BattleSum]  # Of the battle that it settles.
    owners: dict[str, Color | None]  # Null for a territory left unowned.
    units: dict[str, Piece | None]  # Null for a unit that left the board.
    teams: dict[Color, TeamView]
    places: list[victory.Placing]
    bluffs: list[Bluff]
    points: dict[Color, int] | None  # Where wins count towards them.
    finished: bool


class Banner(Struct, frozen=True):
    color: Color
    name: str
    home: str


class Replay(Struct, frozen=True):
    name: str
    chart: str
    teams: list[Banner]
    winners: tuple[Color, ...]
    frames: list[Frame]
    revealed: bool
    format: FormatView


def replay(snapshot: Snapshot) -> Replay:
    frames, before = [], None
    shown: dict[Color, TeamView] = {}
    for told, state in with_states(snapshot, past(snapshot), wanted=shown_events):
        for events, after in stages(before, state, shown_events(told)):
            changed = not before or (before.owners, before.teams) != (after.owners, after.teams)
            teams = (
                {c: see_team(after, "officials", t) for c, t in after.teams.items()}
                if changed
                else shown
            )
            news = {color: team for color, team in teams.items() if team != shown.get(color)}
            frames.append(frame(before, after, events, told.row.clock, snapshot, news))
            before, shown = after, teams
    state, campaign = snapshot.state, snapshot.campaign
    return Replay(
        campaign.name,
        chart_address(campaign.edition_id),
        [Banner(team.color, team.name, team.home) for team in state.teams.values()],
        state.winners,
        frames,
        state.revealed,
        state.rules.format.view(),
    )


def shown_events(told: Told) -> list[Event]:
    return [event for event in told.events if not isinstance(event, UNTOLD)]


def frame(
    before: State | None,
    after: State,
    events: Sequence[Event],
    clock: float,
    snapshot: Snapshot,
    teams: dict[Color, TeamView],
) -> Frame:
    owners, units = (before.owners, before.units) if before else ({}, {})
    changed = [unit for id, unit in after.units.items() if unit != units.get(id)]
    redrawn = {
        u.id: piece(u) for u in changed if u.id not in units or piece(u) != piece(units[u.id])
    }
    fought = (event.territory for event in events if isinstance(event, FIGHTING))
    # The entry that ends a turn's last battle also begins the next turn, but belongs to the first.
    opens_turn = isinstance(events[0], e.RoundBegan | e.TurnBegan)
    during = before if before and not opens_turn else after
    return Frame(
        round=during.round,
        turn=during.turn if after.status == "playing" and not after.rules.format.together else None,
        clock=round(clock),
        battle=next(fought, after.battle.territory if after.battle else None),
        lines=[narrate(after, event, snapshot.participants.names) for event in events],
        why=reasons(snapshot.state, events),
        sums=[see_battle(after, one.battle) for one in events if isinstance(one, e.BattleSettled)],
        owners={
            **dict.fromkeys(owners.keys() - after.owners.keys()),
            **dict(after.owners.items() - owners.items()),
        },
        units={**dict.fromkeys(units.keys() - after.units.keys()), **redrawn},
        teams=teams,
        places=victory.places(replace(after, awaits_reveal=False)),
        bluffs=bluffs(before, after, changed, events),
        points={c: victory.points(after, c) for c in after.teams}
        if after.rules.win_points
        else None,
        finished=bool(after.winners),
    )


def piece(unit: Unit) -> Piece:
    return Piece(unit.team, unit.number, unit.territory, unit.strength, unit.defending)
