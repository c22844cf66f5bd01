"""The forecast and the pace with orders together and scored games."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from bench.boards import shipped
from bench.stakes import Watched
from campaign.computer.guess import imagine
from campaign.planner.assumptions import Assumptions
from campaign.planner.scored_pace import ScoredPace
from campaign.planner.simulation import Simulation
from campaign.planner.timesheet import Timesheet
from campaign.rules.commands import ChangeRules, EndPlans, Void
from campaign.rules.engine import apply
from campaign.rules.scored import final
from campaign.rules.view import see
from tests.computer.games import played, trial

SCORED = {"together": True, "game": "scored", "win_points": 1, "bout_minutes": 7}


def scored(teams=2, **settings):
    usual = {**SCORED, "rounds": 6, "minutes": None, "opening": "fronts"}
    return trial(*[None] * teams, **usual | settings)


def test_a_timesheet_rotates_the_players_and_counts_their_waits():
    sheet = Timesheet.of({"red": 3})
    sheet.play("red", 3, 7, [7, 2])
    sheet.play("red", 13, 7, [7, 7])
    assert (sheet.played, sheet.tagged_out, sheet.longest_waits(20)) == (23, 5, (13, 15))


@pytest.mark.parametrize(
    ("teams", "settings", "share"),
    [
        (2, {"players": 7, "taggers": 14}, 1),
        (4, {"players": 9, "taggers": 24, "fields": 2}, 24 / 36),
        (3, {}, 2 / 3),
        (3, {"sides": 3}, 1),
    ],
)
def test_field_time_is_close_to_that_of_deathmatch(teams, settings, share):
    result = played(scored(teams, **settings), 8)
    assert result.deathmatch == pytest.approx(0.7 * share, abs=0.001)
    assert result.on_field == pytest.approx(result.deathmatch, rel=0.06)
    assert result.longest_wait < result.deathmatch_wait + 7


def test_planning_that_outlasts_the_changeover_is_lost_unless_a_clock_stops_it():
    slow = {"turn_minutes": 9, "changeover_minutes": 5}
    free, timed = (played(scored(assume=slow, decision_seconds=s), 6) for s in (None, 60))
    assert (free.planning_lost > 30, timed.planning_lost) == (True, 0)
    assert free.on_field < 0.75 * timed.on_field


def test_a_booking_that_is_not_used_up_counts_as_time_off_the_field():
    assert played(scored(minutes=120), 2).on_field == pytest.approx(6 * 7 / 120)


def test_planning_together_saves_time_with_bouts_too():
    def lost_a_round(**rules):
        return played(trial(*[None] * 4, rounds=3, minutes=None, **rules), 6).planning_lost / 3

    assert lost_a_round(together=True) < lost_a_round() / 2


@pytest.mark.parametrize(
    "rules", [{**SCORED, "final": True}, {"together": True}], ids=["scored", "bouts"]
)
@pytest.mark.parametrize("level", ["random", "easy", "strong"])
def test_every_leader_plays_to_the_end_and_every_moment_can_be_imagined(level, rules):
    setting = trial(level, level, "easy", ghosts=1, rounds=4, opening="fronts", **rules)
    game = Simulation(setting, 0)
    while not game.over:
        scene = see(game.state, "public")
        guess = imagine(scene, game.state.board, Random(0), game.state.turnout)
        if game.state.phase in ("planning", "scores"):
            assert (guess.phase, guess.round) == (game.state.phase, game.state.round)
        assert Simulation(replace(setting, scene=scene), 0).play().winners
        for _ in range(3):
            if not game.over:
                game.step()
    assert game.state.winners


def test_teams_that_all_take_the_suggested_orders_still_fight_in_nearly_every_round():
    setting = trial("strong", "strong", on=shipped("europe"), units=4, opening="fronts", **SCORED)
    assert played(setting, 6).with_battle >= 0.95


def test_both_leaders_play_for_a_main_battle_and_the_last_game_is_the_final():
    counts = Counter()
    game = Watched(
        trial("strong", "easy", rounds=5, opening="fronts", final=True, **SCORED), 0, counts
    )
    game.play()
    assert (counts["games"], counts["mains"], game.state.finals[-1].round) == (4, 4, 5)


@pytest.mark.parametrize("minutes", [12, 44, 46, 90])
def test_the_pace_foresees_the_round_in_which_the_clock_brings_the_final(minutes):
    game = Simulation(scored(rounds=None, minutes=minutes, final=True), 0)
    foreseen, state = game.pace.finish(game.state), game.state
    while not state.final:
        state, _ = apply(state, EndPlans(), Random(0))
        up = final.is_due(state, 60 * (minutes - 10 * state.round))
        state, _ = apply(state, Void(state.games[0].id), Random(0), up)
    assert (foreseen.round, foreseen.minutes) == (state.round, 10 * state.round)


def at_round_five(minutes, changeover):
    """Four games of 7 minutes have been played, out of nine."""
    state = replace(Simulation(scored(rounds=9, minutes=minutes), 0).state, round=5)
    pace = ScoredPace(Assumptions(), ())
    for _ in range(4):
        pace.now += 7 + changeover
        pace.end_heat(state.rules)
    return pace.finish(state), [remedy.command for remedy in pace.remedies(state)]


def test_the_pace_of_scored_games_and_its_remedies():
    finish, remedies = at_round_five(90, changeover=3)
    assert (finish.minutes, finish.round, remedies) == (90, 9, [])
    finish, remedies = at_round_five(90, changeover=6)
    assert (finish.verdict(90), remedies[0]) == ("late", ChangeRules(rounds=8, bout_minutes=5))
    assert ChangeRules(rounds=10) in at_round_five(100, changeover=3)[1]
