"""The grammar of SVG path data."""

import re
from collections.abc import Iterator

FARTHEST = 1_000_000  # No coordinate of a chart is larger.
VALUES = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7, "z": 0}
NUMBER = r"[-+]?+(?:[0-9]++\.?+[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?+"
PATH = re.compile(rf" *+(?:(?=[Mm])(?:[MLHVCSQTAZmlhvcsqtaz](?:[ ,\n]*+{NUMBER})*+[ \n]*+)++)?")
COMMAND = re.compile(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)")


def commands(path: str) -> Iterator[tuple[str, list[float]]]:
    """Each step of a path, with its letter spelled out. Raises ValueError if it is no path."""
    if not PATH.fullmatch(path):
        raise ValueError("it is not SVG path data")
    for letter, text in COMMAND.findall(path):
        values = [float(number) for number in re.findall(NUMBER, text)]
        size = VALUES[letter.lower()]
        if not size and not values:
            yield letter, []
        elif not size or not values or len(values) % size:
            raise ValueError(f"“{letter}” has {len(values)} numbers")
        elif max(map(abs, values)) > FARTHEST:
            raise ValueError("it runs far off the map")
        for start in range(0, len(values), size or 1):
            yield letter, values[start : start + size]
            letter = {"M": "L", "m": "l"}.get(letter, letter)
