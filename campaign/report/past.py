"""The account of the history that stands, with its boards, as the replay and the report read it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import dropwhile

from msgspec.structs import replace

from campaign.play.account import Told
from campaign.reading import history
from campaign.reading.snapshot import Snapshot
from campaign.rules import codec
from campaign.rules import events as e
from campaign.rules.scored import final, results
from campaign.rules.state import Event, State
from campaign.rules.terms import Color

ORDERS = ("move", "defend", "merge", "reinforce")  # What a leader can take back.
BATCH = 200  # States are large, so only this many are in memory at once.


def past(snapshot: Snapshot) -> list[Told]:
    """From the start on, less the orders that were taken back, and the news of corrections."""
    kept: dict[int, Told] = {}
    orders: list[int] = []
    entries = (told for told in history.told(snapshot) if told.events)
    for place, told in enumerate(dropwhile(lambda told: not told.has(e.Started), entries)):
        if told.has(e.TookBack | e.Unplanned) and orders:
            del kept[orders.pop()]
            continue
        if told.corrects and not told.has(e.Amended):  # An amendment explains new strengths.
            told.take(e.GameEnded | e.Rescored | e.Dropped)
        kept[place] = told
        orders += [place] * (told.row.kind in ORDERS)
    return list(kept.values())


def with_states(
    snapshot: Snapshot, entries: Sequence[Told], wanted: Callable[[Told], object]
) -> Iterator[tuple[Told, State]]:
    """Each that is wanted, with the state that it left."""
    wins, chosen = Counter[Color](), []
    for told in entries:
        wins = wins + Counter(team for event in told.events for team in winners(event))
        chosen += [(told, wins)] * bool(wanted(told))
    for start in range(0, len(chosen), BATCH):
        batch = chosen[start : start + BATCH]
        stored = snapshot.campaign.entries.filter(step__in=[told.board for told, _ in batch])
        states = dict(stored.values_list("step", "state"))
        for told, wins in batch:
            state = codec.decode(states[told.board], snapshot.state.board)
            yield told, as_corrected(state, wins, snapshot.state)


def as_corrected(then: State, wins: Counter[Color], now: State) -> State:
    """A late correction changes the wins and the Finals of all the states since its game."""
    for color in then.teams:
        then = then.with_team(color, wins=wins[color])
    decided = sum(bool(one.winners) for one in then.finals)
    then = final.recount(replace(then, finals=now.finals[:decided] + then.finals[decided:]))
    return replace(then, winners=then.winners and now.winners)


def winners(event: Event) -> list[Color]:
    if isinstance(event, e.GameEnded):
        return results.winners(event.game) * event.game.earns
    return [event.team] if isinstance(event, e.BoutWon) else []
