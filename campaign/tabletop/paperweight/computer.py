"""The computer's play, from its own seat's view."""

from random import Random

from campaign.rules.terms import Color
from campaign.tabletop.geometry import ahead
from campaign.tabletop.paperweight import actions as a
from campaign.tabletop.paperweight import numbers as n
from campaign.tabletop.paperweight import tactics
from campaign.tabletop.paperweight.attacks import HANDS
from campaign.tabletop.paperweight.pieces import Figure, Ground, Terrain
from campaign.tabletop.paperweight.setup import why_not_place
from campaign.tabletop.paperweight.view import View

SOLID: tuple[Ground, ...] = ("wall", "slit", "boulder")
TRIES = 12


def play_at_random(view: View, seat: Color, chance: Random) -> a.Order:
    assert view.choices
    match view.phase:
        case "terrain":
            return scatter(view, chance)
        case "deploy" if view.choices.allowance and not view.figures:
            return a.Muster(tuple(chance.choice([*view.choices.allowance.armies.values()])))
        case "move":
            return wander(view, seat, chance)
        case "attack":
            figure = chance.choice([*view.targets])
            return a.Attack(figure, chance.choice(view.targets[figure]))
        case "throw":  # No way of throwing does better against somebody who is watching.
            return a.Throw(chance.choice(HANDS))
    return a.Done()


def play_well(view: View, seat: Color, chance: Random) -> a.Order:
    assert view.choices
    match view.phase:
        case "deploy" if view.choices.allowance and not view.figures:
            return a.Muster(tuple(view.choices.allowance.armies[chance.choice(["Mixed", "Line"])]))
        case "deploy":
            return tactics.load(view) or a.Done()
        case "move":
            return tactics.next_move(view, seat) or a.Done()
        case "attack":
            return tactics.best_attack(view)
    return play_at_random(view, seat, chance)


def scatter(view: View, chance: Random) -> a.Order:
    for _ in range(TRIES):
        x, y = chance.uniform(n.ZONE, n.WIDTH - n.ZONE), chance.uniform(0, n.HEIGHT)
        piece = Terrain(
            chance.choice(SOLID), (round(x, 1), round(y, 1)), chance.randrange(0, 180, 45)
        )
        if not why_not_place(view.terrain, view.flags, piece):
            return a.Place(piece)
    return a.Done()


def wander(view: View, seat: Color, chance: Random) -> a.Order:
    assert view.choices
    free = view.choices.moves
    able: list[Figure] = [f for f in view.figures if f.id in free and free[f.id].reach]
    for figure in chance.sample(able, len(able)):
        if (transports := free[figure.id].transports) and chance.random() < 0.5:
            return a.GetOn(figure.id, chance.choice(transports))
        spots = [
            ahead(figure.at, chance.uniform(0, 360), free[figure.id].reach * chance.uniform(0.1, 1))
            for _ in range(TRIES)
        ]
        for spot in tactics.open_spots(view, figure, spots):
            return a.Move(figure.id, spot, chance.randrange(360))
    return a.Done()
