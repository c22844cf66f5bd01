"""The shipped deck's promises, and how a card is filled in for one game."""

import re
from itertools import product

import pytest
from msgspec.structs import replace

from bench.boards import shipped
from campaign.day.missions.briefing import brief, packing_list
from campaign.day.missions.mission import Mission, MissionRole, by_name, check_deck
from campaign.day.missions.shipped import SHIPPED, fitting
from campaign.rules.board import Board
from campaign.rules.state import ScoredGame, State, Team
from campaign.rules.terms import Rules

RULES = Rules(together=True, game="scored")
NAMES = {"red": "Red Foxes", "blue": "Snowy Owls", "sky": "{place}"}
TEAMS = {color: Team(color, name, "", 6) for color, name in NAMES.items()}
STATE = State(Board(shipped("world")), RULES, TEAMS, {}, {}, "red")
GAME = ScoredGame(1, 1, 1, 1, ("red", "blue"), main="north-africa", defender="blue")
WORDS_IN_20_SECONDS = 50


def briefed(mission, state=STATE, official=True, **game):
    game = replace(GAME, mission=mission.name, **game)
    return brief(state, game, by_name([mission]), official)


@pytest.mark.parametrize("mission", SHIPPED, ids=lambda mission: mission.name)
def test_a_shipped_card_is_whole_and_quick_to_read(mission):
    card = briefed(mission, advantage="red")
    assert len(card.text.split()) <= WORDS_IN_20_SECONDS
    assert all(name in card.text for name in ("Red Foxes", "Snowy Owls", "North Africa"))
    assert max(len(sentence.split()) for sentence in re.split("[.!?:]", card.text)) <= 20
    assert card.advantage.startswith("Red Foxes are stronger here, so ")
    assert (bool(card.setup), len(card.judging) >= 3) == (True, True)
    assert "{" not in " ".join([card.text, card.advantage, card.setup, *card.judging])


def test_the_shipped_deck_has_something_for_every_venue():
    check_deck(SHIPPED, RULES)
    assert len(SHIPPED) >= 12
    assert {mission.tool for mission in SHIPPED} == {"pad", "tags", "hold", "winner"}
    assert len(fitting("open", props=(), scoreboard=False)) >= 6
    assert not any(mission.props for mission in fitting("arena"))
    for where, scoreboard, teams in product(("open", "arena"), (True, False), (2, 6)):
        assert len(fitting(where, (), scoreboard, teams)) >= 4


def test_a_mission_needs_all_of_its_props():
    def with_props(*props):
        return [mission.name for mission in fitting("open", props) if mission.props]

    assert with_props("beanbags") == []
    assert with_props("beanbags", "cones") == ["Supply Drop", "Outposts"]


def test_props_are_counted_for_the_greediest_mission_on_every_field():
    assert packing_list(SHIPPED, teams=2, fields=2) == [
        *("balls × 2", "beanbags × 30", "cones × 12", "flags × 2")
    ]
    supplies = [by_name(SHIPPED)["Supply Drop"]]
    assert packing_list(supplies, teams=3) == ["beanbags × 15", "cones × 3"]


def test_the_other_teams_all_attack_and_braces_stay_as_typed():
    roles = MissionRole("Sentry", "defenders", 2), MissionRole("Scout", "attackers")
    mission = Mission("Raid", "{attackers} raid {defenders} {at} {place}. {0", roles=roles)
    card = briefed(mission, teams=("red", "blue", "sky"))
    assert card.text == "Red Foxes and {place} raid Snowy Owls {at} North Africa. {0"
    assert [(role.name, role.team, role.count) for role in card.roles] == [
        *(("Sentry", "blue", 2), ("Scout", "red", 1), ("Scout", "sky", 1))
    ]
    assert card.advantage is None
    landless = briefed(mission, main=None, defender=None).text
    assert landless == "Snowy Owls raid Red Foxes {at} No Man’s Land. {0"


def test_gear_that_keeps_no_score_has_only_its_tags_counted():
    state, deck = replace(STATE, rules=replace(RULES, count_tags=True)), by_name(SHIPPED)
    tools = [briefed(deck[name], state).tool for name in ("Medic!", "Supply Drop", "The Wagon")]
    assert (briefed(deck["Medic!"]).tool, tools) == ("pad", ["tags", "pad", "winner"])
