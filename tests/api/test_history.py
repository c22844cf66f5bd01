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


def test_a_later_bout_stays_as_it_was_played_and_its_unit_keeps_at_most_its_strength(api):
    start = position(red=[("alberta", 4)], blue=[("ontario", 4)] * 2, owners={"quebec": "blue"})
    campaign = Campaign(api, position=start)
    campaign.attack("red", 1, "ontario")
    campaign.do("blue", "send", unit=1)
    campaign.result(4, 0)
    campaign.result(3, 2, "time")
    view = correct(campaign, 1, 2, 0)
    assert (view["owners"]["ontario"], strengths(view, "red")) == ("red", {1: 2})
    assert scores(campaign) == [(2, 0), (3, 2)]
    assert strengths(correct(campaign, 1, 4, 0), "red") == {1: 3}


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


def test_a_rewind_past_a_correction_says_that_it_undoes_it(played_on):
    correct(played_on, 2, 3, 0)
    version = correct(played_on, 1, 4, 1, "time")["version"]
    log = played_on.get("referee", "log/")
    assert [e["undone"] for e in log if e["lines"][0]["kind"] == "rescored"] == [False, False]
    assert preview(played_on, "rewind", to=version - 1)["dropped"] == [
        "Foxes beat Owls in Ontario, 4 to 1 at the horn.",
        "Result corrected in Ontario: Foxes against Owls, 4 to 1 at the horn.",
    ]


def told(campaign, undone=False):
    log = campaign.get("referee", "log/")
    return [line["text"] for entry in log if entry["undone"] == undone for line in entry["lines"]]


def test_taking_a_correction_back_leaves_a_running_bout_alone(campaign):
    campaign.result(3, 0)
    correct(campaign, 1, 2, 0)
    campaign.attack("blue", 2, "peru")
    under_way(campaign)
    before = campaign.in_bout("swap_player", place=0, player=1)
    (command,) = filter(None, (entry["take_back"] for entry in campaign.get("referee", "log/")))
    assert preview(campaign, **command)["dropped"] == []
    view = campaign.do("referee", **command)
    assert (view["lineup"], reads(campaign, "bout")) == (before["lineup"], 20)
    assert scores(campaign) == [(3, 0)]


def test_a_rewind_or_a_drop_names_the_running_bout_that_it_discards(api, wall):  # noqa: F811
    campaign = Campaign(api, position=position(red=[("alberta", 4)], blue=[("ontario", 4)] * 2))
    campaign.wall = wall
    campaign.attack("red", 1, "ontario")
    campaign.do("blue", "send", unit=1)
    version = campaign.result(3, 0)["version"]
    under_way(campaign)
    dropping = preview(campaign, "correct", bout=1, attacker_left=0, defender_left=4, drop=True)
    for told in dropping, preview(campaign, "rewind", to=version):
        assert [text[:26] for text in told["dropped"]] == ["Bout 2, which is under way"]


def test_a_result_reversed_after_play_went_on_is_told_alike_everywhere(api):
    refuges = {"quebec": "blue", "greenland": "blue"}
    played_on = Campaign(
        api, position=position(refuges, red=[("alberta", 4)], blue=[("ontario", 4)])
    )
    played_on.attack("red", 1, "ontario")
    played_on.result(3, 1, "time")
    played_on.do("blue", "retreat", unit=1, to="quebec")
    reverse = {"bout": 1, "attacker_left": 1, "defender_left": 3, "ending": "time"}
    said = preview(played_on, "correct", **reverse)
    assert said["why_dropped"] == (
        "“Unit 1 of Owls fell back to Quebec.” Something else would have come first. "
        "Waiting for Owls to give orders."
    )
    assert said["to_adjust"] == ["Owls should have won Ontario, and Foxes should have left it."]
    bluffs = [frame["bluffs"] for frame in played_on.get("referee", "replay/")["frames"]]
    played_on.do("referee", "correct", **reverse)

    seen = {(u["team"], u["number"]): u["seen"] for u in played_on.view("spectator")["units"]}
    assert (seen["red", 1]["strength"], seen["blue", 1]["strength"]) == (1, 3)
    now, first = "Owls beat Foxes in Ontario, 3 to 1 at the horn.", "Foxes beat Owls in Ontario"
    note = "That was corrected later, and the map still follows what was first entered. "
    note += f"{first}, 3 to 1 at the horn."
    frames = played_on.get("referee", "replay/")["frames"]
    assert [frame["bluffs"] for frame in frames] == [*bluffs, []]
    fought = played_on.get("referee", "report/")["battles"][0]["bouts"][0]
    assert (fought["text"], fought["note"]) == (now, note)
    for lines in told(played_on), [line for one in frames for line in one["lines"]]:
        assert lines[lines.index(now) + 1] == note
        assert not any(line.startswith(first) for line in lines)


def test_a_knock_out_is_warned_of_and_leaves_the_feed_once_it_is_corrected(api):
    start = position({"quebec": "blue"}, red=[("alberta", 4)], blue=[("ontario", 4), ("peru", 0)])
    campaign = Campaign(api, position=start)
    campaign.attack("red", 1, "ontario")
    (warning,) = preview(campaign, "result", bout=1, attacker_left=3, defender_left=0)["warnings"]
    assert warning.startswith("This puts Owls out of the campaign. Any ghosts of theirs")
    assert campaign.result(3, 0)["feed"][-1]["text"] == "Foxes won as the last team standing."
    feed = correct(campaign, 1, 3, 1, "defender_withdrew")["feed"]
    assert not {"won", "out"} & {line["kind"] for line in feed}
    assert [line["kind"] for line in feed if line["version"] == feed[-1]["version"]] == ["rescored"]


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


def test_a_bout_under_way_keeps_its_players_when_its_strengths_are_corrected(api, wall):  # noqa: F811
    campaign = Campaign(api, position=position(red=[("alberta", 4)], blue=[("ontario", 4)] * 2))
    campaign.wall = wall
    campaign.attack("red", 1, "ontario")
    campaign.do("blue", "send", unit=1)
    campaign.result(3, 0)
    before = under_way(campaign)
    for left in (4, 2):
        view = correct(campaign, 1, left, 0)
        assert (view["lineup"], reads(campaign, "bout")) == (before["lineup"], 20)
    assert strengths(campaign.result(3, 0), "red") == {1: 2}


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
