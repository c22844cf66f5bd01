"""How `strong` plans a turn: it gives the best order of all, notes its effect, and looks again."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random

from msgspec import Struct

from campaign.computer.intel import Intel, Path
from campaign.computer.odds import Force, odds
from campaign.computer.survey import Survey
from campaign.rules import commands as c
from campaign.rules.view import UnitView

PROSPECT = 0.55  # Next turn's gains against this turn's.
CROWDING = 0.45  # What is left of a prize for the others, once a unit is bound for it.
GUARD = 0.25  # The share of the raids through a territory that a guard there prevents.
EXPOSURE = 0.4  # How often a unit within a rival's reach is attacked.
TRAPPED = 0.65  # The dread of losing a unit that has no refuge,
FRONT = 0.08  # and one that has.
THRIFT = 1.1  # Its own players against a rival's.
SCOUTING = 0.3
BLUFF = 0.5  # How often a ghost is taken for a full unit.
NOISE = 0.05  # Breaks ties, so that it cannot be learnt by heart.


class Candidate(Struct, frozen=True):
    """Orders for one unit, or for several that attack together. An empty path stays put."""

    value: float  # For each unit that it uses.
    paths: list[tuple[UnitView, Path]]


class TurnPlanner:
    def __init__(self, intel: Intel, chance: Random) -> None:
        assert intel.offer.orders
        self.intel, self.survey = intel, Survey(intel)
        self.may_defend = {unit.unit for unit in intel.offer.orders.units if unit.defend}
        self.free = {unit.number: unit for unit in intel.mine if unit.steps}
        self.paths = {number: [(), *intel.paths(unit)] for number, unit in self.free.items()}
        self.noise: defaultdict[str, float] = defaultdict(lambda: NOISE * chance.random())
        self.posted: defaultdict[str, Force] = defaultdict(tuple)  # The units that stay there.
        self.sought: defaultdict[str, float] = defaultdict(lambda: 1)  # Less, once a unit is bound.
        self.unseen = {t for u in intel.rivals if self.stale(u) for t in self.sight(u.territory)}
        for unit in intel.mine:
            if not unit.steps:
                self.post(unit, ())

    def sight(self, territory: str) -> frozenset[str]:
        return self.intel.board.in_sight[territory]

    def stale(self, unit: UnitView) -> bool:
        old = unit.seen is None or unit.seen.round < self.intel.view.round - 1
        return unit.strength is None and old

    def orders(self) -> Iterator[c.Command]:
        team = self.intel.team
        while self.free:
            for unit, path in max(self.candidates(), key=lambda candidate: candidate.value).paths:
                del self.free[unit.number]
                self.post(unit, path)
                if path:
                    yield c.Move(team, unit.number, path)
                elif unit.number in self.may_defend:
                    yield c.Defend(team, unit.number)
            self.survey.watch_rivals()
        yield c.EndTurn(team)

    def post(self, unit: UnitView, path: Path) -> None:
        end = path[-1] if path else unit.territory
        for territory in path:
            if territory not in self.intel.held:
                self.survey.take(territory)
        self.posted[end] += (self.apparent_strength(unit),)
        for _, prize in self.prospects(end, ()):
            self.sought[prize] *= CROWDING

    def apparent_strength(self, unit: UnitView) -> float:
        """The strength that rivals must reckon with."""
        return unit.strength or self.intel.teams[unit.team].full * self.intel.view.rules.fog

    def candidates(self) -> Iterator[Candidate]:
        alike = {(u.territory, u.steps, u.strength, u.defending): u for u in self.free.values()}
        for unit in alike.values():
            yield self.best_march(unit)
        for target in sorted(self.intel.held):
            yield from self.attacks(target)

    def gain(self, path: Path) -> float:
        return sum(self.survey.worth[t] for t in path if t not in self.intel.held)

    def best_march(self, unit: UnitView) -> Candidate:
        ways: dict[str, tuple[float, Path]] = {}
        for path in self.paths[unit.number]:
            end, gain = path[-1] if path else unit.territory, self.gain(path)
            if not (path and end in self.intel.held) and gain > ways.get(end, (-1,))[0]:
                ways[end] = gain, path
        value, path = max((gain + self.stand(unit, end, p), p) for end, (gain, p) in ways.items())
        return Candidate(value, [(unit, path)])

    def prospects(self, end: str, path: Path) -> list[tuple[float, str]]:
        worth, sought = self.survey.worth, self.sought
        prizes = self.survey.prizes_near(end)
        return sorted((f * worth[t] * sought[t], t) for f, t in prizes if t not in path)[-2:]

    def stand(self, unit: UnitView, end: str, path: Path) -> float:
        """What it is worth to have the unit there while the rivals move."""
        survey, strength = self.survey, unit.strength or 0
        if end in self.intel.held:  # After a stalemate, to stay is to attack.
            return -strength * survey.player
        value = self.noise[end]
        if self.intel.turns_left:
            value += PROSPECT * sum(prize for prize, _ in self.prospects(end, path))
            weak = 2 * strength <= self.intel.teams[unit.team].full
            value += SCOUTING * (weak and end in self.unseen)
        return value + self.confront(unit, end, path) if survey.threat.get(end) else value

    def confront(self, unit: UnitView, end: str, path: Path) -> float:
        """Within a rival's reach, a unit bars its way and may have to fight."""
        survey, threat, strength = self.survey, self.survey.threat[end], unit.strength or 0
        dug_in = not path and (unit.defending or unit.number in self.may_defend)
        before = odds((threat,), self.posted[end], dug_in)
        after = odds((threat,), (*self.posted[end], self.apparent_strength(unit)), dug_in)
        value = GUARD * (survey.traffic[end] + survey.worth[end]) * (before.win - after.win)
        if not strength:
            return BLUFF * value
        trapped = self.intel.view.rules.simple or not survey.has_refuge(end, path)
        trade = after.attacker_loses - before.attacker_loses
        trade -= THRIFT * (after.defender_loses - before.defender_loses)
        if trapped or trade > 0:  # From a bad trade it would retreat.
            value += EXPOSURE * trade * survey.player
        return value - (TRAPPED if trapped else FRONT) * after.win * strength * survey.player

    def attacks(self, target: str) -> Iterator[Candidate]:
        """An attack by the strongest unit that can get there, by the two strongest, and so on."""
        force: list[tuple[UnitView, Path]] = []
        for unit in sorted(self.free.values(), key=lambda unit: -(unit.strength or 0)):
            ways = [p for p in self.paths[unit.number] if (p or (unit.territory,))[-1] == target]
            if ways and unit.strength:
                force.append((unit, max(ways, key=self.gain)))
                there = self.posted[target]
                added = self.battle(target, there + self.intel.force(u for u, _ in force))
                crossed = tuple(dict.fromkeys(t for _, path in force for t in path))
                value = added - self.battle(target, there) + self.gain(crossed)
                yield Candidate(value / len(force), force.copy())

    def battle(self, target: str, force: Force) -> float:
        survey, enemies = self.survey, self.intel.rivals_at(target)
        fight = odds(force, self.intel.force(enemies), any(u.defending for u in enemies))
        trade = survey.spite * fight.defender_loses - THRIFT * fight.attacker_loses
        ahead = PROSPECT * sum(prize for prize, _ in self.prospects(target, ()))
        prize = survey.worth[target] + ahead * bool(self.intel.turns_left)
        return fight.win * prize + trade * survey.player
