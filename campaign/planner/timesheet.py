"""How long each simulated player is on the field, and how long they wait between games."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import median_low

from campaign.rules.terms import Color


@dataclass
class Timesheet:
    # For each player, when they last left the field and their longest wait so far.
    # A team's list is its queue: the first is the next to play.
    queues: dict[Color, list[tuple[float, float]]]
    played: float = 0  # In minutes, of all players together.
    tagged_out: float = 0

    @classmethod
    def of(cls, people: Mapping[Color, int], start: float = 0) -> "Timesheet":
        return cls({team: [(start, 0.0)] * count for team, count in people.items()})

    @property
    def people(self) -> int:
        return sum(map(len, self.queues.values()))

    def play(self, team: Color, start: float, length: float, spells: Sequence[float]) -> None:
        """Send on the team's next players, each for one of the spells, in a game of this length."""
        queue = self.queues[team]
        sent = list(zip(queue, spells, strict=False))
        back = [(start + spell, max(longest, start - left)) for (left, longest), spell in sent]
        self.queues[team] = queue[len(sent) :] + back
        self.played += sum(spell for _, spell in sent)
        self.tagged_out += sum(length - spell for _, spell in sent)

    def longest_waits(self, end: float) -> tuple[float, float]:
        """The longest wait of the typical player, and of the unluckiest."""
        players = (player for queue in self.queues.values() for player in queue)
        waits = [max(longest, end - left) for left, longest in players] or [0]
        return median_low(waits), max(waits)
