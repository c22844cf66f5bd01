"""The forecast, its model of the field, and `manage.py forecast`."""

import json
import os
import subprocess
import sys
from functools import partial
from random import Random
from statistics import fmean

import msgspec
import pytest
from django.core.management import CommandError, call_command

from bench.boards import shipped
from campaign.day.plan import Plan
from campaign.planner.assumptions import Assumptions, fight
from campaign.planner.batches import Batch, play_batch
from campaign.planner.forecast import Bars, Spread, bars, forecast, spread
from campaign.planner.trial import trial_of
from campaign.rules.state import Bout, Side
from tests.campaigns import FOXES, OWLS, position
from tests.computer.games import WORLD, played, trial
from tests.server import ROOT

PLAN = {"name": "Saturday", "teams": [FOXES, OWLS]}


def bouts(attackers, defenders, seconds=None, **assume):
    sides = Side("red", 1, attackers), Side("blue", 1, defenders)
    bout, chance = Bout(1, "peru", *sides, False, seconds, "field", "", 0, 0), Random(0)
    fought = (fight(bout, 4, Assumptions(**assume), False, chance) for _ in range(2000))
    return [(each.result, each.minutes) for each in fought]


def test_full_units_fight_for_as_long_as_is_assumed_and_win_half_each():
    fought = bouts(4, 4, fight_minutes=12)
    assert fmean(minutes for _, minutes in fought) == pytest.approx(12, rel=0.05)
    assert fmean(result.attacker_left > 0 for result, _ in fought) == pytest.approx(0.5, abs=0.04)


def test_the_clock_cuts_a_bout_short():
    fought = bouts(4, 4, seconds=180)
    assert max(minutes for _, minutes in fought) == 3
    assert all((result.ending == "time") == (minutes == 3) for result, minutes in fought)


def test_a_side_withdraws_at_the_assumed_casualties():
    assert {min(r.attacker_left, r.defender_left) for r, _ in bouts(4, 4, casualties=0.5)} == {2}


def test_percentiles_and_bars():
    assert spread(range(100, 0, -1)) == Spread(10, 50, 90)
    assert spread([7]) == Spread(7, 7, 7)
    assert bars([11, 12, 58]) == Bars(10, 5, [2, 0, 0, 0, 0, 0, 0, 0, 0, 1])


def test_the_day_adds_up():
    result = played(
        trial(minutes=None, assume={"turn_minutes": 0, "fight_minutes": 120}, bout_minutes=5), 40
    )
    assert result.minutes.p50 == pytest.approx(result.bouts.p50 * (5 + 3), rel=0.1)
    assert result.on_field == pytest.approx(5 / 8, abs=0.05)


def test_time_spent_tagged_out_is_not_time_on_the_field():
    result = played(trial(players=8, minutes=None, bout_minutes=None, hold_minutes=None), 10)
    assert result.tagged_out > result.on_field / 3


def test_reserves_spend_less_time_on_the_field():
    full, rotating = (played(trial(players=n, unit_size=4), 10).on_field for n in (4, 8))
    assert rotating == pytest.approx(full / 2, abs=0.001)


def test_dice_take_no_field_time():
    assert played(trial(game="dice"), 5).on_field == 0
    assert played(trial("easy", "easy", players=0), 5).minutes.p90 < 15


def test_the_time_limit_ends_a_campaign_with_its_round():
    assert played(trial(minutes=1, assume={"turn_minutes": 5}), 5).rounds == Spread(1, 1, 1)


def test_a_campaign_that_would_never_end_is_stopped():
    apart = [msgspec.structs.replace(t, neighbors=()) for t in shipped("caribbean").territories]
    islands = msgspec.structs.replace(shipped("caribbean"), territories=tuple(apart))
    start = position(red=[(apart[0].id, 4)], blue=[(apart[1].id, 4)])
    endless = {**PLAN, "rules": {"rounds": None, "minutes": None}, "position": start}
    endless["teams"] = [{**team, "home": None} for team in PLAN["teams"]]
    plan = msgspec.convert(endless, Plan)
    result = played(trial_of(plan, islands, Assumptions(), 1), 1)
    assert (result.cut_short, result.first_bout, result.wins["red"]) == (1, None, 0.5)


def test_a_run_is_the_same_in_any_batch():
    def runs(first, count):
        work = msgspec.json.encode(Batch(trial(), first, count)).decode()
        return json.loads(play_batch(work, seconds=1e9))["runs"]

    assert runs(0, 4) == runs(0, 1) + runs(1, 3)


@pytest.mark.parametrize("rules", [{}, {"together": True}, {"together": True, "game": "scored"}])
def test_a_worker_that_is_out_of_time_hands_its_run_back_and_the_answer_is_the_same(rules):
    setting = trial(
        None, "strong", None, rounds=3, opening="fronts", assume={"remedies": True}, **rules
    )
    steps = list(forecast(setting, 5, partial(map, partial(play_batch, seconds=0))))
    assert len(steps) > 5 * 3 * 3  # A job can be left between any two of them.
    assert steps[-1].result == played(setting, 5)


def test_no_name_goes_to_a_worker():
    work = msgspec.json.encode(trial_of(msgspec.convert(PLAN, Plan), WORLD, Assumptions()))
    assert not any(name in work for name in (b"Saturday", b"Foxes", b'"Ana"'))


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "plan.json"
    path.write_text(json.dumps({**PLAN, "teams": [FOXES, {**OWLS, "computer": "strong"}]}))
    return path


def test_a_seed_gives_one_answer_for_any_number_of_workers_with_no_earlier_serve(file):
    def answer(*options):
        environment = {**os.environ, "LASERWAR_DATA_DIR": str(file.parent / "data")}
        environment.pop("DJANGO_SETTINGS_MODULE")
        command = [sys.executable, "manage.py", "forecast", file, "--runs=12", "--json", *options]
        return json.loads(subprocess.check_output(command, cwd=ROOT, env=environment))

    alone = answer("--workers=1")
    assert alone == answer("--workers=3") != answer("--workers=1", "--seed=2")
    assert (alone["runs"], set(alone["bouts"])) == (12, {"p10", "p50", "p90"})


def test_the_table_states_its_assumptions(file, capsys):
    call_command("forecast", file, "--runs=2", "--workers=1", "--changeover-minutes=4.5")
    table = capsys.readouterr().out
    assert all(
        words in table for words in ("Wins: Owls", "4.5: the time around", "not yet calibrated")
    )


@pytest.mark.parametrize(
    ("text", "option", "cause"),
    [
        ("{", "--seed=1", "not valid JSON"),
        (json.dumps({**PLAN, "map": "narnia"}), "--seed=1", "no map “narnia”"),
        (json.dumps({"teams": [FOXES, FOXES]}), "--seed=1", "Two teams are red"),
        (json.dumps(PLAN), "--runs=0", "1 to 100,000 runs"),
        (json.dumps(PLAN), "--casualties=2", "at most 1"),
        (json.dumps(PLAN), "--turn-minutes=nan", "turn_minutes"),
    ],
)
def test_bad_input_is_named(db, file, text, option, cause):
    file.write_text(text)
    with pytest.raises(CommandError, match=cause):
        call_command("forecast", file, option)
