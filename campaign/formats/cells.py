"""What the cells of a roster look like."""

import re
from collections.abc import Callable, Sequence

from campaign.formats.text import folded, tidy

ANSWERS = {"yes", "no", "true", "false", "y", "n", "m", "f", "male", "female", "paid", "unpaid"}
TOTAL = re.compile(r"(grand |sub)?totals?( players)?:?( ?\d+.*)?|\d+ (players|rows)", re.I)
TEAM = re.compile(r"(team )?(red|blue|green|yellow|orange|sky)( team)?:?|team \S+|\S+ team", re.I)
# “Sharks” is a plural, and “James” and “Lucas” are not.
PLURAL = re.compile(
    r"(the )?(?!(james|charles|[mg][iy]les|jules|moses|agnes|ines|andres|anders|lars|hans|jens"
    r"|niels|nils|mats|mads|frances|mercedes)$)[a-z]{2,}[^aiosuy\W]s",
    re.I,
)
TITLE = re.compile(
    r"\b(laser ?tag|roster|list|party|sign.?ups?|booking|club|teams|players|report|export(ed)?"
    r"|(mon|tues|wednes|thurs|fri|satur|sun)day|20\d\d)\b|^#",
    re.I,
)
DATA = re.compile(r"[\d\s.,:/+()#€$£%-]*|\d{4}-\d\d-\d\d.*|[^\s@]+@\S+|\w+://\S+")
NO_TEAM = re.compile(r"[-–—?]*|tb[acd]|n/a|none|any|no (team|preference)|unassigned", re.I)
PARTICLES = {"de", "da", "di", "du", "van", "von", "der", "den", "la", "le", "al", "bin", "y"}


def is_filled(cell: str) -> bool:
    """Not blank, and not a ruled line."""
    return bool(cell.strip("-=_`: \n"))


def is_words(cell: str) -> bool:
    """Not blank, a number, a date, an address or a plain yes or no."""
    return is_filled(cell) and not DATA.fullmatch(cell) and folded(cell) not in ANSWERS


def is_full_name(cell: str) -> bool:
    words = [word for word in cell.split() if word not in PARTICLES]
    capitals = all(word[0].isalpha() and not word[0].islower() for word in words)
    return 2 <= len(words) <= 4 and capitals and words[0] != "The" and not TEAM.fullmatch(cell)


def are_teams(cells: Sequence[str]) -> bool:
    """Whether a column's values repeat as teams do, or are all named like teams."""
    sides = {folded(cell) for cell in cells if cell}
    named = all(map(TEAM.fullmatch, filter(None, cells)))
    return bool(sides) and (named or len(sides) <= min(8, len(cells) / 2))


def mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    """Whether over half of the filled cells pass."""
    filled = [cell for cell in cells if cell]
    return 2 * sum(bool(test(cell)) for cell in filled) > len(filled)


def count_filled(cells: Sequence[str]) -> int:
    return sum(map(bool, cells))


def names_in(cell: str) -> list[str]:
    """The parts of a list such as `Ana, Ben; "Lee, Cy"`."""
    text = tidy(re.sub(r"[\t\n]", ",", cell))
    parts = re.findall(r' ?(?:"([^"]*)" ?(?=[,;]|$)|([^,;，、،]+))', text)
    names = [name for pair in parts if (name := "".join(pair).strip())]
    if len(names) > 1:  # A written list ends with "Ben and Cy".
        names[-1:] = filter(None, re.split(r"(?:^| )(?:and|&) ", names[-1]))
    return names
