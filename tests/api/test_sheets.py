"""What happened on the field is a fact, for bouts and scored games alike."""

import pytest

from campaign.models import Appearance, Game
from tests.api.test_clocks import AT_THE_BORDER, wall  # noqa: F401
from tests.api.test_together import BATS, attacked, names, records, score, scored
from tests.campaigns import BEES, FOXES, OWLS, Campaign

LATE = [{"name": "Zed", "team": "red"}, {"name": "Yan", "team": "blue"}]
MEETINGS = [{"starts": f"2030-01-0{day}T18:00:00Z"} for day in (1, 8)]


def in_play(api, format, **plan):
    """A campaign that awaits one game's result, and that game's id."""
    if format == "classic":
        game = Campaign(api, position=AT_THE_BORDER, **plan)
        return game, game.attack("red", 1, "ontario")["bout"]["id"]
    game = attacked(api, **plan)
    return game, game.view()["games"][0]["id"]


def finish(game):
    return game.result(2, 0) if game.view()["bout"] else score(game, 9, 3)


def lineup(view):
    return view["lineup"] or view["calls"][0]["lineup"]


def two_fields(api):
    game = scored(api, {"fields": 2}, teams=[FOXES, OWLS, BEES, BATS])
    return game, [one["id"] for one in game.do("referee", "end_plans")["games"]]


@pytest.fixture(params=["classic", "everybody"])
def called(api, request):
    return in_play(api, request.param)


def test_a_game_of_either_format_is_under_way_until_it_is_aborted(called):
    game, id = called
    assert game.view()["under_way"] == []
    assert game.do("referee", "bout_clock", bout=id, do="start")["under_way"] == [id]
    assert game.do("referee", "bout_clock", bout=id, do="abort")["under_way"] == []
    assert game.do("referee", "keep_lineup", bout=id)["under_way"] == [id]
    assert game.do("referee", "bout_clock", bout=id, do="abort")["under_way"] == []


def test_nothing_that_happens_to_the_rosters_changes_a_game_that_has_begun(called):
    game, id = called
    begun = lineup(game.do("referee", "keep_lineup", bout=id))
    game.do("referee", "add_players", players=LATE)
    game.do("referee", "change_player", player=1, team="blue")
    game.do("referee", "change_player", player=6, presence="left")
    assert lineup(game.do("referee", "change_rules", taggers=4)) == begun
    finish(game)
    (row,) = Game.objects.all()
    sides = row.sides.order_by("place").values_list("team", "players", "won")
    assert (row.number, [*sides]) == (id, [("red", 4, True), ("blue", 4, False)])
    assert sorted(row.appearances.values_list("player__number", "own_team")) == [
        (place["player"], place["team"]) for place in begun
    ]


@pytest.mark.parametrize("swapped", [False, True])
def test_only_a_guest_is_a_helping_hand_whatever_teams_are_dealt_later(called, swapped):
    game, id = called
    if swapped:
        game.do("referee", "swap_player", bout=id, place=0, player=5)
    finish(game)
    for player, team in (1, "blue"), (2, "blue"), (5, "red"):
        game.do("referee", "change_player", player=player, team=team)
    game.send("organiser", "end")  # The bout has ended a Classic campaign already.
    awards = game.get("referee", "report/")["awards"]
    helpers = [p["name"] for a in awards if a["title"] == "Helping hand" for p in a["players"]]
    assert helpers == (["Ana", "Ed"] if swapped else [])


def test_a_meeting_that_nameless_teams_played_in_was_no_mistake(api):
    teams = [{**team, "players": []} for team in (FOXES, OWLS)]
    game = scored(api, teams=teams, meetings=MEETINGS)
    game.do("referee", "open_meeting", meeting=1)
    game.do("referee", "end_plans")
    score(game, 9, 3)
    refused = game.send("referee", "close_meeting", meeting=1, by_mistake=True)
    assert (refused.status_code, Appearance.objects.count()) == (409, 0)
    assert "has had a game" in refused.json()["detail"]


def test_scores_go_with_the_players_that_were_shown_even_if_sent_late(api):
    game, _ = in_play(api, "everybody")
    game.do("referee", "add_players", players=LATE[:1])
    assert "Zed" in names(game.view()["calls"][0])
    score(game, 44, 40, players={"red": 4, "blue": 4})
    assert [records(game)[name] for name in ("Ana", "Ed", "Zed")] == [(1, 1), (1, 0), (0, 0)]


def test_confirming_the_tags_counts_those_of_every_tablet(api):
    game, id = in_play(api, "everybody")
    for seat, team in ("referee", "red"), ("organiser", "blue"), ("organiser", "blue"):
        game.do(seat, "count_tag", game=id, team=team)
    body = {"type": "confirm_tags", "game": id}
    preview = game.request("referee", "POST", "preview/", json=body).json()
    view = game.do("referee", **body)
    assert (preview["game_winners"], view["last_round"]["games"][0]["scores"]) == (
        ["blue"],
        {"red": 1, "blue": 2},
    )
    assert game.send("referee", **body).status_code == 409


@pytest.mark.parametrize("by_starting", [False, True])
def test_the_end_of_a_break_restarts_just_the_clocks_that_it_stopped(api, wall, by_starting):  # noqa: F811
    def running(view):
        return [call["clock"]["since"] is not None for call in view["calls"]]

    game, (first, second) = two_fields(api)
    for id in first, second:
        game.do("referee", "bout_clock", bout=id, do="start")
    wall.run(5)
    assert running(game.do("referee", "pause")) == [False, False]
    ending = {"type": "bout_clock", "bout": first, "do": "start"} if by_starting else None
    assert running(game.do("referee", **ending or {"type": "resume"})) == [True, True]
    game.do("referee", "bout_clock", bout=second, do="pause")
    game.do("referee", "pause")
    assert running(game.do("referee", "resume")) == [True, False]


def test_nobody_who_has_played_this_round_is_sitting_it_out(api):
    game = scored(api, {"taggers": 6}, teams=[FOXES, OWLS, BEES, BATS])
    benched = game.do("referee", "end_plans")["sitting_out"]
    assert len(benched) == 4
    assert score(game, 9, 3)["sitting_out"] == benched


def test_the_swap_list_offers_exactly_the_swaps_that_are_accepted(api):
    game, (first, second) = two_fields(api)
    game.do("referee", "add_players", players=[*LATE, {"name": "Xi", "team": "green"}])
    game.do("referee", "change_player", player=17, presence="resting")
    view = game.do("referee", "bout_clock", bout=second, do="start")
    offered = view["substitutes"][str(first)][view["calls"][0]["lineup"][0]["team"]]
    accepted = []
    for person in view["players"]:
        if (
            game.send(
                "referee", "swap_player", bout=first, place=0, player=person["id"]
            ).status_code
            == 200
        ):
            accepted.append(person["id"])
            game.do("referee", "rewind", to=view["version"])
    assert [] != accepted == offered
    assert game.view("red")["substitutes"] == {}
