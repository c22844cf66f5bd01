"""A scored game's hold clocks."""

import time

import pytest

from campaign.day import holds
from tests.campaigns import Campaign


@pytest.fixture
def game(api):
    game = Campaign(api, rules={"together": True, "game": "scored", "bout_minutes": 10})
    game.do("referee", "end_plans")
    game.do("referee", "bout_clock", bout=1, do="start", at=time.time() - 3600)
    return game


def confirmed(game):
    return game.do("referee", "confirm_holds", game=1)["last_round"]["games"][0]["scores"]


def test_taps_count_in_the_order_of_their_seconds_and_only_until_the_horn(game):
    for team, second in ("blue", 500), ("red", 10.4), (None, 400), ("blue", 100), ("red", 700):
        version = game.do("referee", "hold", game=1, team=team, second=second)["version"]
    assert confirmed(game) == {"red": 90, "blue": 400}
    assert game.send("referee", "hold", game=1, team="red", second=5).status_code == 409
    game.do("referee", "rewind", to=version)
    assert confirmed(game) == {"red": 90, "blue": 400}


def test_an_abort_clears_the_clocks(game):
    game.do("referee", "hold", game=1, team="red", second=0)
    view = game.do("referee", "bout_clock", bout=1, do="abort")
    assert (view["calls"][0]["holds"], view["under_way"]) == ([], [])


def test_a_bad_tap_is_refused_with_its_cause(game, monkeypatch):
    def refusal(**tap):
        return game.send("referee", "hold", game=1, **tap).json()["detail"]

    assert "no green team" in refusal(team="green", second=1)
    assert "second" in refusal(team="red", second=-1)
    monkeypatch.setattr(holds, "MAX_HOLDS", 1)
    game.do("referee", "hold", game=1, team="red", second=1)
    assert "change hands at most" in refusal(team="blue", second=2)
