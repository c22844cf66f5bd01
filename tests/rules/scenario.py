"""A small scenario builder, so that a rules test reads like the rulebook."""

from dataclasses import dataclass
from importlib.resources import files
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from campaign.day.defaults import default_command
from campaign.maps.chart import Chart, Continent, Territory
from campaign.rules import codec, engine
from campaign.rules import commands as c
from campaign.rules.board import Board
from campaign.rules.decisions import asked
from campaign.rules.refusal import Refusal
from campaign.rules.scored import scores
from campaign.rules.start.setup import Entrant, Placed, Position, new_game
from campaign.rules.story import narrate
from campaign.rules.terms import Rules
from campaign.rules.view import see

SHIPPED = files("campaign.maps") / "shipped"
WORLD = Board(msgspec.json.decode((SHIPPED / "world.json").read_bytes(), type=Chart))
SOUTH_AMERICA = ["venezuela", "peru", "brazil", "argentina"]
NORTH_AMERICA = WORLD.members["north-america"]
GHOST = 0
SCORED = {"together": True, "game": "scored", "units": 1, "win_points": 1}
COLORS = ["red", "blue", "green", "yellow", "orange", "sky"]


def board(*borders):
    """`board("a-b", "b>c")`: a border both ways, and one that leads only from b to c."""
    exits = {}
    for one, way, other in borders:
        exits.setdefault(one, []).append(other)
        exits.setdefault(other, []).extend([one] * (way == "-"))
    territories = [Territory(t, t.upper(), "all", tuple(out), 0, 0) for t, out in exits.items()]
    return Board(Chart("Test", 1, 1, tuple(territories), (Continent("all", "All", 0),)))


@dataclass
class defending:
    strength: int


class Dice(Random):
    """Chance that throws the given numbers."""

    def __new__(cls, *_):
        return super().__new__(cls)

    def __init__(self, *throws):
        super().__init__(0)
        self.throws = list(throws)

    def randint(self, low, high):
        return self.throws.pop(0)


def refused(words):
    return pytest.raises(Refusal, match=words)


def scenario(turn="red", owns=None, homes=None, on=WORLD, rules=None, **teams):
    """`red={"ontario": 4, "quebec": [2, defending(3)]}` numbers the units from 1, as listed."""
    placed = []
    for team, places in teams.items():
        units = [
            (at, u) for at, us in places.items() for u in (us if isinstance(us, list) else [us])
        ]
        for number, (at, unit) in enumerate(units, start=1):
            strength = getattr(unit, "strength", unit)
            placed.append(Placed(team, number, at, strength, isinstance(unit, defending)))
    owners = {at: team for team, owned in (owns or {}).items() for at in owned}
    full = 6 if (rules or {}).get("game") == "scored" else 4
    entrants = [Entrant(team, team.title(), full, (homes or {}).get(team)) for team in teams]
    order = sorted(teams, key=lambda team: team != turn)
    state = new_game(on, Rules(**rules or {}), entrants, Random(0), order, Position(placed, owners))
    return Game(state).do(c.Start())


def scored(**setting):
    return scenario(rules={**SCORED, **setting.pop("rules", {})}, **setting)


class Game:
    """Each order is given by whoever is asked, and returns the game for the next."""

    def __init__(self, state):
        self.state, self.events, self.time_up = state, [], False

    def do(self, command, chance=None):
        state, events = engine.apply(self.state, command, chance or Random(0), self.time_up)
        self.state = codec.decode(codec.encode(state), state.board)
        assert self.state == state
        assert all(narrate(state, event, {}) for event in events)
        self.events += events
        return self

    @property
    def asked(self):
        return next(iter(asked(self.state)), self.state.turn)

    def reinforce(self, units):
        return self.do(c.Reinforce(self.asked, units))

    def move(self, unit, *path):
        return self.do(c.Move(self.asked, unit, path))

    def defend(self, unit):
        return self.do(c.Defend(self.asked, unit))

    def merge(self, unit, into):
        return self.do(c.Merge(self.asked, unit, into))

    def take_back(self):
        return self.do(c.TakeBack(self.asked))

    def end_turn(self):
        return self.do(c.EndTurn(self.asked))

    def stand(self):
        return self.do(c.Stand(self.asked))

    def retreat(self, unit, to):
        return self.do(c.Retreat(self.asked, unit, to))

    def surrender(self, unit):
        return self.do(c.Surrender(self.asked, unit))

    def send(self, unit, team=None):
        return self.do(c.Send(team or self.asked, unit))

    def regroup(self, units):
        return self.do(c.Regroup(self.asked, units))

    def result(self, attacker_left, defender_left, ending=None):
        return self.do(c.Result(self.state.bout.id, attacker_left, defender_left, ending))

    def plans(self, **orders):
        """`red=[(1, "ontario"), (2, "defend"), (3, "into", 1)]`, and then every plan is ended."""
        for team in list(self.state.plans):
            self.plan(team, *orders.get(team, ())).do(c.EndTurn(team))
        return self

    def plan(self, team, *orders):
        if self.state.plans[team].question == "reinforce":
            self.do(default_command(self.state, team))
        for unit, *rest in orders:
            match rest:
                case ["defend"]:
                    self.do(c.Defend(team, unit))
                case ["into", other]:
                    self.do(c.Merge(team, unit, other))
                case _:
                    self.do(c.Move(team, unit, tuple(rest)))
        return self

    def scores(self, players=None, **scores):
        """End the first game that is still to be played between these teams."""
        games = (g for g in self.state.games if g.scores is None and {*g.teams} == {*scores})
        return self.do(c.EnterScores(next(games).id, scores, players))

    def correct(self, was, **new):
        """Give a game other scores, or with none void it."""
        state = scores.correct(
            self.state, was, c.EnterScores(was.id, new) if new else c.Void(was.id)
        )
        self.state, self.events = replace(state, events=()), [*self.events, *state.events]
        return self

    def attack(self, territory, *units):
        """Step in with these units, or unit 1, and have the defender stand."""
        for unit in units or [1]:
            self.move(unit, territory)
        self.end_turn()
        return self if self.state.rules.simple else self.stand()

    @property
    def units(self):
        return {id: (unit.territory, unit.strength) for id, unit in self.state.units.items()}

    @property
    def owners(self):
        return self.state.owners

    @property
    def waiting(self):
        return [(wait.on, wait.for_) for wait in self.view("public").waiting]

    def view(self, viewer):
        return see(self.state, viewer)

    def seen(self, viewer, id):
        """What the viewer has last sighted of a unit: its strength and the round, or None."""
        [unit] = [u for u in self.view(viewer).units if f"{u.team} {u.number}" == id]
        assert unit.strength is None
        return unit.seen and (unit.seen.strength, unit.seen.round)
