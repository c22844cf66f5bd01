"""Rules 12.3 and 12.7: the sides of each battle, their power, and which of them wins."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import inf

from msgspec.structs import replace

from campaign.rules.ownership import territories_of
from campaign.rules.scored import results
from campaign.rules.state import Decider, Force, ScoredBattle, ScoredGame, State
from campaign.rules.terms import Color

LAND, DEFENDING = 2, 2
RALLY_STEP, MOST_RALLY = 3, 3
LOSERS_LOSS, WINNERS_LOSS = 2, 1
DECIDERS: tuple[Decider, ...] = ("game", "power", "owner", "arrival")


def rallies(state: State) -> dict[Color, int]:
    """What each team would get for being behind, if a round opened on this board."""
    land = {team: territories_of(state, team) for team in state.teams}
    most = max(land.values())
    return {team: min((most - own) // RALLY_STEP, MOST_RALLY) for team, own in land.items()}


def contested(state: State) -> dict[str, set[Color]]:
    """The sides of each territory that has several: its owner, and the teams with units there."""
    sides: dict[str, set[Color]] = defaultdict(set)
    for unit in state.units.values():
        sides[unit.territory] |= {unit.team, state.owners.get(unit.territory, unit.team)}
    return {territory: sides[territory] for territory in sorted(sides) if len(sides[territory]) > 1}


def battles(state: State) -> list[ScoredBattle]:
    """The battles on the board, each side with its bonus if its games are over."""
    return [battle(state, territory, sides) for territory, sides in contested(state).items()]


def battle(state: State, territory: str, sides: set[Color]) -> ScoredBattle:
    """The owner comes first, and a team that the referee has placed since the moves comes last."""
    owner = state.owners.get(territory)
    arrived = (team for there, team in state.arrivals if there == territory)
    order = dict.fromkeys((*filter(None, [owner]), *arrived, *state.round_order))
    forces = tuple(force(state, territory, team) for team in order if team in sides)
    game = next((game.id for game in state.games if game.main == territory), None)
    return ScoredBattle(territory, forces, owner=owner, game=game)


def force(state: State, territory: str, team: Color) -> Force:
    units = state.units_at(territory, team)
    return Force(
        team,
        strength=sum(unit.strength for unit in units),
        defending=DEFENDING * any(unit.defending for unit in units),
        land=LAND * (state.owners.get(territory) == team),
        rally=state.rally.get(team, 0),
        bonus=results.bonus(team, state.games, state.turnout.absent),
        commanders=state.commanders_at(territory, team),
    )


def fought(battle: ScoredBattle, games: Sequence[ScoredGame]) -> ScoredBattle:
    """The battle with its winner, what decided it, and the strength that each side has left."""
    played: Mapping[Color, Fraction | float] = next(
        (results.results(game) for game in games if game.id == battle.game), {}
    )
    merits = {
        f.team: (played.get(f.team, -inf), f.power, f.team == battle.owner, -place)
        for place, f in enumerate(battle.forces)
    }
    winner, second = sorted(merits, key=merits.__getitem__, reverse=True)[:2]
    compared = zip(DECIDERS, merits[winner], merits[second], strict=True)
    by = next(decider for decider, one, other in compared if one != other)
    forces = tuple(replace(f, left=left(f.strength, f.team == winner)) for f in battle.forces)
    return replace(battle, forces=forces, winner=winner, by=by)


def left(strength: int, won: bool) -> int:
    """Rule 12.8. A winner never loses the last of its strength."""
    if won:
        return strength - WINNERS_LOSS if strength > WINNERS_LOSS else strength
    return max(strength - LOSERS_LOSS, 0)
