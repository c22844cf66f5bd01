"""Members' records: matching names, the table, and what export, merging and erasing do to them."""

import csv
import io
import zipfile

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile

from campaign.day.namesakes import alike
from campaign.models import Entry, Member, Organiser, Player, Receipt
from tests.api.test_report_scored import certificates
from tests.api.test_season import calendar, close, meet, play_round  # noqa: F401
from tests.api.test_together import SCORED, scored
from tests.campaigns import FOXES, OWLS, Campaign, browser


def club(api, red=FOXES["players"], blue=OWLS["players"], key=None, keep=True, **plan):
    teams = [{**FOXES, "players": red}, {**OWLS, "players": blue}]
    plan = {"teams": teams, "rules": SCORED, "order": ["red", "blue"], **plan}
    game = Campaign.of(api, api.request("POST", "campaigns/", key, json=plan))
    if keep:
        assert api.request("PUT", f"records/{game.id}/", key).status_code == 204
        game.confirm_members()
    game.do("organiser", "start")
    return game


def rows(api, key=None, season="all"):
    return api.request("GET", f"members/?season={season}", key).json()["rows"]


def table(api, key=None, season="all"):
    return {r["name"]: (r["meetings"], r["games"], r["wins"]) for r in rows(api, key, season)}


def ids(api, key=None):
    return {row["name"]: row["id"] for row in rows(api, key)}


def doubts(game):
    known = game.get("referee", "identities/")
    names = {member["id"]: member["name"] for member in known["members"]}
    labels = {player["id"]: player["label"] for player in game.view()["players"]}
    return {
        labels[p["player"]]: sorted(names[id] for id in p["candidates"])
        for p in known["players"]
        if p["candidates"] is not None
    }


def identify(game, player, member):
    return game.request("referee", "PUT", f"identities/{player}/", json={"member": member})


def export(game):
    return game.request("organiser", "GET", "export/").content


def imported(api, file, key=None):
    headers = {"Authorization": f"Bearer {key or settings.HOST_KEY}"}
    form = {"file": SimpleUploadedFile("a.laserwar", file)}
    return Campaign.of(api, browser().post("/api/v1/imports/", form, headers=headers))


def test_a_party_stores_no_members_and_its_keys_cannot_turn_records_on(api):
    game = scored(api)
    game.do("referee", "add_players", players=[{"name": "Zoë"}])
    play_round(game)
    again = Campaign.of(api, game.request("organiser", "POST", "rematch/", json={}))
    imported(api, export(again))
    assert api.request("PUT", f"records/{game.id}/", game.keys["organiser"]).status_code == 403
    assert not Member.objects.exists()
    assert game.request("spectator", "GET", "members/").status_code == 404


def test_the_table_follows_the_games_that_stand(api):
    game = club(api, ["Ana"], ["Ed"], keep=False)
    before = play_round(game, 2, 1)["version"]
    play_round(game, 2, 1)
    play_round(game, 2, 1)
    api.request("PUT", f"records/{game.id}/")
    assert table(api) == {"Ana": (1, 3, 3), "Ed": (1, 3, 0)}
    game.do("referee", "correct", game=3, scores={"red": 1, "blue": 2})
    assert table(api) == {"Ana": (1, 3, 2), "Ed": (1, 3, 1)}
    game.do("referee", "void", game=2)
    assert [(r["rank"], r["games"], r["wins"]) for r in rows(api)] == [(1, 2, 1), (1, 2, 1)]
    game.do("referee", "rewind", to=before)
    assert table(api) == {"Ana": (1, 1, 1), "Ed": (1, 1, 0)}


def test_a_record_carries_over_seasons_and_meetings(api, calendar):  # noqa: F811
    play_round(club(api, ["Ana"], ["Ed"], name="Taster"), 1, 2)
    season = club(
        api, ["ana", "Ben"], ["Ed"], name="Spring", meetings=calendar.meetings({}, {}, {})
    )
    for present in ((1, 3), (1, 2, 3)):
        meet(season, *present)
        call = season.do("referee", "end_plans")["games"][0]["id"]
        season.do("referee", "bout_clock", bout=call, do="start")
        calendar.run(90)
        season.do("referee", "scores", game=call, scores={"red": 9, "blue": 1})
        close(season)
    assert table(api) == {"Ana": (3, 3, 2), "Ben": (1, 1, 1), "Ed": (3, 3, 1)}
    assert table(api, season=season.id)["Ed"] == (2, 2, 0)
    assert [(r["rank"], r["minutes"]) for r in rows(api)] == [(1, 3), (2, 1.5), (3, 3)]
    page = season.get("red-players", f"members/{ids(api)['Ed']}/")
    spring, taster = page["seasons"]
    assert (page["record"]["rank"], page["among"], taster["record"]["rank"]) == (3, 3, 1)
    assert (spring["team"], [m["games"] for m in spring["meetings"]]) == ("Owls", [1, 1])


def test_a_name_in_doubt_is_asked_about_and_not_guessed(api):
    club(api, ["Sam", "Zoë Jones", "Ana"], ["Sam", "Ed"], name="Autumn")
    game = club(api, ["Sam", "Zoe J."], ["ED", "Flo"])
    game.do("referee", "add_players", players=[{"name": "Ana"}, {"name": "Ed"}])
    assert doubts(game) == {
        "Sam": ["Sam", "Sam (2)"],
        "Zoe J.": ["Zoë Jones"],
        "Ana": ["Ana"],
        "Ed (2)": ["Ed"],
    }
    identify(game, 5, ids(api)["Ana"])
    hints = {m["name"]: m["last_team"] for m in game.get("referee", "identities/")["members"]}
    assert (hints["Sam"], hints["Sam (2)"], hints["Flo"]) == ("Foxes", "Owls", None)
    for player, who in ((1, ids(api)["Sam (2)"]), (2, "visitor"), (6, "new"), (6, "new")):
        assert identify(game, player, who).status_code == 204
    assert doubts(game) == {}
    assert {*table(api, season=game.id)} == {"Sam (2)", "Ed", "Ed (2)", "Flo", "Ana"}


def test_a_newcomer_on_the_roster_is_not_given_the_record_of_a_member_of_that_name(api):
    play_round(club(api, ["Sam", "Ana"], ["Ed"]), 900, 1)
    game = club(api, ["Sam", "Ana"], ["Ed"], keep=False)
    api.request("PUT", f"records/{game.id}/")
    play_round(game, 900, 1)
    assert doubts(game) == {"Sam": ["Sam"], "Ana": ["Ana"], "Ed": ["Ed"]}
    assert table(api)["Sam"] == (1, 1, 1)
    assert api.request("GET", "members/").json()["unmatched"] == 3
    answers = {1: "new", 2: ids(api)["Ana"], 3: "nobody"}
    assert (
        game.request("referee", "PATCH", "identities/", json={"players": answers}).status_code
        == 404
    )
    assert len(doubts(game)) == 3
    answers[3] = ids(api)["Ed"]
    game.request("referee", "PATCH", "identities/", json={"players": answers})
    assert table(api) == {"Ana": (2, 2, 2), "Ed": (2, 2, 0), "Sam": (1, 1, 1), "Sam (2)": (1, 1, 1)}
    assert api.request("GET", "members/").json()["unmatched"] == 0


def test_a_walk_in_with_a_members_name_gets_no_record_until_somebody_says_who_it_is(api):
    club(api, ["Sam"], ["Ed"])
    game = club(api, ["Ana"], ["Ed"])
    game.do("referee", "check_in", walk_ins=[{"name": "Sam", "team": "red"}])
    game.do("referee", "check_in", walk_ins=[{"name": "Flo", "team": "blue"}])
    game.do("referee", "change_player", player=1, name="Ana Lee")
    play_round(game)
    assert doubts(game) == doubts(imported(api, export(game))) == {"Sam": ["Sam"]}
    assert table(api)["Sam"] == (1, 0, 0)
    identify(game, 3, "new")
    assert table(api, season=game.id)["Sam (2)"] == (1, 1, 1)


@pytest.mark.parametrize(
    ("one", "other", "may_be"),
    [("Lee, Ana", "Ana Lee", True), ("Sam", "Sam Jones", True), ("Sam Lee", "Sam Jones", False)],
)
def test_names_that_may_be_one_person(one, other, may_be):
    assert alike(one, other) == alike(other, one) == may_be


def test_renaming_a_player_mends_a_slip_and_gives_nobody_anothers_games(api):
    club(api, ["Ana"], ["Ed"])
    game = club(api, ["Anna", "Cy"], ["Ed"])
    for player, name in enumerate(("Ana", "Cy Young", "Bob"), start=1):
        game.do("referee", "change_player", player=player, name=name)
    assert doubts(game) == {"Ana": ["Ana"]}
    game.confirm_members()
    assert table(api) == {
        "Ana": (2, 0, 0),
        "Bob": (1, 0, 0),
        "Cy Young": (1, 0, 0),
        "Ed": (1, 0, 0),
    }


def test_a_player_given_another_members_full_name_is_no_longer_the_first(api):
    club(api, ["Sam"], ["Sam Jones"])
    game = club(api, ["Sam"], ["Ed"])
    game.do("referee", "change_player", player=1, name="Sam Jones")
    game.confirm_members()
    assert {*table(api, season=game.id)} == {"Sam Jones", "Ed"}


def test_merged_members_count_a_game_once_and_answer_to_both_names(api):
    game = club(api, ["Sam", "Sammy"], ["Ed", "Flo"])
    play_round(game)
    file, known = export(game), ids(api)
    merge = f"members/{known['Sammy']}/merge/"
    statuses = [api.request("POST", merge, json={"into": known["Sam"]}).status_code for _ in "12"]
    assert statuses == [204, 404]
    imported(api, file)
    play_round(club(api, ["Sammy"], ["Ed"]))
    assert table(api) == {"Sam": (2, 2, 2), "Ed": (2, 2, 0), "Flo": (1, 1, 0)}


def test_a_rematch_and_a_new_plan_keep_who_is_who(api):
    game = club(api, ["Sam", "Al"], ["Sam", "Ed"])
    play_round(game)
    identify(game, 2, "visitor")
    again = Campaign.of(api, game.request("organiser", "POST", "rematch/", json={}))
    plan = again.get("organiser", "plan/")["plan"]
    plan["teams"][1]["players"] = ["Sam", "Flo"]
    assert again.request("organiser", "PUT", "plan/", json={"plan": plan}).status_code == 200
    again.do("organiser", "start")
    again.do("referee", "end_plans")
    again.do("referee", "scores", game=1, scores={"red": 9, "blue": 1})
    assert table(api) == {"Sam": (2, 2, 2), "Sam (2)": (2, 2, 0), "Ed": (1, 1, 0), "Flo": (1, 1, 0)}


def test_a_file_imported_twice_counts_once_and_the_copy_that_plays_on_takes_over(api):
    game = club(api, ["Sam"], ["Sam"])
    play_round(game)
    before, file = rows(api), export(game)
    imported(api, file)
    copy = imported(api, file)
    assert rows(api) == before
    copy.do("referee", "resume")
    copy.do("referee", "end_plans")
    copy.do("referee", "scores", game=2, scores={"red": 9, "blue": 1})
    assert table(api) == {"Sam": (1, 2, 2), "Sam (2)": (1, 2, 0)}


def test_another_organiser_gains_only_what_is_in_the_file_until_they_are_removed(api):
    rival = Organiser.objects.create(name="Rival")
    play_round(club(api, ["Ana", "Ben"], ["Ed", "Flo"]))
    game = club(api, ["Ana"], ["Ed"])
    play_round(game)
    before, theirs = rows(api), imported(api, export(game), rival.key)
    assert table(api, rival.key) == {"Ana": (1, 1, 1), "Ed": (1, 1, 0)}
    ours, own = ids(api)["Ben"], ids(api, rival.key)["Ana"]
    refused = [
        identify(theirs, 1, ours),
        theirs.request("organiser", "GET", f"members/{ours}/"),
        theirs.request("organiser", "GET", f"members/?season={game.id}"),
        api.request("POST", f"members/{own}/merge/", rival.key, json={"into": ours}),
    ]
    assert {response.status_code for response in refused} == {404}
    assert own in ids(api, rival.key).values()
    play_round(club(api, ["Ana"], ["Gus"], key=rival.key))
    assert rows(api) == before
    assert api.request("DELETE", f"organisers/{rival.pk}/").status_code == 204
    assert (table(api)["Ana"], table(api)["Gus"], len(table(api))) == ((3, 3, 3), (1, 1, 0), 5)


@pytest.mark.parametrize("path", ["campaigns/{}/", "campaigns/{}/names/", "records/{}/"])
def test_a_campaign_takes_its_games_and_its_own_members_with_it(api, path):
    play_round(club(api, ["Ana"], ["Ed"]))
    game = club(api, ["Ana"], ["Quillfeather"])
    play_round(game)
    assert api.request("DELETE", path.format(game.id)).status_code == 204
    if "names" in path:
        api.request("PUT", f"records/{game.id}/")
    assert table(api) == {"Ana": (1, 1, 1), "Ed": (1, 1, 0)}
    assert Member.objects.count() == 2


@pytest.mark.parametrize(("namesakes", "left"), [("erase", 0), ("keep", 1)])
def test_a_person_is_erased_everywhere_and_an_old_file_does_not_bring_them_back(
    api, namesakes, left
):
    club(api, ["Quill"], ["Ed"], keep=False, name="Party")
    first, second = club(api, ["Quill"], ["Ed"]), club(api, ["Ana", "Quill"], ["Ed"])
    first.do("referee", "adjust_owner", territory="siam", owner="red", reason="Quill asked")
    file, path = export(first), f"members/{ids(api)['Quill']}/"
    assert api.request("GET", f"{path}namesakes/").json() == ["Party"]
    assert api.request("DELETE", f"{path}?namesakes={namesakes}").status_code == 204
    again = imported(api, file)
    assert [p["name"] for p in second.view()["players"]] == ["Ana", "Player 2", "Ed"]
    assert ({*table(api)}, Player.objects.filter(name="Quill").count()) == ({"Ana", "Ed"}, left)
    for game in (first, again):
        assert "Quill" not in str(game.get("referee", "log/"))
        assert b"Quill" not in zipfile.ZipFile(io.BytesIO(export(game))).read("campaign.json")


@pytest.mark.parametrize("path", ["campaigns/{campaign}/names/", "members/{member}/"])
def test_an_erased_walk_in_is_on_no_page_and_in_no_row(api, calendar, path):  # noqa: F811
    def places():
        reads = "log/ replay/ report/ awards/ report.html report/players.csv identities/ members/"
        found = {r: game.request("organiser", "GET", r).content for r in ("", *reads.split())}
        found["certificates"] = certificates(game).content
        found["export"] = zipfile.ZipFile(io.BytesIO(export(game))).read("campaign.json")
        found["rows"] = str(
            [[*m.objects.values()] for m in (Entry, Receipt, Member, Player)]
        ).encode()
        return {place for place, content in found.items() if b"Quill" in content}

    game = club(api, ["Ana"], ["Ed", "Flo"], meetings=calendar.meetings({}))
    walk_in = {"walk_ins": [{"name": "Quill", "team": "red"}], "headers": {"Idempotency-Key": "1"}}
    game.do("referee", "check_in", **walk_in)
    meet(game, 1, 2, 3, 4)
    play_round(game)
    game.do("referee", "give_award", title="Best sport", player=4)
    close(game)
    hashed = Receipt.objects.filter(kind="check_in").exclude(fingerprint="")
    assert hashed.exists()
    assert {"log/", "awards/", "certificates", "export", "members/"} <= places()
    api.request("DELETE", path.format(campaign=game.id, member=ids(api)["Quill"]))
    game.send("referee", "check_in", **walk_in)  # A tablet that never heard the answer.
    assert (places(), hashed.exists()) == (set(), False)


def test_the_csv_is_the_table_and_runs_no_formula(api):
    game = club(api, ["=1+1"], ["Ed"])
    play_round(game)
    text = game.request("spectator", "GET", "members.csv").content.decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(text))) == [
        ["Rank", "Name", "Meetings", "Games", "Wins", "Minutes"],
        ["1", "'=1+1", "1", "1", "1", "0.0"],
        ["2", "Ed", "1", "1", "0", "0.0"],
    ]
