"""Which known people a name on a roster may belong to."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from campaign.day.people import spoken


def words(name: str) -> list[str]:
    """A name's words, without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return re.findall(r"\w+", "".join(c for c in letters if not unicodedata.combining(c)))


def alike(one: str, other: str) -> bool:
    """Whether one name could be short for the other, as "Zoe" or "Zoë J." is for "Jones, Zoë"."""
    first, second = words(one), words(other)

    def within(short: list[str], long: list[str]) -> bool:
        return all(any(whole.startswith(word) for whole in long) for word in short)

    shared = any(len(word) > 1 for word in {*first} & {*second})
    return spoken(one) == spoken(other) or (
        shared and (within(first, second) or within(second, first))
    )


class Directory:
    """People by every name that they have gone by."""

    def __init__(self, names: Iterable[tuple[str, str]]) -> None:
        self.by_name = defaultdict[str, set[str]](set)
        self.by_word = defaultdict[str, set[tuple[str, str]]](set)
        for id, name in names:
            self.by_name[spoken(name)].add(id)
            for word in words(name):
                self.by_word[word].add((id, name))

    def called(self, name: str) -> set[str]:
        return self.by_name[spoken(name)]

    def like(self, name: str) -> set[str]:
        sharing = {known for word in words(name) for known in self.by_word[word]}
        return {id for id, known in sharing if alike(name, known)}
