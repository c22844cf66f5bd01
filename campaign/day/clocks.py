"""Stopwatches in server time. A running one reads the same bytes until it is touched."""

from msgspec import Struct


class Clock(Struct, frozen=True):
    used: float = 0  # Seconds run before `since`; below 0 while counting down to a start.
    since: float | None = None  # When it was set going, if it is running.

    def read(self, now: float) -> float:
        return self.used + (0 if self.since is None else max(0, now - self.since))

    def run(self, running: bool, now: float) -> "Clock":
        if running == (self.since is not None):
            return self
        return Clock(self.used, now) if running else Clock(round(self.read(now), 3))

    def reaches(self, limit: float) -> float | None:
        """When it will have run so long, if it is running."""
        return None if self.since is None else self.since + limit - self.used
