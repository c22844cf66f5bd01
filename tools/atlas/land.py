"""The outlines of a map: coasts simple enough to read from afar, and borders that meet exactly."""

from itertools import combinations

import shapely
from shapely.geometry.base import BaseGeometry as Shape

from tools.atlas.earth import Earth, gather
from tools.atlas.plan import Plan
from tools.atlas.warp import place

# In units of the map.
STRAIT = 10  # The least water between territories that have no border by land.
INLET = 1.5  # Half the width of the narrowest bay that is kept,
SPIT = 0.8  # and of the narrowest cape.
DETAIL = 1.1
SMALLEST_LAKE = 160
BLEED = 220  # How far the scenery runs past the edges, for screens of another shape.


def draw_land(earth: Earth, plan: Plan) -> tuple[dict[str, Shape], Shape]:
    """The outline of each territory, and the scenery."""
    lands = gather(earth, plan)
    placed: dict[str, Shape] = {
        id: _tidy(place(lands[id], sheet, plan.centre), plan).buffer(plan.territories[id].swell)
        for sheet in plan.sheets
        for id in sheet.territories.split()
    }
    parted = _open_straits(placed, plan)
    outlines = _share_out(_tidy(shapely.union_all(list(parted.values())), plan), parted)
    return outlines, _scenery(earth, shapely.union_all(list(lands.values())), plan)


def _tidy(land: Shape, plan: Plan) -> Shape:
    """Without the fjords, spits, islets and lakes that would only be specks."""
    smooth = land.simplify(0.1).buffer(INLET, 4).buffer(-INLET - SPIT, 4).buffer(SPIT, 4)
    return shapely.union_all(
        [
            shapely.Polygon(
                island.exterior,
                [lake for lake in island.interiors if shapely.Polygon(lake).area > SMALLEST_LAKE],
            )
            for island in shapely.get_parts(smooth)
            if island.area > plan.smallest_island
        ]
    )


def _open_straits(lands: dict[str, Shape], plan: Plan) -> dict[str, Shape]:
    """Wear back both shores wherever a strait is so narrow that it would look like a border."""
    parted, borders = dict(lands), plan.land_borders
    for one, other in combinations(lands, 2):
        if {one, other} not in borders and shapely.dwithin(lands[one], lands[other], STRAIT):
            parted[one] -= lands[other].buffer(STRAIT * 0.6)
            parted[other] -= parted[one].buffer(STRAIT)
    return parted


def _share_out(coast: Shape, lands: dict[str, Shape]) -> dict[str, Shape]:
    """Give every scrap within the coast to the nearest territory, and simplify them as one."""
    lines = shapely.union_all(shapely.boundary([coast, *lands.values()]), grid_size=0.01)
    scraps = shapely.get_parts(shapely.polygonize(shapely.get_parts(lines)))
    shapely.prepare(coast)
    scraps = scraps[shapely.contains(coast, shapely.point_on_surface(scraps))]
    tree = shapely.STRtree(list(lands.values()))
    owners = tree.nearest(shapely.point_on_surface(scraps))
    shares = [_without_crumbs(shapely.union_all(scraps[owners == n])) for n in range(len(lands))]
    return dict(zip(lands, shapely.coverage_simplify(shares, DETAIL), strict=True))


def _without_crumbs(land: Shape) -> Shape:
    parts = shapely.get_parts(land)
    return shapely.union_all([shapely.Polygon(part.exterior) for part in parts if part.area > 12])


def _scenery(earth: Earth, in_play: Shape, plan: Plan) -> Shape:
    """The land out of play, tucked under the territories so that no sea shows between them."""
    sheets = [sheet for sheet in plan.sheets if sheet.scenery]
    if not sheets:
        return shapely.Polygon()
    rest = shapely.union_all(list(earth.values())) - in_play.buffer(0.02)
    land = shapely.union_all([_tidy(place(rest, sheet, plan.centre), plan) for sheet in sheets])
    frame = shapely.box(-BLEED, -BLEED, plan.width + BLEED, plan.height + BLEED)
    return (land.buffer(1.2, 2) & frame).simplify(DETAIL * 0.7)
