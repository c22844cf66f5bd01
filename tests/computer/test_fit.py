"""“Fit my booking”, and the comparison of the two formats."""

import re

import pytest

from bench.boards import SHIPPED, shipped
from bench.bookings import trial_of_fit
from campaign.day.missions.mission import Mission
from campaign.day.plan import Plan, TeamPlan
from campaign.planner.assumptions import Assumptions
from campaign.planner.booking import Booking, Slots
from campaign.planner.fit import Search, compare
from campaign.planner.simulation import Simulation
from campaign.rules.terms import Rules
from tests.computer.games import COLORS, here, played

CHARTS = {id: shipped(id) for id in SHIPPED}


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    """The first proposal then comes from the same runs on a busy machine as on a quiet one."""
    monkeypatch.setattr("campaign.planner.fit.FIRST_SECONDS", 600)


def search(format, *booking, **more):
    return Search(Booking(*booking, **more), format, CHARTS, here)


def proposed(*arguments, **more):
    """The first proposal, which takes only a few runs."""
    return next(step.result for step in search(*arguments, **more) if step.result)


def said(fit):
    return " ".join([*(f"{r.choice}. {r.why}" for r in fit.reasons), *fit.warnings])


@pytest.mark.parametrize(
    ("people", "taggers", "size"), [(12, 20, 6), (13, 20, 6), (30, 9, 4), (2, 2, 1)]
)
def test_a_unit_is_as_large_as_people_and_taggers_allow(people, taggers, size):
    assert search("classic", people, taggers, 60).first.plan.rules.unit_size == size


def test_both_formats_are_proposed_before_any_worker_is_asked():
    searches = [Search(Booking(14, 14, 90), f, CHARTS, None) for f in ("classic", "everybody")]
    assert [bool(fit.rules.rounds) for fit in next(compare(searches)).result.fits] == [True, True]


def test_the_final_proposal_is_the_same_if_there_was_no_time_for_the_first(monkeypatch):
    usual = list(search("everybody", 8, 8, 30))
    monkeypatch.setattr("campaign.planner.fit.FIRST_SECONDS", 0)
    hurried = list(search("everybody", 8, 8, 30))
    assert (hurried[0].result, hurried[-1]) == (None, usual[-1])


def test_a_comparison_recommends_the_format_with_more_field_time():
    steps = list(compare([search(format, 14, 8, 45) for format in ("classic", "everybody")]))
    done, final = [step.done for step in steps], steps[-1].result
    assert (done, done[-1]) == (sorted(done), steps[-1].total)
    everybody, classic = final.fits
    assert final.recommended == everybody.format == "everybody"
    assert classic.forecast.on_field < 0.9 * final.deathmatch < everybody.forecast.on_field
    assert classic.forecast.on_time >= 0.8
    assert "8 taggers" in said(classic)
    assert "People would mostly sit" in classic.warnings[0]


def test_the_sentences_add_up():
    bouts, each, total = re.search(
        r"About (\d+) bouts.*every ([\d.]+) minutes.*about (\d+) minutes",
        said(proposed("classic", 36, 24, 240, 4)),
    ).groups()
    assert int(bouts) * float(each) == pytest.approx(int(total), abs=2)
    assert said(proposed("everybody", 14, 14, 90)).startswith(
        "9 games of 7 minutes. With 3 minutes of changeover before each, they take 90 of your 90"
    )


def test_the_forms_own_campaign_is_the_one_that_is_fitted():
    teams = (
        TeamPlan("sky", "Foxes", "peru", ("Ana", "Ben")),
        TeamPlan("red"),
        TeamPlan("green", computer="easy"),
    )
    booking = Booking(8, 8, 45, plan=Plan(teams, "Saturday", rules=Rules(simple=True, ghosts=1)))
    *_, last = Search(booking, "classic", CHARTS, here)
    fit, plan = last.result, last.result.plan
    assert [(t.name, t.players, t.computer) for t in plan.teams] == [
        (t.name, t.players, t.computer) for t in teams
    ]
    assert (plan.name, plan.rules.simple, plan.rules.ghosts, plan.deal) == ("Saturday", True, 1, ())
    again = played(trial_of_fit(booking, fit), 60)
    assert again.on_time == pytest.approx(fit.forecast.on_time, abs=0.15)


@pytest.mark.parametrize(
    ("teams", "fields", "rounds", "left"), [(2, 1, 5, 0), (4, 1, 2, 1), (4, 2, 5, 0), (6, 1, 1, 2)]
)
def test_fixed_slots_are_filled_with_whole_rounds(teams, fields, rounds, left):
    fit = proposed("everybody", 24, 24, teams=teams, fields=fields, slots=Slots(5, 12))
    assert (fit.rules.rounds, fit.rules.bout_minutes, fit.slots_left) == (rounds, 12, left)
    assert fit.forecast.bouts.p10 == fit.forecast.bouts.p90 == (5 - left) * fields
    assert ("left over" in said(fit)) == bool(left)


@pytest.mark.parametrize(("teams", "fields"), [(3, 2), (3, 3), (5, 3)])
def test_the_extra_heat_of_a_final_with_a_team_left_over_has_its_slot(teams, fields):
    fit = proposed("everybody", 6 * teams, 6 * teams, teams=teams, fields=fields, slots=Slots(5, 9))
    assert (fit.rules.rounds, fit.slots_left) == (4, 0)
    assert "It takes 2 games" in said(fit)


def test_without_phones_the_planning_is_taken_out_of_the_time():
    plan = Plan(tuple(map(TeamPlan, COLORS[:4])), rules=Rules(phones=False))
    fit = proposed("everybody", 24, 24, 120, plan=plan, fields=2, scores=False)
    assert (fit.rules.decision_seconds, fit.forecast.on_time) == (None, 1)
    assert "planning takes longer than the changeover" in said(fit)
    assert "counts each team’s tags" in said(fit)
    assert fit.rules.count_tags


@pytest.mark.parametrize(("minutes", "phones"), [(60, False), (75, True), (50, False)])
def test_short_games_are_not_chosen_just_to_fill_the_time_exactly(minutes, phones):
    plan = Plan(tuple(map(TeamPlan, COLORS[:2])), rules=Rules(phones=phones))
    fit = proposed("everybody", 14, 14, minutes, plan=plan, missions=False)
    assert fit.rules.bout_minutes >= 6
    assert fit.forecast.on_field > 0.55
    assert ("Waiting for the leaders’ plans" in said(fit)) != phones


def test_one_team_against_the_computer_is_told_that_nobody_plays():
    plan = Plan((TeamPlan("red"), TeamPlan("blue", computer="easy")))
    assert "nobody takes the field" in said(proposed("everybody", 6, 6, 60, plan=plan))


@pytest.mark.parametrize("format", ["everybody", "classic"])
def test_a_map_too_small_for_the_teams_is_never_proposed_and_is_warned_of_if_chosen(format):
    shortest = search(format, 16, 16, 30, teams=4)
    assert "caribbean" not in {trial.plan.map for trial in (shortest.first, *shortest.drafts)}
    chosen = Search(shortest.booking, format, {"caribbean": CHARTS["caribbean"]}, here)
    assert "too small for 4 teams" in next(iter(chosen)).result.warnings[0]


@pytest.mark.parametrize(
    "venue",
    [{}, {"scores": False}, {"where": "open", "props": ("flags",)}, {"teams": 3, "sides": 3}],
)
def test_a_party_of_five_games_plays_four_different_missions_and_its_final(venue):
    trial = search("everybody", 15, 15, slots=Slots(5, 12), **venue).first
    for number in range(5):
        party, games = Simulation(trial, number), {}
        while not party.over:
            games |= {game.id: game for game in party.state.games}
            party.step()
        *before, last = games.values()
        missions = {game.mission for game in before} - {None}
        assert (len(before), len(missions), last.final, last.mission) == (4, 4, True, None)


def test_the_deck_fits_the_gear_and_its_briefings_take_their_time():
    def names(**more):
        return {mission.name for mission in proposed("everybody", 12, 12, **more).plan.missions}

    assert names(minutes=60) - names(minutes=60, scores=False) == {"The Ace", "All for One"}
    assert names(minutes=60, props=("flags",)) - names(minutes=60) == {"Capture the Flag"}
    assert "Top of the Board" in names(slots=Slots(5, 12))
    assert names(minutes=60, missions=False) == set()
    own = Plan(tuple(map(TeamPlan, COLORS[:2])), missions=(Mission("Maze", "Get out."),))
    assert (names(minutes=60, plan=own), proposed("classic", 8, 8, 45, plan=own).plan.missions) == (
        {"Maze"},
        (),
    )
    steady = {
        "slots": Slots(5, 12),
        "assumptions": Assumptions(changeover_minutes=0, turn_minutes=0),
    }
    trials = (search("everybody", 12, 12, missions=on, **steady).first for on in (True, False))
    assert [Simulation(trial, 0).play().minutes for trial in trials] == pytest.approx(
        [60 + 4 / 3, 60]
    )
