"""A leader's turn, a bout, the projector and a table game, in Safari's engine."""

import os
import shutil

import pytest

from tests.browser.referee import in_bout
from tests.browser.webkit import PROGRAMS, webkit
from tests.campaigns import Campaign
from tests.server import eventually


@pytest.fixture(scope="module")
def window(tmp_path_factory):
    if not all(map(shutil.which, PROGRAMS)):
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("WebKit tests need the packages webkit2gtk-driver, xvfb and xauth.")
    with webkit(tmp_path_factory.mktemp("webkit")) as opened:
        yield opened


def test_a_leaders_turn(server, window):
    game = Campaign(server)
    window.open(game.link("red", server.url), 390, 844)
    window.click('[data-tray="1"]')
    window.click(".post-sheet button", "Move to…")
    window.click("dialog button", "Alberta")
    window.find('[data-unit="red-1"][data-place="alberta"]')
    eventually(lambda: window.box(".post-map")["height"] > 200)
    window.look("leader")
    window.click(".post-sheet button", "End turn")
    window.click(".post-sheet button", "End turn now")
    window.find(".post-sheet", "Waiting for Owls")
    assert game.view()["owners"]["alberta"] == "red"


def test_a_bout_on_the_tablet_and_its_result_on_the_projector(server, window):
    game = in_bout(server)
    window.open(game.link("referee", server.url), 1024, 820)
    window.click(".bout button", "Start")
    window.find(".bout button", "Pause")
    window.click("[data-side=attacker] [role=group] button", "3")
    window.click("[data-side=defender] [role=group] button", "0")
    window.look("referee")
    window.click("button", "Confirm result")
    eventually(lambda: game.view()["owners"]["alberta"] == "red")

    window.open(game.link("spectator", server.url), 1920, 1130)
    window.find(".masthead-turn", "Owls")
    eventually(lambda: window.box(".map")["width"] > 900)
    game.do("blue", "end_turn")
    window.find(".masthead-turn", "Foxes")
    window.look("projector")


def test_paper_ships_has_a_board(server, window):
    game = in_bout(server, rules={"game": "naval"})
    window.open(game.link("red", server.url), 390, 844)
    eventually(lambda: window.box(".naval-sheet")["height"] > 300)
    window.look("naval")
