"""How `strong` reads the board: what land is worth, and where its rivals can strike.

Everything is priced in territories, since those decide the campaign.
"""

from collections import Counter, defaultdict
from heapq import nlargest
from math import sqrt

from campaign.computer.intel import Intel
from campaign.rules import orders
from campaign.rules.terms import Color

UNIT = 0.7  # What a full unit wins in each turn that is left.
INCOME = 1.5  # For how many turns a continent can be expected to pay.
FADE = 0.65  # What is left of a prize that is one step farther off.
THRIFT = 1.6  # What its own players are worth against a rival's, when the armies are equal.
PRIZES = 6


class Survey:
    def __init__(self, intel: Intel) -> None:
        self.intel, self.board = intel, intel.board
        self.owners = dict(intel.view.owners)  # As they will be after the orders planned so far.
        self.player = UNIT * (intel.turns_left + 0.2) / intel.teams[intel.team].full
        # Its income will tell in the end, so it shuns even trades until it has players to spare.
        outnumbered = intel.total(intel.rivals) / intel.total(intel.mine)
        self.thrift = max(0.9, min(3, THRIFT * sqrt(outnumbered))) if intel.turns_left else 1
        self.spite = 1 / sqrt(sum(not team.out for team in intel.view.teams) - 1)
        self.shares = Counter((self.board.continent_of[t].id, c) for t, c in self.owners.items())
        self.worth = {t: self.price(t, intel.team) for t in self.board.names}
        self.threat: defaultdict[str, float] = defaultdict(
            float
        )  # The strength that can get there.
        self.traffic: defaultdict[str, float] = defaultdict(float)  # The harm done by way of there.
        self.prizes: dict[str, list[tuple[float, str]]] = {}
        self.watch_rivals()

    def price(self, territory: str, team: Color) -> float:
        """What a team gains by taking a territory, and its owner loses."""
        owner, continent = self.owners.get(territory), self.board.continent_of[territory]
        if owner == team:
            return 0
        size = len(self.board.members[continent.id])
        income = max(0, continent.bonus) * self.player * min(INCOME, self.intel.turns_left)
        gain = 1 + income / (size - self.shares[continent.id, team])
        if owner is None:
            return gain
        return gain + self.spite * (1 + income / (size - self.shares[continent.id, owner] + 1) ** 2)

    def take(self, territory: str) -> None:
        team, continent = self.intel.team, self.board.continent_of[territory].id
        if (owner := self.owners.get(territory)) == team:
            return
        if owner:
            self.shares[continent, owner] -= 1
        self.shares[continent, team] += 1
        self.owners[territory] = team
        self.worth.update({t: self.price(t, team) for t in self.board.members[continent]})

    def watch_rivals(self) -> None:
        """Expect each rival unit to raid, the more likely where it would do more harm.

        Many raids cross a chokepoint or the door of a continent, so its traffic is high.
        """
        self.threat.clear()
        self.traffic.clear()
        stacks: defaultdict[tuple[str, Color], list[float]] = defaultdict(list)
        for unit in self.intel.rivals:
            if self.intel.moves_again(unit.team):
                stacks[unit.territory, unit.team].append(self.intel.strength(unit))
        for (start, team), strengths in stacks.items():
            paths = orders.paths(self.board, start, orders.STEPS, set())
            prices = {t: self.price(t, team) for t in {start, *(path[-1] for path in paths)}}
            for territory in prices:
                self.threat[territory] += sum(strengths)
            harms = [sum(prices[t] for t in path) for path in paths]
            scale = len(strengths) ** 0.5 / (sum(harm**3 for harm in harms) or 1)
            for path, harm in zip(paths, harms, strict=True):
                for territory in path:
                    self.traffic[territory] += harm**4 * scale

    def prizes_near(self, territory: str) -> list[tuple[float, str]]:
        """The best land to go on to from here, each with how much its distance leaves of it."""
        if territory not in self.prizes:
            steps = self.board.distances(territory)
            near = [(FADE ** max(n, 1.5), t) for t, n in steps.items() if n and self.worth[t]]
            self.prizes[territory] = nlargest(PRIZES, near, lambda p: p[0] * self.worth[p[1]])
        return self.prizes[territory]

    def has_refuge(self, territory: str, crossed: tuple[str, ...]) -> bool:
        return any(
            (self.owners.get(t) == self.intel.team or t in crossed) and t not in self.intel.held
            for t in self.board.exits[territory]
        )
