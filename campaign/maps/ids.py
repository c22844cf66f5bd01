"""Readable ids for territories and continents."""

import re
from collections.abc import Iterable

from anyascii import anyascii

LONGEST = 80


def slugs(names: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """An id for each name, in Latin letters, unlike each other and unlike those taken."""
    used = set(taken)
    counts: dict[str, int] = {}
    ids = []
    for name in names:
        words = re.findall(r"[a-z0-9]+", anyascii(name).lower().replace("'", ""))
        slug = stem = "-".join(words)[: LONGEST - 6].strip("-") or "unnamed"
        while slug in used:
            counts[stem] = counts.get(stem, 1) + 1
            slug = f"{stem}-{counts[stem]}"
        used.add(slug)
        ids.append(slug)
    return ids
