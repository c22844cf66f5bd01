"""The history that stands, told as if each result had been entered rightly the first time.

The feed, the log, the replay and the report all read this one account.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime
from types import UnionType

from msgspec import Struct

from campaign.day.game_sheets import Result, ended_by
from campaign.play.amendments import ending
from campaign.rules import events as e
from campaign.rules.scored import final_view, game_view, results
from campaign.rules.state import Bout, Event, ScoredGame, State
from campaign.rules.story import narrate

Crowning = e.FinalBegan | e.FinalWon | e.Won | e.Shared
Kinds = type[Event] | UnionType
# These tell of nothing on the board, so no rewind or correction undoes them.
Lasting = (
    e.PlayerEvent
    | e.Dealt
    | e.CheckedIn
    | e.ComputerLeads
    | e.HumanLeads
    | e.Paused
    | e.Resumed
    | e.DeckChanged
    | e.MeetingsChanged
    | e.MeetingOpened
    | e.MeetingClosed
    | e.MeetingPutBack
)
Settling = (
    e.BattleSettled
    | e.Unmasked
    | e.FellBack
    | e.Trapped
    | e.WipedOut
    | e.StrengthChanged
    | e.ContinentTaken
    | e.Sighted
)
Opening = e.Returned | e.Earned  # They follow from the last round's battles.


class Row(Struct, frozen=True):
    """An entry of the log, without its state and its sheets."""

    step: int
    parent: int | None
    version: int
    by: str
    kind: str
    command: str
    seed: int
    at: datetime
    clock: float
    events: tuple[Event, ...]

    @property
    def moment(self) -> tuple[int, datetime]:
        """When it first happened. A corrected result shares this with the one that it replaces."""
        return self.seed, self.at

    @property
    def identity(self) -> tuple[object, ...]:
        """The same for every copy of a command that corrections have given again."""
        return self.moment, self.command


class Told(Struct):
    """One entry of the account."""

    row: Row
    version: int  # The version under which the command was first given.
    board: int  # The step whose state shows the board after this entry.
    events: tuple[Event, ...]
    undone: tuple[Event, ...] = ()  # What it told at the time, and no longer holds.
    corrected: bool = False  # Its result was corrected later.
    corrects: bool = False
    was: Bout | ScoredGame | None = None  # What a game's last correction replaced.

    def has(self, kinds: Kinds) -> bool:
        return any(isinstance(event, kinds) for event in self.events)

    def take(self, kinds: Kinds) -> tuple[Event, ...]:
        taken = tuple(event for event in self.events if isinstance(event, kinds))
        self.events = tuple(event for event in self.events if not isinstance(event, kinds))
        return taken

    def undo(self, kinds: Kinds) -> None:
        self.undone += self.take(kinds)

    def insert(self, events: Sequence[Event], after: Kinds) -> None:
        at = next((at for at, one in enumerate(self.events, 1) if isinstance(one, after)), 0)
        self.events = (*self.events[:at], *events, *self.events[at:])


class Game(Struct):
    """A bout or a scored game, as far as the log has been read."""

    entry: Told
    result: Result
    followed: Result  # The result that the map follows.
    correction: Told | None = None


def chain(parents: Mapping[int, int | None], head: int) -> list[int]:
    """The steps of the history that leads to this one, oldest first."""
    steps = [head]
    while (parent := parents[steps[-1]]) is not None:
        steps.append(parent)
    return steps[::-1]


def rows_to(log: Sequence[Row], head: int) -> list[Row]:
    rows = {row.step: row for row in log}
    return [rows[step] for step in chain({row.step: row.parent for row in log}, head)]


def result_in(events: Sequence[Event]) -> tuple[int, Result] | None:
    """The result that a command entered or changed, by its id. A replayed one has its own entry."""
    if e.Amended() in events:
        events = [ending(event.bout) for event in events if isinstance(event, e.Rescored)]
    return next(ended_by(events), None)


def account(log: Sequence[Row], head: int, state: State) -> list[Told]:
    """Each command of the log once, in the order in which they were first given."""
    entries = as_logged(log, head)
    games: dict[int, Game] = {}
    settled: dict[int, int] = {}  # By round, the index of the entry that settled its battles.
    round = 0
    for place, told in enumerate(entries):
        id, result = result_in(told.events) or (0, None)
        rescored = next((one for one in told.events if isinstance(one, e.Rescored)), None)
        if game := games.get(rescored.bout.id if rescored else id):
            follow(game, told, result, rescored)
            if isinstance(result, ScoredGame):
                settle(game, entries, settled.get(result.round), place)
            crown(told, entries[:place])
            continue
        if result:
            games[id] = Game(told, result, result)
        for event in told.events:
            if isinstance(event, e.BattleSettled):
                settled[round] = place
            elif isinstance(event, e.RoundBegan):
                round = event.round
    for game in games.values():
        if game.correction:
            retell(game, state)
    return entries


def as_logged(log: Sequence[Row], head: int) -> list[Told]:
    """List each command once: its copy in the history that stands, or else its last, as undone."""
    stands = {row.step: row for row in rows_to(log, head)}
    versions = {row.moment: row.version for row in reversed(log)}
    once = {row.identity: row for row in (*log, *stands.values())}
    entries, board = [], head
    for row in sorted(once.values(), key=lambda row: (versions[row.moment], row.step)):
        board = row.step if row.step in stands else board
        entries.append(told := Told(row, versions[row.moment], board, row.events))
        if row.step not in stands:
            told.events, told.undone = told.take(Lasting), told.events
    return entries


def follow(game: Game, told: Told, result: Result | None, rescored: e.Rescored | None) -> None:
    """Take a correction in. It outdates the game's last one."""
    if last := game.correction:
        last.undo(e.Rescored | e.Amended | e.GameEnded)
        last.was = None
    told.corrects = True
    if isinstance(game.result, ScoredGame):
        told.was = game.result
    elif rescored:
        told.was = rescored.was
    game.result, game.correction = result or game.result, told


def settle(game: Game, entries: Sequence[Told], first: int | None, place: int) -> None:
    """Battles that a correction settled again take the place of the first (12.11)."""
    correction = entries[place]
    if first is None or correction.has(e.BattleSettled):
        game.followed = game.result
    if first is not None and correction.has(e.BattleSettled):
        old, new = entries[first], correction.take(Settling)
        if (was := old.take(Settling)) != new:
            old.undone += was + old.take(Opening)
        old.insert(new, after=e.GameEnded)
        for told in entries[first:place]:
            told.board = correction.board


def crown(correction: Told, earlier: Sequence[Told]) -> None:
    """New finalists and winners take the place of those that they outdate (14.5)."""
    for new in correction.take(Crowning):
        olds = ((told, old) for told in earlier[::-1] for old in told.events if outdates(new, old))
        told, old = next(olds, (correction, None))
        if old is None:
            told.events += (new,)
        else:
            told.undone += (old,) * (old != new)
            told.events = tuple(new if event is old else event for event in told.events)


def outdates(new: Event, old: Event) -> bool:
    if isinstance(new, e.FinalWon):
        return isinstance(old, e.FinalWon) and old.meeting == new.meeting
    return isinstance(old, e.FinalBegan if isinstance(new, e.FinalBegan) else e.Won | e.Shared)


def retell(game: Game, state: State) -> None:
    """Put the result as last corrected where the first was told."""
    told, result = game.entry, as_event(game.result)
    told.corrected = True
    at = next(
        at for at, one in enumerate(told.events) if isinstance(one, e.BoutEnded | e.GameEnded)
    )
    if (first := told.events[at]) != result:
        told.undone = (first, *told.undone)
    kept = e.MapKept(narrate(state, as_event(game.followed), {}))
    notes = [kept] * (bearing(game.followed) != bearing(game.result))
    told.events = (*told.events[:at], result, *notes, *told.events[at + 1 :])


def bearing(result: Result) -> object:
    """As much of a result as the map depends on. For scores, that is only who beat whom."""
    if not isinstance(result, ScoredGame):
        return result
    by_team = results.results(result)
    return {team: sum(other > own for other in by_team.values()) for team, own in by_team.items()}


def as_event(result: Result) -> Event:
    if isinstance(result, ScoredGame):
        return e.GameScored(result) if result.scores else e.GameVoided(result)
    return result


def reasons(state: State, events: Sequence[Event]) -> list[str]:
    """Why each game and each Final among these events was won, by the state that stands."""
    finals = {final.meeting: final for final in state.finals if final.winners}
    found = []
    for event in events:
        match event:
            case e.GameScored() | e.GameRescored():
                found.append(game_view.why(state, event.game))
            case e.FinalWon() if event.meeting in finals:
                found.append(final_view.why(state, finals[event.meeting]))
            case e.Won() | e.Shared() if 0 in finals:  # A single day's Final has no meeting.
                found.append(final_view.why(state, finals[0]))
    return [why for why in found if why]
