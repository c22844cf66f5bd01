"""How `strong` reads the board: what land is worth, and where its rivals can strike.

Everything is priced in territories, since those decide the campaign.
"""

from collections import Counter, defaultdict
from heapq import nlargest
from math import sqrt

from campaign.computer.intel import HORIZON, Intel
from campaign.rules import orders
from campaign.rules.terms import Color

UNIT = 0.8  # What a full unit wins in each turn that is left.
FLEETING = 0.15  # How much less land counts for each turn in which it may yet be lost.
INCOME = 1.5  # For how many turns a continent can be expected to pay,
SHELTER = 0.9  # and how many more for each step that rivals are from it.
DENIAL = 1.6  # For how many turns a rival's continent would pay.
RAID = 1.4  # A rival's loss against its own gain.
HOME = 0.35  # The share of its income that a team without its home loses.
FADE = 0.6  # What is left of a prize that is one step farther off.
PRIZES = 6


class Survey:
    def __init__(self, intel: Intel) -> None:
        self.intel, self.board, left = intel, intel.board, intel.turns_left
        self.owners = dict(intel.view.owners)  # As they will be after the orders planned so far.
        self.land = 1 / (1 + FLEETING * left)
        self.player = UNIT * (left + 0.2) / intel.teams[intel.team].full
        self.spite = 1 / sqrt(sum(not team.out for team in intel.view.teams) - 1)
        self.shares = Counter((self.board.continent_of[t].id, c) for t, c in self.owners.items())
        self.income = {id: self.income_of(id) for id in self.board.members}
        self.homes = {team.home: team for team in intel.view.teams if left and not team.out}
        self.worth = {t: self.price(t, intel.team) for t in self.board.names}
        self.threat: dict[str, float] = {}  # The strongest rival unit that can get there.
        self.traffic: defaultdict[str, float] = defaultdict(float)  # The harm from raids via there.
        self.prizes: dict[str, list[tuple[float, str]]] = {}
        self.watch_rivals()

    def income_of(self, continent: str) -> tuple[float, float]:
        """What the whole continent would bring this team, and what it would bring a rival."""
        intel = self.intel
        turn = max(0, self.board.continents[continent].bonus) * self.player
        members, marches = self.board.members[continent], map(self.board.distances, intel.held)
        away = min([steps.get(t, HORIZON) for steps in marches for t in members])
        ours = min(intel.turns_left, INCOME + SHELTER * away)
        return turn * ours, turn * min(intel.turns_left + 0.5, DENIAL)

    def stake(self, territory: str, team: Color) -> float:
        """What it is worth to a team to have a territory rather than not."""
        continent = self.board.continent_of[territory].id
        others = self.shares[continent, team] - (self.owners.get(territory) == team)
        missing = len(self.board.members[continent]) - others
        stake = self.land + self.income[continent][team != self.intel.team] / missing
        if (home := self.homes.get(territory)) and home.color == team:
            stake += HOME * (1 + home.bonus) * self.player
        return stake

    def price(self, territory: str, team: Color) -> float:
        """What a team gains by taking a territory, and its owner loses."""
        owner = self.owners.get(territory)
        if owner == team:
            return 0
        loss = RAID * self.spite * self.stake(territory, owner) if owner else 0
        return self.stake(territory, team) + loss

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
                self.threat[territory] = max(self.threat.get(territory, 0), *strengths)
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
