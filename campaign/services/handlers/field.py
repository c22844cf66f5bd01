"""At the field's edge: the break, and the clock and line-up of the bout in hand."""

from msgspec.structs import replace

from campaign.day import lineups
from campaign.day.clocks import Clock
from campaign.day.commands import BoutClock, MarkPlayer, Pause, Resume, SwapPlayer
from campaign.day.game_sheets import GameSheet
from campaign.day.lineups import Lineup
from campaign.play.correction import ended
from campaign.rules import events as e
from campaign.rules.classic.bouts import in_hand
from campaign.rules.refusal import Refusal
from campaign.rules.scored import scores
from campaign.rules.state import Bout, Event
from campaign.rules.waiting import waiting_in_words
from campaign.services import automatic, uptime
from campaign.services.handlers import roster, scored_games
from campaign.services.handlers.context import CommandContext

LONGEST_DELAY = 86_400  # Seconds by which a tap can be dated back.


def pause(context: CommandContext, _: Pause) -> None:
    if context.state.status != "playing":
        raise Refusal(waiting_in_words(context.state))
    if context.snapshot.day.paused:
        raise Refusal("The campaign is already paused.")
    context.snapshot.day = context.snapshot.day.with_games_stopped(context.time)
    context.change_day(paused=True)
    context.tell(e.Paused())


def resume(context: CommandContext, _: Resume) -> None:
    if not context.snapshot.day.paused:
        raise Refusal("The campaign is not paused.")
    context.change_day(paused=False)
    context.tell(e.Resumed())


def control_clock(context: CommandContext, command: BoutClock) -> None:
    if context.state.rules.scored:
        game = scored_games.ready(context.state, command.bout)
        aborted: Event = e.GameAborted(game.field)
        if command.do in ("start", "restart"):
            scored_games.check_free(context, game)
    else:
        aborted = e.Aborted(in_hand(context.state, command.bout).territory)
    if command.do in ("abort", "restart"):
        lineup = lineups.unmarked(context.snapshot.day.sheets[command.bout].lineup)
        context.change_sheet(command.bout, lineup=lineup, clock=Clock(), tags={})
        context.tell(aborted)
    clock = context.snapshot.day.sheets[command.bout].clock
    running = command.do in ("start", "restart")
    if running and clock == Clock():
        clock = Clock(-command.countdown)
    if running and context.snapshot.day.paused:  # Starting a bout ends the break.
        resume(context, Resume())
    delay = min(max(uptime.time_of_day() - command.at, 0), LONGEST_DELAY) if command.at else 0
    tapped = round(context.field_time - delay, 3)
    context.change_sheet(command.bout, clock=clock.run(running, tapped))


def mark(context: CommandContext, command: MarkPlayer) -> None:
    lineup = lineups.marked(lineup_for(context, command), command.place, command.mark)
    context.change_sheet(command.bout, lineup=lineup)


def swap(context: CommandContext, command: SwapPlayer) -> None:
    lineup, person = lineup_for(context, command), roster.person(context, command.player)
    if person.presence != "present":
        raise Refusal(f"{person.label} is not here to play. Mark them as back first.")
    if context.state.rules.scored:
        scored_games.swap(context, command.bout, command.place, person)
    else:
        context.change_sheet(command.bout, lineup=lineups.swap(lineup, command.place, person.id))


def lineup_for(context: CommandContext, command: MarkPlayer | SwapPlayer) -> Lineup:
    state, day = context.state, context.snapshot.day
    if state.rules.scored and isinstance(command, SwapPlayer):  # Nobody stays tagged out there.
        lineup = day.sheets[scores.awaited(state, command.bout).id].lineup
    else:
        lineup = day.lineup(in_hand(state, command.bout))
    if command.place >= len(lineup):
        raise Refusal(f"The line-up has no place {command.place}.")
    return lineup


def update_sheets(context: CommandContext) -> None:
    """Close the sheet of a bout that ended, and keep one open for the bout in hand."""
    day, bout = context.snapshot.day, context.state.bout
    if fought := ended(context.events):
        sheet = replace(day.sheets[fought.id], lineup=day.lineup(fought))
        context.closed_sheets = {fought.id: sheet.closed(context.field_time, fought.seconds)}
    if bout:
        sheet = day.sheets.get(bout.id, GameSheet(context.state.round))
        context.change_day(sheets={bout.id: sheet})
        context.change_sheet(bout.id, lineup=current_lineup(context, bout, sheet))
    elif day.sheets:
        context.change_day(sheets={})


def current_lineup(context: CommandContext, bout: Bout, sheet: GameSheet) -> Lineup:
    """The line-up follows the roster until the bout is under way, and the strengths always."""
    lineup, people = sheet.lineup, context.snapshot.participants.people
    if not lineups.on_the_field(bout):  # It is kept, in case the game was picked by mistake.
        return lineup
    away = {p.id for p in people if p.presence != "present"} & {life.player for life in lineup}
    if lineups.fits(lineup, bout) and (sheet.under_way or not (context.roster_changed or away)):
        return lineup
    if automatic.unrefereed(context.snapshot):
        return ()
    out = [team.color for team in context.state.teams.values() if team.out]
    fresh = lineups.line_up(bout, people, out, lineup)
    return lineups.resized(lineup, fresh) if sheet.under_way else fresh
