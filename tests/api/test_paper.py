"""What the pages for print say."""

import re
from datetime import UTC, datetime

import pytest
from django.test import Client

from campaign import models
from tests.api.test_network import paper
from tests.api.test_together import score, scored
from tests.campaigns import FOXES, OWLS, Campaign, position


def certificates(game, **cookies):
    browser = Client()
    browser.cookies.load({f"laserwar-{game.id}-referee": game.keys["referee"], **cookies})
    return browser.get(f"/c/{game.id}/referee/certificates/").text


def play_round(game, at):
    game.do("referee", "end_plans")
    score(game, 2, 1)
    models.Entry.objects.filter(campaign=game.id, version=game.view()["version"]).update(at=at)


def test_certificates_and_the_report_have_the_local_days_of_play(api):
    game = scored(api)
    play_round(game, datetime(2031, 3, 8, 2, 30, tzinfo=UTC))
    ended = game.do("organiser", "end")["version"]
    assert "· 7 March 2031<" in certificates(game, timezone="America/Chicago")
    browser = Client()
    browser.cookies.load({f"laserwar-{game.id}-referee": game.keys["referee"]})
    browser.cookies["timezone"] = "America/Chicago"
    for path in (
        f"/c/{game.id}/referee/report/",
        f"/api/v1/campaigns/{game.id}/report.html?as=referee",
    ):
        assert "Campaign report · 7 March 2031<" in browser.get(path).text
    for unknown in "Mars/Olympus", "../etc", "America", "":
        assert "· 8 March 2031<" in certificates(game, timezone=unknown)
    game.do("organiser", "rewind", to=ended - 1)
    play_round(game, datetime(2031, 4, 5, 12, tzinfo=UTC))
    game.do("organiser", "end")
    assert "· 8 March to 5 April 2031<" in certificates(game)


def test_a_child_who_never_came_gets_no_certificate(api):
    game = Campaign(api)
    game.do("referee", "change_player", player=1, presence="absent")
    game.do("referee", "change_player", player=2, presence="resting")
    game.do("organiser", "end")
    named = re.findall(r"<h1><bdi>(\w+)", certificates(game))
    assert sorted(named) == [*FOXES["players"][1:], *OWLS["players"]]


@pytest.mark.parametrize(
    ("plan", "words"),
    [
        ({}, "5 full units at home"),
        ({"opening": "fronts"}, "5 full units on its borders"),
        ({"position": position(red=[("india", 1)], blue=[("peru", 2)])}, "where the map shows"),
    ],
)
def test_the_classic_card_tells_the_opening_that_was_played(api, plan, words):
    game = Campaign(api, **plan)
    for order in game.get("red", "suggestion/")["commands"]:
        game.do("red", **order)
    assert words in paper(game, "rules").text


def test_the_map_lists_the_teams_in_this_rounds_order(api):
    game = scored(api)
    play_round(game, datetime.now(UTC))
    assert re.findall(r"<h2>(\d)\..*?<bdi>(\w+)", paper(game, "map").text) == [
        ("1", "Owls"),
        ("2", "Foxes"),
    ]
