"""The small changes by which tools/fair_openings.py improves an opening."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, combinations, product

from msgspec.structs import replace

from campaign.rules.board import Board
from campaign.rules.start import fronts
from campaign.rules.start.openings import Opening, Seat, homes_of

MOST_STRAYS = 0.25  # The shares of their lands that are cut off from the homes, added up.


@lru_cache(maxsize=64)
def neighbours(board: Board, opening: Opening) -> list[Opening]:
    """The changes that leave every unit facing a rival, and the lands little more broken up."""
    most = max(strays(board, opening), MOST_STRAYS)
    reshaped = chain(moved_homes(board, opening), exchanges(board, opening))
    changed = [each for each in reshaped if strays(board, each) <= most] + [*moved_units(opening)]
    return [each for each in dict.fromkeys(changed) if faces_rivals(board, each)]


def shares_of(opening: Opening) -> fronts.Shares:
    return {territory: seat.home for seat in opening for territory in seat.land}


def faces_rivals(board: Board, opening: Opening) -> bool:
    shares = shares_of(opening)
    return all(
        any(shares.get(near, seat.home) != seat.home for near in board.in_sight[post])
        for seat in opening
        for post in seat.posts
    )


def strays(board: Board, opening: Opening) -> float:
    shares = shares_of(opening)
    return sum(fronts.strays(board, shares, seat.home) for seat in opening)


def homes_near(board: Board, opening: Opening) -> Iterator[set[str]]:
    """The opening's homes, with one of them moved by a step or two."""
    homes = homes_of(opening)
    for home, to in product(homes, set(board.mainland) - homes):
        if board.gap(home, to) <= 2:
            yield homes - {home} | {to}


def moved_homes(board: Board, opening: Opening) -> Iterator[Opening]:
    for n, seat in enumerate(opening):
        for to in seat.land:
            if to != seat.home and to in board.mainland:
                yield *opening[:n], replace(seat, home=to), *opening[n + 1 :]


def moved_units(opening: Opening) -> Iterator[Opening]:
    for n, seat in enumerate(opening):
        for to, unit in product(seat.land, range(len(seat.posts))):
            posts = (*seat.posts[:unit], to, *seat.posts[unit + 1 :])
            if to != seat.posts[unit] and posts.count(to) <= most_stacked(seat):
                yield *opening[:n], replace(seat, posts=posts), *opening[n + 1 :]


def exchanges(board: Board, opening: Opening) -> Iterator[Opening]:
    """Two territories that are not homes change hands."""
    shares = shares_of(opening)

    def touches(one: str, other: str) -> bool:
        """Whether the owner of one, if it has any, borders the other."""
        return one not in shares or shares[one] in map(shares.get, board.in_sight[other])

    for one, other in combinations(sorted(set(board.names) - homes_of(opening)), 2):
        if shares.get(one) != shares.get(other) and touches(one, other) and touches(other, one):
            yield tuple(exchanged(seat, {one: other, other: one}) for seat in opening)


def most_stacked(seat: Seat) -> int:
    return 2 if len(seat.land) > 3 else 3 if len(seat.land) > 2 else 4


def exchanged(seat: Seat, pair: dict[str, str]) -> Seat:
    land, posts = (tuple(pair.get(t, t) for t in each) for each in (seat.land, seat.posts))
    return Seat(seat.home, tuple(sorted(land)), posts)
