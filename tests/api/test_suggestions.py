"""“Suggest orders”."""

import pytest

from tests.campaigns import Campaign, position
from tests.rules.scenario import NORTH_AMERICA

OCEANIA = dict.fromkeys(
    ("indonesia", "new-guinea", "western-australia", "eastern-australia"), "red"
)
FRONT = {"ontario": "blue", "western-united-states": "blue"}
FORMATS = {
    "classic": {},
    "bouts": {"together": True},
    "scored": {"together": True, "game": "scored"},
}


def campaign(api, rules, blue=(("ontario", 4),) * 2):
    units = position(OCEANIA, red=[("alberta", 3), ("alaska", 4)], blue=blue)
    return Campaign(api, position=units, rules=rules)


@pytest.mark.parametrize("rules", FORMATS.values(), ids=FORMATS)
def test_a_suggestion_changes_nothing_and_every_command_of_it_is_accepted(api, rules):
    game = campaign(api, rules)
    suggested = game.get("red", "suggestion/")
    assert suggested["version"] == game.view()["version"]
    first, *rest = suggested["commands"]
    assert (first["type"], {c["type"] for c in rest} <= {"move", "defend"}) == ("reinforce", True)
    game.do("red", **first)
    assert rest
    assert game.get("referee", "suggestion/?team=red") == game.get("red", "suggestion/")
    for command in rest:
        view = game.do("red", **command)
    assert {"on": "red", "for": "orders"} in view["waiting"]
    game.do("red", "end_turn")
    assert game.request("red", "GET", "suggestion/").status_code == 409


def test_a_suggestion_knows_no_hidden_strength_and_no_rivals_plan(api):
    def suggested(strength, path, **rules):
        """Red has two units to choose between, of which one is weak."""
        blue = [("ontario", strength), ("western-united-states", 7 - strength), ("peru", 1)]
        red = [("alberta", 6), ("alberta", 6)]
        start = position(dict.fromkeys(NORTH_AMERICA, "red") | FRONT, red=red, blue=blue)
        game = Campaign(api, position=start, rules={**FORMATS["scored"], **rules})
        game.do("blue", "reinforce", units={"3": 3})
        game.do("blue", "move", unit=1, path=path)
        return game.get("red", "suggestion/")

    assert suggested(1, ["alberta"]) == suggested(6, ["quebec"])
    assert suggested(1, ["quebec"], fog=False) != suggested(6, ["quebec"], fog=False)


def test_who_may_ask(api):
    game = campaign(api, {})
    refused = [
        ("blue", "?team=red"),
        ("red-players", ""),
        ("spectator", "?team=red"),
        ("referee", ""),
    ]
    codes = [game.request(seat, "GET", f"suggestion/{q}").status_code for seat, q in refused]
    assert codes == [403, 403, 403, 400]
