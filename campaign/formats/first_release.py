"""Upgrading what 0.1.0 stored, for the database's migration and for its exported campaigns.

It kept one line-up and clock for the bout in hand, and one for each bout that had been fought. Both
become game sheets. The shapes here are those of 0.1.0, so later changes cannot affect them.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import msgspec
from msgspec import Raw, Struct

Json = dict[str, Any]
Sheets = dict[int, Json]
ENDINGS = ("result", "draw")


class Numbered(Struct):
    id: int


class Event(Struct):
    kind: str
    bout: Numbered | None = None


class State(Struct):
    round: int = 0
    bout: Numbered | None = None


class Stored(Struct):
    state: State


class Entry(Struct):
    step: int
    parent: int | None
    events: list[Event]


class Bout(Struct):
    number: int
    round: int
    lineup: Raw
    seconds: float


def upgraded_day(day: Mapping[str, Raw], stored_state: bytes | str) -> Json:
    state, rest = msgspec.json.decode(stored_state, type=Stored).state, dict(day)
    sheet: Json = {"lineup": rest.pop("lineup", []), "clock": rest.pop("bout_clock", {})}
    sheets = {state.bout.id: {"round": state.round, **sheet}} if state.bout else {}
    return {**rest, "format": 2, "sheets": sheets}


def sheets_by_step(
    entries: Iterable[Entry], bouts: Iterable[Bout], in_hand: Sheets
) -> tuple[dict[int | None, Sheets], dict[int, Sheets]]:
    """The open and the closed sheets. The entry before a result held that bout's sheet open."""
    fought = {
        bout.number: {"round": bout.round, "lineup": bout.lineup, "clock": {"used": bout.seconds}}
        for bout in bouts
    }
    opened: dict[int | None, Sheets] = {}
    closed, head = {}, 0
    for entry in entries:
        head = entry.step
        for event in entry.events:
            if event.kind in ENDINGS and event.bout:
                sheet = {event.bout.id: fought.get(event.bout.id, {"round": 0})}
                opened[entry.parent] = closed[entry.step] = sheet
    return {**opened, head: in_hand}, closed


class Export:
    """Gathers what the upgrade needs of an export, as its entries and bouts go by."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.bouts: list[Bout] = []
        self.last = b"{}"

    def add_entry(self, text: bytes) -> None:
        entry = msgspec.json.decode(text, type=Entry)
        endings = [event for event in entry.events if event.kind in ENDINGS and event.bout]
        self.entries.append(Entry(entry.step, entry.parent, endings[-1:]))
        self.last = text

    def add_bout(self, text: bytes) -> None:
        self.bouts.append(msgspec.json.decode(text, type=Bout))

    def day(self, old: bytes | Raw) -> Json:
        return upgraded_day(members(old), bytes(members(self.last).get("state", b"{}")))

    def lines(self, entries: Iterable[bytes], day: Json) -> Iterator[bytes]:
        """The lines of the log, in format 2."""
        opened, closed = sheets_by_step(self.entries, self.bouts, day["sheets"])
        for step, entry in enumerate(entries):
            sheets = {"open_sheets": opened.get(step, {}), "closed_sheets": closed.get(step, {})}
            yield msgspec.json.encode({**members(entry), **sheets})


def members(text: bytes | Raw) -> dict[str, Raw]:
    return msgspec.json.decode(text, type=dict[str, Raw])
