"""The six random events."""

import pytest

from tests.tabletop.tigers.field import HIT, MISS, Battle, captain, cards, platoon, squad, tank

FOE = {"foe": squad(6, 2)}


def company(**fields):
    ours = {"one": platoon(10, 30), "two": platoon(30, 30), "tank": tank(40, 30)}
    return Battle({**ours, "capt": captain(24, 35)}, FOE, **fields)


def events(game):
    return [step for step in game.position.steps if step.kind == "event"]


def arrivals(game):
    return [(f.kind, len(f.pieces)) for f in game.position.formations if f.reinforcement]


def test_each_ace_brings_an_event_as_it_is_turned_over_whoever_holds_it():
    game = company(deck=(1, 2), hand=cards(13, 1)).do("assign", 1, 1, 5, 5, cards={"1": 2})
    assert (len(events(game)), game.state("one")) == (2, "ssSL")
    assert game.orders == [("one", 13), ("foe", 1), ("one", 1)]


def test_an_ace_in_the_reserve_brings_one_only_if_it_is_played():
    ours = {"one": platoon(10, 30, damaged=[2])}
    assert not events(Battle(ours, FOE, phase="recover", reserve=cards(1)).do("ready"))
    game = Battle(ours, FOE, phase="recover", reserve=cards(1)).do("recover", 5, piece=12)
    assert (len(events(game)), game.state("one")) == (1, "sSSL")


def test_an_ace_drawn_for_an_event_brings_another():
    assert len(events(company().event(2, *MISS, 5, draws=[1]))) == 2


def test_1_artillery_attacks_each_squad_and_the_leader_of_a_random_platoon_with_one_card():
    game = company().event(1, *HIT, *MISS, *HIT, *HIT, draws=[8], pick=1)
    assert (game.state("one"), game.state("two")) == ("SSSL", "sSsl")
    assert [roll.need for roll in game.rolls] == [8] * 4


@pytest.mark.parametrize(("dice", "left"), [(HIT, "v"), (MISS, "V")])
def test_2_an_ambush_attacks_a_vehicle_and_slips_away(dice, left):
    game = company().event(2, *dice, draws=[8])
    assert (game.state("tank"), len(game.position.units(enemy=True))) == (left, 1)


@pytest.mark.parametrize("number", [2, 6])
def test_an_ambush_or_a_breakdown_is_ignored_with_no_vehicle(number):
    game = Battle({"one": platoon(10, 30)}, FOE).event(number, *HIT, draws=[8])
    assert (game.state("one"), game.rolls, game.position.deck[0].rank) == ("SSSL", [], 8)


@pytest.mark.parametrize(
    ("dice", "pick", "left"),
    [(HIT, 1, ("sss", "C")), (HIT, 2, ("SSSL", "")), (MISS, 1, ("SSSL", "C"))],
)
def test_3_a_sniper_kills_a_random_officer_outright(dice, pick, left):
    game = company().event(3, *dice, draws=[8], pick=pick)
    assert (game.state("two"), game.state("capt")) == left


@pytest.mark.parametrize(
    ("dice", "come"),
    [
        ((1, 2), [("platoon", 2)]),
        ((3, 5), [("platoon", 3), ("platoon", 2)]),
        ((4, 2), [("platoon", 1), ("vehicle", 1)]),
        ((5, 6), [("platoon", 3), ("vehicle", 1)]),
        ((6, 4), [("vehicle", 1), ("vehicle", 1)]),
    ],
)
def test_4_a_die_says_which_reinforcements_come(dice, come):
    assert arrivals(company(pool=(9, 9)).event(4, *dice)) == come


def test_4_the_pool_runs_out():
    game = company().event(4, 1, 6).event(4, 6, 6).event(4, 5, 6)
    assert (arrivals(game), game.position.pool) == ([("platoon", 3), ("vehicle", 1)], (0, 0))


def test_4_they_enter_at_the_centre_of_any_edge_but_the_players():
    def entry(pick):
        return company().event(4, 6, 1, pick=pick).position.formations[-1].at

    assert [entry(pick) for pick in range(3)] == [(24, 1), (1, 18), (47, 18)]
    with pytest.raises(IndexError):
        entry(3)


def test_5_mines_damage_the_undamaged_squad_nearest_the_enemy():
    game = Battle({"one": platoon(10, 30, damaged=[0]), "two": platoon(30, 30)}, FOE).event(5)
    assert (game.state("one"), game.state("two")) == ("ssSL", "SSSL")


def test_6_a_breakdown_damages_a_vehicle_and_destroys_a_damaged_one():
    game = company().event(6)
    assert game.state("tank") == "v"
    assert game.event(6).state("tank") == ""


def test_artillery_that_destroys_a_platoon_does_not_spare_a_leader_whom_it_hit():
    ours = {"tank": tank(40, 30), "two": platoon(10, 30, damaged=[0, 1, 2, 3])}
    game = Battle(ours, FOE).event(1, *HIT * 4, draws=[8])
    assert (game.state("two"), game.position.corps.leaders) == ("", ())


def test_a_squad_that_is_shelled_as_its_leader_falls_takes_both_hits():
    ours = {"tank": tank(40, 30), "two": platoon(10, 30, damaged=[3])}
    assert Battle(ours, FOE).event(1, *HIT, *MISS, *MISS, *HIT, draws=[8]).state("two") == "ss"
