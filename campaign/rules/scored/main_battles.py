"""Rules 12.6 and 15.3: the battle that each game is played for."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from campaign.rules import victory
from campaign.rules.fog import shown_to_all
from campaign.rules.scored import battles
from campaign.rules.state import Arrival, ScoredGame, State
from campaign.rules.terms import Color


def pickers(state: State) -> list[Color]:
    """The teams in the order in which their attacks are looked through."""
    return sorted(state.round_order, key=lambda team: victory.points(state, team))


def picked(
    games: Iterable[ScoredGame],
    attacks: Sequence[Arrival],
    sides: Mapping[str, set[Color]],
    taken: Iterable[str | None] = (),
) -> dict[int, str]:
    """The main battle that each of these games finds among the attacks, if it finds one."""
    found: dict[int, str] = {}
    free = sides.keys() - {*taken}
    for game in sorted(games, key=lambda game: game.id):
        for territory, team in attacks:
            if team in game.teams and territory in free and sides[territory] <= {*game.teams}:
                found[game.id] = territory
                free.remove(territory)
                break
    return found


def choose(state: State, games: Sequence[ScoredGame]) -> State:
    """Give these games their main battles. The round's other games keep theirs."""
    kept = (game.main for game in state.games if game not in games)
    found = picked(games, state.attacks, battles.contested(state), kept)
    return show(state.with_games(*(replace(game, main=found.get(game.id)) for game in games)))


def show(state: State) -> State:
    """Everyone sights the units in the main battles, and learns who has the advantage."""
    mains = {game.main for game in state.games}
    shown = (shown_to_all(state, unit) for unit in state.units.values() if unit.territory in mains)
    awaited = (game for game in state.games if game.scores is None)
    return state.put(*shown).with_games(*(with_sides(state, game) for game in awaited))


def with_sides(state: State, game: ScoredGame) -> ScoredGame:
    sides = battles.contested(state).get(game.main or "")
    if not (game.main and sides):  # The referee may have taken a side off the board.
        return replace(game, main=None, defender=None, advantage=None)
    forces = [f for f in battles.battle(state, game.main, sides).forces if f.team in game.teams]
    most = max((force.before_bonus for force in forces), default=0)
    strongest = [force.team for force in forces if force.before_bonus == most]
    advantage = strongest[0] if len(strongest) == 1 else None
    return replace(game, defender=forces[0].team if forces else None, advantage=advantage)
