"""A campaign's deck: choosing it, playing it, changing it, and taking it along."""

import pytest

from campaign.models import Entry
from tests.api.test_archive import exported, upload
from tests.api.test_together import attacked, score, scored
from tests.campaigns import Campaign

HILL = {
    "name": "Hill",
    "briefing": "{attackers}, take {place} from {defenders}.",
    "counts": "total",
    "tool": "hold",
    "advantage": "they start on top.",
    "judging": ["Both feet count."],
    "props": [{"name": "cones", "each_team": True}],
    "roles": [{"name": "Lookout", "side": "defenders"}],
}
MAZE = {"name": "Maze", "briefing": "Find the way out."}


def briefing(game, seat="referee"):
    return game.view(seat)["calls"][0]["briefing"]


def names(missions):
    return [mission["name"] for mission in missions]


def test_the_shipped_missions_go_into_a_plan_as_they_are(api):
    shipped = api.request("GET", "missions/").json()
    game = scored(api, missions=shipped)
    assert game.get("red-players", "missions/") == shipped
    assert len({*game.view("spectator")["missions"].values()}) == 6
    assert not Entry.objects.filter(state__contains="Tagged?").exists()


def test_a_venue_gets_the_missions_that_fit_it(api):
    fit = api.request("GET", "missions/?where=open&props=flags&scoreboard=false&teams=3").json()
    assert names(fit) == ["King of the Hill", "Escort", "Medic!", "Roll Call", "Capture the Flag"]
    refused = api.request("GET", "missions/?where=moon")
    assert (refused.status_code, "where" in refused.json()["detail"]) == (400, True)


def test_a_called_game_is_briefed_and_its_total_is_not_divided(api):
    game = attacked(api, missions=[HILL])
    public = briefing(game, "spectator")
    assert public["text"] == "Foxes, take Ontario from Owls."
    assert public["advantage"] == "Owls are stronger here, so they start on top."
    lookout = {"name": "Lookout", "team": "blue", "count": 1, "duty": "", "players": [8]}
    assert public["roles"] == [lookout]
    assert briefing(game) == {**public, "judging": HILL["judging"], "props": ["cones × 2"]}
    assert (game.view()["deck"], game.view("red")["deck"]) == ({"Hill": "hold"}, {})
    view = score(game, 240, 225, players={"red": 8, "blue": 7})
    assert (view["last_round"]["games"][0]["winners"], briefing(game)) == (["red"], None)


@pytest.mark.parametrize(
    ("plan", "fault"),
    [
        ({"missions": [HILL, {**MAZE, "name": " hill"}]}, "Two missions are called"),
        ({"missions": [{**MAZE, "tool": "winner"}]}, "must count “total”"),
        ({"missions": [{**MAZE, "briefing": " "}]}, "briefing"),
        ({"missions": [{**MAZE, "name": str(n)} for n in range(41)]}, "40"),
        ({"missions": [MAZE], "rules": {"game": "field"}}, "Missions need scored games"),
    ],
)
def test_a_bad_deck_is_refused_with_its_fault(api, plan, fault):
    rules = {"together": True, "game": "scored", "unit_size": 4, **plan.get("rules", {})}
    teams = [{"color": "red"}, {"color": "blue"}]
    refused = api.request("POST", "campaigns/", json={**plan, "teams": teams, "rules": rules})
    assert (refused.status_code, fault in refused.json()["detail"]) == (400, True), refused.content


def test_a_game_that_has_not_started_follows_the_deck(api):
    game = attacked(api)
    assert game.send("red", "set_missions", missions=[HILL]).status_code == 403

    def playing(*missions):
        called = game.do("organiser", "set_missions", missions=missions)["games"][0]
        return called["mission"], called["counts"]

    assert playing(HILL) == playing(HILL, MAZE) == ("Hill", "total")
    assert playing(MAZE) == ("Maze", "per_player")
    assert playing({**MAZE, "counts": "total"}) == ("Maze", "total")
    assert (playing(), game.view()["missions"]) == ((None, "per_player"), {})
    assert playing(MAZE)[0] == "Maze"
    game.do("referee", "pick_mission", game=1, mission=None)
    assert playing(HILL)[0] is None


def test_a_game_under_way_is_scored_as_it_was_briefed(api):
    game = attacked(api, missions=[HILL])
    game.do("referee", "bout_clock", bout=1, do="start")
    for deck in ([], [{**HILL, "tool": "tags"}]):
        refused = game.send("organiser", "set_missions", missions=deck)
        assert (refused.status_code, "is being played" in refused.json()["detail"]) == (409, True)
    game.do("organiser", "set_missions", missions=[MAZE, {**HILL, "briefing": "Climb."}])
    assert briefing(game)["text"] == "Climb."


def test_a_rewind_keeps_the_deck_and_a_dropped_mission_keeps_its_way_of_counting(api):
    game = attacked(api, missions=[HILL])
    called = game.view()["version"]
    score(game, 10, 225, players={"red": 8, "blue": 7})
    game.do("organiser", "set_missions", missions=[MAZE])
    scores, players = {"red": 240, "blue": 225}, {"red": 8, "blue": 7}
    view = game.do("referee", "correct", game=1, scores=scores, players=players)
    assert (view["owners"]["ontario"], {*view["missions"].values()}) == ("red", {"Maze"})
    view = game.do("referee", "rewind", to=called)
    assert ({*view["missions"].values()}, briefing(game)["mission"]) == ({"Maze"}, "Maze")


def test_the_deck_travels_with_a_new_plan_an_export_and_a_rematch(server):
    game = scored(server, start=False, missions=[HILL])
    plan = game.get("organiser", "plan/")["plan"]
    game.request(
        "organiser", "PUT", "plan/", json={"plan": {**plan, "missions": [*plan["missions"], MAZE]}}
    )
    game.do("organiser", "start")
    deck = game.get("referee", "missions/")
    assert names(deck) == ["Hill", "Maze"]
    for copy in (
        upload(server, exported(game)),
        game.request("organiser", "POST", "rematch/", json={}),
    ):
        there = Campaign.of(server, copy)
        assert there.get("referee", "missions/") == deck
        assert {*there.view()["missions"].values()} == {"Hill", "Maze"}
