"""The ways to play. A campaign's rules choose one, and everything else asks that object.

A format holds what its sections of the rulebook change in the rules that all formats share. What it
does besides is in its own package, which the engine enters by the phases that are named here.
"""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Literal, TypeVar

from msgspec import Struct

T = TypeVar("T")
FormatId = Literal["classic", "everybody"]
Opening = Literal["turn", "round", "scored_round"]


class FormatView(Struct, frozen=True):
    id: FormatId
    name: str
    game: str  # What one game on the field is called.
    games: str
    together: bool  # All teams plan at once.
    head_counts: bool  # A unit's strength is a number of players.


class Format:
    """The author's game, in which teams take turns and battles are fought as bouts."""

    id: FormatId = "classic"
    name, game, games = "Classic", "bout", "bouts"
    together, head_counts = False, True
    opens_round: Opening = "turn"
    follows_plans: Literal["arrivals", "engagement"] = "arrivals"
    full_strength: int | None = None  # Unless it is set, the number of a team's players (1.1).
    income = 0  # The replacements that a team earns besides its continents' (3.1).
    knocks_out = True  # 8.1 and 8.2

    def view(self) -> FormatView:
        return FormatView(
            self.id, self.name, self.game, self.games, self.together, self.head_counts
        )

    def round_order(self, order: tuple[T, ...], round: int) -> tuple[T, ...]:
        return order

    def later_turns(self, order: Sequence[T], turn: T) -> Sequence[T]:
        """The teams that have yet to take their turn in this round."""
        return order[order.index(turn) + 1 :]

    def starting_strength(self, full: int) -> int:
        return full

    def is_walked_into(self, owner: str | None) -> bool:
        """Whether land of this owner goes to a team that stands there alone (2.1)."""
        return True

    def defended_land(self, owners: Mapping[str, str], team: str) -> set[str]:
        """The land that ends this team's move even when no unit stands there."""
        return set()


class Together(Format):
    """Section 11: all teams plan at once, and the bouts follow."""

    together = True
    opens_round: Opening = "round"

    def round_order(self, order: tuple[T, ...], round: int) -> tuple[T, ...]:
        return order[::-1] if round and round % 2 == 0 else order

    def later_turns(self, order: Sequence[T], turn: T) -> Sequence[T]:
        return ()


class Scored(Together):
    """Section 12: everybody plays each round's games, and their scores decide the battles."""

    id = "everybody"
    name, game, games = "Everybody plays", "game", "games"
    head_counts = False
    opens_round, follows_plans = "scored_round", "engagement"
    full_strength = 6
    income = 3
    knocks_out = False

    def starting_strength(self, full: int) -> int:
        return ceil(full * 2 / 3)

    def is_walked_into(self, owner: str | None) -> bool:
        return owner is None

    def defended_land(self, owners: Mapping[str, str], team: str) -> set[str]:
        return {territory for territory, owner in owners.items() if owner != team}


TURNS, TOGETHER, SCORED = Format(), Together(), Scored()
