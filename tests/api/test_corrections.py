"""Rewinding, and correcting an old result."""

import pytest

from campaign import models
from tests.campaigns import Campaign, bout_rows, position

BOARD = ("round", "turn", "waiting", "owners", "units", "bout", "winners", "status")


def board(view):
    return {name: view[name] for name in BOARD}


def standing():
    return bout_rows(models.Game.objects.all())


@pytest.fixture
def campaign(api):
    start = position(
        red=[("alberta", 4), ("peru", 4)],
        blue=[("ontario", 4), ("brazil", 4)],
        owners={"quebec": "blue"},
    )
    campaign = Campaign(api, position=start)
    campaign.attack("red", 1, "ontario")
    return campaign


def test_a_rewind_restores_the_board_under_a_new_version_and_can_be_undone(campaign):
    before, after = campaign.view(), campaign.result(3, 0)
    campaign.do("referee", "add_players", players=[{"name": "Zed"}])
    view = campaign.do("referee", "rewind", to=before["version"])
    assert (board(view), view["version"], len(view["players"])) == (board(before), 7, 9)
    assert (standing(), view["lineup"]) == ([], before["lineup"])
    assert {player["bouts"] for player in view["players"]} == {0}
    assert board(campaign.do("referee", "rewind", to=after["version"])) == board(after)
    assert standing() == [(1, 3, 0)]


def test_a_rewind_reopens_a_finished_campaign_and_brings_the_fog_back(campaign):
    campaign.do("organiser", "end")
    campaign.do("referee", "rewind", to=1)
    assert {unit["strength"] for unit in campaign.view("spectator")["units"]} == {None}


def test_a_late_result_never_lands_on_a_bout_called_after_a_rewind(campaign):
    campaign.do("referee", "rewind", to=1)
    campaign.attack("red", 2, "brazil")
    assert (
        campaign.send("referee", "result", bout=1, attacker_left=1, defender_left=0).status_code
        == 409
    )


def test_a_correction_keeps_the_later_commands_and_is_seen_by_all(campaign):
    campaign.result(3, 1, "time")
    campaign.attack("blue", 2, "peru")
    version = campaign.result(2, 0)["version"]
    view = campaign.do(
        "referee", "correct", bout=1, attacker_left=4, defender_left=2, ending="time"
    )
    assert [unit["strength"] for unit in view["units"]] == [2, 2, 4]
    assert (view["version"], standing()) == (version + 1, [(1, 4, 2), (2, 2, 0)])
    assert campaign.view("spectator")["feed"][-1]["kind"] == "rescored"


def test_a_correction_can_be_corrected_and_keeps_the_bout_in_hand(campaign):
    campaign.result(3, 1, "time")
    campaign.attack("blue", 2, "peru")
    before = campaign.in_bout("mark_player", place=0, mark="tagged")
    for left in (4, 2):
        view = campaign.do(
            "referee", "correct", bout=1, attacker_left=left, defender_left=1, ending="time"
        )
        assert (view["bout"], view["lineup"]) == (before["bout"], before["lineup"])
    assert standing() == [(1, 2, 1)]


def test_the_preview_lists_what_would_be_dropped_and_changes_nothing(campaign):
    campaign.result(3, 1, "time")
    campaign.do("blue", "move", unit=2, path=["argentina"])
    campaign.do("blue", "move", unit=1, path=["greenland"])
    campaign.do("blue", "end_turn")
    before, wiped_out = (
        campaign.view(),
        {"bout": 1, "attacker_left": 3, "defender_left": 0, "drop": True},
    )
    preview = campaign.request(
        "referee", "POST", "preview/", json={"type": "correct", **wiped_out}
    ).json()
    assert preview["dropped"] == ["Owls moved unit 1 to Greenland.", "Owls ended their turn."]
    assert "no unit 1" in preview["why_dropped"]
    assert (campaign.view(), standing()) == (before, [(1, 3, 1)])
    view = campaign.do("referee", "correct", **wiped_out)
    assert (view["turn"], view["owners"]["argentina"]) == ("blue", "blue")


def test_an_old_result_is_not_replayed_on_to_other_units(api):
    start = position(red=[("alberta", 4)] * 2, blue=[("ontario", 4)] * 2)
    campaign = Campaign(api, position=start)
    campaign.do("red", "move", unit=2, path=["ontario"])
    campaign.attack("red", 1, "ontario")
    campaign.do("red", "send", unit=1)
    campaign.do("blue", "send", unit=1)
    campaign.result(4, 0)
    campaign.result(1, 0)
    view = campaign.do("referee", "correct", bout=1, attacker_left=0, defender_left=4, drop=True)
    assert (view["bout"]["id"], view["bout"]["attacker"]["unit"], standing()) == (3, 2, [(1, 0, 4)])


@pytest.mark.parametrize(
    ("bout", "left", "words"), [(1, 5, "went in with 4"), (2, 1, "no result to correct")]
)
def test_a_correction_that_cannot_be_is_refused(campaign, bout, left, words):
    campaign.result(3, 0)
    response = campaign.send("referee", "correct", bout=bout, attacker_left=left, defender_left=0)
    assert (response.status_code, words in response.json()["detail"]) == (409, True)


def test_a_result_is_previewed_in_public_words(campaign):
    body = {"type": "result", "bout": 1, "attacker_left": 3, "defender_left": 1, "ending": "time"}
    preview = campaign.request("referee", "POST", "preview/", json=body).json()
    assert [line["kind"] for line in preview["lines"]] == ["result", "taken", "fell_back", "turn"]
    assert campaign.view()["bout"]["id"] == 1


def previewed(campaign, attacker_left, defender_left, ending=None):
    score = {"attacker_left": attacker_left, "defender_left": defender_left, "ending": ending}
    body = {"type": "correct", "bout": 1, **score}
    return campaign.request("referee", "POST", "preview/", json=body).json()


def test_the_preview_names_a_kept_result_whose_bout_has_other_strengths(api):
    campaign = Campaign(api, position=position(red=[("alberta", 4)], blue=[("ontario", 4)] * 2))
    campaign.attack("red", 1, "ontario")
    campaign.do("blue", "send", unit=1)
    called = campaign.result(4, 0)["feed"][-1]["text"]
    assert called == "Bout in Ontario: 4 players of Foxes against 4 of Owls."
    campaign.result(3, 0)
    assert previewed(campaign, 4, 0)["altered"] == []
    kept, other = (previewed(campaign, *left) for left in ((3, 0), (0, 1)))
    assert (kept["dropped"], kept["why_dropped"], kept["altered"]) == (
        [],
        None,
        [
            "Bout 2, in Ontario, is still played by 4 of Foxes, though their unit now starts it "
            "with 3. It keeps at most 3."
        ],
    )
    assert other["why_dropped"].endswith("Bout 2 would not have been called at that point.")


def test_a_unit_emptied_by_a_regroup_stays_empty(api):
    campaign = Campaign(
        api,
        position=position(red=[("alberta", 4), ("alberta", 1)], blue=[("ontario", 4), ("peru", 4)]),
    )
    campaign.do("red", "move", unit=2, path=["ontario"])
    campaign.attack("red", 1, "ontario")
    campaign.do("red", "send", unit=1)
    campaign.result(3, 0)
    campaign.do("red", "regroup", units={1: 4, 2: 0})
    told = [line["text"] for line in campaign.view("spectator")["feed"]]
    assert "Unit 2 of Foxes gave all its players to the others, and left the board." in told
    view = campaign.do("referee", "correct", bout=1, attacker_left=2, defender_left=0)
    assert [unit["strength"] for unit in view["units"] if unit["team"] == "red"] == [3]


def test_the_log_calls_undone_only_what_no_longer_holds(campaign):
    def log():
        entries = campaign.get("referee", "log/")
        return [(e["lines"][0]["kind"], e["undone"]) for e in entries if e["version"] >= fought]

    fought = campaign.result(3, 0)["version"]
    campaign.do("blue", "move", unit=2, path=["argentina"])
    joined = campaign.do("referee", "add_players", players=[{"name": "Zed"}])["version"]
    campaign.do("referee", "correct", bout=1, attacker_left=2, defender_left=0)
    assert log() == [
        ("result", True),
        ("result", False),
        ("moved", False),
        ("arrived", False),
        ("rescored", False),
    ]
    campaign.do("referee", "rewind", to=joined)
    assert log() == [
        ("result", False),
        ("moved", False),
        ("arrived", False),
        ("result", True),
        ("rescored", True),
        ("rewound", False),
    ]
