"""What a leader knows: its team's view and the map. It is never handed the state."""

from collections.abc import Iterable
from functools import cached_property

from campaign.computer.guess import ghost_chance, likely_strength
from campaign.rules import orders
from campaign.rules.board import Board
from campaign.rules.terms import Color
from campaign.rules.view import GameView, UnitView

Path = tuple[str, ...]
HORIZON = 8  # No leader looks more turns ahead than this.


class Intel:
    def __init__(self, view: GameView, board: Board, team: Color) -> None:
        self.view, self.board, self.team = view, board, team
        self.offer = view.choices[team]
        self.teams = {each.color: each for each in view.teams}
        self.mine = [unit for unit in view.units if unit.team == team]
        self.rivals = [unit for unit in view.units if unit.team != team]
        self.held = {unit.territory for unit in self.rivals}
        self.stops = self.held | view.rules.format.defended_land(view.owners, team)
        self.games = [pick.teams for pick in view.picks if team in pick.teams]  # If scored.
        self._steps: dict[str, int] = {}

    @cached_property
    def turns_left(self) -> int:
        """How many more turns the team will have after this round's."""
        rounds = self.view.rules.rounds
        return max(0, min(HORIZON, rounds - self.view.round)) if rounds else HORIZON

    def moves_again(self, rival: Color) -> bool:
        if self.view.format.together:
            return True
        order = self.view.order
        return bool(self.turns_left) or order.index(rival) > order.index(self.team)

    def strength(self, unit: UnitView) -> float:
        """A unit's strength if it is known, and otherwise a fair guess."""
        likely = likely_strength(self.view, self.teams[unit.team], unit)
        return likely * (1 - ghost_chance(self.view, unit))

    def force(self, units: Iterable[UnitView]) -> tuple[float, ...]:
        return tuple(map(self.strength, units))

    def total(self, units: Iterable[UnitView]) -> float:
        return sum(map(self.strength, units))

    def paths(self, unit: UnitView) -> list[Path]:
        return orders.paths(self.board, unit.territory, unit.steps, self.stops)

    def unit(self, number: int) -> UnitView:
        return next(unit for unit in self.mine if unit.number == number)

    def rivals_at(self, territory: str) -> list[UnitView]:
        return [unit for unit in self.rivals if unit.territory == territory]

    def steps_to_rival(self, territory: str) -> int:
        if territory not in self._steps:
            steps, far = self.board.distances(territory), len(self.board.names)
            self._steps[territory] = min(
                [steps.get(there, far) for there in self.stops], default=far
            )
        return self._steps[territory]

    def engaged(self) -> tuple[list[UnitView], list[UnitView]]:
        """The team's units in the battle, and those that they face."""
        battle = self.view.battle
        assert battle is not None
        sides = battle.attacker, battle.defender
        return (
            [unit for unit in self.mine if unit.territory == battle.territory],
            [unit for unit in self.rivals_at(battle.territory) if unit.team in sides],
        )
