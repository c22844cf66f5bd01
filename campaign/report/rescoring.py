"""A scored campaign's story, told as if each game had been scored rightly the first time."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from campaign.reading.history import Played
from campaign.report.entries import StandingEntry
from campaign.rules import events as e
from campaign.rules.scored import results
from campaign.rules.state import Event, ScoredGame
from campaign.rules.terms import Color

Verdict = e.Won | e.Shared


def as_rescored(
    entries: Iterable[StandingEntry], played: Mapping[int, Played]
) -> list[StandingEntry]:
    """A correction that settled a round again takes the place of its first settling (12.8)."""
    rescored: list[StandingEntry] = []
    ended: set[int] = set()
    settled: dict[int, int] = {}  # Where the round that can still be settled again was first.
    for entry in entries:
        game = next((event.game for event in entry.events if isinstance(event, e.GameEnded)), None)
        rest = tuple(event for event in entry.events if not isinstance(event, e.GameEnded))
        if entry.has(e.PlansCarriedOut):
            settled = {}
        if not game:
            rescored.append(entry)
        elif game.id not in ended:
            ended.add(game.id)
            if entry.has(e.RoundBegan | Verdict):
                settled = {game.round: len(rescored)}
            rescored.append(entry._replace(events=(ending(played[game.id].game), *rest)))
        elif (first := settled.get(game.round)) is not None:
            rescored[first:] = [settled_again(rescored[first:], entry._replace(events=rest))]
        else:
            if entry.has(Verdict):
                rescored = [without_verdict(earlier) for earlier in rescored]
            rescored.append(entry._replace(events=rest))
    return list(with_wins(rescored))


def ending(game: ScoredGame) -> Event:
    return e.GameScored(game) if game.scores else e.GameVoided(game)


def settled_again(since: list[StandingEntry], correction: StandingEntry) -> StandingEntry:
    """The game's scores, the new battles, all that was told since, and then any new verdict."""
    first = since[0]
    later = [
        *(event for event in first.events if isinstance(event, e.RoundBegan | e.Ended)),
        *(event for entry in since[1:] for event in without_verdict(entry).events),
    ]
    verdict = [event for event in correction.events if isinstance(event, Verdict)]
    events = first.events[0], *without_verdict(correction).events, *later, *verdict
    return StandingEntry(correction.step, first.clock, events)


def without_verdict(entry: StandingEntry) -> StandingEntry:
    return entry._replace(events=tuple(one for one in entry.events if not isinstance(one, Verdict)))


def with_wins(entries: list[StandingEntry]) -> Iterator[StandingEntry]:
    wins: Counter[Color] = Counter()
    for entry in entries:
        for event in entry.events:
            if isinstance(event, e.GameEnded):
                wins.update(results.winners(event.game))
        yield entry._replace(wins=dict(wins))
