"""A battle set out by hand, with a stacked deck and fixed dice."""

from random import Random

from msgspec.structs import replace

from campaign.tabletop.tigers import forces, ground
from campaign.tabletop.tigers.game import GAME
from campaign.tabletop.tigers.play import PACK
from campaign.tabletop.tigers.position import Card, Corps, Officer, Order, Position
from campaign.validation.shapes import validated

HIT, MISS = (6, 6), (1, 1)


class Dice(Random):
    """The dice given, and then ones. A pick at random takes the one at `pick`."""

    def __init__(self, faces, pick=0):
        super().__init__(0)
        self.faces, self.pick = list(faces), pick

    def randint(self, low, high):
        return self.faces.pop(0) if self.faces else 1

    def choice(self, things):
        return things[self.pick]


def cards(*ranks):
    pack = list(PACK)
    return tuple(pack.pop([card.rank for card in pack].index(rank)) for rank in ranks)


def platoon(x, y, modifier=0, damaged=(), squads=3):
    """`damaged` lists places in the platoon: the squads from the left, and then the leader."""

    def made(id, name, enemy):
        leader = None if enemy else Officer(f"Lt {name}", (), modifier)
        return forces.platoon(id, name, leader, squads)

    return made, (x, y), damaged


def squad(x, y, damaged=False):
    return platoon(x, y, damaged=[0] * damaged, squads=1)


def tank(x, y, damaged=False):
    return lambda id, name, enemy: forces.vehicle(id, name), (x, y), [0] * damaged


def captain(x, y, modifier=0, damaged=False):
    who = Officer("Capt", (), modifier)
    return lambda id, name, enemy: forces.commander(id, who), (x, y), [0] * damaged


class Battle:
    """Formations go by the names given. The player is about to place cards, and has none."""

    def __init__(self, ours, theirs, cover=(), deck=(), **fields):
        formations = []
        for id, (name, (made, at, damaged)) in enumerate({**ours, **theirs}.items(), start=1):
            unit = ground.shifted(made(id, name, name in theirs), at)
            pieces = tuple(replace(p, damaged=i in damaged) for i, p in enumerate(unit.pieces))
            formations.append(replace(unit, pieces=pieces, enemy=name in theirs))
        self.ids = {name: id for id, name in enumerate({**ours, **theirs}, start=1)}
        officers = {
            kind: [f.officer for f in formations if f.kind == kind and f.officer]
            for kind in ("commander", "platoon")
        }
        corps = Corps(next(iter(officers["commander"]), None), tuple(officers["platoon"]))
        usual = {"pool": (3, 1), "turn": 1, "phase": "cards", "deck": (*cards(*deck), *PACK[-20:])}
        self.position = Position(
            cover=tuple(cover),
            formations=tuple(formations),
            player="red",
            enemy="blue",
            title="",
            corps=corps,
            strengths=(len(ours) - bool(corps.commander), len(theirs)),
            raised=len(formations),
            **usual | fields,
        )

    def do(self, type, *dice, pick=0, **fields):
        action = validated({"type": type, **fields}, GAME.action)
        self.position, _ = GAME.act(self.position, "red", action, Dice(dice, pick))
        return self

    def holding(self, **ranks):
        """These units have had these cards turned over, to be played in this order."""
        orders = (Order(Card(rank, "hearts"), self.ids[name]) for name, rank in ranks.items())
        self.position = replace(self.position, phase="orders", orders=tuple(orders))
        return self

    def enemy_plays(self, name, rank, *dice):
        """The step in which that unit plays that card, after a unit of ours has held."""
        ours = next(iter(self.ids))
        return self.holding(**{ours: 13, name: rank}).do("hold", *dice).position.steps[1]

    def event(self, number, *dice, draws=(), pick=0):
        """The enemy throws 1 and 1 and turns over an ace. The battle stops at our king."""
        ace, reserve, king, *drawn = cards(1, 2, 13, *draws)
        self.position = replace(
            self.position, phase="cards", hand=(king,), deck=(ace, reserve, *drawn, *PACK[-3:])
        )
        return self.do("assign", 1, 1, number, *dice, pick=pick, cards={"1": 1})

    def __getitem__(self, name):
        return self.position.formation(self.ids[name])

    def state(self, name):
        """A letter for each piece: S squad, L leader, V vehicle, C commander; small if damaged."""
        pieces = self[name].pieces if self[name] else ()
        return "".join(p.kind[0] if p.damaged else p.kind[0].upper() for p in pieces)

    @property
    def rolls(self):
        return [roll for step in self.position.steps for roll in step.rolls]

    @property
    def targets(self):
        return [shot.target for shot in GAME.see(self.position, "red").offer.shots]

    @property
    def orders(self):
        names = {id: name for name, id in self.ids.items()}
        return [(names[order.formation], order.card.rank) for order in self.position.orders]
