"""A person is one person, and a game is one game, whatever is merged, erased or copied."""

import lzma
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign import models
from campaign.formats.campaign_file import LZMA2
from tests.api.test_members import club, doubts, export, identify, ids, imported, table
from tests.api.test_season import calendar, close, meet, play_round  # noqa: F401
from tests.api.test_together import names, records
from tests.campaigns import Campaign, InProcess

# ruff: noqa: F811


def roster(game):
    return [player["name"] for player in game.view()["players"]]


def rematch(game):
    return Campaign.of(game.api, game.request("organiser", "POST", "rematch/", json={}))


def merge(api, one, other):
    known = ids(api)
    return api.request("POST", f"members/{known[one]}/merge/", json={"into": known[other]})


def test_plans_from_home_in_the_old_copy_hide_no_meeting_of_the_imported_one(api, calendar):
    old = club(api, ["Ana"], ["Ed"], meetings=calendar.meetings({}, {}, {}))
    meet(old, 1, 2)
    play_round(old)
    close(old)
    laptop = imported(api, export(old))
    meet(laptop, 1, 2)
    play_round(laptop)
    for _ in range(10):
        old.do("referee", "check_in", present=[1])
    assert table(api)["Ana"] == (2, 2, 2)
    laptop.do("referee", "correct", game=1, scores={"red": 1, "blue": 9})
    assert table(api)["Ana"] == (2, 2, 1)
    calendar.run(60)
    meet(old, 1, 2)
    play_round(old)  # Both have now been played on.
    assert table(api)["Ana"] == (3, 3, 2)
    laptop.do("referee", "void", game=1)
    assert table(api)["Ana"] == (3, 2, 2)


def test_imports_of_a_campaign_that_had_not_started_are_no_copies(api):
    file = export(rematch(club(api, ["Ana"], ["Ed"])))
    for game in imported(api, file), imported(api, file):
        game.do("organiser", "start")
        play_round(game, 1, 1)
    assert table(api)["Ana"] == (3, 2, 2)
    assert not any(one["copy"] for one in api.request("GET", "members/").json()["seasons"])


def test_a_merged_member_is_on_the_roster_once_until_the_two_are_parted(api):
    game = club(api, ["Sam"], ["Ed", "Flo"])
    play_round(game)
    game.do("referee", "change_player", player=1, presence="absent")
    game.do("referee", "add_players", players=[{"name": "Samuel", "team": "red"}])
    play_round(game)
    assert merge(api, "Samuel", "Sam").status_code == 204
    for one in game, imported(api, export(game)):
        assert (roster(one), records(one)["Sam"]) == (["Sam", "Ed", "Flo"], (2, 2))
        assert sorted(names(one.view()["calls"][0])) == ["Ed", "Flo", "Sam"]
        assert "Samuel" not in str(one.get("referee", "log/"))
    assert (roster(rematch(game)), table(api)["Sam"]) == (["Sam", "Ed", "Flo"], (1, 2, 2))
    game.do("referee", "add_players", players=[{"name": "Gus"}])
    assert identify(game, 4, "new").status_code == 204
    assert roster(game) == ["Sam", "Ed", "Flo", "Samuel", "Gus"]
    assert records(game)["Sam"] == records(game)["Samuel"] == (1, 1)


def test_two_players_are_one_member_only_if_they_could_be_one_person(api):
    game = club(api, ["Sam", "Sam J", "Ben"], ["Ed"])
    play_round(game)
    game.do("referee", "add_players", players=[{"name": "sam"}, {"name": "Zoë"}])
    before, sam = table(api), ids(api)["Sam"]
    assert "same game" in identify(game, 2, sam).json()["detail"]
    assert "already Sam" in identify(game, 6, sam).json()["detail"]
    assert [identify(game, 5, sam).status_code for _ in range(2)] == [204, 204]
    assert (table(api), roster(game)) == (before, ["Sam", "Sam J", "Ben", "Ed", "Zoë"])


def test_two_players_trade_members_in_one_call(api):
    game = club(api, ["Ana"], ["Ed"])
    play_round(game)
    traded = {"players": {1: ids(api)["Ed"], 2: ids(api)["Ana"]}}
    assert game.request("referee", "PATCH", "identities/", json=traded).status_code == 204
    assert table(api) == {"Ed": (1, 1, 1), "Ana": (1, 1, 0)}


def test_an_erased_member_is_not_in_the_next_season_and_a_real_player_3_has_a_record(api):
    game = club(api, ["Ana", "Quill"], ["Player 3"])
    api.request("DELETE", f"members/{ids(api)['Quill']}/")
    assert roster(rematch(game)) == ["Ana", "Player 3"]
    assert doubts(imported(api, export(game))) == {}
    assert {*table(api)} == {"Ana", "Player 3"}
    game.do("referee", "change_player", player=2, name="Ben")
    assert {*table(api)} == {"Ana", "Player 3", "Ben"}


def test_a_name_with_other_accents_is_asked_about(api):
    club(api, ["Søren"], ["Ed"])
    game = club(api, ["Ana"], ["Ed"])
    game.do("referee", "check_in", walk_ins=[{"name": "Soren"}])
    assert doubts(game) == {"Soren": ["Søren"]}


def test_erasing_spares_a_namesake_who_may_be_another_member(api):
    party = club(api, ["Sam"], ["Ed"], keep=False)
    club(api, ["Sam"], ["Sam"])
    assert api.request("DELETE", f"members/{ids(api)['Sam']}/?namesakes=no").status_code == 400
    api.request("DELETE", f"members/{ids(api)['Sam']}/")
    assert roster(party) == ["Sam", "Ed"]
    api.request("DELETE", f"members/{ids(api)['Sam']}/")
    assert roster(party) == ["Player 1", "Ed"]


def test_an_old_export_brings_back_no_name_and_no_double_after_records_were_off(api):
    game = club(api, ["Quill"], ["Ed"])
    file = export(game)
    for method in "DELETE", "PUT":
        api.request(method, f"records/{game.id}/")
    api.request("DELETE", f"members/{ids(api)['Quill']}/")
    assert (roster(imported(api, file)), [*table(api)]) == (["Player 1", "Ed"], ["Ed"])


def test_erasing_a_merged_member_erases_both_their_names(api):
    game = club(api, ["Quill", "Q Feather"], ["Ed"])
    file = export(game)
    merge(api, "Q Feather", "Quill")
    api.request("DELETE", f"members/{ids(api)['Quill']}/")
    imported(api, file)
    assert not models.Player.objects.filter(name__startswith="Q").exists()


def test_erased_names_are_in_no_state_and_no_later_export(api):
    game = club(api, ["Quill"], ["Ed"])
    play_round(game)
    game.do("referee", "adjust_owner", territory="siam", owner="red", reason="Quill asked")
    game.do("referee", "correct", game=1, scores={"red": 1, "blue": 9})
    api.request("DELETE", f"campaigns/{game.id}/names/")
    package = zipfile.ZipFile(BytesIO(export(game)))
    log = lzma.decompress(package.read("log.lzma2"), lzma.FORMAT_RAW, filters=LZMA2)
    rows = [[*model.objects.values()] for model in (models.Campaign, models.Entry, models.Player)]
    assert "Quill" not in f"{log} {package.read('campaign.json')} {rows}"


def test_the_table_is_tallied_once_for_each_change(api):
    def tallies():
        with CaptureQueriesContext(connection) as queries:
            table(api), table(api, season=game.id)
        return sum("campaign_appearance" in query["sql"] for query in queries)

    play_round(club(api, ["Ana"], ["Ed"]))
    game = club(api, ["Ana"], ["Ed"])
    assert (tallies(), tallies()) == (2, 0)
    game.do("referee", "end_plans")
    assert tallies() == 0
    game.do("referee", "scores", game=1, scores={"red": 9, "blue": 1})
    assert (tallies(), table(api)["Ana"]) == (1, (2, 2, 2))


@pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite has one writer at a time.")
def test_an_erasure_that_races_a_merge_leaves_no_nameless_member(transactional_db):
    api, together = InProcess(), threading.Barrier(2)

    def send(method, path, **body):
        with closing(connection):
            together.wait()
            return InProcess().request(method, path, **body).status_code

    for n in range(10):
        games = [club(api, [f"{name}{n}"], [f"{name}{n}x"]) for name in ("Ana", "Ben")]
        ana, ben = (ids(api)[f"{name}{n}"] for name in ("Ana", "Ben"))
        with ThreadPoolExecutor(2) as threads:
            erased = threads.submit(send, "DELETE", f"members/{ana}/")
            merged = threads.submit(send, "POST", f"members/{ben}/merge/", json={"into": ana})
        assert (erased.result(), merged.result()) in ((204, 204), (204, 404))
        assert not models.Player.objects.filter(member__name="").exists()
        assert all(game.request("organiser", "GET", "export/").status_code == 200 for game in games)
