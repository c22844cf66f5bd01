"""Correcting a bout while the teams plan the next round together."""

from tests.campaigns import Campaign, position


def planning_after_a_bout(api):
    start = position(
        {"quebec": "blue", "greenland": "blue"},
        red=[("alberta", 4), ("alberta", 2), ("alaska", 4)],
        blue=[("ontario", 2), ("peru", 4)],
    )
    game = Campaign(api, rules={"together": True}, position=start)
    for unit in 1, 2:
        game.do("red", "move", unit=unit, path=["ontario"])
    game.do("referee", "end_plans")
    game.do("blue", "stand")
    game.do("red", "send", unit=1)
    game.result(0, 0)
    game.do("red", "move", unit=3, path=["kamchatka"])
    return game


def test_a_correction_that_asks_for_a_regroup_keeps_the_next_rounds_plans(api):
    game = planning_after_a_bout(api)
    plan = game.view("red")["plan"]
    for left in 3, 0, 2:
        view = game.do("referee", "correct", bout=1, attacker_left=left, defender_left=0)
        assert (view["round"], game.view("red")["plan"]) == (2, plan)
        assert sum(u["strength"] for u in view["units"] if u["team"] == "red") == 6 + left


def test_a_correction_that_reopens_the_battle_drops_the_plans_only_when_told_to(api):
    game = planning_after_a_bout(api)
    plan, lost = game.view("red")["plan"], {"bout": 1, "attacker_left": 0, "defender_left": 1}
    seen = game.request("referee", "POST", "preview/", json={"type": "correct", **lost}).json()
    game.do("referee", "correct", **lost)
    assert (seen["amends"], game.view("red")["plan"]) == (True, plan)
    view = game.do("referee", "correct", drop=True, **lost)
    assert (view["round"], view["bout"]["id"], view["feed"][-1]["kind"]) == (1, 2, "dropped")


def test_an_amended_result_moves_its_point_and_can_change_the_winner(api):
    start = position(red=[("alberta", 4), ("alaska", 4)], blue=[("ontario", 4), ("peru", 4)])
    game = Campaign(api, rules={"together": True, "win_points": 5}, position=start)
    game.do("red", "move", unit=1, path=["ontario"])
    game.do("referee", "end_plans")
    game.do("blue", "stand")
    game.result(2, 0)
    game.do("red", "move", unit=1, path=["quebec"])
    game.do("referee", "end_plans")
    assert game.do("organiser", "end")["winners"] == ["red"]
    view = game.do("referee", "correct", bout=1, attacker_left=0, defender_left=2)
    assert (view["points"], view["winners"]) == ({"red": 4, "blue": 6}, ["blue"])


def test_the_referee_is_told_which_plan_loses_orders_and_no_other_plan_is_touched(api):
    start = position(
        {"quebec": "blue"}, red=[("alberta", 4), ("alaska", 4)], blue=[("ontario", 4), ("peru", 4)]
    )
    game = Campaign(api, rules={"together": True}, position=start)
    game.do("red", "move", unit=1, path=["ontario"])
    game.do("referee", "end_plans")
    game.do("blue", "stand")
    game.result(3, 1, "time")
    game.do("blue", "defend", unit=1)
    game.do("blue", "move", unit=2, path=["brazil"])
    plan = game.do("blue", "end_turn")["plan"]

    def warnings(**score):
        body = {"type": "correct", "bout": 1, "attacker_left": 4, **score}
        told = game.request("referee", "POST", "preview/", json=body).json()
        game.do("referee", **body)
        return told["warnings"]

    assert warnings(defender_left=1, ending="time") == []
    assert (game.view("blue")["plan"], len(game.view()["waiting"])) == (plan, 1)
    assert warnings(defender_left=0) == ["The plan of Owls loses 1 order, and must be ended again."]
    assert (len(game.view("blue")["plan"]), len(game.view()["waiting"])) == (1, 2)
