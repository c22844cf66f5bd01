"""Filling in what the fog hides, from a view alone."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from campaign.rules import engine
from campaign.rules.board import Board
from campaign.rules.orders import WINDED_STEPS
from campaign.rules.scored import schedule
from campaign.rules.state import Final, ScoredGame, State, Team, Turnout, Unit
from campaign.rules.together import resolution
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
    refilled = (view.rules.format.income + team.bonus) * (view.round - unit.seen.round) / 2
    return unit.seen.strength and min(team.full, unit.seen.strength + refilled)


def imagine(view: GameView, board: Board, chance: Random, turnout: Turnout) -> State:
    """One game that could lie behind the view. Plans, and a battle in hand, start over."""
    teams = {
        t.color: Team(t.color, t.name, t.home, t.full, (), 0, t.out, t.wins, t.banked, t.meetings)
        for t in view.teams
    }
    turn, order = view.turn or view.order[0], tuple(teams)
    state = State(
        board, view.rules, teams, view.owners, {}, turn, order, round=view.round, turnout=turnout
    )
    for team in view.teams:
        state = state.put(*imagine_units(view, team, chance))
    return replace(engine.play_on(resumed(state, view)), events=())


def resumed(state: State, view: GameView) -> State:
    """The point of the round at which the view was taken."""
    if not view.format.together:
        reinforcing = any(waiting.for_ == "reinforce" for waiting in view.waiting)
        return state.at("turn" if reinforcing else "orders")
    if view.planning:
        winded = (u for u in state.units.values() if u.steps == WINDED_STEPS)
        return state.put(*(replace(unit, winded=True) for unit in winded)).at(
            view.rules.format.opens_round
        )
    if view.format.head_counts:
        state = replace(state, arrivals=resolution.opening_arrivals(state))
        return replace(state, phase="battle", queue=resolution.battles(state), arrivals=())
    arrivals = tuple((s.territory, force.team) for s in view.stakes for force in s.forces)
    games = tuple(imagine_games(view))
    last = max((game.id for game in games), default=0)
    rally = {team.color: team.rally for team in view.teams}
    state = replace(state, phase="scores", arrivals=arrivals, games=games, rally=rally)
    if view.final:
        state = schedule.rank(state, Final(0, view.round, decides=view.final.decides))
    return replace(state, last_bout=last)


def imagine_games(view: GameView) -> Iterator[ScoredGame]:
    heats = Counter[int]()
    for game in view.games:
        heats[game.field] += 1
        place = game.id, view.round, heats[game.field], game.field
        dealt = ScoredGame(*place, tuple(game.teams), game.dice, game.scores, game.teams, game.main)
        yield replace(dealt, counts=game.counts, final=game.final, earns=not view.final)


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
