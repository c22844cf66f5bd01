"""Each player's own score in a game. It never reaches the rules, and so never the map."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta

from campaign.day.namesakes import name_key
from campaign.rules.commands import GameCommand
from campaign.rules.terms import MAX_PLAYERS, Id, Name, Strict

MOST_SCORES = 50_000  # In one campaign, so that they fit in its export.
Score = Annotated[int, Meta(ge=-(10**9), le=10**9)]
Scorecard = Annotated[dict[Id, Score], Meta(max_length=6 * MAX_PLAYERS)]  # By player.


class PlayerScore(Strict, frozen=True):
    """`name` and `vest` are as the arena's file has them, and are remembered for the next file."""

    player: Id
    score: Score
    name: Name | None = None
    vest: Name | None = None


class PersonalScores(GameCommand, frozen=True):
    """Give the players' own scores in a scored game or a bout, in place of any that it has."""

    scores: Annotated[tuple[PlayerScore, ...], Meta(max_length=6 * MAX_PLAYERS)]


class Alias(NamedTuple):
    """How an arena knows a player. Either part may be empty."""

    name: str
    vest: str


def telling(aliases: Sequence[Alias]) -> list[Alias]:
    """A name tells nobody apart if several have it, or if it is only that of the vest."""
    counts = Counter(name_key(name) for name, _ in aliases)
    return [
        Alias("" if counts[name_key(name)] > 1 or name_key(name) == name_key(vest) else name, vest)
        for name, vest in aliases
    ]


def recognise(
    in_file: Sequence[Alias], remembered: Mapping[int, Alias], names: Mapping[int, str]
) -> list[int | None]:
    """Who each of a file's players is: by a remembered name, their own name, or else their vest.

    Vests change hands, so one counts only for a player whom the file gives no name of their own.
    """
    aliases = telling(in_file)
    by_name = [name_key(name) for name, _ in aliases]
    by_vest = ["" if name else name_key(vest) for name, vest in aliases]
    found: list[int | None] = [None] * len(aliases)
    for keys, known in (
        (by_name, {id: alias.name for id, alias in remembered.items()}),
        (by_name, names),
        (by_vest, {id: alias.vest for id, alias in remembered.items()}),
    ):
        counts = Counter(map(name_key, known.values()))
        only = {key: id for id, text in known.items() if counts[key := name_key(text)] == 1}
        for place, key in enumerate(keys):
            if key and key in only and found[place] is None and only[key] not in found:
                found[place] = only[key]
    return found
