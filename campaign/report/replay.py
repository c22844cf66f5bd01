"""A campaign from its start, with the fog lifted. Each frame holds only what changed."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from campaign.reading.snapshot import Snapshot
from campaign.reading.view import chart_address
from campaign.report.bluffs import Bluff, bluffs
from campaign.report.entries import StandingEntry
from campaign.report.stages import stages
from campaign.report.standing_log import standing_entries, with_states
from campaign.rules import events as e
from campaign.rules import victory
from campaign.rules.state import Event, State, Unit
from campaign.rules.story import narrate
from campaign.rules.terms import Color

# What happened off the board, or only tells how the history came to be corrected.
UNTOLD = (
    *(
        e.OrderSettled,
        e.Rolled,
        e.TurnEnded,
        e.Sent,
        e.Sighted,
        e.TableNote,
        e.Thrown,
        e.GamePicked,
    ),
    *(
        e.Aborted,
        e.Paused,
        e.Resumed,
        e.PlayerEvent,
        e.Dealt,
        e.Revealed,
        e.PlanEvent,
        e.PlansReopened,
        e.GamesDealt,
        e.GameAborted,
    ),
    *(e.Rewound, e.Reset, e.Rescored, e.Dropped),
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
    owners: dict[str, Color | None]  # Null for a territory left unowned.
    units: dict[str, Piece | None]  # Null for a unit that left the board.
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
    scored: bool


def replay(snapshot: Snapshot) -> Replay:
    frames, before, names = [], None, snapshot.participants.names
    for entry, state in with_states(
        snapshot, [h for h in standing_entries(snapshot) if shown_events(h)]
    ):
        for events, after in stages(before, state, shown_events(entry)):
            frames.append(frame(before, after, events, entry.clock, names))
            before = after
    teams = [Banner(team.color, team.name, team.home) for team in snapshot.state.teams.values()]
    campaign = snapshot.campaign
    return Replay(
        campaign.name,
        chart_address(campaign.edition_id),
        teams,
        snapshot.state.winners,
        frames,
        snapshot.state.revealed,
        snapshot.state.rules.scored,
    )


def shown_events(entry: StandingEntry) -> list[Event]:
    return [event for event in entry.events if not isinstance(event, UNTOLD)]


def frame(
    before: State | None,
    after: State,
    events: Sequence[Event],
    clock: float,
    names: Mapping[int, str],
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
        turn=during.turn if after.status == "playing" and not after.rules.together else None,
        clock=round(clock),
        battle=next(fought, after.battle.territory if after.battle else None),
        lines=[narrate(after, event, names) for event in events],
        owners={
            **dict.fromkeys(owners.keys() - after.owners.keys()),
            **dict(after.owners.items() - owners.items()),
        },
        units={**dict.fromkeys(units.keys() - after.units.keys()), **redrawn},
        bluffs=bluffs(before, after, changed, events),
        points={c: victory.points(after, c) for c in after.teams}
        if after.rules.win_points
        else None,
        finished=bool(after.winners),
    )


def piece(unit: Unit) -> Piece:
    return Piece(unit.team, unit.number, unit.territory, unit.strength, unit.defending)
