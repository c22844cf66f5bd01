"""The opening `fronts`: the map is shared out evenly, and the units stand on the borders.

The homes and the format decide the opening, so together they always give the same one. It is a
shipped one (openings.py) if that has these homes, and is otherwise grown around them.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import chain, cycle, zip_longest
from random import Random
from statistics import fmean

from msgspec.structs import replace

from campaign.rules.board import Board
from campaign.rules.formats import FormatId
from campaign.rules.start import openings
from campaign.rules.start.openings import Opening, Seat, homes_of
from campaign.rules.start.setup import check_colors, draw_homes
from campaign.rules.state import State
from campaign.rules.terms import Color

Shares = Mapping[str, str]  # The home that each territory goes with.
TRIES, EFFORT = 100, 15_000  # The sets of homes that a draw tries, and their territories in all.
USUAL_UNITS = 4
FEWEST_TERRITORIES = 3  # For each team. With fewer, the search for fair openings found none.
STRAY = 0.12  # Land in one piece is easier to read, which is worth a little fairness.


def deploy(state: State) -> State:
    """Turn the usual start into fronts. Ghosts are posted like any unit, so none is given away."""
    colors = {team.home: team.color for team in state.teams.values()}
    known = openings.shipped(state.board, len(colors), state.rules.format.id)
    opening = next((each for each in known if homes_of(each) == set(colors)), None)
    owners: dict[str, Color] = {}
    for seat in opening or around(state.board, sorted(colors)):
        color, places = colors[seat.home], cycle(seat.posts)
        state = state.put(*(replace(u, territory=next(places)) for u in state.units_of(color)))
        owners |= dict.fromkeys(seat.land, color)
    return replace(state, owners=owners)


def too_small(board: Board, teams: int) -> list[str]:
    """A warning if the map cannot be shared fairly between so many teams."""
    if len(board.names) >= FEWEST_TERRITORIES * teams:
        return []
    return [
        f"This map is too small for {teams} teams: with fewer than {FEWEST_TERRITORIES} "
        "territories each, some homes win far more often than others. Choose a larger map."
    ]


def around(board: Board, homes: Sequence[str]) -> Opening:
    """The opening that grows from any homes on any map."""
    shares = share_out(board, homes)
    lands = {home: tuple(sorted(t for t in shares if shares[t] == home)) for home in homes}
    return tuple(Seat(home, lands[home], tuple(posts(board, shares, home))) for home in homes)


def share_out(board: Board, homes: Sequence[str]) -> Shares:
    """The homes pick in turns until all have as many. What cannot be divided stays unowned."""
    shares = {home: home for home in homes}
    wishes = {home: iter(nearest_first(board, home, homes)) for home in homes}
    for turn in range(len(board.names) // len(homes) - 1):
        for home in homes if turn % 2 else reversed(homes):
            shares[next(t for t in wishes[home] if t not in shares)] = home
    return shares


def nearest_first(board: Board, home: str, homes: Sequence[str]) -> list[str]:
    """The territories, starting with those that are nearer to this home than to any other."""
    far, own = len(board.names), board.distances(home)
    rivals = [board.distances(other) for other in homes if other != home]

    def remoteness(territory: str) -> tuple[int, int]:
        steps = own.get(territory, far)
        return 2 * steps - min([rival.get(territory, far) for rival in rivals]), steps

    return sorted(board.names, key=remoteness)


def posts(board: Board, shares: Shares, home: str) -> list[str]:
    """A team's border territories, taking each rival's front in turn.

    Both sides of a front start with the crossing that is nearest to their homes, so they meet.
    """
    fronts: dict[str, list[tuple[int, list[str], str]]] = {}
    for here in (territory for territory in shares if shares[territory] == home):
        for there in board.in_sight[here]:
            if (rival := shares.get(there, home)) != home:
                march = board.gap(home, here) + board.gap(rival, there)
                fronts.setdefault(rival, []).append((march, sorted((here, there)), here))
    lines = [dict.fromkeys(c[-1] for c in sorted(front)) for _, front in sorted(fronts.items())]
    return list(dict.fromkeys(filter(None, chain(*zip_longest(*lines))))) or [home]


def fair_homes(
    board: Board,
    chosen: Mapping[Color, str],
    colors: Sequence[Color],
    chance: Random,
    format: FormatId,
    unlike: Collection[str] = (),
) -> dict[Color, str]:
    """Complete the homes from a shipped opening that has the chosen ones, or else by a search.

    There are few shipped openings, so drawing again names the homes that it is to be `unlike`.
    """
    check_colors(colors)
    taken, free = set(chosen.values()), [color for color in colors if color not in chosen]
    known = map(homes_of, openings.shipped(board, len(colors), format))
    fitting = [homes for homes in known if len(homes - taken) == len(free) and homes >= taken]
    if not fitting:
        return search_homes(board, chosen, colors, chance, format)
    homes = chance.choice([homes for homes in fitting if homes != set(unlike)] or fitting)
    return {
        **chosen,
        **dict(zip(free, chance.sample(sorted(homes - taken), len(free)), strict=True)),
    }


def search_homes(
    board: Board,
    chosen: Mapping[Color, str],
    colors: Sequence[Color],
    chance: Random,
    format: FormatId,
) -> dict[Color, str]:
    """Complete the homes, moving one drawn home at a time while that makes the fronts fairer."""
    homes = draw_homes(board, chosen, colors, chance)
    if not (free := [color for color in colors if color not in chosen]):
        return homes

    def flaw_of(homes: Mapping[Color, str]) -> float:
        return flaw(board, tuple(sorted(homes.values())), format)

    for _ in range(min(TRIES, EFFORT // len(board.names))):
        moved = {**homes, chance.choice(free): chance.choice(board.mainland)}
        if len(set(moved.values())) == len(homes):
            homes = min(moved, homes, key=flaw_of)
    # The search favours no colour, but a fresh deal makes that certain.
    return homes | dict(zip(free, chance.sample([homes[c] for c in free], len(free)), strict=True))


@lru_cache(maxsize=4096)
def flaw(board: Board, homes: tuple[str, ...], format: FormatId) -> float:
    """How far the best seat is ahead of the worst, and how broken up the teams' lands are."""
    shares = share_out(board, homes)
    posted = {home: posts(board, shares, home)[:USUAL_UNITS] for home in homes}
    seats = [edge(board, shares, posted, home, format) for home in homes]
    return max(seats) - min(seats) + STRAY * sum(strays(board, shares, home) for home in homes)


def edge(
    board: Board, shares: Shares, posted: Mapping[str, list[str]], home: str, format: FormatId
) -> float:
    """Roughly what a seat adds to a team's chance of winning.

    The weights are from a regression of the wins of simulated campaigns on their openings.
    """
    land = {territory for territory in shares if shares[territory] == home}
    crossings = [t for t in land for there in board.in_sight[t] if shares.get(there, home) != home]
    exposed = land & {near for territory in crossings for near in board.in_sight[territory]}
    border, gates, in_reach = (len(part) / len(land) for part in ({*crossings}, crossings, exposed))
    bonus = sum(board.continents[c].bonus for c, all in board.members.items() if land >= set(all))
    rivals = [other for other in posted if other != home]
    from_homes = fmean([board.gap(home, other) for other in rivals])
    facing = {near for rival in rivals for post in posted[rival] for near in board.in_sight[post]}
    unopposed = fmean([post not in facing for post in posted[home]])
    if format == "everybody":
        return 0.02 * bonus - 0.23 * border + 0.14 * from_homes + 0.48 * unopposed
    return 0.06 * bonus - 0.22 * border - 0.14 * gates - 0.38 * in_reach + 0.12 * unopposed


def strays(board: Board, shares: Shares, home: str) -> float:
    """The share of a team's land that is cut off from its home."""
    land = {territory for territory in shares if shares[territory] == home}
    apart, reached = land - {home}, {home}
    while reached := apart & {near for territory in reached for near in board.in_sight[territory]}:
        apart -= reached
    return len(apart) / len(land)
