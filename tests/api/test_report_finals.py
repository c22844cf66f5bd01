"""Looking back on Finals, correcting across them, and reading what 0.2.0 settled."""

from pathlib import Path

import pytest

from tests.api.test_members import export, imported
from tests.api.test_report import page, sheet, story
from tests.api.test_season import calendar, meet  # noqa: F401 (a fixture)
from tests.api.test_together import FRONT, attacked, records, score, scored

STORED = Path(__file__).parents[1] / "hosting" / "stored"


def correct(game, id, red, blue):
    return game.do("referee", "correct", game=id, scores={"red": red, "blue": blue})


def told(game):
    """The log, which must agree with the replay and the feed."""
    log = game.get("referee", "log/")
    lines = [line["text"] for entry in log if not entry["undone"] for line in entry["lines"]]
    assert {*story(game), *(line["text"] for line in game.view()["feed"])} <= {*lines}
    return lines


@pytest.fixture
def party(api):
    """Foxes took Ontario, and begin the Final with 3 points to 1."""
    game = attacked(api, rules={"final": True, "rounds": 2})
    assert score(game, 900, 100)["final"]["head_start"] == {"red": 10, "blue": 0}
    return game


def test_the_final_is_told_alike_everywhere_and_is_a_win_for_its_players(party):
    why = score(party, 50, 56)["final"]["why"]
    assert why == "Owls won the Final: 56 against 55 (50 + 10% head start)."
    report = party.get("referee", "report/")
    assert [(team["place"], team["name"], team["points"]) for team in report["teams"]] == [
        (1, "Owls", 1),
        (2, "Foxes", 3),
    ]
    assert report["scored_rounds"][-1]["final"]["why"] == why
    assert party.get("referee", "log/")[-1]["why"] == [why]
    assert party.get("referee", "replay/")["frames"][-1]["why"] == [why]
    assert why in page(party, "referee").content.decode()
    assert [(r["Won"], r["Head start"], r["Why"]) for r in sheet(party, "games")[2:]] == [
        ("0", "10", why),
        ("1", "0", why),
    ]
    for game in party, imported(party.api, export(party)):
        assert (records(game)["Ana"], records(game)["Ed"]) == ((2, 1), (2, 1))


def test_before_the_final_starts_a_correction_settles_the_battles_again(party):
    view = correct(party, 1, 100, 900)
    assert (view["owners"]["ontario"], view["final"]["head_start"]) == (
        "blue",
        {"blue": 10, "red": 0},
    )
    assert [line for line in told(party) if "Ontario. " in line or "Final" in line] == [
        "Owls held Ontario. Owls won the game, and so this battle.",
        "The Final: Owls v Foxes.",
    ]


def test_once_it_has_started_a_correction_changes_only_the_head_start_and_the_winner(party):
    assert score(party, 50, 53)["winners"] == ["red"]
    view = correct(party, 1, 100, 900)
    assert (view["owners"]["ontario"], view["winners"]) == ("red", ["blue"])
    assert [line for line in told(party) if "won the Final" in line] == ["Owls won the Final."]
    report = party.get("referee", "report/")
    assert (report["verdict"], report["teams"][0]["name"]) == ("Owls won the Final.", "Owls")
    assert "first entered" in report["scored_rounds"][0]["games"][0]["note"]
    assert (records(party)["Ana"], records(party)["Ed"]) == ((2, 0), (2, 2))

    assert correct(party, 2, 54, 53)["winners"] == ["red"]
    assert (records(party)["Ana"], records(party)["Ed"]) == ((2, 1), (2, 1))
    assert party.get("referee", "replay/")["frames"][-1]["places"][0]["team"] == "red"


def test_a_season_names_each_meetings_winner_as_last_corrected(api, calendar):  # noqa: F811
    game = scored(api, {"final": True}, position=FRONT, meetings=calendar.meetings({}, {}))
    meet(game, *range(1, 9))
    game.do("referee", "end_plans")
    score(game, 2, 1)
    (final,) = game.do("referee", "final")["games"]
    score(game, 90, 10)
    view = correct(game, final["id"], 10, 90)
    report = game.get("referee", "report/")
    assert report["meetings_won"] == view["finals"] == [{"meeting": 1, "winners": ["blue"]}]
    assert [line for line in told(game) if "won meeting" in line] == ["Owls won meeting 1."]
    assert game.get("referee", "replay/")["frames"][-1]["points"] == view["points"]
    assert "Meeting 1 was won by" in page(game, "referee").content.decode()


def test_what_the_last_release_settled_is_told_without_sums_and_stays(api):
    game = imported(api, (STORED / "0.2.0-season.laserwar").read_bytes())
    (before,) = game.get("referee", "report/")["scored_rounds"]
    assert before["battles"]
    assert {force["power"] for one in before["battles"] for force in one["forces"]} == {None}
    correct(game, 1, 10, 90)
    (after,) = game.get("referee", "report/")["scored_rounds"]
    assert (after["battles"], after["games"][0]["winners"]) == (before["battles"], ["blue"])
    assert after["games"][0]["note"] in told(game)
