from tests.rules.scenario import GHOST, scenario


def test_2_1_a_unit_claims_what_it_passes_through():
    game = scenario(red={"alaska": 4}, blue={"peru": 4}).move(1, "alberta", "ontario")
    assert game.owners == {"alaska": "red", "alberta": "red", "ontario": "red", "peru": "blue"}


def test_2_1_an_empty_enemy_home_is_taken_by_walking_in():
    game = scenario(
        red={"alaska": 4}, blue={"peru": 4}, owns={"blue": ["alberta"]}, homes={"blue": "alberta"}
    )
    assert game.move(1, "alberta").owners["alberta"] == "red"


def test_2_1_a_shared_territory_keeps_its_owner():
    game = scenario(red={"alaska": 4}, blue={"alberta": 4}).move(1, "alberta")
    assert game.owners["alberta"] == "blue"


def test_2_1_walking_out_leaves_it_to_the_team_that_stays():
    game = scenario(red={"alberta": 4}, blue={"alberta": 4}, owns={"red": ["alberta"]})
    assert game.move(1, "alaska").owners["alberta"] == "blue"


def test_2_2_ghosts_claim_like_any_unit():
    game = scenario(red={"alaska": [GHOST, 4]}, blue={"peru": 4}).move(1, "kamchatka")
    assert game.owners["kamchatka"] == "red"
