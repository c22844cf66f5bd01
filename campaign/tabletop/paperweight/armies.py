"""Building an army, and standing it in its zone."""

from collections.abc import Sequence
from itertools import cycle

from msgspec import Struct
from msgspec.structs import replace

from campaign.rules.refusal import Refusal
from campaign.rules.terms import Color
from campaign.tabletop.paperweight import numbers as n
from campaign.tabletop.paperweight.actions import Muster
from campaign.tabletop.paperweight.pieces import PRESETS, Design, Figure
from campaign.tabletop.paperweight.position import Position
from campaign.tabletop.paperweight.scenarios import army

READY_ARMIES = {
    "Mixed": army("infantry scout sniper"),
    "Line": army("infantry"),
    "Raiders": army("scout sniper"),
    "Armoured": army("tank infantry"),
    "Motorised": army("infantry truck howitzer sniper infantry"),
}
IDS_A_SIDE = 100  # So that no id tells how large the other army is.


class Allowance(Struct, frozen=True):
    """What one side may build."""

    budget: int
    fewest: int
    most: int
    dearest: int  # The most points in one figure.
    presets: list[Design]
    armies: dict[str, list[Design]]


def allowance(position: Position, team: Color) -> Allowance | None:
    if strengths := position.terms.strengths:
        size = strengths[position.sides.index(team)]
        budget, fewest, most, dearest = size * n.BOUT_POINTS, size, size, n.BOUT_POINTS
    elif position.terms.budget:
        budget, fewest, most, dearest = (
            position.terms.budget,
            1,
            n.MOST_FIGURES,
            position.terms.budget,
        )
    else:
        return None
    presets = [design for design in PRESETS.values() if design.cost <= dearest]
    armies = {
        name: filled(pattern, budget, most)
        for name, pattern in READY_ARMIES.items()
        if all(design in presets for design in pattern)
    }
    return Allowance(budget, fewest, most, dearest, presets, armies)


def filled(pattern: Sequence[Design], budget: int, most: int) -> list[Design]:
    designs: list[Design] = []
    for design in cycle(pattern):
        if len(designs) == most or budget < min(other.cost for other in pattern):
            break
        if design.cost <= budget:
            designs.append(design)
            budget -= design.cost
    return designs


def muster(position: Position, team: Color, order: Muster) -> Position:
    if not (allowed := allowance(position, team)):
        raise Refusal("This game is played with the scenario’s own armies.")
    if not allowed.fewest <= len(order.army) <= allowed.most:
        raise Refusal(f"Your unit’s strength is {allowed.most}, so it has that many figures.")
    if (cost := sum(design.cost for design in order.army)) > allowed.budget:
        raise Refusal(f"That army costs {cost} points, and you have {allowed.budget}.")
    for design in order.army:
        if not 0 < design.cost <= allowed.dearest:
            raise Refusal(
                f"{design.name} costs {design.cost} points. A figure costs 1 to {allowed.dearest}."
            )
    return lined_up(position, team, order.army)


def lined_up(position: Position, team: Color, designs: Sequence[Design]) -> Position:
    """In up to three ranks, the first at the front of the zone. The player may move them."""
    side = position.sides.index(team)
    files = 7 if len(designs) <= 21 else 10
    figures = []
    for index, design in enumerate(designs):
        rank, file = divmod(index, files)
        abreast = min(files, len(designs) - rank * files)
        x = n.ZONE - n.LARGE_BASE - rank * (n.ZONE / 2 - n.LARGE_BASE)
        y = n.HEIGHT / 2 + (file - (abreast - 1) / 2) * min(2, n.HEIGHT / abreast)
        at = (n.WIDTH - x, n.HEIGHT - y) if side else (x, y)
        id = side * IDS_A_SIDE + index + 1
        figures.append(Figure(id, team, design, design.radius, at, 270 if side else 90))
    others = position.army(position.enemy(team))
    return replace(
        position, figures=tuple(sorted([*others, *figures], key=lambda figure: figure.id))
    )
