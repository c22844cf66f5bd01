"""Rosters and line-ups through a day."""

from tests.campaigns import BEES, FOXES, OWLS, Campaign, position

SIX = {**FOXES, "players": ["Ana", "Ben", "Cy", "Di", "Eve", "Fay"]}


def at_war(api, red=4, **plan):
    start = position(red=[("alberta", red)], blue=[("ontario", 4)])
    campaign = Campaign(api, **{"position": start, **plan})
    campaign.attack("red", 1, "ontario")
    return campaign


def called(view, team="red"):
    return [place["name"] for place in view["lineup"] if place["team"] == team]


def again(campaign):
    """Draw the bout, and let the other team attack."""
    bout = campaign.view()["bout"]
    campaign.result(bout["attacker"]["strength"], bout["defender"]["strength"], "draw")
    campaign.do(bout["defender"]["team"], "end_turn")
    return campaign.do(bout["attacker"]["team"], "stand")


def test_the_least_played_and_longest_rested_are_called(api):
    campaign = at_war(api, teams=[SIX, OWLS], rules={"unit_size": 4})
    assert called(campaign.view("spectator")) == ["Ana", "Ben", "Cy", "Di"]
    assert called(again(campaign)) == ["Eve", "Fay", "Ana", "Ben"]
    assert called(again(campaign)) == ["Cy", "Di", "Eve", "Fay"]


def test_the_referee_swaps_and_marks_and_the_substitute_gets_the_credit(api):
    campaign = at_war(api, teams=[SIX, OWLS], rules={"unit_size": 4})
    campaign.in_bout("swap_player", place=0, player=6)
    view = campaign.in_bout("mark_player", place=0, mark="tagged")
    assert (view["lineup"][0]["name"], view["lineup"][0]["mark"]) == ("Fay", "tagged")
    bouts = {player["name"]: player["bouts"] for player in campaign.result(3, 3, "draw")["players"]}
    assert (bouts["Ana"], bouts["Fay"]) == (0, 1)


def test_an_injury_before_the_whistle_changes_the_call_and_gives_a_second_life(api):
    view = at_war(api).do("referee", "change_player", player=2, presence="resting")
    assert [(p["name"], p["life"]) for p in view["lineup"][:4]] == [
        ("Ana", 1),
        ("Cy", 1),
        ("Di", 1),
        ("Ana", 2),
    ]


def test_a_late_arrival_takes_over_a_second_life_but_not_full_strength(api):
    campaign = at_war(api)
    campaign.do("referee", "change_player", player=2, presence="left")
    view = campaign.do(
        "referee", "add_players", players=[{"name": "Zed"}, {"name": "Yan", "team": "blue"}]
    )
    assert called(view) == ["Ana", "Cy", "Di", "Zed"]
    assert [team["full"] for team in view["teams"]] == [4, 4]


def test_a_bout_under_way_keeps_its_line_up(api):
    campaign = at_war(api)
    campaign.in_bout("bout_clock", do="start")
    assert "Ben" in called(campaign.do("referee", "change_player", player=2, team="blue"))
    assert "Ben" not in called(again(campaign))


def test_before_the_start_full_strength_follows_the_roster(api):
    campaign = Campaign(api, start=False)
    campaign.do("organiser", "add_players", players=[{"name": "Zed", "team": "red"}])
    units = campaign.do("organiser", "start")["units"]
    assert {(unit["team"], unit["strength"]) for unit in units} == {("red", 5), ("blue", 4)}


def test_teams_are_dealt_afresh(api):
    view = Campaign(api, teams=[SIX, OWLS]).do("referee", "deal_teams")
    assert sorted(player["team"] for player in view["players"]) == ["blue"] * 5 + ["red"] * 5


def test_the_players_of_a_team_that_is_out_join_the_others(api):
    start = position(red=[("alberta", 4)], blue=[("quebec", 4)], green=[("ontario", 4)])
    campaign = at_war(api, teams=[FOXES, OWLS, BEES], position=start)
    campaign.result(4, 0)
    view = campaign.attack("blue", 1, "ontario")
    assert called(view, "blue") == ["Ed", "Flo", "Gus", "Hal"]
    assert len([place for place in again(campaign)["lineup"] if place["guest"]]) > 0


def test_namesakes_stay_two_people(api):
    teams = [{**FOXES, "players": ["Sam", "sam "]}, {**OWLS, "players": ["SAM"]}]
    assert [p["label"] for p in Campaign(api, teams=teams).view()["players"]] == [
        "Sam",
        "sam (2)",
        "SAM (3)",
    ]
