from random import Random

import pytest
from msgspec.structs import asdict

from campaign.rules.refusal import Refusal
from campaign.tabletop.naval import numbers
from campaign.tabletop.naval.game import GAME
from campaign.validation.shapes import InvalidInput, validated
from tests.tabletop.playing import forces, opening, seen

DUEL = {"fleets": [{"BB": 1}, {"BB": 1}]}


def place(position, seat, *berths):
    berths = [{"ship": ship, "at": at, "heading": heading} for ship, at, heading in berths]
    return GAME.act(
        position, seat, validated({"type": "place", "berths": berths}, GAME.action), Random()
    )


def names(position, captain):
    return " ".join(ship.name for ship in position.ships if ship.captain == captain)


def test_the_authors_classes():
    ships = opening(GAME, fleets=[{"BB": 1, "CA": 1, "DD": 1}, {"DD": 1}]).ships[:3]
    assert [(s.kind.length, s.points, s.guns(1), s.kind.knots, s.torpedoes) for s in ships] == [
        (1, 16, 6, 24, 0),
        (0.75, 8, 4, 28, 4),
        (0.5, 4, 2, 32, 4),
    ]


@pytest.mark.parametrize(
    ("scenario", "red", "blue"),
    [
        ("small", "BB1 CA1 CA2", "BB1 CA1 CA2"),
        ("raider", "PB1", "CA1 CA2 CA3"),
        ("standard", "BB1 BB2 CA1 CA2 DD1 DD2 DD3 DD4", "BB1 BB2 CA1 CA2 DD1 DD2 DD3 DD4"),
    ],
)
def test_the_scenarios(scenario, red, blue):
    position = opening(GAME, scenario=scenario)
    assert (names(position, "red"), names(position, "blue")) == (red, blue)


def test_a_campaign_side_takes_a_ship_for_each_player():
    position = GAME.as_a_bout(forces(5, 2), Random())
    assert (names(position, "red"), names(position, "blue")) == ("BB1 CA1 CA2 DD1 DD2", "CA1 DD1")
    with pytest.raises(Refusal, match="holds 24 ships a side, not 25"):
        GAME.as_a_bout(forces(25, 2), Random())


def test_four_players_share_two_fleets_evenly():
    position = opening(GAME, scenario="standard", players=4)
    assert GAME.asked(position) == ("red", "orange", "blue", "sky")
    assert names(position, "red") == "BB1 CA1 DD1 DD3"
    assert names(position, "sky") == "BB2 CA2 DD2 DD4"


def test_one_alone_places_both_fleets():
    position, _ = place(opening(GAME, players=1, **DUEL), "red", (0, (4, 9), 0))
    position, _ = place(position, "red", (1, (4, 2), 180))
    assert (GAME.seats(position), position.turn) == (("red",), 1)


def test_classes_can_be_edited():
    monitor = {"code": "M", "name": "Monitor", "length": 0.6, "points": 9}
    monitor |= {"turrets": 1, "guns": 3, "knots": 8, "torpedoes": 1}
    ship = opening(GAME, classes=[monitor], fleets=[{"M": 1}, {"M": 2}]).ships[0]
    assert (ship.name, ship.points, ship.guns(1)) == ("M1", 9, 3)
    with pytest.raises(Refusal, match="a code of its own"):
        opening(GAME, classes=[monitor, monitor])
    with pytest.raises(InvalidInput, match="length"):
        opening(GAME, classes=[{**monitor, "length": 9}])


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"fleets": [{"XX": 1}, {"BB": 1}]}, "no ship class “XX”"),
        ({"fleets": [{}, {"BB": 1}]}, "Every player needs a ship"),
        ({"scenario": "raider", "players": 4}, "Every player needs a ship"),
        ({"handicaps": {"green": 1}}, "no green seat"),
    ],
)
def test_options_that_make_no_game(options, reason):
    with pytest.raises(Refusal, match=reason):
        opening(GAME, **options)


def test_a_ship_lies_wholly_in_its_own_waters():
    position = opening(GAME, **DUEL)
    assert place(position, "red", (0, (4, 7.5), 0))[0].ships[0].at == (4, 7.5)
    for at in (4, 7.49), (4, 10.51), (0.1, 9), (4, 2):
        with pytest.raises(Refusal, match="own waters"):
            place(position, "red", (0, at, 0))


def test_every_ship_is_placed_once_and_clear_of_the_others():
    position = opening(GAME, fleets=[{"BB": 2}, {"BB": 1}])
    with pytest.raises(Refusal, match="BB1 and BB2 touch"):
        place(position, "red", (0, (4, 9), 0), (1, (4.3, 9), 0))
    for second in 0, 2, 40:
        with pytest.raises(Refusal, match="Place each of your ships once"):
            place(position, "red", (0, (4, 9), 0), (second, (6, 9), 0))


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("length", [0.25, 1, 1.5])
def test_every_fleet_fits_and_every_formation_on_offer_is_legal(players, length):
    kinds = [{**asdict(kind), "length": length} for kind in numbers.CLASSES]
    for count in range(2, numbers.MAX_SHIPS + 1):
        fleet = {"BB": count // 3, "DD": count - count // 3}
        position = opening(GAME, fleets=[fleet, fleet], players=players, classes=kinds)
        for seat in GAME.seats(position):
            for berths in GAME.see(position, seat).orders.formations.values():
                after, _ = place(position, seat, *((b.ship, b.at, b.heading) for b in berths))
                assert seat not in GAME.asked(after)


def test_a_placed_fleet_is_secret_until_both_are_down():
    start = opening(GAME, **DUEL)
    (one, told), (other, also) = (place(start, "red", (0, (x, 9), x)) for x in (2, 6))
    assert told == also
    for outsider in "blue", "public":
        assert seen(GAME, one, outsider) == seen(GAME, other, outsider)
    for insider in "red", "replay":
        assert seen(GAME, one, insider) != seen(GAME, other, insider)
    both, _ = place(one, "blue", (1, (4, 2), 180))
    assert [ship.at for ship in GAME.see(both, "public").ships] == [(2, 9), (4, 2)]


def test_allies_see_each_others_ships_and_no_others():
    ships = GAME.see(opening(GAME, players=4), "orange").ships
    assert {ship.captain for ship in ships} == {"red", "orange"}
