"""Keeping the units that replacements raised bends a rule, but never makes an unlawful board."""

from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from bench.boards import shipped
from bench.corrections import corrected, played
from campaign.play import refit
from campaign.play.replay import Step, replay
from campaign.rules import events as e
from campaign.rules.board import Board
from campaign.rules.commands import Reinforce, Result
from campaign.rules.refusal import Refusal
from campaign.rules.state import Unit
from campaign.rules.terms import MAX_UNITS

WORLD = Board(shipped("world"))


def players(state, team):
    return sum(unit.strength for unit in state.units_of(team))


@pytest.fixture(scope="module")
def raising():
    """A team that is about to raise a unit: the state, its order, and the unit's number."""
    for seed in range(20):
        for before, step in played(WORLD, 2, "strong", Random(seed)):
            if raised := [event.unit for event in step.events if isinstance(event, e.Raised)]:
                assert refit.raising(before, step.command, raised)
                return before, step.command, raised
    raise AssertionError("No unit was raised.")


def test_no_unit_is_raised_in_a_home_that_is_lost(raising):
    state, order, numbers = raising
    rival = next(team for team in state.teams if team != order.team)
    lost = replace(state, owners={**state.owners, state.teams[order.team].home: rival})
    assert refit.raising(lost, order, numbers) is None


def test_no_unit_is_raised_past_the_most_that_a_team_may_have(raising):
    state, order, numbers = raising
    home, more = state.teams[order.team].home, MAX_UNITS - len(state.units_of(order.team))
    crowded = state.put(*(Unit(order.team, 50 + n, home, 1, 0) for n in range(more)))
    assert refit.raising(crowded, order, numbers) is None


def test_the_simple_version_raises_only_whole_units(raising):
    state, order, _ = raising
    full, simple = state.teams[order.team].full, replace(state.rules, simple=True)
    state = state.put(*(replace(unit, strength=full) for unit in state.units_of(order.team)))
    state = replace(state.with_team(order.team, replacements=full), rules=simple)
    assert refit.raising(state, order, [19, 20]) is None


def test_no_team_is_reinforced_out_of_turn(raising):
    state, order, _ = raising
    rival = next(team for team in state.teams if team != order.team)
    step = Step(Reinforce(rival, {}))
    with pytest.raises(Refusal):
        list(replay(state, [step], (), same_units=True))


@pytest.mark.parametrize("teams", [2, 4])
def test_whatever_a_result_is_corrected_to_every_board_on_the_way_is_lawful(teams):
    boards = 0
    for seed in range(20):
        boards += lawful_boards(played(WORLD, teams, "strong", Random(seed)), Random(seed))
        if boards > 2000:
            return
    raise AssertionError("Too little was replayed to show anything.")


def lawful_boards(log, chance):
    """Corrects each bout at random, and counts the boards that it checked."""
    boards = 0
    for place, (state, step) in enumerate(log):
        if not (bout := step.ended):
            continue
        left = chance.randint(1, bout.attacker.strength), chance.randint(0, bout.defender.strength)
        steps = corrected(log[place:], Result(bout.id, *left, "time" if all(left) else None))
        with suppress(Refusal):
            for after, events in replay(state, steps, (), same_units=True):
                for color in after.teams:
                    earned = [ev for ev in events if isinstance(ev, e.Earned) and ev.team == color]
                    due = state.teams[color].replacements + sum(ev.replacements for ev in earned)
                    assert players(after, color) <= players(state, color) + due
                    assert len(after.units_of(color)) <= MAX_UNITS
                for unit in after.units.values():
                    assert 0 <= unit.strength <= after.teams[unit.team].full
                    if after.teams_at(unit.territory) == {unit.team}:
                        assert after.owners[unit.territory] == unit.team
                state, boards = after, boards + 1
    return boards
