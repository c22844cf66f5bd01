"""What a leader is told that ending the turn will cost. A 10-minute bout averages 9.3 in all."""

import pytest

from tests.campaigns import FOXES, Campaign, position


def field_time(api, red, blue, seat="red", **plan):
    start = position(red=[("peru", n) for n in red], blue=[("peru", *unit) for unit in blue])
    times = Campaign(api, position=start, **plan).view(seat)["field_time"]
    return [(time["least"], time["most"]) for time in times]


@pytest.mark.parametrize(
    ("red", "blue", "rules", "minutes"),
    [
        ([4], [(4,)], {}, (9, 9)),
        ([4] * 5, [(4,)] * 5, {}, (47, 84)),
        ([4], [(4, "defending")], {}, (8, 8)),
        ([4], [(4,)], {"simple": True}, (10, 10)),
        ([4], [(4,)], {"game": "dice"}, (0, 0)),
        ([1, 1], [(4,)], {"dice_up_to": 1}, (0, 0)),
        ([1, 4], [(4,)], {"dice_up_to": 1}, (0, 19)),
        ([4], [(4,)], {"game": "duel"}, (0, 0)),
        ([4], [(4,)], {"sea_game": "dice"}, (9, 9)),
        ([4, 0], [(4,)], {}, (9, 9)),
    ],
)
def test_it_follows_the_bouts_and_their_clocks(api, red, blue, rules, minutes):
    assert field_time(api, red, blue, rules=rules) == [minutes]


def test_a_computer_with_no_players_takes_no_field_time(api):
    teams = [FOXES, {"color": "blue", "home": "peru", "computer": "easy"}]
    assert field_time(api, [4], [(4,)], teams=teams) == [(0, 0)]


@pytest.mark.parametrize("seat", ["red", "referee"])
def test_it_betrays_no_rivals_ghost(api, seat):
    assert field_time(api, [4], [(4,), (0,)], seat) == field_time(api, [4], [(4,), (4,)], seat)


@pytest.mark.parametrize(
    ("rules", "minutes", "untimed"),
    [
        ({"sea_game": "dice"}, 0, False),
        ({"sea_game": "duel"}, 0, True),
        ({"game": "dice", "sea_game": "field"}, 9, False),
    ],
)
def test_an_attack_by_sea_is_priced_as_the_sea_game(api, rules, minutes, untimed):
    start = position(red=[("alaska", 4)], blue=[("kamchatka", 4)])
    view = Campaign(api, position=start, rules=rules).do("red", "move", unit=1, path=["kamchatka"])
    assert view["field_time"] == [{"least": minutes, "most": minutes, "untimed": untimed}]
