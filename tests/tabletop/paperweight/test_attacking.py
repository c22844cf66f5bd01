from random import Random

import pytest

from campaign.tabletop.geometry import ahead
from campaign.tabletop.paperweight.attacks import HANDS
from campaign.tabletop.paperweight.game import GAME
from campaign.tabletop.paperweight.scenarios import piece
from tests.tabletop.paperweight.desk import Desk, a, desk
from tests.tabletop.playing import seen

FAR_AWAY = a("infantry", 17, 11)
SURE_SHOT = a("sniper", 14, 11)  # At the figure far away, which keeps the attack phase open.


def duel(defense, **terms):
    return desk([a("infantry", 5, 5)], [a("scout", 7, 5, defense=defense), FAR_AWAY], **terms)


@pytest.mark.parametrize("range", [1, 2, 3])
@pytest.mark.parametrize(("target", "bases"), [("infantry", 0.7), ("tank", 0.95)])
def test_exactly_at_range_from_base_to_base_is_in_range(range, target, bases):
    def game(gap):
        enemy = a(target, *ahead((5, 5), 77, gap + bases))
        return desk([a("infantry", 5, 5, range=range), SURE_SHOT], [enemy, FAR_AWAY]).done()

    assert game(range).attack(1, 101).position.phase == "throw"
    assert 1 not in game(range + 0.001).targets
    game(range + 0.001).refuses("Range of Infantry", "red", "attack", figure=1, target=101)


@pytest.mark.parametrize("facing", [0, 33, 90, 270, 359])
@pytest.mark.parametrize("side", [-1, 1])
def test_the_edge_of_the_front_arc_is_in_it(facing, side):
    def game(angle):
        enemy = a("scout", *ahead((5, 5), facing + side * angle, 2))
        return desk([a("infantry", 5, 5, facing), SURE_SHOT], [enemy, FAR_AWAY]).done()

    assert game(90).attack(1, 101).position.phase == "throw"
    assert 1 not in game(90.01).targets
    game(90.01).refuses("front arc", "red", "attack", figure=1, target=101)


def test_range_none_never_attacks():
    assert desk([a("truck", 5, 5)], [a("scout", 5.95, 5)]).targets == {}


@pytest.mark.parametrize(
    ("kind", "y", "clear"),
    [
        ("wall", 5, False),
        ("wall", 6.59, False),
        ("wall", 6.6, True),
        ("boulder", 5.69, False),
        ("boulder", 5.7, True),
        ("slit", 5, True),
        ("slit", 5.5, True),
        ("slit", 5.51, False),
        ("slit", 4.49, False),
    ],
)
def test_what_stops_a_shot(kind, y, clear):
    game = desk(
        [a("sniper", 5.5, y), SURE_SHOT], [a("scout", 8.5, y), FAR_AWAY], [piece(kind, 7, 5)]
    )
    assert (1 in game.targets) == clear
    if not clear:
        game.done().refuses("stops the shot", "red", "attack", figure=1, target=101)


def test_all_moves_come_before_any_attack_and_a_figure_attacks_once():
    game = desk([a("infantry", 5, 5), SURE_SHOT], [a("scout", 7, 5), FAR_AWAY])
    game.refuses("time to move", "red", "attack", figure=1, target=101)
    game.done().refuses("time to attack", "red", "move", figure=1, to=(4, 5))
    game.attack(1, 101).throw("rock", "paper")
    game.refuses("already attacked", "red", "attack", figure=1, target=101)


@pytest.mark.parametrize("defense", [1, 2, 3])
def test_the_attacker_needs_as_many_wins_as_the_defense_and_ties_are_thrown_again(defense):
    game = duel(defense).done().attack(1, 101)
    for win in [("rock", "scissors"), ("paper", "rock"), ("scissors", "paper")][:defense]:
        assert not game.throw("rock", "rock")[101].fate
        game.throw(*win)
    assert game[101].fate == "destroyed"


def test_one_win_for_the_defender_ends_the_attack():
    game = duel(3).done().attack(1, 101).throw("paper", "rock").throw("paper", "rock")
    assert not game.throw("paper", "scissors")[101].fate
    assert (game.position.active, game.position.phase) == ("blue", "move")


def test_defense_none_dies_without_a_throw():
    assert duel(0).done().attack(1, 101)[101].fate == "destroyed"


@pytest.mark.parametrize(("defense", "rate"), [(1, 1 / 2), (2, 1 / 4), (3, 1 / 8)])
@pytest.mark.parametrize("quick", [(), ("blue",), ("red", "blue")])
def test_random_throws_kill_a_half_a_quarter_and_an_eighth(defense, rate, quick):
    start, chance, kills, tries = (
        duel(defense, quick=quick).done().position,
        Random(defense),
        0,
        2000,
    )
    for _ in range(tries):
        game = Desk(start)
        game.chance = chance
        game.attack(1, 101)
        while game.position.phase == "throw":
            game.do(GAME.asked(game.position)[0], "throw", hand=chance.choice(HANDS))
        kills += game[101].lost
    assert kills / tries == pytest.approx(rate, abs=3 * (rate * (1 - rate) / tries) ** 0.5)


def test_quick_mode_can_be_chosen_in_the_middle_of_an_attack():
    game = duel(1).done().attack(1, 101).do("blue", "quick")
    assert GAME.asked(game.position) == ("red",)
    assert game.do("red", "quick").position.clashes[-1].result


@pytest.mark.parametrize(("thrower", "other"), [("red", "blue"), ("blue", "red")])
def test_a_throw_is_secret_until_both_are_in(thrower, other):
    games = [duel(2).done().attack(1, 101).do(thrower, "throw", hand=hand) for hand in HANDS]
    for onlooker, versions in (other, 1), ("public", 1), ("green", 1), (thrower, 3):
        assert len({seen(GAME, game.position, onlooker) for game in games}) == versions


def test_riders_neither_shoot_nor_are_shot_and_die_with_their_transport():
    game = desk([a("sniper", 4, 5), a("truck", 5, 5), FAR_AWAY], [a("infantry", 7, 5)])
    assert game.do("red", "get_on", figure=1, transport=2).targets == {}
    assert game.done().targets == {101: [2]}
    game.done().refuses("is riding", "blue", "attack", figure=101, target=1)
    game.attack(101, 2).throw("rock", "scissors")
    assert [game[1].fate, game[2].fate] == ["destroyed", "destroyed"]


@pytest.mark.parametrize("wrecks", [False, True])
def test_a_wreck_that_stays_stops_steps_and_shots(wrecks):
    game = desk([a("sniper", 5, 5)], [a("scout", 6, 5), a("sniper", 8, 5)], wrecks=wrecks)
    assert game.kill(1, 101).targets == ({} if wrecks else {102: [1]})
    if wrecks:
        game.refuses("wreck", "blue", "move", figure=102, to=(6, 5.5))
    else:
        game.move(102, 6, 5.5)
