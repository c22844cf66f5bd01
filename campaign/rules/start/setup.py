"""Section 1: homes, units, ghosts and the order of turns."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from campaign.rules import events as e
from campaign.rules.board import Board
from campaign.rules.classic.turns import next_round
from campaign.rules.commands import Roll, SetOrder
from campaign.rules.ownership import claim_all
from campaign.rules.refusal import Refusal
from campaign.rules.state import State, Team, Unit
from campaign.rules.terms import (
    MAX_PLAYERS,
    MAX_UNITS,
    Color,
    Rules,
    Strength,
    Strict,
    TerritoryId,
    UnitNumber,
)

NEAREST_HOME, FARTHEST_HOME = 3, 5  # 1.2
COMPUTER_STRENGTH = 4  # 1.1
DRAWS = 30  # A first home in the middle of a small map can leave no room for the others.


class Entrant(Struct, frozen=True):
    """A team before it has a place on the board."""

    color: Color
    name: str
    full: int
    home: str | None = None


class Placed(Strict, frozen=True):
    team: Color
    number: UnitNumber
    territory: TerritoryId
    strength: Strength
    defending: bool = False


class Position(Strict, frozen=True):
    """A start other than the usual one. It lists every unit; strength 0 is a ghost."""

    units: Annotated[tuple[Placed, ...], Meta(max_length=6 * MAX_UNITS)]
    owners: dict[TerritoryId, Color] = {}


def full_strength(rules: Rules, name: str, players: int, computer: bool) -> int:
    if size := rules.unit_size or rules.format.full_strength:
        return size
    if not (players or computer):
        raise Refusal(f"There are no players in {name}. Add their names, or set “Players a side”.")
    # Two full units must be able to take the field at once.
    return min(players or COMPUTER_STRENGTH, rules.taggers // 2 if rules.taggers else MAX_PLAYERS)


def new_game(
    board: Board,
    rules: Rules,
    entrants: Sequence[Entrant],
    chance: Random,
    order: Sequence[Color] = (),
    position: Position | None = None,
) -> State:
    colors = [entrant.color for entrant in entrants]
    chosen = chosen_homes(entrants, position)
    if not position:  # A game that is taken up again keeps its homes, wherever they are.
        check_ways_out(board, chosen)
    homes = draw_homes(board, chosen, colors, chance)
    teams = {e.color: Team(e.color, e.name, homes[e.color], e.full) for e in entrants}
    state = State(board, rules, teams, owners={}, units={}, turn=colors[0])
    state = place(state, position) if position else muster(state, chance)
    return replace(set_order(claim_all(state), SetOrder(tuple(order))), events=())


def check_colors(colors: Sequence[Color]) -> None:
    if twice := repeated(colors):
        raise Refusal(f"Two teams are {twice}. Each needs its own colour.")


def repeated(things: Sequence[str]) -> str | None:
    return next((thing for thing, count in Counter(things).items() if count > 1), None)


def chosen_homes(entrants: Sequence[Entrant], position: Position | None) -> dict[Color, str]:
    """The homes given. In a position, a team that names none is at home where a unit stands."""
    homes = {e.color: e.home for e in entrants if e.home}
    for unit in sorted(position.units if position else (), key=lambda unit: unit.number):
        if unit.team not in homes and unit.territory not in homes.values():
            homes[unit.team] = unit.territory
    return homes


def check_ways_out(board: Board, homes: Mapping[Color, str]) -> None:
    for home in homes.values():
        name = board.name(home)
        if not board.has_way_out(home):
            raise Refusal(f"{name} has no way out to the rest of the map. Pick another home.")


def draw_homes(
    board: Board, chosen: Mapping[Color, str], colors: Sequence[Color], chance: Random
) -> dict[Color, str]:
    """Complete the homes, each drawn one as near to 3 to 5 steps from the next as can be."""
    check_colors(colors)
    for home in chosen.values():
        board.name(home)
    if twice := repeated(list(chosen.values())):
        raise Refusal(f"Two teams have their home in {board.name(twice)}.")
    if len(board.names) < len(colors):
        raise Refusal(f"This map has too few territories for {len(colors)} homes.")
    draws = []
    for _ in range(DRAWS):
        homes, misses = dict(chosen), 0
        for color in (color for color in colors if color not in chosen):
            miss, homes[color] = draw_home(board, list(homes.values()), chance)
            misses += miss
        if not misses:
            return homes
        draws.append((misses, homes))
    return min(draws, key=lambda draw: draw[0])[1]


def draw_home(board: Board, taken: Sequence[str], chance: Random) -> tuple[int, str]:
    """A free territory, and by how many steps it misses the wanted distance."""

    def miss(territory: str) -> int:
        gap = min((board.gap(home, territory) for home in taken), default=NEAREST_HOME)
        return max(NEAREST_HOME - gap, gap - FARTHEST_HOME, 0)

    free = [t for t in board.mainland if t not in taken and board.exits[t]]
    free = free or [t for t in board.names if t not in taken and board.has_way_out(t)]
    if not free:
        raise Refusal("This map has too few territories with a way out to give each team a home.")
    chance.shuffle(free)
    home = next((t for t in free if not miss(t)), None) or min(free, key=miss)
    return miss(home), home


def close_homes(board: Board, homes: Mapping[Color, str]) -> list[str]:
    """A warning for each two homes so close that a team can be attacked before its first turn."""
    return [
        f"{board.name(one)} and {board.name(other)} are less than {NEAREST_HOME} steps apart: "
        "one team can be attacked before its first turn."
        for one, other in combinations(homes.values(), 2)
        if board.gap(one, other) < NEAREST_HOME
    ]


def muster(state: State, chance: Random) -> State:
    count = state.rules.units + state.rules.ghosts
    if count > MAX_UNITS:
        raise Refusal(f"A team has at most {MAX_UNITS} units, ghosts included.")
    numbers = range(1, count + 1)
    for team in state.teams.values():
        ghosts = chance.sample(numbers, state.rules.ghosts)
        strength = state.rules.format.starting_strength(team.full)
        state = state.put(
            *(Unit(team.color, n, team.home, 0 if n in ghosts else strength) for n in numbers)
        )
    return state


def place(state: State, position: Position) -> State:
    named = [*position.owners.items(), *((u.territory, u.team) for u in position.units)]
    for territory, color in named:
        state.board.name(territory)
        if color not in state.teams:
            raise Refusal(f"The position names {color}, which is not one of the teams.")
    units = [
        Unit(u.team, u.number, u.territory, u.strength, defending=u.defending)
        for u in sorted(position.units, key=lambda unit: unit.number)
    ]
    if twice := repeated([unit.id for unit in units]):
        raise Refusal(f"The position lists unit {twice} twice.")
    state = replace(state.put(*units), owners=position.owners, positioned=True)
    check_position(state)
    return state


def check_position(state: State) -> None:
    for team in state.teams.values():
        units = state.units_of(team.color)
        if all(unit.ghost for unit in units):
            raise Refusal(f"The position gives {team} no real unit.")
        if len(units) > MAX_UNITS:
            raise Refusal(f"The position gives {team} more than {MAX_UNITS} units.")
        if any(unit.strength > team.full for unit in units):
            raise Refusal(f"The position has a unit of {team} above full strength ({team.full}).")
        if state.rules.simple and any(unit.defending for unit in units):
            raise Refusal("The simple version has no Defending units.")


def resize(state: State, full: Mapping[Color, int]) -> State:
    """Follow the rosters, which decide full strength until the start fixes it (1.1)."""
    for color, strength in full.items():
        state = state.with_team(color, full=strength)
    if state.positioned:
        check_position(state)
        return state
    real, starting = (
        (u for u in state.units.values() if not u.ghost),
        state.rules.format.starting_strength,
    )
    return state.put(*(replace(unit, strength=starting(full[unit.team])) for unit in real))


def set_order(state: State, command: SetOrder) -> State:
    if command.order and sorted(command.order) != sorted(state.teams):
        raise Refusal("The order must name each team once.")
    teams = {color: replace(team, rolls=()) for color, team in state.teams.items()}
    state = replace(state, teams=teams, order=command.order)
    return announce_order(state) if command.order else state


def roll(state: State, command: Roll, chance: Random) -> State:
    if state.order:
        raise Refusal("The order of turns is already settled.")
    if state.teams[command.team].rolls:
        raise Refusal("You have already rolled.")
    state = roll_for(state, command.team, chance)
    return rank(state, chance) if all(team.rolls for team in state.teams.values()) else state


def roll_for(state: State, color: Color, chance: Random) -> State:
    die = chance.randint(1, 6)
    state = state.with_team(color, rolls=(*state.teams[color].rolls, die))
    return state.tell(e.Rolled(color, die))


def rank(state: State, chance: Random) -> State:
    """Roll for whoever has not, and again for ties, until the order is clear (1.5)."""
    while True:
        counts = Counter(team.rolls for team in state.teams.values())
        open_ = [c for c, team in state.teams.items() if not team.rolls]
        open_ = open_ or [c for c, team in state.teams.items() if counts[team.rolls] > 1]
        if not open_:
            break
        for color in open_:
            state = roll_for(state, color, chance)
    order = sorted(state.teams, key=lambda color: state.teams[color].rolls, reverse=True)
    return announce_order(replace(state, order=tuple(order)))


def announce_order(state: State) -> State:
    return state.tell(e.OrderSettled(", ".join(str(state.teams[c]) for c in state.order)))


def start(state: State, chance: Random) -> State:
    state = state if state.order else rank(state, chance)
    return next_round(state.tell(e.Started()))
