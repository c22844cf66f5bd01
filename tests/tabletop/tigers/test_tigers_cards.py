"""The solo rules' paragraphs on dealing, placing and turning over cards."""

import itertools

import pytest
from msgspec.structs import replace

from campaign.rules.refusal import Refusal
from campaign.tabletop.tigers.game import GAME
from campaign.tabletop.tigers.play import PACK
from tests.tabletop.playing import opening, positions, seen
from tests.tabletop.tigers.field import HIT, MISS, Battle, captain, cards, platoon, squad, tank

OURS = {"one": platoon(24, 33), "capt": captain(30, 35)}
LINE = {"far": squad(24, 2), "near": squad(24, 10), "middle": tank(24, 6)}


def dealt(theirs, *dice, deck=(12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 2)):
    """Our king stops the turn before the enemy plays."""
    return Battle(OURS, theirs, deck=deck, hand=cards(13)).do("assign", *dice, cards={"1": 1})


def test_the_higher_die_gives_action_cards_and_the_lower_the_reserve():
    position = Battle(OURS, LINE, phase="deploy").do("ready", 2, 5).position
    assert (len(position.hand), len(position.reserve)) == (5, 2)
    game = dealt(LINE, 2, 3)
    assert (len(game.orders) - 1, len(game.position.enemy_reserve)) == (3, 2)


def test_the_player_places_before_the_enemy_rolls():
    position = Battle(OURS, LINE, phase="deploy").do("ready", 2, 5).position
    assert (position.phase, position.orders, position.enemy_reserve) == ("cards", (), ())


@pytest.mark.parametrize(
    ("placed", "why"),
    [
        ({"1": 3}, "2 cards at most"),
        ({"2": 1}, "only on platoons and vehicles"),
        ({"10": 1}, "not one of your formations"),  # A single squad.
        ({"3": 1}, "not one of your formations"),
    ],
)
def test_cards_go_only_on_our_platoons_and_vehicles_two_at_most(placed, why):
    with pytest.raises(Refusal, match=why):
        Battle(OURS, LINE, hand=cards(2, 3, 4)).do("assign", cards=placed)


def test_cards_that_are_not_placed_join_the_reserve_up_to_six():
    game = Battle(OURS, LINE, deck=(2, 2), hand=cards(13, 3, 4, 5), reserve=cards(6, 7, 8, 9))
    assert len(game.do("assign", cards={"1": 1}).position.reserve) == 6


def test_too_few_enemy_cards_go_to_the_nearest_units():
    assert dealt(LINE, 2, 1).orders[1:] == [("near", 12), ("middle", 11)]


def test_second_cards_are_dealt_in_the_same_order():
    assert [name for name, _ in dealt(LINE, 5, 1).orders[1:]] == [
        "near",
        "middle",
        "far",
        "near",
        "middle",
    ]


@pytest.mark.parametrize(("dice", "reserve"), [((4, 1), 3), ((6, 2), 6), ((6, 6), 6)])
def test_the_enemys_spare_cards_join_a_reserve_of_six_at_most(dice, reserve):
    game = dealt({"only": squad(24, 2)}, *dice)
    assert (len(game.orders) - 1, len(game.position.enemy_reserve)) == (2, reserve)


def test_the_enemys_reserve_repairs_its_nearest_units_first_and_two_at_most():
    theirs = {"far": platoon(24, 2, damaged=[0, 1]), "near": platoon(24, 10, damaged=[0, 1, 2])}
    game = Battle(OURS, theirs, enemy_reserve=cards(5, 5, 5)).holding(one=2).do("hold", *HIT * 3)
    assert (game.state("near"), game.state("far")) == ("SSs", "SsS")
    game = Battle(OURS, theirs, enemy_reserve=cards(5, 5, 5, 5, 6, 6)).holding(one=2)
    assert game.do("hold", *HIT * 6).state("near") == "SSs"


def test_a_reserve_card_is_one_test_to_repair_one_piece_and_does_nothing_else():
    ours = {"one": platoon(24, 33, damaged=[0, 1])}
    game = Battle(ours, LINE, reserve=cards(7, 7, 7)).holding(one=2).do("hold")
    assert game.do("recover", *MISS, piece=10).state("one") == "ssSL"
    assert game.do("recover", *HIT, piece=10).state("one") == "SsSL"
    with pytest.raises(Refusal, match="only repair a damaged piece"):
        game.do("recover", piece=12)
    with pytest.raises(Refusal, match="Use your reserve"):
        game.do("shoot")


def test_unused_reserves_are_discarded_at_the_turns_end():
    game = Battle(OURS, LINE, reserve=cards(2, 3, 4), enemy_reserve=cards(5, 6))
    position = game.holding(one=2).do("hold", 1, 1).position
    assert (position.turn, position.reserve, position.enemy_reserve) == (2, (PACK[-19],), ())


def test_play_runs_from_high_to_low_and_the_enemy_wins_ties():
    ours = {"one": platoon(24, 33), "two": platoon(10, 33)}
    game = Battle(ours, LINE, deck=(9, 11, 2), hand=cards(9, 13, 10))
    game.do("assign", 2, 1, cards={"1": 2, "2": 1})
    assert game.orders == [("one", 13), ("middle", 11), ("two", 10), ("near", 9), ("one", 9)]


def test_a_destroyed_units_cards_are_lost():
    game = Battle({"tank": tank(24, 30)}, {"a": tank(24, 10, damaged=True), "b": squad(2, 2)})
    game.holding(tank=9, a=8).do("shoot", *HIT)
    assert [step.kind for step in game.position.steps] == ["player", "turn"]


@pytest.mark.parametrize("onlooker", ["red", "blue", "public", "replay"])
@pytest.mark.parametrize("secret", ["deck", "hand", "reserve", "enemy_reserve"])
def test_no_face_down_card_reaches_anybody(secret, onlooker):
    position = Battle(
        OURS, LINE, hand=cards(2, 3), reserve=cards(4, 5), enemy_reserve=cards(6, 7)
    ).position
    other = replace(position, **{secret: cards(9, 10)})
    assert seen(GAME, other, onlooker) == seen(GAME, position, onlooker)


def test_one_deck_is_reshuffled_and_never_deals_a_card_that_is_out():
    decks = []
    for position in positions(GAME, opening(GAME, scenario="village", turns=20), well=["red"]):
        out = [
            *position.deck,
            *position.hand,
            *position.reserve,
            *position.enemy_reserve,
            *(o.card for o in position.orders),
        ]
        assert len(out) == len(set(out))
        decks.append(len(position.deck))
    assert sum(after > before for before, after in itertools.pairwise(decks)) > 1
