"""Orders together and scored games, through the API."""

from collections import Counter

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.reading.snapshot import load, load_participants
from campaign.services import deadlines
from tests.campaigns import BEES, FOXES, OWLS, Campaign, position

SCORED = {"together": True, "game": "scored", "win_points": 1, "units": 1}
BATS = {"color": "sky", "name": "Bats", "home": "japan", "players": ["Mo", "Nat", "Oli", "Pat"]}
# With their first replacements these are a 4 and a 5.
FRONT = position({"quebec": "blue"}, red=[("alberta", 1)], blue=[("ontario", 2)])


def scored(api, rules=None, **plan):
    return Campaign(api, rules={**SCORED, **(rules or {})}, **plan)


def reinforced(game):
    """Every team that is asked for its replacements places them as the view suggests."""
    for asked in game.view()["waiting"]:
        if asked["for"] == "reinforce":
            offer = game.view(asked["on"])["choices"][asked["on"]]["reinforce"]
            game.do(asked["on"], "reinforce", units=offer["suggested"])
    return game


def attacked(api, **plan):
    game = reinforced(scored(api, position=FRONT, **plan))
    game.do("red", "move", unit=1, path=["ontario"])
    game.do("referee", "end_plans")
    return game


def score(game, *scores, **fields):
    """End the first game still to be played."""
    first = next(one for one in game.view()["games"] if one["scores"] is None)
    scores = dict(zip(first["teams"], scores, strict=True))
    return game.do("referee", "scores", game=first["id"], scores=scores, **fields)


def units(view):
    return {unit["team"]: (unit["territory"], unit["strength"]) for unit in view["units"]}


def names(call):
    return [place["name"] for place in call["lineup"]]


def records(game):
    return {p["name"]: (p["bouts"], p["wins"]) for p in game.get("referee", "report/")["players"]}


def test_a_round_from_its_plans_to_its_scores(api):
    game = reinforced(scored(api, position=FRONT))
    opening = game.view("spectator")
    assert (opening["turn"], opening["games"]) == (None, [])
    assert names(opening["calls"][0]) == FOXES["players"] + OWLS["players"]
    game.do("red", "move", unit=1, path=["ontario"])
    assert game.do("red", "end_turn")["waiting"] == [{"on": "blue", "for": "orders"}]
    view = game.do("blue", "end_turn")
    assert view["waiting"] == [{"on": "referee", "for": "scores"}]
    fixed = {"id": 1, "field": 1, "teams": {"red": 4, "blue": 4}, "scores": None}
    assert view["games"][0].items() >= {**fixed, "main": "ontario", "mission": None}.items()
    assert view["stakes"][0]["text"] == (
        "Ontario: Owls 5 + 2 own land + ? bonus v Foxes 4 + ? bonus. The game decides it."
    )
    view = score(game, 8400, 4800, players={"red": 7, "blue": 6})
    assert units(view) == {"red": ("ontario", 3), "blue": ("quebec", 3)}
    assert (view["points"], view["round"], view["games"]) == ({"red": 3, "blue": 1}, 2, [])
    assert (records(game)["Ana"], records(game)["Ed"]) == ((1, 1), (1, 0))
    assert game.send("referee", "scores", game=1, scores={"red": 1, "blue": 2}).status_code == 409


@pytest.mark.parametrize(
    "rules", [{"game": "scored"}, {"final": True}, {**SCORED, "simple": True}, {"fields": 5}]
)
def test_settings_that_cannot_be_are_refused(api, rules):
    plan = {"teams": [FOXES, OWLS], "rules": rules}
    assert api.request("POST", "campaigns/", json=plan).status_code == 400


def outsiders_bytes(game, seat):
    paths = [""] if seat == "referee" else ["", "log/"]
    answers = [game.request(seat, "GET", path).content for path in paths]
    view = game.view(seat)
    clock = str(view["clocks"]["campaign"]["since"])
    text = b"".join(answers).decode().replace(game.id, "").replace(clock, "")
    return text.replace(view["chart"], "")


@pytest.mark.parametrize("seat", ["blue", "blue-players", "spectator", "referee"])
def test_a_plan_changes_no_byte_that_an_outsider_gets(api, seat):
    def seen(*orders):
        game = reinforced(scored(api, position=FRONT))
        for order in orders:
            game.do("red", **order)
        return outsiders_bytes(game, seat)

    there, back = {"type": "move", "unit": 1, "path": ["ontario"]}, {"type": "take_back"}
    assert seen(there, back, there) == seen(there, back, {"type": "defend", "unit": 1})


@pytest.mark.parametrize("seat", ["blue", "blue-players", "spectator"])
def test_a_strength_outside_the_main_battle_changes_no_byte_that_an_outsider_gets(api, seat):
    def seen(strength):
        red = [("alberta", 6), ("greenland", strength)]
        start = position({"quebec": "blue"}, red=red, blue=[("ontario", 6)])
        game = reinforced(scored(api, position=start))
        game.do("red", "move", unit=1, path=["ontario"])
        game.do("red", "move", unit=2, path=["quebec"])
        assert len(game.do("referee", "end_plans")["stakes"]) == 2
        return outsiders_bytes(game, seat)

    assert seen(0) == seen(1) == seen(6)


def test_only_an_official_can_look_as_a_team(api):
    game = reinforced(scored(api, position=FRONT))
    own = game.do("red", "move", unit=1, path=["alaska"])
    for seen in game.get("referee", "?team=red"), game.view("red-players"):
        assert (seen["units"], seen["owners"]) == (own["units"], own["owners"])
    assert units(game.view())["red"] == ("alberta", 1)
    assert game.request("blue", "GET", "?team=red").status_code == 403
    assert game.request("referee", "GET", "?team=sky").status_code == 400


def test_only_a_teams_own_planning_outdates_its_expect(api):
    game = reinforced(scored(api, position=FRONT))
    seen = game.view()["version"]
    game.do("blue", "defend", unit=1)
    game.do("blue", "end_turn")
    game.do("red", "move", unit=1, path=["alaska"], expect=seen)
    assert game.send("red", "end_turn", expect=seen).status_code == 409


def test_one_clock_ends_all_the_plans_as_they_stand(api):
    game = reinforced(scored(api, {"decision_seconds": 60}, position=FRONT))
    clock = game.view()["clocks"]["decision"]
    game.do("blue", "end_turn")
    assert game.do("red", "move", unit=1, path=["alaska"])["clocks"]["decision"] == clock
    deadlines.settle(game.id, early=True)
    assert (units(game.view())["red"], game.view()["clocks"]["decision"]) == (("alaska", 4), None)


def test_a_mistyped_score_is_corrected_and_a_rewind_undoes_that(api):
    game = attacked(api)
    wrong = score(game, 900, 100)
    preview = {"type": "correct", "game": 1, "scores": {"red": 90, "blue": 100}}
    seen = game.request("referee", "POST", "preview/", json=preview).json()
    assert (seen["battles"][0]["winner"], game.view()) == ("blue", wrong)
    assert seen["game_winners"] == ["blue"]
    right = game.do("referee", **preview)
    assert units(right) == {"red": ("alberta", 2), "blue": ("ontario", 4)}
    assert (right["calls"], records(game)["Ed"]) == (wrong["calls"], (1, 1))
    game.do("referee", "void", game=1)
    assert (records(game)["Ed"], game.view()["teams"][1]["wins"]) == ((0, 0), 0)
    assert units(game.do("referee", "rewind", to=wrong["version"])) == units(wrong)
    assert records(game)["Ana"] == (1, 1)


def test_games_run_at_once_each_with_its_clock_and_count_of_tags(api):
    game = scored(api, {"fields": 2, "taggers": 12}, teams=[FOXES, OWLS, BEES, BATS])
    assert game.send("referee", "bout_clock", bout=1, do="start").status_code == 409
    game.do("referee", "end_plans")
    game.do("referee", "bout_clock", bout=1, do="start")
    for by in 1, 1, -1:
        game.do("referee", "count_tag", game=1, team="red", by=by)
    first, second = game.do("referee", "change_rules", taggers=10)["calls"]
    assert (first["tags"], len(first["lineup"]), len(second["lineup"])) == ({"red": 1}, 6, 4)
    assert (bool(first["clock"]["since"]), second["clock"]["since"]) == (True, None)
    assert score(game, 1, 0)["calls"][1] == second
    score(game, 1, 0)
    for _ in range(3):
        game.do("referee", "end_plans")
        score(game, 1, 0)
        view = score(game, 1, 0)
    for team in "red", "blue", "green", "sky":
        played = [player["bouts"] for player in view["players"] if player["team"] == team]
        assert max(played) - min(played) <= 1


def test_arrivals_injuries_and_swaps_never_call_one_person_twice(api):
    game = scored(api, {"fields": 2})
    game.do("referee", "add_players", players=[{"name": "Zed", "team": "red"}])
    first, second = game.do("referee", "change_player", player=5, presence="resting")["calls"]
    everybody = Counter(names(first) + names(second))
    assert (max(everybody.values()), "Zed" in everybody, "Ed" in everybody) == (1, True, False)
    one, other = first["lineup"][0], second["lineup"][0]
    swapped = game.do("referee", "swap_player", bout=1, place=0, player=other["player"])["calls"]
    assert [call["lineup"][0] for call in swapped] == [other, one]


def test_dice_throw_the_scores_of_a_computers_team_without_players(api):
    game = scored(api, teams=[FOXES, {"color": "blue", "computer": "random"}])
    reinforced(game)
    game.do("red", "end_turn")
    while deadlines.settle(game.id, early=True) and game.view()["round"] == 1:
        pass
    assert game.view()["last_round"]["games"][0]["dice"]
    assert records(game)["Ana"] == (0, 0)


def test_correcting_a_bout_reopens_the_plans_and_cuts_an_illegal_one(api):
    start = position(red=[("alberta", 4), ("alberta", 2)], blue=[("ontario", 1), ("peru", 4)])
    game = Campaign(api, rules={"together": True}, position=start)
    game.do("red", "move", unit=1, path=["ontario"])
    game.do("referee", "end_plans")
    game.do("blue", "stand")
    game.result(2, 0)
    game.do("red", "move", unit=2, path=["ontario"])
    game.do("red", "merge", unit=2, into=1)
    game.do("red", "end_turn")
    for left in 3, 4:
        view = game.do("referee", "correct", bout=1, attacker_left=left, defender_left=0)
        assert [wait["on"] for wait in view["waiting"]] == ["red", "blue"]
        assert [step["order"]["type"] for step in game.view("red")["plan"]] == ["move"]
        assert view["units"][1]["strength"] == left


def test_another_fields_scores_outdate_a_rewind_but_no_scores(api):
    game = scored(api, {"fields": 2}, teams=[FOXES, OWLS, BEES, BATS])
    seen = game.do("referee", "end_plans")["version"]
    score(game, 1, 0)
    assert game.send("referee", "rewind", to=seen, expect=seen).status_code == 409
    assert score(game, 1, 0, expect=seen)["round"] == 2


def test_scores_read_no_earlier_game_and_leave_the_counts_that_the_rows_give(api):
    game = scored(api, {"taggers": 6}, teams=[FOXES, OWLS, BEES])
    for _ in range(3):
        for call in game.do("referee", "end_plans")["calls"]:
            with CaptureQueriesContext(connection) as queries:
                score(game, *range(len(call["sides"])))
            reads = [query["sql"] for query in queries if query["sql"].startswith("SELECT")]
            assert reads
            assert not any("campaign_appearance" in sql for sql in reads)
            assert load(game.id).participants.people == load_participants(game.id).people
    assert all(player["bouts"] for player in game.view()["players"])
