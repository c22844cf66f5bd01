"""Upgrading what 0.1.0 stored, for the database's migration and for its exported campaigns.

It kept one line-up and clock for the bout in hand, and one for each bout that had been fought. Both
become game sheets. The shapes here are those of 0.1.0, so later changes cannot affect them.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct

Json = dict[str, Any]
Sheets = dict[int, Json]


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


class Log(Struct):
    entries: list[Entry]


class Export(Struct):
    day: dict[str, Raw]
    entries: Annotated[list[Raw], Meta(min_length=1)]
    bouts: list[Bout]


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
            if event.kind in ("result", "draw") and event.bout:
                sheet = {event.bout.id: fought.get(event.bout.id, {"round": 0})}
                opened[entry.parent] = closed[entry.step] = sheet
    return {**opened, head: in_hand}, closed


def upgraded_export(text: bytes) -> tuple[bytes, Callable[[], Iterator[bytes]]]:
    """The campaign's JSON and the lines of its log, in format 2."""
    entries = msgspec.json.decode(text, type=Log).entries  # Junk is refused before it piles up.
    old = msgspec.json.decode(text, type=Export)
    day = upgraded_day(old.day, bytes(members(old.entries[-1]).get("state", b"{}")))
    opened, closed = sheets_by_step(entries, old.bouts, day["sheets"])

    def lines() -> Iterator[bytes]:
        for step, entry in enumerate(old.entries):
            sheets = {"open_sheets": opened.get(step, {}), "closed_sheets": closed.get(step, {})}
            yield msgspec.json.encode({**members(entry), **sheets})

    return msgspec.json.encode({**members(text), "day": day, "entries": []}), lines


def members(text: bytes | Raw) -> dict[str, Raw]:
    return msgspec.json.decode(text, type=dict[str, Raw])
