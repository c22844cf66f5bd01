"""Whole games: on their own, in a run, and as a campaign's bout."""

import itertools
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from campaign.rules.refusal import Refusal
from campaign.tabletop.contract import Force, Forces
from campaign.tabletop.tigers.game import GAME
from campaign.tabletop.tigers.position import Bout
from tests.campaigns import FOXES, OWLS, Campaign, position
from tests.tabletop.playing import check_contract, forces, opening, played, positions
from tests.tabletop.tables import Table
from tests.tabletop.tigers.field import HIT, MISS, Battle, platoon, squad, tank


@pytest.mark.parametrize("scenario", ["meeting", "village", "crossroads", "random"])
@pytest.mark.parametrize("seed", range(4))
def test_random_games_end(scenario, seed):
    check_contract(GAME, opening(GAME, seed, scenario=scenario), seed, well=["red"] * (seed % 2))


@pytest.mark.parametrize(("attackers", "defenders"), [(1, 1), (4, 4), (2, 7), (12, 12)])
def test_random_bouts_end_in_a_result(attackers, defenders):
    sides = forces(attackers, defenders, computer=True)
    check_contract(GAME, GAME.as_a_bout(sides, Random(1)), bout=sides)


def test_good_play_beats_the_enemy_far_more_often_than_random_play():
    def wins(well):
        games = (played(GAME, opening(GAME, seed), seed, well) for seed in range(30))
        return sum(GAME.outcome(position).winners == ("red",) for position in games)

    assert wins(["red"]) > 2 * wins([])


def test_surviving_officers_carry_on_through_a_run_and_the_fallen_are_replaced():
    history = list(positions(GAME, opening(GAME, 3, battles=4), 3))
    pairs = [(a, b) for a, b in itertools.pairwise(history) if a.phase == "between"]
    assert len(pairs) == 3
    for ended, begun in pairs:
        veterans = [(o.name, o.traits, o.battles + 1) for o in ended.corps.leaders]
        assert [
            (o.name, o.traits, o.battles) for o in begun.corps.leaders[: len(veterans)]
        ] == veterans
        assert begun.commander
        assert all(f.officer for f in begun.units(enemy=False) if f.kind == "platoon")
    assert len(history[-1].verdicts) == 4


def test_in_a_bout_every_third_piece_is_a_vehicle_and_the_person_is_the_player():
    sides = Forces(Force("green", 7, True), Force("sky", 2, False), hold=True)
    position = GAME.as_a_bout(sides, Random(0))
    assert (GAME.asked(position), position.turns) == (("sky",), 8)
    assert (
        sorted(unit.kind for unit in position.units(enemy=True))
        == ["platoon"] * 5 + ["vehicle"] * 2
    )
    with pytest.raises(Refusal, match="solo game"):
        GAME.as_a_bout(forces(3, 3), Random(0))


def test_a_team_keeps_its_officers_for_its_next_bout():
    sides = forces(4, 1, computer=True)
    last = played(GAME, GAME.as_a_bout(sides, Random(0)), well=["red"])
    again = replace(sides, attacker=Force("red", 4, False, GAME.outcome(last).carried_over["red"]))
    names = [officer.name for officer in GAME.as_a_bout(again, Random(9)).corps.leaders]
    assert last.corps.leaders
    assert names[: len(last.corps.leaders)] == [officer.name for officer in last.corps.leaders]


def test_reinforcements_never_count_among_the_survivors():
    ours = {"one": platoon(24, 33), "two": squad(10, 33)}
    game = Battle(ours, {"foe": squad(6, 2)}, turn=8, bout=Bout(attacking=True, hold=False))
    end = GAME.outcome(game.event(4, 5, 6).do("hold").position)
    assert (end.winners, end.attacker_left, end.defender_left, end.ending) == (
        ("red",),
        2,
        1,
        "time",
    )


def test_a_side_that_leaves_by_its_own_edge_has_withdrawn():
    game = Battle(
        {"tank": tank(24, 26)}, {"foe": squad(6, 2)}, bout=Bout(attacking=False, hold=True)
    )
    assert game.holding(tank=7).do("leave", *MISS)["tank"].at == (24, 32)
    end = GAME.outcome(game.holding(tank=7).do("leave", *HIT).position)
    assert (end.winners, end.defender_left, end.ending) == (("blue",), 1, "defender_withdrew")


@pytest.mark.parametrize(("y", "winner"), [(22, "red"), (22.1, "blue")])
def test_an_objective_goes_to_more_units_within_6_inches(y, winner):
    game = Battle({"one": squad(24, y)}, {"foe": squad(2, 2)}, turn=8, objective=(24, 16))
    assert GAME.outcome(game.holding(one=7).do("hold").position).winners == (winner,)


def test_the_computer_plays_a_whole_table_through_the_api(api):
    view = Table(api, "tigers", computer="all").view("spectator")
    assert (view["status"], view["computers"].keys()) == ("finished", {"red", "blue"})
    assert view["winners"]


def test_a_bout_between_two_teams_of_people_is_fought_on_the_field_instead(api):
    start = position(red=[("alaska", 3)], blue=[("alberta", 3)])
    game = Campaign(api, teams=[FOXES, OWLS], rules={"game": "tigers"}, position=start)
    view = game.attack("red", 1, "alberta")
    assert (view["bout"]["game"], view["table"]) == ("field", None)


def test_the_dispatches_outlast_the_action_that_told_them():
    position = last = opening(GAME, 3)
    told = []
    for last in islice(positions(GAME, position, 3), 6):
        told += [(step.text, step.rolls) for step in last.steps]
    assert [(step.text, step.rolls) for step in GAME.see(last, "public").journal] == told[-60:]


def test_a_destroyed_reinforcement_counts_as_a_kill():
    game = Battle(
        {"one": platoon(24, 33)}, {"foe": squad(2, 2), "late": squad(24, 25, damaged=True)}, turn=8
    )
    units = tuple(replace(f, reinforcement=f.name == "late") for f in game.position.formations)
    game.position = replace(game.position, formations=units, strengths=(1, 1))
    end = game.holding(one=7).do("shoot", *HIT).position
    assert GAME.explain(end) == "You have lost 0 and destroyed 1."
    assert GAME.outcome(end).winners == ("red",)
