"""Players' own scores: entering them, knowing a file's players again, and what they outlast."""

import zipfile
from io import BytesIO

import pytest

from campaign.day.personal_scores import Alias, recognise
from campaign.models import Player, Receipt
from campaign.reading.personal_scores import by_player
from tests.api.test_members import club, export, ids, imported
from tests.api.test_scores import post
from tests.api.test_sheets import called, finish  # noqa: F401
from tests.api.test_together import attacked, score
from tests.campaigns import Campaign

FILE = """;0/info\tfile-version\tprogram-version\tcentre
0\t2.005\t8.5\t1-1
;2/team\tindex\tdesc\tcolour-enum\tcolour-desc
2\t0\tFire\t11\tFire
2\t1\tIce\t12\tIce
;3/entity-start\ttime\tid\ttype\tdesc\tteam\tbattlesuit
3\t01\t#1\tplayer\tZorblax\t0\tAlpha
3\t01\t@2\tplayer\tBravo\t0\tBravo
3\t01\t#3\tplayer\tED\t1\tDelta
3\t01\t#4\tplayer\tQuux\t1\tEcho
;6/entity-end\ttime\tid\ttype\tscore
6\t90\t#1\t02\t900
6\t90\t@2\t02\t-50
6\t90\t#3\t02\t400
6\t90\t#4\t02\t300
"""
MATCHED = [
    {"player": 1, "score": 900, "name": "Zorblax", "vest": "Alpha"},
    {"player": 2, "score": -50, "name": "Bravo", "vest": "Bravo"},
]
KEPT = {1: {1: 900}, 2: {1: -50}}


def enter(game, id=1, scores=MATCHED):
    return game.do("referee", "personal_scores", game=id, scores=scores)


def known(game):
    teams = post(game, FILE, bout=None).json()["teams"]
    return [player.get("player") for team in teams for player in team["players"]]


def played(game, scores=MATCHED):
    id = game.do("referee", "end_plans")["games"][0]["id"]
    enter(game, id, scores)
    score(game, 9, 3)
    return game


def test_scores_count_once_the_game_is_over_and_change_nothing_that_players_see(called):  # noqa: F811
    game, id = called
    enter(game, id, [{"player": 5, "score": 1}])
    assert by_player(game.id) == {}
    finish(game)
    assert by_player(game.id) == {5: {id: 1}}
    before = game.view("red")
    enter(game, id)
    assert by_player(game.id) == KEPT
    assert game.view("red") == before | {"version": before["version"] + 1}


@pytest.mark.parametrize(
    ("seat", "fields", "cause"),
    [
        ("red", {}, "Only the referee"),
        ("referee", {"game": 9}, "has not been played"),
        ("referee", {"scores": MATCHED * 2}, "Ana is given two scores"),
        ("referee", {"scores": [{"player": 9, "score": 1}]}, "Zed is not in the line-up"),
        ("referee", {"scores": [{"player": 99, "score": 1}]}, "no such player"),
        ("referee", {"scores": [{"player": 1, "score": 2**40}]}, "score"),
    ],
)
def test_bad_scores_are_refused_and_the_earlier_ones_stay(api, seat, fields, cause):
    game = attacked(api)
    score(game, 9, 3)
    enter(game)
    game.do("referee", "add_players", players=[{"name": "Zed"}])
    response = game.send(seat, "personal_scores", **{"game": 1, "scores": MATCHED, **fields})
    assert response.status_code >= 400
    assert cause in response.content.decode()
    assert by_player(game.id) == KEPT


def test_they_hold_through_a_correction_a_void_a_rewind_and_an_import(api):
    game = attacked(api)
    begun = game.view()["version"]
    enter(game)
    score(game, 9, 3)
    game.do("referee", "correct", game=1, scores={"red": 1, "blue": 3})
    assert by_player(game.id) == KEPT
    game.do("referee", "void", game=1)
    assert by_player(game.id) == {}
    copy = imported(api, export(game))
    for each in game, copy:
        each.do("referee", "correct", game=1, scores={"red": 9, "blue": 3})
        assert (by_player(each.id), known(each)) == (KEPT, [1, 2, 5, None])
    game.do("referee", "rewind", to=begun)
    assert by_player(game.id) == {}
    score(game, 8, 3)
    assert by_player(game.id) == KEPT
    game.do("referee", "rewind", to=begun)
    game.do("referee", "bout_clock", bout=1, do="start")  # The game is played again.
    score(game, 8, 3)
    assert by_player(game.id) == {}


def test_when_fewer_played_than_were_called_those_with_a_score_are_credited(api):
    game = attacked(api)
    enter(game, 1, [{"player": 4, "score": 70}])
    score(game, 9, 3, players={"red": 2})
    assert by_player(game.id) == {4: {1: 70}}


def test_a_match_is_remembered_until_it_is_changed_and_in_a_rematch(api):
    game = attacked(api)
    assert known(game) == [None, None, 5, None]
    enter(game)
    assert known(game) == [1, 2, 5, None]
    enter(game, 1, [{"player": 3, "score": 900, "name": "zorblax"}])
    assert known(game) == [3, 2, 5, None]
    again = Campaign.of(api, game.request("organiser", "POST", "rematch/", json={}))
    assert known(again) == [3, None, 5, None]


def test_a_vest_counts_only_where_a_name_does_not_tell():
    remembered = {1: Alias("", "4"), 2: Alias("", "5"), 3: Alias("", "6")}
    in_file = [Alias("Guest", "4"), Alias("Guest", "5"), Alias("Stranger", "6"), Alias("Sam", "7")]
    assert recognise(in_file, remembered, {4: "Sam", 5: "Sam"}) == [1, 2, None, None]


def test_a_member_has_a_best_score_that_only_officials_see_and_that_follows_a_merge(api):
    game = played(club(api))
    later = club(api, red=["Annie", "Ben"])
    assert known(later) == [None, None, 3, None]
    played(later, [{"player": 1, "score": 950}])
    who = ids(api)

    def best(name, seat="referee"):
        page = game.get(seat, f"members/{who[name]}/")
        return [page["best_score"], *(season["best_score"] for season in page["seasons"])]

    assert (best("Ana"), best("Ana", "red"), best("Ben")) == ([900] * 2, [None] * 2, [None] * 3)
    api.request("POST", f"members/{who['Annie']}/merge/", json={"into": who["Ana"]})
    assert (best("Ana"), known(later)[0]) == ([950, 950, 900], 1)
    api.request("POST", f"members/{who['Ana']}/merge/", json={"into": who["Cy"]})
    assert (by_player(game.id), known(game)[0]) == ({3: {1: 900}, 2: {1: -50}}, 3)
    later.do("referee", "void", game=1)
    assert best("Cy") == [900, None, 900]


@pytest.mark.parametrize("whole", [True, False])
def test_a_files_names_are_erased_with_the_player(api, whole):
    game = played(club(api))
    game.send("referee", "personal_scores", {"Idempotency-Key": "k" * 20}, game=1, scores=MATCHED)
    older = export(game)
    if whole:
        game.request("organiser", "DELETE", "names/")
    else:
        api.request("DELETE", f"members/{ids(api)['Ana']}/")
        imported(api, older)
    assert not Player.objects.filter(number=1).exclude(arena_name="", vest="").exists()
    assert Receipt.objects.get().fingerprint == ""
    assert b"Zorblax" not in zipfile.ZipFile(BytesIO(export(game))).read("campaign.json")
    assert by_player(game.id) == KEPT
