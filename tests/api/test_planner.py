"""The planner through the API, with real workers."""

import os

import pytest

from campaign.background import jobs, workers
from campaign.planner.forecast import Progress
from tests.api.test_clocks import wall  # noqa: F401 (a fixture)
from tests.campaigns import FOXES, OWLS, Campaign, position
from tests.server import eventually

PLAN = {"teams": [FOXES, OWLS], "map": "world", "rules": {"rounds": 3}}
BLUE, BOT = {"color": "blue"}, {"color": "blue", "computer": "easy"}
PARTY = {"people": 8, "taggers": 8, "minutes": 30}


def complete(ask):
    def answer():
        response = ask()
        assert response.status_code == 200, response.content
        return response.json()["done"] == response.json()["total"] and response.json()["result"]

    return eventually(answer, 120)


def forecast(api, **body):
    return complete(lambda: api.request("POST", "planner/forecast/", json={"runs": 10, **body}))


def chances(campaign, seat="spectator"):
    jobs._jobs.clear()  # Or the answer could be an earlier one, remembered.
    return complete(lambda: campaign.request(seat, "GET", "chances/"))


def test_a_forecast_answers_at_once_and_completes_as_it_is_asked_again(api):
    first = api.request("POST", "planner/forecast/", json={"plan": PLAN, "runs": 30}).json()
    assert first["done"] < first["total"] == 30
    result = forecast(api, plan=PLAN, runs=30)
    assert (result["runs"], sum(result["charts"]["bouts"]["counts"])) == (30, 30)


def test_the_assumptions_are_adjustable(api):
    quick, slow = (forecast(api, plan=PLAN, assumptions={"turn_minutes": n}) for n in (1, 10))
    assert slow["minutes"]["p50"] > quick["minutes"]["p50"] + 40


def test_both_formats_are_proposed_as_plans_that_can_be_created(api):
    booking = {**PARTY, "plan": {**PLAN, "name": "Party"}}
    compared = complete(lambda: api.request("POST", "planner/compare/", json=booking))
    assert [fit["format"] for fit in compared["fits"]] == ["everybody", "classic"]
    for fit in compared["fits"]:
        view = Campaign.of(api, api.request("POST", "campaigns/", json=fit["plan"])).view()
        assert (view["name"], view["rules"]) == ("Party", fit["rules"])
        assert view["owners"] == api.request("POST", "homes/", json=fit["plan"]).json()["owners"]
        assert sum(fit["forecast"]["wins"].values()) == pytest.approx(1, abs=0.001)


def test_every_preset_can_be_created(api):
    presets = api.request("GET", "planner/").json()["presets"]
    assert [preset["rules"]["minutes"] for preset in presets] == [60, 120, 180]
    for preset in presets:
        teams = [
            {**t, "home": home} for t, home in zip((FOXES, OWLS), preset["homes"], strict=True)
        ]
        plan = {"teams": teams, "map": preset["map"], "rules": preset["rules"]}
        assert api.request("POST", "campaigns/", json=plan).json()["warnings"] == []


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("forecast", {"plan": {**PLAN, "map": "narnia"}}, "no map"),
        ("forecast", {"plan": {"teams": [FOXES, {"color": "blue"}]}}, "no players in Blue"),
        ("forecast", {"plan": PLAN, "runs": 10**6}, "at most 2000"),
        ("forecast", {"plan": PLAN, "assumptions": {"luck": 1}}, "no field “luck”"),
        ("fit", {"people": 8, "taggers": 1, "minutes": 60}, "at least 2"),
        ("fit", {"people": 3, "taggers": 8, "minutes": 60, "teams": 4}, "4 teams need"),
        ("compare", {"people": 8, "taggers": 8}, "how long the booking is"),
        ("compare", {**PARTY, "slots": {"games": 9, "minutes": 12}}, "more than 30 minutes"),
        ("compare", {**PARTY, "teams": 6, "slots": {"games": 2, "minutes": 9}}, "takes 3 slots"),
        ("compare", {**PARTY, "teams": 3, "plan": PLAN}, "2 teams, not 3"),
        ("compare", {**PARTY, "plan": {"teams": [FOXES, FOXES]}}, "Two teams are red"),
        (
            "fit",
            {**PARTY, "people": 4, "plan": {"teams": [FOXES, BLUE]}},
            "Nobody is left for Blue",
        ),
        ("fit", {**PARTY, "people": 150, "plan": {"teams": [FOXES, BOT]}}, "at most 100 players"),
    ],
)
def test_bad_input_is_named(api, path, body, cause):
    response = api.request("POST", f"planner/{path}/", json=body)
    assert (response.status_code, cause in response.json()["detail"]) == (400, True)


def test_who_may_ask(api):
    campaign = Campaign(api, start=False)
    for path in "planner/forecast/", "planner/fit/":
        assert api.request("POST", path, campaign.keys["red"], json={}).status_code == 403
    assert campaign.request("red", "GET", "pace/").status_code == 403
    assert campaign.request("referee", "GET", "pace/").status_code == 409
    assert campaign.request("spectator", "GET", "chances/").status_code == 409


def test_the_chances_know_no_secret(api):
    def campaign(strength, **rules):
        red = [("alberta", strength), ("alaska", 4 * (strength > 1)), ("alaska", strength)]
        game = Campaign(api, position=position(red=red, blue=[("ontario", 4)] * 2), rules=rules)
        game.do("red", "end_turn")  # Blue sights unit 1, but the room does not.
        return game

    assert chances(campaign(1)) == chances(campaign(4)) == chances(campaign(1), "referee")
    assert chances(campaign(1, fog=False))["red"] < chances(campaign(4, fog=False))["red"] - 0.3


def test_the_chances_follow_a_bout_and_a_rewind(api):
    units = position(red=[("alberta", 4), ("alaska", 4)], blue=[("ontario", 4), ("peru", 4)])
    campaign = Campaign(api, position=units)
    version, before = campaign.attack("red", 1, "ontario")["version"], chances(campaign)
    campaign.result(4, 0)
    assert chances(campaign)["red"] > before["red"] + 0.1
    campaign.do("referee", "rewind", to=version)
    assert chances(campaign) == before


def test_the_pace_is_measured_and_its_remedy_is_a_command(api, wall):  # noqa: F811
    units = position(red=[("alberta", 4), ("alaska", 4)], blue=[("ontario", 4), ("peru", 4)])
    campaign = Campaign(api, position=units, rules={"minutes": 40})
    assumed = campaign.get("referee", "pace/")["bout_minutes"]
    campaign.attack("red", 1, "ontario")
    wall.run(30 * 60)
    campaign.result(4, 0)
    pace = campaign.get("referee", "pace/")
    assert (pace["now"], pace["measured_bouts"], pace["verdict"]) == (30, 1, "late")
    assert pace["bout_minutes"] == pytest.approx((3 * assumed + 30) / 4)
    campaign.do("referee", "correct", bout=1, attacker_left=3, defender_left=0)
    assert campaign.get("referee", "pace/") == pace
    campaign.do("referee", **pace["remedies"][0]["command"])
    assert campaign.get("referee", "pace/")["finish"] == pace["remedies"][0]["finish"]


def test_a_job_that_nobody_asks_for_rests_and_then_goes_on(monkeypatch):
    monkeypatch.setattr(jobs, "IDLE_SECONDS", -1)

    def ask():
        eventually(lambda: not any(job.running for job in jobs._jobs.values()))
        return jobs.ask("rests", 9, lambda: (Progress(done, 9) for done in range(1, 10))).done

    assert max(ask() for _ in range(3)) in (2, 3)


def test_a_failed_job_is_reported_and_can_be_tried_again(api, monkeypatch):
    def ask():
        return api.request("POST", "planner/forecast/", json={"plan": PLAN, "runs": 3})

    with monkeypatch.context() as broken:
        broken.setattr(workers, "results", lambda batches: ["not JSON"])
        assert eventually(lambda: ask().status_code == 503)
    assert complete(ask)["runs"] == 3


@pytest.mark.skipif(not hasattr(os, "nice"), reason="Windows has priority classes instead.")
def test_workers_give_way_to_the_server():
    assert workers.shared_pool().submit(os.nice, 0).result() == min(19, os.nice(0) + 10)


def test_the_pace_and_the_chances_of_scored_games(api, wall):  # noqa: F811
    rules = {"together": True, "game": "scored", "win_points": 5, "rounds": 3, "bout_minutes": 7}
    campaign = Campaign(api, opening="fronts", rules={**rules, "minutes": 30})
    assert campaign.get("referee", "pace/")["finish"] == {"minutes": 30, "round": 3}
    before = chances(campaign)
    for team in "red", "blue":
        for command in campaign.get(team, "suggestion/")["commands"]:
            campaign.do(team, **command)
    campaign.do("red", "end_turn")
    assert chances(campaign) == before  # A plan is a secret.
    [game] = campaign.do("blue", "end_turn")["games"]
    assert sum(chances(campaign).values()) == pytest.approx(1, abs=0.001)
    wall.run(14 * 60)
    campaign.do("referee", "scores", game=game["id"], scores={"red": 9, "blue": 1})
    assert chances(campaign)["red"] > before["red"] + 0.1
    pace = campaign.get("referee", "pace/")
    assert (pace["measured_bouts"], pace["bout_minutes"], pace["verdict"]) == (1, 11, "late")
    wall.run(60)
    campaign.do("referee", "void", game=game["id"])
    assert campaign.get("referee", "pace/")["finish"] == pace["finish"]
    campaign.do("referee", **pace["remedies"][0]["command"])
    assert campaign.get("referee", "pace/")["finish"] == pace["remedies"][0]["finish"]


def test_a_season_has_chances_between_its_meetings(api):
    meetings = [{"starts": f"2030-0{month}-01T10:00:00Z", "minutes": 20} for month in (1, 2)]
    campaign = Campaign(api, rules={"together": True, "game": "scored"}, meetings=meetings)
    campaign.do("referee", "open_meeting", meeting=1)
    campaign.do("referee", "close_meeting", meeting=1)
    assert sum(chances(campaign).values()) == pytest.approx(1)


def test_a_preset_keeps_the_format_the_gear_and_a_chosen_map(api):
    for format in api.request("GET", "planner/").json()["formats"]:
        plan = {**PLAN, "rules": {**format["sets"], "fog": False}}
        booking = {"people": 18, "taggers": 10, "minutes": 120, "plan": plan}
        for chosen in {}, {"map": "world"}:
            preset = api.request("POST", "planner/preset/", json=booking | chosen).json()
            assert (preset["map"] == "world") == bool(chosen)
            assert (preset["rules"]["minutes"], preset["rules"]["fog"]) == (120, False)
            assert Campaign(api, **preset).view()["format"]["id"] == format["format"]["id"]


def test_two_taggers_are_too_few_for_three_teams_in_a_game(api):
    booking = {**PARTY, "taggers": 2, "teams": 3, "sides": 3}
    refused = api.request("POST", "planner/compare/", json=booking)
    assert refused.json()["detail"].startswith("3 teams in a game need at least 3 taggers")
