"""The clocks, with the time of day in the test's hands."""

import pytest

from campaign.models import Uptime
from campaign.services import deadlines, uptime
from tests.campaigns import FOXES, OWLS, Campaign, position

AT_THE_BORDER = position(red=[("alberta", 4)], blue=[("ontario", 4)], owners={"quebec": "blue"})


class Wall:
    """The time of day."""

    now = 1_000_000.0
    set_by = 0.0  # How far somebody has put the clock forward.

    def time(self):
        return self.now + self.set_by

    def run(self, seconds):
        for _ in range(seconds):
            self.now += 1
            for id in deadlines.overdue():
                deadlines.settle(id)


@pytest.fixture
def wall(db, monkeypatch):
    monkeypatch.setattr(uptime, "time", Wall())
    monkeypatch.setattr(uptime, "_uptime", Uptime(beat=0))
    monkeypatch.setattr(uptime, "_last_beat", None)
    monkeypatch.setattr(uptime, "elapsed", lambda: uptime.time.now)
    return uptime.time


def reads(campaign, name):
    response = campaign.request("referee", "GET")
    clock = response.json()["clocks"][name]
    return clock["used"] + (
        0 if clock["since"] is None else float(response["Laserwar-Time"]) - clock["since"]
    )


@pytest.fixture
def bout(api, wall):
    campaign = Campaign(api, position=AT_THE_BORDER)
    campaign.attack("red", 1, "ontario")
    campaign.in_bout("bout_clock", do="start")
    return campaign


def test_the_bout_clock_starts_pauses_and_goes_on(bout, wall):
    wall.run(20)
    bout.in_bout("bout_clock", do="pause")
    wall.run(20)
    assert reads(bout, "bout") == 20
    bout.in_bout("bout_clock", do="start", countdown=5)
    wall.run(3)
    assert reads(bout, "bout") == 23


def test_a_restart_counts_down_afresh_with_everybody_back_in(bout, wall):
    wall.run(20)
    bout.in_bout("mark_player", place=1, mark="tagged")
    view = bout.in_bout("bout_clock", do="restart", countdown=5)
    assert (reads(bout, "bout"), view["lineup"][1]["mark"]) == (-5, "in")
    assert bout.in_bout("bout_clock", do="abort")["clocks"]["bout"] == {
        "limit": 600,
        "used": 0,
        "since": None,
    }


def test_neither_time_nor_the_horn_changes_the_view(bout, wall):
    before = bout.view()
    wall.run(610)
    assert bout.view() == before


def test_an_outage_is_charged_to_the_bout_clock_alone(bout, wall):
    wall.run(21)
    wall.now += 3600
    wall.run(10)
    assert reads(bout, "campaign") == pytest.approx(31, abs=3)
    assert reads(bout, "bout") == pytest.approx(3631, abs=3)


@pytest.mark.parametrize("wrong_by", [3600, -3600])
def test_setting_the_clock_wrong_and_right_again_adds_nothing(bout, wall, wrong_by):
    for played, wall.set_by in (10, wrong_by), (20, 0):
        wall.run(10)
        assert (reads(bout, "campaign"), reads(bout, "bout")) == pytest.approx([played] * 2, abs=3)


def test_a_pause_stops_every_clock_until_resume(bout, wall):
    wall.run(5)
    bout.do("referee", "pause")
    wall.run(30)
    bout.do("referee", "resume")
    wall.run(5)
    assert (reads(bout, "campaign"), reads(bout, "bout")) == (10, 10)


def test_the_campaign_ends_with_the_round_in_which_time_runs_out(api, wall):
    campaign = Campaign(api, rules={"minutes": 1})
    wall.run(61)
    assert campaign.do("red", "end_turn")["status"] == "playing"
    assert campaign.do("blue", "end_turn")["status"] == "finished"


def test_the_decision_clock_ends_in_the_harmless_choice_and_stops_for_bouts(api, wall):
    campaign = Campaign(api, position=AT_THE_BORDER, rules={"decision_seconds": 30})
    wall.run(20)
    campaign.do("red", "move", unit=1, path=["ontario"])
    for seconds, waiting in [
        (9, "orders"),
        (1, "stance"),
        (29, "stance"),
        (1, "result"),
        (100, "result"),
    ]:
        wall.run(seconds)
        assert campaign.view()["waiting"][0]["for"] == waiting


def test_the_decision_clock_waits_through_a_pause(api, wall):
    campaign = Campaign(api, rules={"decision_seconds": 30})
    campaign.do("referee", "pause")
    wall.run(60)
    assert campaign.do("referee", "resume")["turn"] == "red"


def test_a_team_handed_to_the_computer_moves_until_it_is_taken_back(api, wall):
    campaign = Campaign(api)
    campaign.do("red", "hand_over", computer="easy")
    wall.run(40)
    assert campaign.view()["turn"] == "blue"
    campaign.do("red", "hand_over", computer=None)
    version = campaign.do("blue", "end_turn")["version"]
    wall.run(10)
    assert campaign.view()["version"] == version


@pytest.mark.parametrize(("players", "by_dice"), [([], True), (["Ed"], False)])
def test_dice_decide_for_a_computer_team_with_no_players(api, wall, players, by_dice):
    teams = [FOXES, {**OWLS, "players": players}]
    campaign = Campaign(api, teams=teams, position=AT_THE_BORDER, rules={"unit_size": 4})
    campaign.attack("red", 1, "ontario")
    campaign.do("blue", "hand_over", computer="easy")
    wall.run(3)
    assert (campaign.view()["bout"] is None) == by_dice
