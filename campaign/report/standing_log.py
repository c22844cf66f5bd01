"""The history that stands, as the replay and the report read it."""

from collections.abc import Iterator, Sequence

from campaign.reading import history
from campaign.reading.snapshot import Snapshot
from campaign.report.entries import StandingEntry
from campaign.report.rescoring import as_rescored
from campaign.rules import codec
from campaign.rules.events import Started
from campaign.rules.state import State

ORDERS = ("move", "defend", "merge", "reinforce")  # What a leader can take back.
BATCH = 200  # States are large, so only this many are in memory at once.


def standing_entries(snapshot: Snapshot) -> list[StandingEntry]:
    """From the start on, less what was rewound, corrected or taken back."""
    campaign = snapshot.campaign
    stands = set(history.standing(campaign, campaign.head))
    rows = campaign.entries.order_by("step").values_list("step", "kind", "clock", "events")
    amended = history.amended(campaign, stands)
    kept: dict[int, StandingEntry] = {}
    orders: list[int] = []
    for step, kind, clock, text in rows:
        if step not in stands:
            continue
        events = history.as_amended(history.Events.decode(text), amended)
        if kind == "take_back" and orders:
            del kept[orders.pop()]
        elif kept or any(isinstance(event, Started) for event in events):
            kept[step] = StandingEntry(step, clock, events)
            orders += [step] * (kind in ORDERS)
    if snapshot.state.rules.scored:
        return as_rescored(kept.values(), history.played(campaign, stands))
    return list(kept.values())


def with_states(
    snapshot: Snapshot, wanted: Sequence[StandingEntry]
) -> Iterator[tuple[StandingEntry, State]]:
    """Each with the state that it left."""
    for start in range(0, len(wanted), BATCH):
        batch = wanted[start : start + BATCH]
        entries = snapshot.campaign.entries.filter(step__in=[entry.step for entry in batch])
        states = dict(entries.values_list("step", "state"))
        for entry in batch:
            state = codec.decode(states[entry.step], snapshot.state.board)
            if entry.wins is not None:
                for color in state.teams:
                    state = state.with_team(color, wins=entry.wins.get(color, 0))
            yield entry, state
