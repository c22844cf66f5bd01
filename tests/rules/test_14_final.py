import pytest
from msgspec.structs import replace

from campaign.rules import commands as c
from campaign.rules import engine
from campaign.rules import events as e
from campaign.rules.scored import final, schedule
from campaign.rules.state import MeetingInHand, Turnout
from tests.rules.scenario import COLORS, WORLD, refused, scored


def standing(*points, **rules):
    """Teams with so many territories each, in round 1."""
    lands = iter(WORLD.names)
    owns = {team: [next(lands) for _ in range(n)] for team, n in zip(COLORS, points, strict=False)}
    units = {team: {own[0]: 6} for team, own in owns.items()}
    return scored(owns=owns, rules={"final": True, **rules}, **units)


def in_final(*points, **rules):
    return standing(*points, **rules).do(c.CallFinal())


def last_game(game):
    return next(one.game for one in reversed(game.events) if isinstance(one, e.GameEnded))


def told(game, state):
    state = engine.play_on(state)
    game.state = replace(state, events=())
    return game


def at_meeting(game, number, last=False):
    return told(game, final.with_meeting(game.state, MeetingInHand(number, last)))


@pytest.mark.parametrize(("blue", "winner"), [(61, "blue"), (60, "red")])
def test_red_starts_20_percent_ahead_so_blue_needs_61_to_its_50(blue, winner):
    game = in_final(12, 8)
    shown = game.view("public").final
    assert shown.head_start == {"red": 20, "blue": 0}
    assert shown.target == "If Red score 50, Blue need 61."
    assert game.scores(red=50, blue=blue).state.winners == (winner,)
    assert game.view("public").points == {"red": 12, "blue": 8}


def test_the_target_and_the_result_allow_for_the_head_counts():
    game = in_final(12, 8)
    game.state = schedule.with_turnout(game.state, Turnout({"red": 6, "blue": 5}))
    assert (
        game.view("public").final.target == "If Red’s 6 players score 50, Blue’s 5 players need 51."
    )
    assert game.scores(red=50, blue=51).view("public").final.why == (
        "Blue won the Final: 10.2 a player against 10 (8.33 + 20% head start)."
    )


def test_14_1_the_final_takes_the_place_of_the_last_round():
    game = standing(3, 3, rounds=2).plans(red=[]).scores(red=2, blue=1)
    assert (game.state.round, game.waiting, game.state.plans) == (2, [("referee", "scores")], {})
    view = game.view("public")
    assert (view.final.head_start, view.last_round.round, view.stakes) == (
        {"red": 5, "blue": 0},
        1,
        [],
    )
    assert [team.replacements for team in game.state.teams.values()] == [0, 0]


def test_14_1_round_1_is_never_the_final_and_time_never_ends_a_campaign_before_it():
    assert standing(3, 3, rounds=1).plans().scores(red=2, blue=1).state.winners == ("red",)
    game = standing(3, 3)
    game.time_up = True
    assert game.plans().scores(red=2, blue=1).state.final.round == 2


@pytest.mark.parametrize(("teams", "seconds"), [(2, 1.5 * 540), (4, 1.5 * 2 * 540)])
def test_14_1_it_is_due_with_less_time_left_than_one_and_a_half_rounds(teams, seconds):
    state = standing(*[3] * teams, bout_minutes=6).state
    assert (final.is_due(state, seconds), final.is_due(state, seconds - 1)) == (False, True)


def test_14_1_calling_the_final_drops_the_plans_and_the_returning_units():
    game = standing(3, 3, units=2).plans().scores(red=1, blue=1).plan("red", (1, "defend"))
    assert len(game.units) == 4
    game.do(c.CallFinal())
    assert (len(game.units), game.state.plans, game.state.round) == (2, {}, 2)
    with refused("only while the teams plan"):
        game.do(c.CallFinal())
    with refused("has no Final"):
        standing(3, 3, final=False).do(c.CallFinal())


@pytest.mark.parametrize(
    ("points", "rules", "games"),
    [
        ((1, 2), {"fields": 2}, ["1.1 blue red", "1.2 blue red"]),
        ((1, 3, 2), {"fields": 2}, ["1.1 green red", "2.1 blue green"]),
        ((1, 3, 2), {"sides": 3}, ["1.1 blue green red"]),
        ((4, 3, 2, 1), {}, ["1.1 green yellow", "2.1 red blue"]),
        ((4, 3, 2, 1), {"fields": 2}, ["1.1 green yellow", "1.2 red blue"]),
        ((5, 4, 3, 2, 1), {"fields": 2}, ["1.1 yellow orange", "2.1 green yellow", "2.2 red blue"]),
    ],
)
def test_14_2_the_best_teams_play_the_final_and_every_other_has_a_game(points, rules, games):
    dealt = in_final(*points, **rules).state.games
    assert [f"{game.heat}.{game.field} {' '.join(game.teams)}" for game in dealt] == games
    assert max(dealt, key=lambda game: game.id).final


def test_14_2_wins_rank_equals_and_no_game_of_the_round_earns_a_point():
    game = standing(3, 3, 2, 1)
    game.state = game.state.with_team("green", wins=1)
    game.do(c.CallFinal()).scores(blue=1, yellow=9)
    assert (game.state.games[-1].teams, game.view("public").points["yellow"]) == (
        ("green", "red"),
        1,
    )


def test_14_2_the_fields_are_added_up_without_those_that_are_void():
    game = in_final(3, 3, fields=3).scores(red=10, blue=9).do(c.Void(5)).scores(red=10, blue=12)
    assert (game.state.winners, game.view("public").final.scores) == (
        ("blue",),
        {"red": 20, "blue": 21},
    )


def test_14_2_with_fewer_than_two_teams_there_the_points_decide():
    game = standing(2, 3)
    game.state = schedule.with_turnout(game.state, Turnout({"red": 4, "blue": 0}, ("blue",)))
    assert game.do(c.CallFinal()).state.winners == ("blue",)


def test_14_3_the_head_start_counts_at_most_ten_points():
    assert in_final(20, 14, 3, sides=3).view("public").final.head_start == {
        "red": 50,
        "blue": 20,
        "green": 0,
    }


def test_14_4_only_a_score_above_zero_is_raised_and_equals_share():
    assert in_final(12, 8).scores(red=-10, blue=-11).state.winners == ("red",)
    assert in_final(8, 8).scores(red=5, blue=5).state.winners == ("red", "blue")


def test_14_4_points_decide_a_void_final_and_one_that_the_organiser_ends():
    assert in_final(2, 3).do(c.Void(2)).state.winners == ("blue",)
    game = in_final(2, 3).do(c.End())
    assert (game.state.winners, game.view("public").final) == (("blue",), None)


def test_places_follow_the_final_and_then_points_once_it_is_revealed():
    game = in_final(5, 4, 1, 1).scores(green=2, yellow=1).scores(red=1, blue=2)

    def places():
        return [(one.team, one.place) for one in game.view("public").places]

    assert places() == [("red", 1), ("blue", 2), ("green", 3), ("yellow", 3)]
    game.do(c.Reveal())
    assert places() == [("blue", 1), ("red", 2), ("green", 3), ("yellow", 3)]


def before_the_final():
    game = scored(
        red={"alberta": 6},
        blue={"ontario": 6},
        green={"peru": 6},
        owns={"blue": ["quebec"], "green": ["brazil", "siam"]},
        rules={"final": True, "rounds": 2},
    )
    was = last_game(game.plans(red=[(1, "ontario")]).scores(red=2, blue=1))
    return game.scores(red=1, green=2), was


def test_14_5_until_the_final_starts_a_correction_settles_again_and_ranks_afresh():
    game, was = before_the_final()
    assert game.view("public").final.head_start == {"green": 5, "red": 0}
    game.correct(was, red=1, blue=2)
    assert game.view("public").final.head_start == {"green": 5, "blue": 0}
    assert (game.owners["ontario"], game.state.games[-1].teams) == ("blue", ("green", "blue"))
    assert (game.waiting, game.state.plans) == ([("referee", "scores")], {})


def test_14_5_after_that_it_changes_only_the_head_starts_and_so_the_winner():
    game, was = before_the_final()
    game.scores(red=1, blue=1).scores(green=100, red=108)
    played = last_game(game)
    assert game.state.winners == ("red",)
    view = game.correct(was, red=1, blue=2).view("public")
    assert (view.final.head_start, view.winners) == ({"green": 10, "red": 0}, ("green",))
    assert game.owners["ontario"] == "red"
    assert game.correct(played, green=100, red=111).state.winners == ("red",)


def test_14_6_a_meetings_final_turns_the_wins_so_far_into_two_points():
    game = at_meeting(standing(3, 3), 1)
    game.time_up = True
    was = last_game(game.plans().scores(red=2, blue=1))
    view = game.scores(red=100, blue=104).view("public")
    assert (view.status, view.planning, view.points) == ("playing", True, {"red": 5, "blue": 3})
    assert (view.finals[0].winners, view.last_final.winners, view.final) == (
        ("red",),
        ("red",),
        None,
    )
    with refused("has had its Final"):
        game.do(c.CallFinal())
    assert game.plans().scores(red=2, blue=1).view("public").planning
    at_meeting(game, 2, last=True).plans().scores(red=1, blue=1).scores(red=100, blue=101)
    assert game.state.winners == ("red",)
    view = game.correct(was, red=1, blue=2).view("public")
    assert [meeting.winners for meeting in view.finals] == [("blue",), ("blue",)]
    assert (view.winners, view.points) == (("blue",), {"red": 5, "blue": 6})


@pytest.mark.parametrize("called", [False, True])
def test_14_6_a_unit_that_fell_back_has_one_step_in_the_round_after_a_final(called):
    game = scored(
        red={"alberta": 6}, blue={"ontario": 6}, owns={"blue": ["quebec"]}, rules={"final": True}
    )
    at_meeting(game, 1).time_up = not called
    game.plans(red=[(1, "ontario")]).scores(red=2, blue=1)
    (game.do(c.CallFinal()) if called else game).scores(red=1, blue=1)
    assert [unit.steps for unit in game.view("public").units] == [1, 2]


def test_14_6_a_meeting_that_closes_before_its_final_is_played_has_no_winner():
    game = at_meeting(standing(3, 3), 1).plans().scores(red=2, blue=1).do(c.CallFinal())
    view = at_meeting(game, 2).view("public")
    assert (view.planning, view.round, view.finals, view.points["red"]) == (True, 2, [], 4)
