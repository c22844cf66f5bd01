"""Makes straight lines wander, like coasts and old borders."""

import numpy as np

from campaign.maps.layout import GOLDEN_ANGLE
from campaign.maps.paths import Points


class Ripple:
    """Waves from long to short, each sliding the plane along its own crests.

    Such a slide tears and folds nothing, so shapes that touch go on touching and no others
    begin to. It can also be undone exactly.
    """

    def __init__(self, longest: float, shortest: float, waves: int, depth: float) -> None:
        self.waves = []
        for i, length in enumerate(np.geomspace(longest, shortest, waves)):
            angle = i * GOLDEN_ANGLE + 0.5
            across = np.array([np.cos(angle), np.sin(angle)])
            slide = np.array([-across[1], across[0]]) * length * depth
            self.waves.append((across * 2 * np.pi / length, slide, i * i * 1.7))

    def __call__(self, points: Points) -> Points:
        for across, slide, phase in self.waves:
            points = points + np.sin(points @ across + phase)[:, None] * slide
        return points

    def undo(self, points: Points) -> Points:
        for across, slide, phase in reversed(self.waves):
            points = points - np.sin(points @ across + phase)[:, None] * slide
        return points
