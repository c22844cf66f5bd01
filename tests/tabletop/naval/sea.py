"""A sheet with ships drawn where a test wants them, and orders given by the ships' names."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from campaign.tabletop.naval.game import GAME
from campaign.tabletop.naval.sailing import speeds
from campaign.validation.shapes import validated
from tests.tabletop.playing import opening

NORTH, EAST, SOUTH, WEST = 0, 90, 180, 270
CM = 1 / 2.54


def at(x, y, heading=NORTH, **marks):
    """Ships lie stopped, unless a test gives them a notch."""
    return {"at": (x, y), "heading": heading, "notch": "stopped", **marks}


class Sea:
    """`Sea(red={"BB1": at(4, 9)}, blue={"CA1": at(4, 2, EAST)})`, as turn 1 begins."""

    def __init__(self, red, blue, **options):
        fleets = [Counter(name.rstrip("0123456789") for name in side) for side in (red, blue)]
        self.position, self.chance, self.told = (
            opening(GAME, fleets=fleets, **options),
            Random(0),
            [],
        )
        while not self.position.turn:
            self.idle()
        ships = (replace(ship, **(red, blue)[ship.side][ship.name]) for ship in self.position.ships)
        self.position = self.position.put(ships)

    def __getitem__(self, name):
        color, name = name.split()
        side = ("red", "blue").index(color)
        return next(ship for ship in self.position.ships if (ship.side, ship.name) == (side, name))

    @property
    def asked(self):
        return self.position.turn, self.position.stages[0].task, *GAME.asked(self.position)

    @property
    def outcome(self):
        return GAME.outcome(self.position)

    @property
    def falls(self):
        return [dot.fall for dot in self.position.salvos[-1].dots]

    def orders(self, seat):
        return GAME.see(self.position, seat).orders

    def act(self, seat, type, **fields):
        assert seat in GAME.asked(self.position)
        action = validated({"type": type, **fields}, GAME.action)
        self.position, notes = GAME.act(self.position, seat, action, self.chance)
        self.told += [note.text for note in notes]
        return self

    def idle(self):
        """The dullest thing that the first seat asked can do."""
        seat, task = GAME.asked(self.position)[0], self.position.stages[0].task
        orders = self.orders(seat)
        ship = self.position.ships[orders.ready[0].ship]
        if task == "place":
            berths = next(iter(orders.formations.values()))
            fields = [{"ship": b.ship, "at": b.at, "heading": b.heading} for b in berths]
            return self.act(seat, task, berths=fields)
        if task == "fire" and self.position.rules.fire == "range":
            foe = next(other for other in self.position.afloat if other.side != ship.side)
            return self.act(seat, "range", ship=ship.id, target=foe.id, quarters=60)
        if task == "fire":
            return self.act(seat, task, ship=ship.id, dots=[(-50, -50)] * ship.shells)
        if task == "lay":
            return self.act(seat, task)
        slowest = min((speed.least for speed in speeds(ship)), key=abs)
        return self.act(seat, task, courses=[{"ship": ship.id, "turn": 0, "run": slowest}])

    def until(self, task, seat):
        while self.asked[1] != task or seat not in self.asked[2:]:
            self.idle()
        return self

    def end_turn(self):
        turn = self.position.turn
        while self.position.turn == turn and not self.outcome:
            self.idle()
        return self

    def order(self, name, type, **fields):
        seat = self[name].captain
        return self.until("fire" if type == "range" else type, seat).act(seat, type, **fields)

    def fire(self, name, *dots, double=False):
        """The rest of the broadside goes far wide."""
        ship = self.until("fire", self[name].captain)[name]
        wide = [(-50, -50)] * (-(-ship.shells // (1 + double)) - len(dots))
        return self.order(name, "fire", ship=ship.id, dots=[*dots, *wide], double=double)

    def lay(self, name, *headings):
        launches = [{"ship": self[name].id, "heading": heading} for heading in headings]
        return self.order(name, "lay", torpedoes=launches)

    def sail(self, name, run, turn=0):
        return self.order(name, "sail", courses=[{"ship": self[name].id, "turn": turn, "run": run}])
