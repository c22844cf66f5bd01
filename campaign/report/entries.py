"""One entry of the log, as the replay and the report read it."""

from collections.abc import Mapping
from types import UnionType
from typing import NamedTuple

from campaign.rules.state import Event
from campaign.rules.terms import Color


class StandingEntry(NamedTuple):
    step: int
    clock: float
    events: tuple[Event, ...]
    wins: Mapping[Color, int] | None = None  # Of the scored games so far, as last corrected.

    def has(self, kind: type[Event] | UnionType) -> bool:
        return any(isinstance(event, kind) for event in self.events)
