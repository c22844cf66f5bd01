"""Filling in what the fog hides, from a view alone."""

from random import Random

from msgspec.structs import replace

from campaign.rules import engine
from campaign.rules.board import Board
from campaign.rules.state import State, Team, Unit
from campaign.rules.view import GameView, TeamView, UnitView


def ghost_chance(view: GameView, unit: UnitView) -> float:
    rules = view.rules
    dealt = rules.units + rules.ghosts
    unknown = unit.strength is None and unit.seen is None and unit.number <= dealt
    return rules.ghosts / dealt if unknown else 0


def likely_strength(view: GameView, team: TeamView, unit: UnitView) -> float:
    """Unless it is a ghost that nobody has seen. Replacements may have come since a sighting."""
    if unit.strength is not None:
        return unit.strength
    if unit.seen is None:
        return team.full
    refilled = team.bonus * (view.round - unit.seen.round) / 2
    return unit.seen.strength and min(team.full, unit.seen.strength + refilled)


def imagine(view: GameView, board: Board, chance: Random) -> State:
    """One game that could lie behind the view. A battle in hand starts over with who is left."""
    assert view.turn
    teams = {t.color: Team(t.color, t.name, t.home, t.full, out=t.out) for t in view.teams}
    state = State(
        board, view.rules, teams, view.owners, {}, view.turn, view.order, round=view.round
    )
    for team in view.teams:
        state = state.put(*imagine_units(view, team, chance))
    reinforcing = any(waiting.for_ == "reinforce" for waiting in view.waiting)
    return replace(engine.play_on(state.at("turn" if reinforcing else "orders")), events=())


def imagine_units(view: GameView, team: TeamView, chance: Random) -> list[Unit]:
    seen = [unit for unit in view.units if unit.team == team.color]
    real = [round(likely_strength(view, team, unit)) for unit in seen]
    drawn = [
        n * (chance.random() >= ghost_chance(view, u)) for n, u in zip(real, seen, strict=True)
    ]
    return [
        Unit(unit.team, unit.number, unit.territory, strength, unit.steps, unit.defending)
        for unit, strength in zip(seen, drawn if any(drawn) else real, strict=True)
    ]
