from msgspec import Struct

from campaign.tabletop.contract import Game
from campaign.tabletop.paperweight import computer, rules, setup, turns, view
from campaign.tabletop.paperweight import numbers as n
from campaign.tabletop.paperweight.actions import MOVES, Action
from campaign.tabletop.paperweight.position import Position
from campaign.tabletop.paperweight.scenarios import SCENARIOS, Scenario


class Catalogue(Struct, frozen=True):
    scenarios: tuple[Scenario, ...]
    measures: view.Measures
    defaults: setup.Options
    limits: dict[str, tuple[int, int]]  # The least and the most of each option that is a number.


LIMITS = {
    "turns": (n.FEWEST_TURNS, n.MOST_TURNS),
    "budget": (n.SMALLEST_BUDGET, n.LARGEST_BUDGET),
    "terrain": (0, n.MOST_TERRAIN),
}

GAME = Game(
    title="Paperweight",
    blurb="Folded paper figures fight across a desk. Rock, paper, scissors settles every shot.",
    credit="After “Paperweight: The Instant Wargame” by David Masad (2002).",
    position=Position,
    view=view.View,
    options=setup.Options,
    action=Action,
    catalogue=Catalogue(SCENARIOS, view.MEASURES, setup.Options(), LIMITS),
    on_its_own=setup.on_its_own,
    as_a_bout=setup.as_a_bout,
    seats=lambda position: position.sides,
    asked=view.asked,
    act=rules.act,
    see=view.see,
    outcome=turns.outcome,
    explain=turns.explain,
    stop=turns.stop,
    play_well=computer.play_well,
    play_at_random=computer.play_at_random,
    moves=MOVES,
    revocable=lambda position: bool(position.trails),  # An attack or a new turn clears them.
)
