from typing import Any

from msgspec import Struct

from campaign.tabletop.contract import Game
from campaign.tabletop.tigers import computer, ending, rules, setup, view
from campaign.tabletop.tigers import numbers as n
from campaign.tabletop.tigers.position import Position
from campaign.tabletop.tigers.scenarios import SCENARIOS, Scenario


class Catalogue(Struct, frozen=True):
    scenarios: tuple[Scenario, ...]
    measures: view.Measures
    defaults: setup.Options
    traits: dict[str, int]
    most_traits: int
    most_battles: int
    numbers: dict[str, Any]  # The whole table of numbers, which the rulebook quotes.


NUMBERS = {name: value for name, value in vars(n).items() if name.isupper()}

GAME = Game(
    title="Paper Tigers",
    blurb="Lead a company of 1944 alone, against an enemy that plays by cards and dice.",
    credit="After Bard’s solo rules for “Paper Tigers” by Don Bailey, with officers after "
    "“Platoon Forward”. The base rules here are a stand-in of our own.",
    position=Position,
    view=view.View,
    options=setup.Options,
    action=rules.Action,
    catalogue=Catalogue(
        SCENARIOS,
        view.Measures(),
        setup.Options(),
        n.TRAITS,
        n.MOST_TRAITS,
        setup.MOST_BATTLES,
        NUMBERS,
    ),
    on_its_own=setup.on_its_own,
    as_a_bout=setup.as_a_bout,
    seats=lambda position: (position.player, position.enemy),
    asked=lambda position: (position.player,),
    act=rules.act,
    see=view.see,
    outcome=ending.outcome,
    explain=ending.explain,
    stop=ending.stop,
    play_well=computer.play_well,
    play_at_random=computer.play_at_random,
    opponent="Enemy",
)
