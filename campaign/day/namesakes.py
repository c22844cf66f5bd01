"""Which known people a name on a roster may belong to.

The screens read a name's words in the same way, in js/ui/names.js.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from campaign.validation.text import INVISIBLE

# Accents, and the vowel points of Hebrew and Arabic. In other scripts a mark changes the letter.
IGNORED = re.compile(rf"[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u064b-\u0652{INVISIBLE}]")
# The letters that Unicode does not split into a plain letter and an accent.
PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "\u0131": "i", "ς": "\u03c3", "\u02bc": " "}
    | {"æ": "ae", "œ": "oe", "ß": "ss", "þ": "th", "\u02bb": " "}
)


@lru_cache(maxsize=8192)
def words(name: str) -> tuple[str, ...]:
    """A name's words, without case, accents or punctuation. An emoji is a word."""
    letters = IGNORED.sub("", unicodedata.normalize("NFKD", name).lower()).translate(PLAIN)
    return tuple("".join(map(spaced, letters)).split() or letters.split())


def spaced(character: str) -> str:
    kind = unicodedata.category(character)
    return character if kind[0] in "LMN" else f" {character} " if kind == "So" else " "


def name_key(name: str) -> str:
    """Two names are the same if their keys are, as with "Søren O'Neil" and "soren o’neil"."""
    return " ".join(words(name))


def alike(one: str, other: str) -> bool:
    """Whether one name could be short for the other, as "Zoe" or "Zoë J." is for "Jones, Zoë"."""
    first, second = words(one), words(other)

    def within(short: tuple[str, ...], long: tuple[str, ...]) -> bool:
        return all(any(whole.startswith(word) for whole in long) for word in short)

    shared = any(len(word) > 1 for word in {*first} & {*second})
    return "".join(first) == "".join(second) or (
        shared and (within(first, second) or within(second, first))
    )


def search_terms(name: str) -> set[str]:
    """Two names that are alike share one of these."""
    return {*words(name), "".join(words(name))}


class Directory:
    """People by every name that they have gone by."""

    def __init__(self, names: Iterable[tuple[str, str]]) -> None:
        self.by_name = defaultdict[str, set[str]](set)
        self.by_word = defaultdict[str, set[tuple[str, str]]](set)
        for id, name in names:
            self.by_name[name_key(name)].add(id)
            for word in search_terms(name):
                self.by_word[word].add((id, name))

    def called(self, name: str) -> set[str]:
        return self.by_name[name_key(name)]

    def like(self, name: str) -> set[str]:
        sharing = {known for word in search_terms(name) for known in self.by_word[word]}
        return {id for id, known in sharing if alike(name, known)}
