"""At the field's edge: the break, and the clock and line-up of a bout or a scored game."""

from dataclasses import replace

from campaign.day import lineups, substitutes
from campaign.day.clocks import Clock
from campaign.day.commands import BoutClock, KeepLineup, MarkPlayer, Pause, Resume, SwapPlayer
from campaign.day.game_sheets import length
from campaign.day.lineups import Lineup
from campaign.rules import events as e
from campaign.rules.classic.bouts import in_hand
from campaign.rules.commands import PickGame, Throw
from campaign.rules.refusal import Refusal
from campaign.rules.scored import scores
from campaign.rules.state import Bout, ScoredGame, State
from campaign.rules.waiting import waiting_in_words
from campaign.services import uptime
from campaign.services.handlers import roster
from campaign.services.handlers.change import Change
from campaign.tabletop.bouts import check_result_is_kept

LONGEST_DELAY = 86_400  # Seconds by which a tap can be dated back.


def pause(change: Change, _: Pause) -> Change:
    if change.state.status != "playing":
        raise Refusal(waiting_in_words(change.state))
    if change.day.paused:
        raise Refusal("The campaign is already paused.")
    return replace(change, day=change.day.with_break(change.time)).tell(e.Paused())


def resume(change: Change, _: Resume) -> Change:
    if not change.day.paused:
        raise Refusal("The campaign is not paused.")
    return replace(change, day=change.day.after_break(change.time)).tell(e.Resumed())


def change_game(change: Change, command: PickGame | Throw) -> Change:
    check_result_is_kept(change.state, command)
    return change.play(command)


def called(state: State, id: int) -> Bout | ScoredGame:
    return in_hand(state, id) if state.rules.format.head_counts else scores.awaited(state, id)


def ready(state: State, id: int) -> Bout | ScoredGame:
    """The game, if it can be played now."""
    game = called(state, id)
    if state.phase == "planning":
        raise Refusal("The teams are still planning. End the plans first.")
    if isinstance(game, ScoredGame) and game.dice:
        raise Refusal("Dice throw the scores of this game.")
    return game


def control_clock(change: Change, command: BoutClock) -> Change:
    game, running = ready(change.state, command.bout), command.do in ("start", "restart")
    # The referee has taken this clock over, so ending the break must not restart it.
    change = change.with_day(held=tuple(id for id in change.day.held if id != game.id))
    if command.do in ("abort", "restart"):
        change = abort(change, game)
    if running and change.day.paused:  # Starting a game ends the break.
        change = resume(change, Resume())
    if running and isinstance(game, ScoredGame):
        check_free(change, game)
    clock = change.day.sheets[game.id].clock
    if clock == Clock() and command.do != "pause":  # It is played afresh, as after a rewind.
        change = replace(change, scorecards={game.id: {}})
    if running and clock == Clock():
        clock = Clock(-command.countdown)
    delay = min(max(uptime.time_of_day() - command.at, 0), LONGEST_DELAY) if command.at else 0
    return change.with_sheet(game.id, clock=clock.run(running, round(change.field_time - delay, 3)))


def abort(change: Change, game: Bout | ScoredGame) -> Change:
    lineup = lineups.unmarked(change.day.sheets[game.id].lineup)
    change = change.with_sheet(game.id, lineup=lineup, clock=Clock(), tags={}, holds=(), kept=False)
    aborted = e.Aborted(game.territory) if isinstance(game, Bout) else e.GameAborted(game.field)
    return change.tell(aborted)


def check_free(change: Change, game: ScoredGame) -> None:
    """A later heat's game can start early, but not while its field or a player is in use."""
    sheets = change.day.sheets
    own = {life.player for life in sheets[game.id].lineup} - {None}
    for other in change.state.games:
        if other.id == game.id or not (sheet := sheets.get(other.id)):
            continue
        limit = length(change.state, other) or float("inf")
        running = sheet.clock.since is not None and sheet.clock.read(change.field_time) < limit
        if running and other.field == game.field:
            raise Refusal(f"Another game is still running on field {other.field}.")
        if running and own & {life.player for life in sheet.lineup}:
            raise Refusal(f"Some of these players are still playing on field {other.field}.")


def keep_lineup(change: Change, command: KeepLineup) -> Change:
    return change.with_sheet(ready(change.state, command.bout).id, kept=True)


def mark(change: Change, command: MarkPlayer) -> Change:
    """Only a bout has marks, as nobody stays tagged out of a scored game."""
    lineup = lineup_with(change, in_hand(change.state, command.bout), command.place)
    marked = lineups.marked(lineup, command.place, command.mark)
    return change.with_sheet(command.bout, lineup=marked)


def swap(change: Change, command: SwapPlayer) -> Change:
    """A player who is called to another field at the same time trades places."""
    game, person = called(change.state, command.bout), roster.person(change, command.player)
    lineup, sheets = lineup_with(change, game, command.place), change.day.sheets
    leaving = lineup[command.place]
    if reason := substitutes.barred(change.state, sheets, game, leaving.team).get(person.id):
        raise Refusal(f"{person.label} {reason}.")
    if person.presence != "present":
        raise Refusal(f"{person.label} is not here to play. Mark them as back first.")
    for other in substitutes.alongside(change.state, sheets, game):
        traded = lineups.substituted(sheets[other.id].lineup, person.id, leaving)
        change = change.with_sheet(other.id, lineup=traded)
    return change.with_sheet(game.id, lineup=lineups.swap(lineup, command.place, person))


def lineup_with(change: Change, game: Bout | ScoredGame, place: int) -> Lineup:
    if place >= len(lineup := change.day.lineup(game)):
        raise Refusal(f"The line-up has no place {place}.")
    return lineup
