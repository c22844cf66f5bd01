"""The history that stands, as the replay and the report read it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from campaign import history
from campaign.models import Seat
from campaign.rules import codec
from campaign.rules.state import Event, State
from campaign.snapshot import Snapshot

NOT_YET = "This shows every secret, so it opens once the campaign is over."
ORDERS = ("move", "defend", "merge", "reinforce")  # What a leader can take back.
BATCH = 200  # States are large, so only this many are in memory at once.


class Happening(NamedTuple):
    step: int
    clock: float
    events: tuple[Event, ...]


def may_look_back(now: Snapshot, seat: Seat) -> bool:
    return seat.official or now.state.status == "finished"


def happenings(now: Snapshot) -> list[Happening]:
    """From the start on, less what was rewound, corrected or taken back."""
    campaign = now.campaign
    stands = set(history.standing(campaign, campaign.head))
    rows = campaign.entries.order_by("step").values_list("step", "kind", "clock", "events")
    kept: dict[int, Happening] = {}
    orders: list[int] = []
    for step, kind, clock, text in rows:
        if step not in stands:
            continue
        events = history.Events.decode(text)
        if kind == "take_back" and orders:
            del kept[orders.pop()]
        elif kept or any(event.kind == "started" for event in events):
            kept[step] = Happening(step, clock, events)
            orders += [step] * (kind in ORDERS)
    return list(kept.values())


def with_states(now: Snapshot, wanted: Sequence[Happening]) -> Iterator[tuple[Happening, State]]:
    """Each with the state that it left."""
    for start in range(0, len(wanted), BATCH):
        batch = wanted[start : start + BATCH]
        entries = now.campaign.entries.filter(step__in=[happening.step for happening in batch])
        states = dict(entries.values_list("step", "state"))
        for happening in batch:
            yield happening, codec.decode(states[happening.step], now.state.board)
