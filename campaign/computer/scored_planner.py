"""How `strong` plans a round of scored games: it adds each battle up, as the rules will."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain
from math import exp, sqrt
from random import Random

from campaign.computer.intel import Intel, Path
from campaign.rules import commands as c
from campaign.rules.scored.battles import DEFENDING, LAND
from campaign.rules.scored.results import BONUS
from campaign.rules.terms import Color
from campaign.rules.view import UnitView

STAYS = 0.5  # How often a rival's unit is still there when an attack arrives,
DUG_IN_STAYS = 0.75  # and one that is Defending.
DOUBT = 0.6  # How far a guess at a power may be out.
CONTINENT = 0.25  # What one replacement a round is worth, in territories.
SETBACK = 0.15  # The cost of a lost battle, in strength and in steps.
FIRST_ATTACK = 10  # It seeks a main battle for each of its games.
STRANGERS = 0.4  # It would sooner attack a team that it meets on the field in this round.
PIN = 0.3  # An attack on a rival's unit may keep it from making its own.
CAUTION = 2.5  # Keeping a territory against taking one, where several rivals can strike.
MARCH = 0.2  # For each step that is left between a unit and a rival's land.
NOISE = 0.1  # Breaks ties, so that it cannot be learnt by heart.

Candidate = tuple[float, int, Path]  # A value, a unit's number, and its path, which may be empty.


class ScoredPlanner:
    """It gives the best order of all, notes its effect, and looks again."""

    def __init__(self, intel: Intel, chance: Random) -> None:
        assert intel.offer.orders
        self.intel, self.chance, self.owners = intel, chance, dict(intel.view.owners)
        self.may_defend = {unit.unit for unit in intel.offer.orders.units if unit.defend}
        self.free = {unit.number: unit for unit in intel.mine if unit.steps}
        self.paths = {number: [(), *intel.paths(unit)] for number, unit in self.free.items()}
        self.noise: defaultdict[str, float] = defaultdict(lambda: NOISE * chance.random())
        self.posted = Counter[str]()  # The strength that ends the round in each territory.
        self.posted.update({u.territory: u.strength or 0 for u in intel.mine if not u.steps})
        picked = sum(planned.pick for planned in intel.view.plan)
        self.games = intel.games[picked:]
        self.opponents = {intel.team, *chain(*intel.games)}
        self.caution = CAUTION if len(intel.teams) > 2 else 1
        self.picks = any(pick.team == intel.team for pick in intel.view.picks)
        self.mains: list[str] = []
        self.threats = self.watch_rivals()
        self.values: dict[tuple[str, int, bool], float] = {}  # Of ending a move somewhere.

    def orders(self) -> Iterator[c.Command]:
        chosen = []
        while self.free:
            _, number, path = max(self.candidates())
            chosen.append((self.free.pop(number), path))
            self.post(*chosen[-1])
        for unit, path in sorted(chosen, key=lambda order: self.urgency(order[1])):
            if path:
                yield c.Move(self.intel.team, unit.number, path)
            elif unit.number in self.may_defend:
                yield c.Defend(self.intel.team, unit.number)
        yield c.EndTurn(self.intel.team)

    def urgency(self, path: Path) -> tuple[bool, float]:
        """The first attack picks the main battle: the one that it chose, or else the hardest."""
        if not (path and path[-1] in self.intel.stops):
            return True, 0
        if self.picks and path[-1] in self.mains:
            return False, -1
        return False, self.chance_to_take(path[-1], self.posted[path[-1]])

    def post(self, unit: UnitView, path: Path) -> None:
        end = path[-1] if path else unit.territory
        self.posted[end] += unit.strength or 0
        self.owners |= {t: self.intel.team for t in path if t not in self.intel.stops}
        self.values = {key: value for key, value in self.values.items() if key[0] != end}
        if path and (game := self.game_for(end)):
            self.games.remove(game)
            self.mains.append(end)

    def game_for(self, target: str) -> tuple[Color, ...] | None:
        """A game that still lacks a main battle, and could be played for this one."""
        if target not in self.intel.stops or target in self.mains:
            return None
        return next((teams for teams in self.games if self.sides(target) <= {*teams}), None)

    def sides(self, target: str) -> set[Color]:
        owner = self.owners.get(target, self.intel.team)
        return {owner, *(unit.team for unit in self.intel.rivals_at(target))}

    def candidates(self) -> Iterator[Candidate]:
        for number, unit in self.free.items():
            values = {path: self.prospect(unit, path) for path in self.paths[number]}
            best = max(values.values())
            for path, value in values.items():
                if not (path and self.game_for(end := path[-1])):
                    yield value, number, path
                elif self.picks:  # Strength is no help in a main battle, so a spare unit goes.
                    yield FIRST_ATTACK + self.worth(end) / 2 + self.noise[end] - best, number, path
                else:
                    yield FIRST_ATTACK + value, number, path

    def prospect(self, unit: UnitView, path: Path) -> float:
        claimed = sum(self.worth(t) for t in {*path} - self.intel.stops - self.owners.keys())
        return claimed + self.value(unit, path[-1] if path else unit.territory, not path)

    def value(self, unit: UnitView, end: str, stays: bool) -> float:
        if (key := (end, strength := unit.strength or 0, stays)) not in self.values:
            attacks = end in self.intel.stops
            value = self.attack(strength, end) if attacks else self.hold(strength, end, stays)
            self.values[key] = value + self.noise[end]
        return self.values[key]

    def worth(self, territory: str) -> float:
        """A territory that changes hands counts for one team and against another."""
        board, team, owner = self.intel.board, self.intel.team, self.owners.get(territory)
        continent = board.continent_of[territory]
        others = [self.owners.get(t) for t in board.members[continent.id] if t != territory]
        whole = all(one == team for one in others) or all(one == owner for one in others)
        spite = 1 / sqrt(len(self.intel.teams) - 1) if owner else 0
        return 1 + spite + CONTINENT * continent.bonus * whole * bool(self.intel.turns_left)

    def attack(self, strength: int, target: str) -> float:
        before = self.chance_to_take(target, self.posted[target]) if target in self.posted else 0
        after = self.chance_to_take(target, self.posted[target] + strength)
        keen = 1 if self.sides(target) <= self.opponents else STRANGERS
        gain = (after - before) * self.worth(target) + PIN * (target in self.intel.held)
        return keen * gain - SETBACK * (1 - after)

    def chance_to_take(self, target: str, strength: int) -> float:
        intel, owner = self.intel, self.owners.get(target)
        rivals = intel.rivals_at(target)
        rival = rivals[0].team if rivals else owner or intel.team
        lead = strength + intel.teams[intel.team].rally - intel.teams[rival].rally
        lead += LAND if owner == intel.team else -LAND * bool(owner)
        if not rivals:
            return wins(lead)
        dug_in = any(unit.defending for unit in rivals)
        stays = DUG_IN_STAYS if dug_in else STAYS
        manned = wins(lead - intel.total(rivals) - DEFENDING * dug_in)
        return stays * manned + (1 - stays) * wins(lead)

    def hold(self, strength: int, end: str, stays: bool) -> float:
        """What it is worth to have the unit end its move on the team's own land."""
        steps = self.intel.board.distances(end)
        march = MARCH * min((steps[t] for t in self.intel.stops if t in steps), default=0)
        if end not in self.threats:
            return -march
        likelihood, power = self.threats[end]
        lead = power - self.posted[end] - LAND - self.intel.teams[self.intel.team].rally
        added = strength + DEFENDING * stays
        saved = likelihood * (wins(lead) - wins(lead - added))
        return self.caution * saved * self.worth(end) - march

    def watch_rivals(self) -> dict[str, tuple[float, float]]:
        """For each of the team's territories on the front, an attack's chance and its power."""
        intel, threats = self.intel, dict[str, tuple[float, float]]()
        for unit in intel.rivals:
            doors = [
                t for t in intel.board.exits[unit.territory] if self.owners.get(t) != unit.team
            ]
            power = intel.strength(unit) + intel.teams[unit.team].rally
            for door in doors:
                likelihood, most = threats.get(door, (0, 0))
                threats[door] = likelihood + (1 - likelihood) / (len(doors) + 1), max(most, power)
        return threats


def wins(lead: float) -> float:
    """The chance of an attack with this lead in power, before one side gets the bonus."""
    return sum(1 / (1 + exp((0.5 - lead - bonus) / DOUBT)) for bonus in (BONUS, -BONUS)) / 2
