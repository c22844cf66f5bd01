"""Several of the server's threads measure on one table at once."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from campaign.tabletop.naval.hulls import hull_at
from campaign.tabletop.paperweight.measure import indexed
from campaign.tabletop.paperweight.pieces import Obstacle
from campaign.tabletop.tigers import ground
from campaign.tabletop.tigers.position import Cover

WOOD = (Cover("wood", ((10, 10), (20, 10), (15, 20))),)

THREE_THREADS = """
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from campaign.tabletop.tigers.ground import in_sight
from campaign.tabletop.tigers.position import Cover, Field

together = Barrier(3)

def look(_):
    for shift in range(300):
        woods = (((x, 10), (x + 3, 10), (x + 1, 20 + shift / 100)) for x in range(0, 48, 4))
        field = Field(cover=tuple(Cover("wood", corners) for corners in woods), formations=())
        together.wait()
        assert not in_sight(field, (-1, 15), (49, 15))

with ThreadPoolExecutor(3) as pool:
    list(pool.map(look, range(3)))
"""


def test_three_threads_can_look_through_the_same_cover():
    """It runs in a process of its own, because the failure is a segmentation fault."""
    assert subprocess.run([sys.executable, "-c", THREE_THREADS], timeout=120).returncode == 0


@pytest.mark.parametrize(
    ("cached", "arguments"),
    [
        (ground.shapes, (WOOD,)),
        (ground.firing_zone, (WOOD, (5, 5), 18)),
        (hull_at, ((1, 1), 90, 1)),
        (indexed, ((Obstacle("wall", (0, 0), (1, 1), 0.1),),)),
    ],
)
def test_a_cached_geometry_belongs_to_one_thread(cached, arguments):
    mine = cached(*arguments)
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(cached, *arguments).result() is not mine
    assert cached(*arguments) is mine
