"""Draw the shipped maps: python -m tools.draw_maps NATURAL_EARTH.geojson [world europe …]"""

import argparse
from pathlib import Path

import msgspec
import shapely
from shapely.geometry.base import BaseGeometry as Shape

from campaign.maps.chart import Chart, Continent, Route, Territory
from campaign.maps.paths import path_of
from tools.atlas.earth import Earth, read_earth
from tools.atlas.land import draw_land
from tools.atlas.lettering import letter
from tools.atlas.plan import PLANS, Plan, read_plan
from tools.atlas.routes import route_path

SHIPPED = Path(__file__).parent.parent / "campaign" / "maps" / "shipped"


def draw(earth: Earth, plan: Plan) -> Chart:
    outlines, scenery = draw_land(earth, plan)
    return Chart(
        name=plan.name,
        width=plan.width,
        height=plan.height,
        territories=tuple(_territory(id, plan, outlines) for id in plan.territories),
        continents=tuple(
            Continent(id, continent.name, continent.bonus, continent.color, *continent.label)
            for id, continent in plan.continents.items()
        ),
        routes=tuple(Route(r.ends, route_path(r, outlines, plan.width)) for r in plan.routes),
        credit="Made with Natural Earth",
        scenery=path_of(shapely.orient_polygons(scenery)),
    )


def _territory(id: str, plan: Plan, outlines: dict[str, Shape]) -> Territory:
    territory, outline = plan.territories[id], outlines[id]
    others = shapely.union_all([land for other, land in outlines.items() if other != id])
    (x, y), label = letter(territory, outline, others)
    name = " ".join(label.lines)
    path = path_of(outline)
    return Territory(id, name, territory.continent, plan.neighbors(id), x, y, path, label)


def main() -> None:
    plans = {path.stem: path for path in sorted(PLANS.glob("*.toml"))}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("natural_earth", type=Path, help="see docs/developers/files.md")
    parser.add_argument("maps", nargs="*", help=f"any of {', '.join(plans)}; all by default")
    arguments = parser.parse_args()
    if unknown := sorted(set(arguments.maps) - set(plans)):
        parser.error(f"there is no plan for {', '.join(unknown)} in {PLANS}")
    earth = read_earth(arguments.natural_earth)
    for name in arguments.maps or plans:
        target = SHIPPED / f"{name}.json"
        target.write_bytes(msgspec.json.encode(draw(earth, read_plan(plans[name]))) + b"\n")
        print(target)


if __name__ == "__main__":
    main()
