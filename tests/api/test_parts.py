"""A part for every player: commanders, roles and planners in turn, deeds, and awards."""

import re
from collections import Counter

import pytest

from tests.api.test_archive import exported, upload
from tests.api.test_report_scored import awards, certificates
from tests.campaigns import FOXES, OWLS, Campaign, position

EVERYBODY = {"together": True, "game": "scored", "win_points": 1, "units": 1}
FRONT = position({"alberta": "blue"}, red=[("alaska", 4)], blue=[("alberta", 2)])
ESCORT = {"name": "Escort", "briefing": "Guard them.", "roles": [{"name": "VIP"}]}
ANA, BEN, CY, DI, ED, FLO = range(1, 7)


def deeds(game, player):
    return game.get("referee", f"players/{player}/deeds/")


def commander(game, team="red"):
    return game.view("spectator")["parts"]["commanders"][team]["1"]


def credits(game):
    entries = [entry for entry in game.get("spectator", "log/") if not entry["undone"]]
    return [line["credit"] for entry in entries for line in entry["lines"] if "credit" in line]


def play(game, red=9, blue=1):
    [call] = game.view()["calls"]
    return game.do("referee", "scores", game=call["game"]["id"], scores={"red": red, "blue": blue})


def attack_alberta(api, **plan):
    game = Campaign(api, rules=EVERYBODY, position=FRONT, **plan)
    game.do("red", "reinforce", units=game.view("red")["choices"]["red"]["reinforce"]["suggested"])
    game.do("red", "move", unit=1, path=["alberta"])
    game.do("referee", "end_plans")
    return game


@pytest.mark.parametrize("ending", ["final", "end"])
def test_a_round_that_is_never_played_is_nobodys_command(api, ending):
    game = Campaign(api, rules={**EVERYBODY, "final": True})
    game.do("referee", "end_plans")
    play(game)
    assert commander(game) == BEN
    game.do("organiser", ending)
    assert (deeds(game, ANA), deeds(game, BEN)) == (["Commanded a unit in 1 round"], [])


def test_every_duty_goes_round_evenly(api):
    teams = [{**FOXES, "players": [*FOXES["players"], "Zed"]}, OWLS]
    rules = {**EVERYBODY, "units": 2, "phones": False}
    game, turns = Campaign(api, teams=teams, rules=rules, missions=[ESCORT]), Counter()
    for _ in range(5):
        parts = game.view()["parts"]
        [call] = game.do("referee", "end_plans")["calls"]
        call = game.do("referee", "pick_mission", game=call["game"]["id"], mission="Escort")
        [vip] = call["calls"][0]["briefing"]["roles"][0]["players"]
        turns.update(("unit", id) for id in parts["commanders"]["red"].values())
        turns.update([("plan", parts["planners"]["red"]), ("role", vip)])
        play(game)
    each = {"unit": 2, "plan": 1, "role": 1}
    assert turns == {(duty, id): times for duty, times in each.items() for id in range(1, 6)}
    assert deeds(game, 5) == [
        "Was the VIP",
        "Commanded a unit in 2 rounds",
        "Made the team’s plan in 1 round",
        "Played Escort",
    ]


def test_credit_follows_a_correction_and_a_rewind(api):
    game = attack_alberta(api)
    before = game.view()["version"]
    assert play(game)["parts"]["credits"] == {"alberta": "Ana takes Alberta."}
    assert (commander(game), deeds(game, ANA)[0]) == (BEN, "Took Alberta")

    view = game.do("referee", "correct", game=1, scores={"red": 1, "blue": 9})
    assert view["parts"]["credits"] == {"alberta": "Ed holds Alberta."}
    assert credits(game) == ["Ed holds Alberta."]
    assert (commander(game), deeds(game, ED)[0]) == (BEN, "Held Alberta")
    assert deeds(game, ANA) == [
        "Led the fight for Alberta",
        "Commanded a unit in 1 round",
        "Fought for Alberta",
    ]

    game.do("referee", "rewind", to=before)
    assert (commander(game), deeds(game, ANA), credits(game)) == (ANA, [], [])


def test_classic_credit_stays_with_those_who_commanded_through_a_correction(api):
    game = Campaign(api, position=position(red=[("alaska", 4)], blue=[("alberta", 3), ("peru", 4)]))
    game.attack("red", 1, "alberta")
    game.result(3, 0)
    game.do("blue", "end_turn")
    game.do("referee", "change_player", player=BEN, presence="left")
    game.do("red", "move", unit=1, path=["ontario", "quebec"])
    game.do("red", "take_back")
    game.do("red", "move", unit=1, path=["ontario"])
    game.do("referee", "correct", bout=1, attacker_left=2, defender_left=0)
    assert [said for said in credits(game) if "Quebec" not in said] == [
        "Ana takes Alberta.",
        "Cy takes Ontario.",
    ]
    assert (commander(game), deeds(game, CY)[0]) == (CY, "Took Ontario")
    assert deeds(game, BEN) == ["Fought for Alberta"]


def test_a_role_passes_on_only_if_its_holder_leaves_the_line_up(api):
    game = attack_alberta(api, missions=[ESCORT])

    def vips():
        return [role["players"] for role in game.view("blue")["calls"][0]["briefing"]["roles"]]

    assert vips() == [[DI], [8]]
    game.do("referee", "add_players", players=[{"name": "Zed", "team": "blue"}])
    game.do("referee", "change_player", player=DI, presence="resting")
    assert vips() == [[CY], [8]]
    game.do("referee", "void", game=1)
    assert deeds(game, CY) == []


@pytest.mark.parametrize("rules", [{}, EVERYBODY])
def test_commanders_betray_no_ghost_and_no_plan(api, rules):
    def seen(first, second):
        start = position(red=[("alaska", first), ("japan", second)], blue=[("peru", 4)])
        game = Campaign(api, position=start, rules={**rules, "units": 2})
        return game.view("blue")["parts"]

    assert seen(4, 0) == seen(0, 4)
    assert seen(4, 0)["commanders"]["red"] == {"1": ANA, "2": BEN}


def test_parts_travel_in_an_export_and_lose_their_names_in_an_erasure(server):
    here = attack_alberta(server, missions=[ESCORT])
    here.do("referee", "mark_birthday", player=CY)
    here.do("referee", "give_award", title="Best sport", player=FLO)
    play(here)
    there = Campaign.of(server, upload(server, exported(here)))
    assert there.view()["parts"] == here.view()["parts"]
    assert (deeds(there, ANA)[0], deeds(there, DI)[0]) == ("Took Alberta", "Was the VIP")
    assert there.request("organiser", "DELETE", "names/").status_code < 300
    parts = there.view()["parts"]
    assert (parts["credits"], parts["birthdays"]) == ({"alberta": "Player 1 takes Alberta."}, [])


def test_a_merged_player_has_the_deeds_of_both(api):
    game = attack_alberta(api)
    api.request("PUT", f"records/{game.id}/")
    play(game)
    game.do("referee", "add_players", players=[{"name": "Annie", "team": "red"}])
    members = {one["name"]: one["id"] for one in api.request("GET", "members/").json()["rows"]}
    game.do("referee", "mark_birthday", player=ANA)
    merge = f"members/{members['Ana']}/merge/"
    assert api.request("POST", merge, json={"into": members["Annie"]}).status_code < 300
    parts = game.view()["parts"]
    assert (parts["credits"], parts["birthdays"]) == ({"alberta": "Annie takes Alberta."}, [9])
    assert deeds(game, 9)[:2] == ["Took Alberta", "Commanded a unit in 1 round"]


def test_awards_go_to_players_of_both_sides_and_never_to_a_team(api):
    game = attack_alberta(api)
    play(game)
    scores = [
        {"player": BEN, "score": 1200},
        {"player": CY, "score": 35},
        {"player": ED, "score": -5},
    ]
    game.do("referee", "personal_scores", game=1, scores=scores)
    game.do("referee", "give_award", title="Bravest", player=ANA)
    game.do("referee", "give_award", title="Bravest", player=None)
    game.do("referee", "give_award", title="Best sport", player=FLO)
    assert game.view("blue")["parts"]["honours"] == {}
    assert game.send("referee", "give_award", title="Best sport", player=99).status_code == 409
    game.do("organiser", "end")
    assert awards(game) == {
        "Best sport": ("Chosen by the referee", ["Flo"]),
        "Conqueror": ("Territories taken: 1", ["Ana"]),
        "Sharpshooter": ("Scored 1,200 in one game", ["Ben"]),
        "Stout heart": ("Led a unit into 1 battle", ["Ed"]),
    }
    assert re.findall(r"<li>Scored (\S+)", certificates(game).text) == ["1,200", "35"]
    assert deeds(game, CY) == ["Fought for Alberta"]


def test_the_birthday_child_goes_first_and_keeps_the_mark_through_a_new_plan(api):
    game = Campaign(api, start=False)
    game.do("referee", "mark_birthday", player=CY)
    plan = game.get("organiser", "plan/")["plan"]
    plan["teams"][0]["players"].remove("Ana")
    assert game.request("organiser", "PUT", "plan/", json={"plan": plan}).status_code == 200
    view = game.do("organiser", "start")
    assert view["parts"]["birthdays"] == [commander(game)] == [2]
    game.do("organiser", "end")
    assert certificates(game).text.count("Happy birthday") == 1
    assert game.do("referee", "mark_birthday", player=2, birthday=False)["parts"]["birthdays"] == []
