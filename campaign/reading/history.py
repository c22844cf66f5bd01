"""Reading a campaign's log."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

import msgspec
from django.db.models import Q, QuerySet
from msgspec import Struct
from msgspec.structs import replace

from campaign.day.commands import Correct, CorrectGame
from campaign.day.game_sheets import GameSheet, GameSheets, Result
from campaign.models import Campaign, Entry, Seat
from campaign.models.play import ENTRY_FORMAT
from campaign.play import account
from campaign.play.account import Row, Told
from campaign.reading.snapshot import Snapshot, board
from campaign.reading.view import viewer
from campaign.rules import codec, fog
from campaign.rules.commands import Void
from campaign.rules.events import AnyEvent, TableNote
from campaign.rules.refusal import Refusal
from campaign.rules.state import Bout, ScoredGame, State
from campaign.rules.story import Line, line
from campaign.tabletop import frame

Events = msgspec.json.Decoder(tuple[AnyEvent, ...])
Sheets = msgspec.json.Decoder[dict[int, GameSheet]](GameSheets)
ENTRIES_AT_ONCE = 100  # Each may hold a line-up of hundreds.
CORRECTIONS = [kind.__struct_config__.tag for kind in (Correct, CorrectGame, Void)]


class LogEntry(Struct, frozen=True):
    """One entry of the log, as its reader may know it. One that is partly undone comes twice."""

    version: int
    step: int
    by: str
    lines: list[Line]
    undone: bool  # By a rewind or a correction.
    at: datetime | None  # For the officials' timeline.
    why: list[str] = []  # Why its game or its Final was won.
    corrected: bool = False  # Its result is told as it was corrected later.
    take_back: Correct | CorrectGame | Void | None = None  # What puts a correction back.


class TablePosition(Struct, frozen=True):
    """One position of a table game, and what led to it."""

    table: frame.TableView
    lines: list[str]


class Played(NamedTuple):
    """A bout or a scored game that is over, as last corrected."""

    result: Result
    sheet: GameSheet


Games = dict[int, Played]  # By id, oldest first.


def entries_to(campaign: Campaign, head: int) -> QuerySet[Entry]:
    entries = campaign.entries.filter(step__lte=head).order_by("step")
    if entries.exclude(format=ENTRY_FORMAT).exists():
        raise Refusal("This campaign’s log is from another version of Laser/WAR. Update it.")
    return entries


def chain(campaign: Campaign, head: int) -> list[int]:
    """The steps of the history that leads to this one, oldest first."""
    return account.chain(dict(entries_to(campaign, head).values_list("step", "parent")), head)


def rows(campaign: Campaign) -> list[Row]:
    stored = entries_to(campaign, campaign.head).values_list(*Row.__struct_fields__)
    return [Row(*fields[:-1], Events.decode(fields[-1])) for fields in stored]  # type: ignore[call-arg]


def told(snapshot: Snapshot) -> list[Told]:
    return account.account(rows(snapshot.campaign), snapshot.campaign.head, snapshot.state)


def state_of(campaign: Campaign, entry: Entry) -> State:
    return codec.decode(entry.state, board(campaign.edition_id))


def games(campaign: Campaign, head: int) -> Games:
    """Every result that stands in the history that leads to this step."""
    steps, sheets, found = set(chain(campaign, head)), dict[int, GameSheet](), {}
    ending = campaign.entries.filter(~Q(closed_sheets="{}") | Q(kind__in=CORRECTIONS))
    stored = ending.order_by("step").values_list("step", "events", "closed_sheets")
    for step, events, closed in stored.iterator(ENTRIES_AT_ONCE):
        if step in steps and (ended := account.result_in(Events.decode(events))):
            sheets |= Sheets.decode(closed)
            id, result = ended
            found[id] = Played(result, sheets[id])
    return found


def story(snapshot: Snapshot, seat: Seat, after: int = -1) -> list[LogEntry]:
    """The entries since a version that have anything to tell this seat."""
    since = sorted(
        (one for one in told(snapshot) if one.row.version > after), key=lambda one: one.row.step
    )
    return [entry for one in since for entry in as_heard(snapshot, seat, one)]


def as_heard(snapshot: Snapshot, seat: Seat, told: Told) -> Iterator[LogEntry]:
    state, names, row = snapshot.state, snapshot.participants.names, told.row
    who, when = viewer(seat), row.at if seat.official else None
    for undone, events in (True, told.undone), (False, told.events):
        if lines := [
            line(state, row.version, one, names) for one in events if fog.hears(state, who, one)
        ]:
            entry = LogEntry(row.version, row.step, row.by, lines, undone, when)
            yield (
                entry
                if undone
                else replace(
                    entry,
                    why=account.reasons(state, events),
                    corrected=told.corrected,
                    take_back=correction_to(told.was) if told.was else None,
                )
            )


def correction_to(was: Bout | ScoredGame) -> Correct | CorrectGame | Void:
    if isinstance(was, Bout):
        return Correct(was.id, was.attacker_left, was.defender_left, was.ending)
    if not was.scores:
        return Void(was.id)
    return CorrectGame(was.id, dict(was.scores), {team: n for team, n in was.players.items() if n})


def table_game(snapshot: Snapshot, bout: int | None) -> list[TablePosition]:
    stands = set(chain(snapshot.campaign, snapshot.campaign.head))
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
