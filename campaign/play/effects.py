"""What a referee must be told before confirming, in words that leaders may read too."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from campaign.rules import events as e
from campaign.rules.state import Event, State
from campaign.rules.story import narrate
from campaign.rules.words import counted


class Effects(Struct, frozen=True, kw_only=True):
    dropped: list[str] = []  # The commands, and the games under way, that would be undone.
    why_dropped: str | None = None  # Why later play cannot stand after a correction.
    amends: bool = False  # Later play cannot stand, so without `drop` only the record changes.
    to_adjust: list[str] = []  # What that leaves for the referee to adjust.
    altered: list[str] = []  # The bouts that stand as played, though a unit had another strength.
    exceptions: list[str] = []  # The rules that a correction bends, to keep later play.


def in_words(state: State, events: Iterable[Event]) -> str:
    """A command, by the first thing that everybody heard of it."""
    return next((narrate(state, one, {}) for one in events if not one.secret), "A secret choice.")


def interrupted(state: State, id: int) -> str:
    noun = state.rules.format.game.capitalize()
    return f"{noun} {id}, which is under way: its clock, its line-up and what was counted in it."


def warnings(before: State, after: State, events: Iterable[Event]) -> Iterator[str]:
    """Warn of the effects that no later correction can put right."""
    for color, team in after.teams.items():
        if team.out and not before.teams[color].out:
            ghosts = " Any ghosts of theirs leave the board for all to see, so check it first."
            secret = after.rules.fog and (after.rules.ghosts or after.positioned)
            yield f"This puts {team} out of the campaign.{ghosts * bool(secret)}"
    for cut in (event for event in events if isinstance(event, e.PlanCut)):
        orders = counted(cut.orders, "order")
        yield f"The plan of {after.teams[cut.team]} loses {orders}, and must be ended again."
