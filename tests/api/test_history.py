"""What belongs to a bout follows the history, and a correction never costs a bout."""

from random import Random

import pytest

from campaign.reading.snapshot import load
from campaign.tabletop import frame
from tests.api.test_clocks import reads, wall  # noqa: F401 (a fixture)
from tests.campaigns import FOXES, OWLS, Campaign, position

TWO_FRONTS = position(
    red=[("alberta", 4), ("peru", 4)],
    blue=[("ontario", 4), ("brazil", 4)],
    owners={"quebec": "blue"},
)


@pytest.fixture
def campaign(api, wall):  # noqa: F811
    campaign = Campaign(api, position=TWO_FRONTS)
    campaign.wall = wall
    campaign.attack("red", 1, "ontario")
    return campaign


def correct(campaign, bout, attackers, defenders, ending=None, **more):
    score = {"attacker_left": attackers, "defender_left": defenders, "ending": ending}
    return campaign.do("referee", "correct", bout=bout, **score, **more)


def preview(campaign, type, **fields):
    return campaign.request("referee", "POST", "preview/", json={"type": type, **fields}).json()


def scores(campaign):
    battles = campaign.get("referee", "report/")["battles"]
    bouts = [fought["bout"] for battle in battles for fought in battle["bouts"]]
    return [(bout["attacker_left"], bout["defender_left"]) for bout in bouts]


def strengths(view, team):
    return {unit["number"]: unit["strength"] for unit in view["units"] if unit["team"] == team}


def marks(view):
    return [place["mark"] for place in view["lineup"]]


def under_way(campaign, seconds=20):
    campaign.in_bout("bout_clock", do="start")
    campaign.wall.run(seconds)
    return campaign.in_bout("mark_player", place=0, mark="tagged")


def exceptions(campaign, attackers):
    count = {"attacker_left": attackers, "defender_left": 0}
    return " ".join(preview(campaign, "correct", bout=1, **count)["exceptions"])


def test_a_regroup_is_fitted_to_the_corrected_count_and_back_again(api):
    start = position(
        red=[("alberta", 4), ("alberta", 2), ("peru", 4)], blue=[("ontario", 4), ("brazil", 4)]
    )
    campaign = Campaign(api, position=start)
    campaign.do("red", "move", unit=2, path=["ontario"])
    campaign.attack("red", 1, "ontario")
    campaign.do("red", "send", unit=1)
    campaign.result(3, 0)
    campaign.do("red", "regroup", units={1: 3, 2: 2})
    campaign.attack("blue", 2, "peru")
    campaign.result(1, 0)
    assert strengths(correct(campaign, 1, 1, 0), "red") == {1: 1, 2: 2}
    assert strengths(correct(campaign, 1, 3, 0), "red") == {1: 3, 2: 2}
    assert scores(campaign) == [(3, 0), (1, 0)]


def test_a_unit_that_was_raised_and_moved_is_still_raised(api):
    australia = dict.fromkeys(
        ("indonesia", "new-guinea", "western-australia", "eastern-australia", "alaska"), "red"
    )
    start = position(red=[("alberta", 4)], blue=[("ontario", 4), ("peru", 4)], owners=australia)
    campaign = Campaign(api, position=start)
    campaign.do("red", "reinforce", units={})
    campaign.do("referee", "adjust_unit", team="red", unit=2, strength=0, reason="Simpler")
    campaign.attack("red", 1, "ontario")
    campaign.result(3, 0)
    campaign.do("blue", "end_turn")
    campaign.do("red", "reinforce", units={1: 1})
    assert not exceptions(campaign, 2)
    assert strengths(correct(campaign, 1, 2, 0), "red") == {1: 4}
    correct(campaign, 1, 3, 0)
    campaign.do("red", "move", unit=2, path=["kamchatka"])
    assert "raise the same units" in exceptions(campaign, 2)
    view = correct(campaign, 1, 2, 0)
    assert (strengths(view, "red"), view["feed"][-1]["kind"]) == ({1: 3, 2: 1}, "rescored")


def test_a_merge_is_held_to_full_strength(api):
    start = position(red=[("alberta", 4), ("alberta", 2)], blue=[("ontario", 4), ("peru", 4)])
    campaign = Campaign(api, position=start)
    campaign.attack("red", 1, "ontario")
    campaign.result(2, 0)
    campaign.do("blue", "end_turn")
    campaign.do("red", "move", unit=2, path=["ontario"])
    campaign.do("red", "merge", unit=2, into=1)
    assert ("loses its spare" in exceptions(campaign, 4), exceptions(campaign, 1)) == (True, "")
    view = correct(campaign, 1, 4, 0)
    assert (strengths(view, "red"), view["feed"][-1]["kind"]) == ({1: 4}, "rescored")


def test_a_kept_result_keeps_its_winner_with_fewer_players(api):
    start = position(red=[("alberta", 4)], blue=[("ontario", 4)] * 2, owners={"quebec": "blue"})
    campaign = Campaign(api, position=start)
    campaign.attack("red", 1, "ontario")
    campaign.do("blue", "send", unit=1)
    campaign.result(4, 0)
    campaign.result(3, 2, "time")
    assert correct(campaign, 1, 2, 0)["owners"]["ontario"] == "red"
    assert scores(campaign) == [(2, 0), (2, 1)]


@pytest.fixture
def played_on(campaign):
    """Owls' unit 1 fell back, and moved on. Another bout was fought."""
    campaign.result(3, 1, "time")
    campaign.do("blue", "move", unit=1, path=["greenland"])
    campaign.attack("blue", 2, "peru")
    campaign.result(2, 0)
    return campaign


def test_where_later_play_cannot_stand_the_record_and_the_strengths_are_corrected(played_on):
    told = preview(played_on, "correct", bout=1, attacker_left=2, defender_left=0)
    assert (told["amends"], told["dropped"]) == (True, [])
    assert told["to_adjust"] == ["Unit 1 of Owls should have been wiped out."]
    view = correct(played_on, 1, 2, 0)
    assert (strengths(view, "red"), strengths(view, "blue")) == ({1: 2}, {1: 1, 2: 2})
    assert scores(played_on) == [(2, 0), (2, 0)]

    assert strengths(correct(played_on, 2, 3, 0), "red") == {1: 2}
    assert strengths(correct(played_on, 1, 4, 0), "red") == {1: 4}
    assert scores(played_on) == [(4, 0), (3, 0)]
    assert strengths(correct(played_on, 1, 3, 1, "time"), "red") == {1: 3}
    assert scores(played_on) == [(3, 1), (3, 0)]


def test_later_play_is_dropped_only_on_request(played_on):
    assert correct(played_on, 1, 2, 0, drop=True)["turn"] == "blue"
    assert scores(played_on) == [(2, 0)]


def test_a_correction_that_stands_is_not_called_undone_and_taking_one_back_drops_nothing(played_on):
    correct(played_on, 2, 3, 0)
    version = correct(played_on, 1, 4, 1, "time")["version"]
    log = played_on.get("referee", "log/")
    assert [e["undone"] for e in log if e["lines"][0]["kind"] == "rescored"] == [False, False]
    assert preview(played_on, "rewind", to=version - 1)["dropped"] == []


def test_a_finished_table_game_is_thrown_away_only_on_request(campaign):
    campaign.in_bout("pick_game", game="paperweight")
    id, chance = campaign.id, Random(1)
    while not (table := load(id).state.table).outcome:
        play = frame.decide(table, table.asked[0], "strong", chance)
        campaign.do(play.team, "play", action=play.action)
    for type, fields in (("pick_game", {"game": "field"}), ("throw", {})):
        refused = campaign.send("referee", type, bout=1, **fields)
        assert refused.status_code == 409
        assert "not been confirmed" in refused.json()["detail"]
    assert campaign.in_bout("pick_game", game="paperweight")["table"]["outcome"]
    assert campaign.in_bout("pick_game", game="field", discard=True)["table"] is None


def test_a_table_game_stands_after_the_computer_hands_its_team_back(campaign):
    campaign.result(3, 0)
    campaign.attack("blue", 2, "peru")
    campaign.do("blue", "hand_over", computer="easy")
    campaign.in_bout("pick_game", game="tigers")
    campaign.do("red", "hand_over", computer="easy")
    campaign.wall.run(6)
    campaign.do("blue", "hand_over", computer=None)
    table = campaign.do("referee", "hand_over", team="red", computer=None)["table"]
    assert (
        preview(campaign, "correct", bout=1, attacker_left=3, defender_left=0)["why_dropped"]
        is None
    )
    view = correct(campaign, 1, 3, 0)
    assert (view["table"], view["feed"][-1]["kind"]) == (table, "rescored")


def test_a_running_bout_is_whole_after_a_rewind_out_and_back(campaign):
    before = under_way(campaign)
    campaign.do("referee", "rewind", to=1)
    campaign.wall.run(5)
    view = campaign.do("referee", "rewind", to=before["version"])
    assert (view["lineup"], reads(campaign, "bout")) == (before["lineup"], 25)


def test_a_rewind_to_the_call_starts_afresh_and_one_to_the_end_finds_the_clock_stopped(campaign):
    called, last = campaign.view(), under_way(campaign)
    campaign.result(3, 0)
    campaign.wall.run(30)
    view = campaign.do("referee", "rewind", to=called["version"])
    assert (view["lineup"], reads(campaign, "bout")) == (called["lineup"], 0)
    view = campaign.do("referee", "rewind", to=last["version"])
    assert (view["lineup"], view["clocks"]["bout"]) == (
        last["lineup"],
        {"limit": 600, "used": 20, "since": None},
    )


def test_the_players_of_a_result_come_back_with_it(campaign):
    called, fought = campaign.view(), campaign.result(3, 0)
    campaign.do("referee", "rewind", to=called["version"])
    assert {player["bouts"] for player in campaign.in_bout("throw")["players"]} == {0}
    view = campaign.do("referee", "rewind", to=fought["version"])
    assert {player["bouts"] for player in view["players"]} == {1}


def test_a_bout_under_way_keeps_its_marks_and_time_when_its_strengths_are_corrected(api, wall):  # noqa: F811
    campaign = Campaign(api, position=position(red=[("alberta", 4)], blue=[("ontario", 4)] * 2))
    campaign.wall = wall
    campaign.attack("red", 1, "ontario")
    campaign.do("blue", "send", unit=1)
    campaign.result(3, 0)
    under_way(campaign)
    for left in (2, 4):
        view = correct(campaign, 1, left, 0)
        assert (marks(view), reads(campaign, "bout")) == (["tagged"] + ["in"] * (left + 3), 20)
        assert len({place["player"] for place in view["lineup"]}) == left + 4
    assert correct(campaign, 1, 0, 4)["bout"] == view["bout"]


def test_a_game_picked_by_mistake_loses_no_marks(campaign):
    before = under_way(campaign)
    assert campaign.in_bout("pick_game", game="dice")["lineup"] == []
    assert campaign.in_bout("pick_game", game="field")["lineup"] == before["lineup"]


@pytest.mark.parametrize("players", [[], ["Ed"]])
def test_dice_never_settle_a_bout_that_is_under_way(api, wall, players):  # noqa: F811
    teams = [{**FOXES, "players": []}, {**OWLS, "players": players}]
    campaign = Campaign(api, teams=teams, position=TWO_FRONTS, rules={"unit_size": 4})
    campaign.attack("red", 1, "ontario")
    campaign.in_bout("bout_clock", do="start")
    campaign.do("blue", "hand_over", computer="easy")
    if players:
        campaign.do("referee", "change_player", player=1, presence="resting")
    wall.run(10)
    assert (
        campaign.send("referee", "result", bout=1, attacker_left=1, defender_left=0).status_code
        == 200
    )


def test_a_start_and_a_pause_during_an_outage_count_from_their_taps(campaign):
    tapped = campaign.wall.now + 30
    campaign.wall.now += 100
    campaign.in_bout("bout_clock", do="start", countdown=5, at=tapped)
    assert reads(campaign, "bout") == 65
    campaign.in_bout("bout_clock", do="pause", at=tapped + 45)
    assert reads(campaign, "bout") == 40
