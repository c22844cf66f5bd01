"""The real people: telling them apart, and dealing them into teams."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from campaign.rules.terms import MAX_PLAYERS, Color, Name

Names = Annotated[tuple[Name, ...], Meta(max_length=MAX_PLAYERS)]
# An injured player rests. One who has not been checked in is absent.
Presence = Literal["present", "resting", "left", "absent"]
# The awards that a referee can give. Free words could hold a name that no erasure would find.
Honour = Literal["Best sport", "Best teammate", "Bravest", "Cleverest plan", "Most improved"]


class Person(Struct, frozen=True):
    id: int
    name: str
    label: str  # The name, numbered if somebody else has it too.
    team: Color
    presence: Presence
    bouts: int
    last_bout: int
    erased: bool = False

    @property
    def here(self) -> bool:
        return self.presence in ("present", "resting")

    def after_game(self, game: int) -> "Person":
        return replace(self, bouts=self.bouts + 1, last_bout=max(self.last_bout, game))


def presence_of_both(kept: str, other: str) -> str:
    """The presence of somebody who was listed twice, and may have been checked in as either."""
    return other if kept in ("absent", "left") and other != "absent" else kept


def labels(names: Iterable[str]) -> list[str]:
    """Names that can be told apart when called out: "Sam", then "sam (2)"."""
    taken: set[str] = set()
    found = []
    for name in names:
        label, number = name, 1
        while spoken(label) in taken:
            number += 1
            label = f"{name} ({number})"
        taken.add(spoken(label))
        found.append(label)
    return found


def spoken(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def deal(people: int, sizes: Mapping[Color, int], chance: Random) -> list[Color]:
    """A team for each of so many people, which leaves the teams as even as can be."""
    counts, places = Counter(sizes), []
    for _ in range(people):
        smallest = min(counts, key=counts.__getitem__)
        counts[smallest] += 1
        places.append(smallest)
    chance.shuffle(places)
    return places
