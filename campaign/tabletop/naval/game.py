from msgspec import Struct, json

from campaign.tabletop.contract import Game
from campaign.tabletop.naval import computer, ending, fleets, turns, view
from campaign.tabletop.naval import numbers as n
from campaign.tabletop.naval.actions import AllowReturn, NavalAction, NavalOptions
from campaign.tabletop.naval.league import MAX_ENTRANTS
from campaign.tabletop.naval.position import Position


class NavalCatalogue(Struct, frozen=True):
    scenarios: dict[n.ScenarioName, n.Scenario]
    defaults: NavalOptions
    max_ships: int
    max_turns: int
    max_entrants: int
    limits: dict[str, tuple[float, float]]  # The least and the most for each number of a class.


def limits() -> dict[str, tuple[float, float]]:
    fields = json.schema(n.ShipClass)["$defs"]["ShipClass"]["properties"]
    return {name: (f["minimum"], f["maximum"]) for name, f in fields.items() if "minimum" in f}


GAME = Game(
    title="Paper Ships",
    blurb="Pencil fleets on a sheet of paper. Study the enemy, shut your eyes, and fire.",
    credit="A game by Fred C. Davis, after Fletcher Pratt.",
    position=Position,
    view=view.NavalView,
    options=NavalOptions,
    action=NavalAction,
    catalogue=NavalCatalogue(
        n.SCENARIOS, NavalOptions(), n.MAX_SHIPS, n.MAX_TURNS, MAX_ENTRANTS, limits()
    ),
    on_its_own=fleets.on_its_own,
    as_a_bout=fleets.as_a_bout,
    seats=turns.seats,
    asked=turns.asked,
    act=turns.act,
    see=view.see,
    outcome=ending.outcome,
    explain=ending.explain,
    stop=ending.stop,
    play_well=computer.play_well,
    play_at_random=computer.play_at_random,
    ruling=AllowReturn,
    rule=turns.rule,
    begun=lambda position: position.turn > 0,
)
