"""Reading a campaign's log."""

from collections.abc import Collection, Mapping
from datetime import datetime

import msgspec
from msgspec import Struct

from campaign.day import commands as d
from campaign.day.game_sheets import GameSheet, GameSheets
from campaign.models import Campaign, Entry, Seat
from campaign.models.play import ENTRY_FORMAT
from campaign.reading.snapshot import Snapshot, board
from campaign.reading.view import viewer
from campaign.rules import codec, fog
from campaign.rules import commands as c
from campaign.rules.classic.bouts import fates, verdict
from campaign.rules.events import AnyEvent, BoutEnded, GameEnded, Rescored, TableNote
from campaign.rules.refusal import Refusal
from campaign.rules.state import Event, ScoredGame, State
from campaign.rules.story import Line, line
from campaign.tabletop import frame

Events = msgspec.json.Decoder(tuple[AnyEvent, ...])
Sheets = msgspec.json.Decoder[dict[int, GameSheet]](GameSheets)
# What these commands change is no part of the board, so it outlasts any rewind or correction.
LASTING = {
    kind.__struct_config__.tag
    for kind in (
        *(d.AddPlayers, d.ChangePlayer, d.DealTeams, d.HandOver, d.Pause, d.Resume),
        *(d.CheckIn, d.SetMeetings, d.OpenMeeting, d.CloseMeeting),
    )
}
GAME_ENDINGS = {
    kind.__struct_config__.tag for kind in (c.EnterScores, c.Void, c.ThrowScores, d.CorrectGame)
}


class LogEntry(Struct, frozen=True):
    """One entry of the log, as its reader may know it."""

    version: int
    step: int
    by: str
    lines: list[Line]
    undone: bool  # By a rewind or a correction.
    at: datetime | None  # For the officials' timeline.


class TablePosition(Struct, frozen=True):
    """One position of a table game, and what led to it."""

    table: frame.TableView
    lines: list[str]


class Fought(Struct, frozen=True):
    """A bout whose result stands, and the step that entered it."""

    step: int
    result: BoutEnded
    sheet: GameSheet


class Played(Struct, frozen=True):
    """A scored game that is over, as last corrected."""

    game: ScoredGame
    sheet: GameSheet


Games = dict[int, tuple[BoutEnded | ScoredGame, GameSheet]]  # Bouts and scored games, by id.


def standing(campaign: Campaign, head: int) -> list[int]:
    """The steps of the history that leads to this one, oldest first."""
    rows = campaign.entries.filter(step__lte=head).values_list("step", "parent", "format")
    if any(format != ENTRY_FORMAT for *_, format in rows):
        raise Refusal("This campaign’s log is from another version of Laser/WAR. Update it.")
    parents = {step: parent for step, parent, _ in rows}
    steps = [head]
    while (parent := parents[steps[-1]]) is not None:
        steps.append(parent)
    return steps[::-1]


def state_of(campaign: Campaign, entry: Entry) -> State:
    return codec.decode(entry.state, board(campaign.edition_id))


def fought(campaign: Campaign, stands: Collection[int]) -> dict[int, Fought]:
    """The bouts that these steps ended, by id, oldest first."""
    steps = set(stands)
    amendments = amended(campaign, steps)
    closing = campaign.entries.exclude(closed_sheets="{}").order_by("step")
    return {
        event.bout.id: Fought(step, event, Sheets.decode(sheets)[event.bout.id])
        for step, events, sheets in closing.values_list("step", "events", "closed_sheets")
        if step in steps
        for event in as_amended(Events.decode(events), amendments)
        if isinstance(event, BoutEnded)
    }


def played(campaign: Campaign, stands: Collection[int]) -> dict[int, Played]:
    """The scored games that these steps ended, by id, oldest first."""
    steps, sheets, found = set(stands), dict[int, GameSheet](), {}
    ending = campaign.entries.filter(kind__in=GAME_ENDINGS).order_by("step")
    for step, events, closed in ending.values_list("step", "events", "closed_sheets"):
        if step in steps:
            sheets |= Sheets.decode(closed)
            for event in Events.decode(events):
                if isinstance(event, GameEnded):
                    found[event.game.id] = Played(event.game, sheets[event.game.id])
    return found


def games(campaign: Campaign, head: int) -> Games:
    """Every result that stands in the history that leads to this step."""
    stands = standing(campaign, head)
    bouts: Games = {id: (one.result, one.sheet) for id, one in fought(campaign, stands).items()}
    return bouts | {id: (one.game, one.sheet) for id, one in played(campaign, stands).items()}


def amended(campaign: Campaign, stands: Collection[int]) -> dict[int, Event]:
    """Results corrected in the record alone. No other correction keeps a command."""
    amending = campaign.entries.filter(kind="correct").exclude(command="").order_by("step")
    return {
        event.bout.id: verdict(event.bout, *fates(event.bout))
        for step, events in amending.values_list("step", "events")
        if step in stands
        for event in Events.decode(events)
        if isinstance(event, Rescored)
    }


def as_amended(events: tuple[Event, ...], amendments: Mapping[int, Event]) -> tuple[Event, ...]:
    return tuple(
        amendments.get(event.bout.id, event) if isinstance(event, BoutEnded) else event
        for event in events
    )


def story(snapshot: Snapshot, seat: Seat, after: int = -1) -> list[LogEntry]:
    """The entries since a version that have anything to tell this seat."""
    stands = set(standing(snapshot.campaign, snapshot.campaign.head))
    names, who = snapshot.participants.names, viewer(seat)
    entries = snapshot.campaign.log.filter(version__gt=after)
    fields = ("version", "step", "by", "kind", "command", "seed", "events", "at")
    rows = entries.order_by("step").values_list(*fields, named=True)
    # A command that a correction gave again is told once: as it stands, or else as last given.
    once = {
        (row.seed, row.at, row.command): row
        for row in sorted(rows, key=lambda row: row.step in stands)
    }
    shown, amendments = [], amended(snapshot.campaign, stands)
    for row in sorted(once.values(), key=lambda row: row.step):
        events = as_amended(Events.decode(row.events), amendments if row.step in stands else {})
        heard = [event for event in events if fog.hears(snapshot.state, who, event)]
        if heard:
            lines = [line(snapshot.state, row.version, event, names) for event in heard]
            undone = row.step not in stands and row.kind not in LASTING
            when = row.at if seat.official else None
            shown.append(LogEntry(row.version, row.step, row.by, lines, undone, when))
    return shown


def table_game(snapshot: Snapshot, bout: int | None) -> list[TablePosition]:
    stands = set(standing(snapshot.campaign, snapshot.campaign.head))
    positions: list[TablePosition] = []
    last = None
    for entry in snapshot.campaign.log.order_by("step").iterator():
        table = state_of(snapshot.campaign, entry).table if entry.step in stands else None
        if table and table.bout == bout and (entry.kind == "play" or table != last):
            if entry.kind in ("pick_game", "play_again"):  # A fresh table has been laid.
                positions = []
            last = table
            notes = [
                event.note for event in Events.decode(entry.events) if isinstance(event, TableNote)
            ]
            positions.append(TablePosition(frame.see(table, "replay"), notes))
    current = snapshot.state.table
    in_play = current and current.bout == bout and not current.outcome
    if in_play or not positions:
        raise Refusal("Only a table game that is over can be replayed.")
    return positions
