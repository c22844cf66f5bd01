"""Keeping to the booking: the pace, its remedies and the presets."""

import pytest
from msgspec.structs import replace

from bench.bookings import trial_of_preset
from campaign.planner.assumptions import Assumptions
from campaign.planner.pace import Finish, Pace
from campaign.planner.presets import PRESETS
from campaign.rules.commands import ChangeRules
from tests.computer.games import played
from tests.rules.scenario import scenario


def game_at(round, **rules):
    game = scenario(red={"peru": [4, 4]}, blue={"brazil": [4, 4]}, rules=rules)
    game.state = replace(game.state, round=round)
    return game


def day(minutes, turns, bouts):
    """So far, just as assumed."""
    return Pace(
        Assumptions(),
        (),
        minutes,
        turns=turns,
        bouts=bouts,
        played=bouts,
        in_bouts=minutes - 1.5 * turns,
    )


def advice(pace, game):
    return [remedy.command for remedy in pace.remedies(game.state)]


def test_slow_bouts_push_the_finish_back():
    game = game_at(1, minutes=None).attack("brazil").send(1)
    quick, slow = Pace(Assumptions(), (), now=5), Pace(Assumptions(), (), now=25)
    for pace in quick, slow:
        pace.end_bout(game.state.bout)
        pace.called = pace.now
    game.result(2, 0)
    assert slow.finish(game.state).minutes > quick.finish(game.state).minutes + 60


def test_without_limits_there_is_no_finish():
    assert day(30, 4, 2).finish(game_at(3, minutes=None, rounds=None).state) is None


def test_a_day_on_time_needs_no_remedy():
    game, pace = game_at(10), day(165, 18, 14)
    assert (pace.finish(game.state).verdict(180), advice(pace, game)) == ("on_time", [])


def test_a_round_too_many_is_dropped():
    assert advice(day(157, 16, 14), game_at(9))[0] == ChangeRules(rounds=9)


def test_a_late_day_is_offered_shorter_bouts_and_dice_for_skirmishes():
    game, pace = game_at(5, rounds=5, minutes=130), day(120, 8, 11)
    assert {remedy.label for remedy in pace.remedies(game.state)} == {
        "Bouts of 7 minutes",
        "Dice when a side has 2 or fewer",
    }


def test_with_no_room_for_a_bout_dice_finish_the_day():
    assert advice(day(179, 18, 16), game_at(10))[0] == ChangeRules(dice_up_to=4)


def test_an_early_day_is_offered_another_round():
    assert advice(day(100, 18, 7), game_at(10)) == [ChangeRules(rounds=11)]


@pytest.mark.parametrize(("minutes", "verdict"), [(94, "early"), (105, "on_time"), (106, "late")])
def test_the_verdict(minutes, verdict):
    assert Finish(minutes, 1).verdict(100) == verdict


@pytest.mark.parametrize("preset", PRESETS, ids=lambda preset: preset.name)
def test_a_preset_fights_early_and_ends_on_time(preset):
    result = played(trial_of_preset(preset), 40)
    assert result.early_contact >= 0.95
    assert result.on_time >= 0.85
