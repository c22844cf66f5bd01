from random import Random

import pytest
from msgspec import to_builtins

from campaign.rules.refusal import Refusal
from campaign.tabletop.paperweight import measure
from campaign.tabletop.paperweight.game import GAME
from campaign.tabletop.paperweight.pieces import PRESETS
from campaign.tabletop.paperweight.scenarios import SCENARIOS
from campaign.validation.shapes import InvalidInput
from tests.tabletop.paperweight.desk import Desk
from tests.tabletop.playing import check_contract, forces, opening, seen, share_won

IDS = [scenario.id for scenario in SCENARIOS]


def army(*kinds):
    return [to_builtins(PRESETS[kind]) for kind in kinds]


def custom(move, range, defense, size="small"):
    return {"name": "Thing", "move": move, "range": range, "defense": defense, "size": size}


def bout(attackers, defenders):
    return Desk(GAME.as_a_bout(forces(attackers, defenders), Random(0)))


def test_the_authors_three_units():
    ratings = {k: (d.move, d.range, d.defense, d.cost) for k, d in PRESETS.items()}
    assert ratings["scout"] == (3, 2, 1, 6)
    assert ratings["infantry"] == (2, 2, 2, 6)
    assert ratings["howitzer"] == (0, 3, 1, 4)


def test_an_army_is_built_to_the_budget():
    game = Desk(opening(GAME, budget=14)).refuses("Build your army", "red", "done")
    game.refuses("costs 15", "red", "muster", army=[*army("tank", "scout"), custom(0, 0, 1)])
    game.refuses("costs 1 to", "red", "muster", army=[custom(0, 0, 0)])
    assert len(game.do("red", "muster", army=army("tank", "scout")).position.figures) == 2


def test_a_scenarios_armies_are_fixed():
    Desk(opening(GAME)).refuses("own armies", "red", "muster", army=army("scout"))


def test_a_bout_has_one_figure_of_six_points_for_each_player():
    game = bout(2, 1).refuses("strength is 2", "red", "muster", army=army("scout"))
    game.refuses("costs 1 to 6", "red", "muster", army=army("tank", "truck"))
    game.do("red", "muster", army=[custom(0, 3, 3), *army("truck")])


@pytest.mark.parametrize(
    "position", [opening(GAME, budget=b) for b in (6, 7, 31, 180)] + [bout(7, 1).position]
)
def test_every_ready_army_is_accepted(position):
    for designs in GAME.see(position, "red").choices.allowance.armies.values():
        Desk(position).do("red", "muster", army=to_builtins(designs))


@pytest.mark.parametrize("size", [1, 7, 8, 21, 22, 30])
@pytest.mark.parametrize("team", ["red", "blue"])
def test_any_army_starts_where_it_could_have_been_put(size, team):
    game = Desk(opening(GAME, budget=180)).do(
        team, "muster", army=[custom(1, 1, 1, "large")] * size
    )
    for figure in game.position.figures:
        game.move(figure.id, *figure.at)


def test_the_limits_of_size():
    with pytest.raises(Refusal, match="1 to 30"):
        bout(31, 1)
    with pytest.raises(InvalidInput, match="at most 30"):
        Desk(opening(GAME, budget=180)).do("red", "muster", army=[custom(1, 0, 0)] * 31)


def test_setting_up_is_free_but_only_in_ones_own_zone():
    game = Desk(opening(GAME)).move(1, 0.35, 11).move(1, 3.65, 1).move(101, 14.35, 1)
    game.refuses("own zone", "red", "move", figure=1, to=(3.66, 1))
    game.refuses("own zone", "blue", "move", figure=101, to=(14.34, 1))
    assert game.do("blue", "done").do("red", "done")[1].steps == 2


def test_an_army_and_its_places_are_secret_until_both_sides_are_ready():
    def mustered(*kinds):
        game = Desk(opening(GAME, budget=30)).do("red", "muster", army=army(*kinds))
        return game.do("blue", "muster", army=army("scout"))

    games = [mustered("tank"), mustered("tank").move(1, 1, 1), mustered("scout", "truck")]
    for game in games:
        game.do("red", "done")
    for onlooker, versions in ("blue", 1), ("public", 1), ("red", 3), ("replay", 3):
        assert len({seen(GAME, game.position, onlooker) for game in games}) == versions
    assert len(GAME.see(games[2].do("blue", "done").position, "public").figures) == 3


def test_terrain_is_placed_in_turns_between_the_zones():
    game = Desk(opening(GAME, scenario="crossroads", terrain=2))

    def piece(kind, x, y):
        return {"terrain": {"kind": kind, "at": (x, y)}}

    game.refuses("Only roads", "red", "place", **piece("boulder", 4.69, 3))
    game.refuses("on the table", "red", "place", **piece("wall", 6, 1))
    game.refuses("flag", "red", "place", **piece("boulder", 8, 6))
    game.do("red", "place", **piece("boulder", 4.7, 3))
    game.refuses("boulder", "blue", "place", **piece("boulder", 6, 3)).do("blue", "done")
    assert game.do("red", "place", **piece("road", 1, 3)).position.phase == "deploy"


@pytest.mark.parametrize("scenario", SCENARIOS, ids=IDS)
def test_no_scenario_starts_a_figure_or_a_flag_inside_its_terrain(scenario):
    position = opening(GAME, scenario=scenario.id)
    spots = [(thing.at, thing.at) for thing in (*position.figures, *position.flags)]
    assert not any(measure.in_the_way(measure.stops_steps(position.terrain, ()), spots, 0.6))


@pytest.mark.parametrize("scenario", IDS)
@pytest.mark.parametrize("well", [(), ("red", "blue")])
def test_every_scenario_ends_and_the_computer_is_never_refused(scenario, well):
    check_contract(GAME, opening(GAME, scenario=scenario, wrecks=bool(well)), well=well)


@pytest.mark.parametrize("seed", range(12))
def test_random_games_end_whatever_is_built(seed):
    options = {"budget": 6 + 3 * seed, "terrain": seed % 7, "wrecks": seed % 2 == 0}
    position = opening(GAME, scenario=IDS[seed % len(IDS)], quick=seed % 3 == 0, **options)
    check_contract(GAME, position, seed, well=["blue"] * (seed % 2))


@pytest.mark.parametrize("sides", [forces(1, 1), forces(5, 2, hold=True), forces(3, 12)])
def test_a_bout_ends_in_a_result(sides):
    check_contract(GAME, GAME.as_a_bout(sides, Random(1)), well=["red"], bout=sides)


def test_the_computer_clearly_beats_random_play():
    assert share_won(GAME, 40) > 0.75
