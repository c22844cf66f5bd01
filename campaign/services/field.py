"""At the field's edge: the clocks, and the line-up of the bout in hand."""

import msgspec

from campaign.day import lineups
from campaign.day.clocks import Clock
from campaign.day.commands import BoutClock, MarkPlayer, Pause, Resume, SwapPlayer
from campaign.day.lineups import Lineup
from campaign.rules import events as e
from campaign.rules.bouts import in_hand
from campaign.rules.refusal import Refusal
from campaign.rules.state import Bout, State
from campaign.rules.waiting import waiting_in_words
from campaign.services import automatic, mirror, roster
from campaign.services.context import CommandContext


def pause(context: CommandContext, _: Pause) -> None:
    if context.state.status != "playing":
        raise Refusal(waiting_in_words(context.state))
    if context.snapshot.day.paused:
        raise Refusal("The campaign is already paused.")
    context.change_day(
        paused=True, bout_clock=context.snapshot.day.bout_clock.run(False, context.time)
    )
    context.tell(e.Paused())


def resume(context: CommandContext, _: Resume) -> None:
    if not context.snapshot.day.paused:
        raise Refusal("The campaign is not paused.")
    context.change_day(paused=False)
    context.tell(e.Resumed())


def work_clock(context: CommandContext, command: BoutClock) -> None:
    bout, clock = in_hand(context.state, command.bout), context.snapshot.day.bout_clock
    if command.do in ("abort", "restart"):
        clock = Clock()
        context.change_day(lineup=lineups.unmarked(context.snapshot.day.lineup))
        context.tell(e.Aborted(territory=bout.territory))
    running = command.do in ("start", "restart")
    if running and clock == Clock():
        clock = Clock(-command.countdown)
    if running and context.snapshot.day.paused:  # Lunch is plainly over.
        resume(context, Resume())
    context.change_day(bout_clock=clock.run(running, context.time))


def mark(context: CommandContext, command: MarkPlayer) -> None:
    context.change_day(
        lineup=lineups.marked(lineup_for(context, command), command.place, command.mark)
    )


def swap(context: CommandContext, command: SwapPlayer) -> None:
    lineup, person = lineup_for(context, command), roster.person(context, command.player)
    if person.presence != "present":
        raise Refusal(f"{person.label} is not here to play. Mark them as back first.")
    context.change_day(lineup=lineups.swap(lineup, command.place, person.id))


def lineup_for(context: CommandContext, command: MarkPlayer | SwapPlayer) -> Lineup:
    in_hand(context.state, command.bout)
    if command.place >= len(context.snapshot.day.lineup):
        raise Refusal(f"The line-up has no place {command.place}.")
    return context.snapshot.day.lineup


def update_lineup(context: CommandContext, before: State) -> None:
    """Record the bout that ended, and call the players to the one that begins."""
    if fought := mirror.results(context.events):
        mirror.bout(context, fought[0], before.round)
    old, new = before.bout, context.state.bout
    if (old and old.id) != (new and new.id):
        context.change_day(bout_clock=Clock(), lineup=())
        if new:
            call(context, new, *earlier_call(context, new))
    elif (
        old
        and new
        and (old.game, old.attacker, old.defender) != (new.game, new.attacker, new.defender)
    ):
        call(context, new, context.snapshot.day.lineup, context.snapshot.day.bout_clock)
    elif new and context.roster_changed and context.snapshot.day.bout_clock == Clock():
        recall(context, new)


def earlier_call(context: CommandContext, bout: Bout) -> tuple[Lineup, Clock]:
    """A bout that a rewind reopened was already fought: by these players, for so long."""
    for row in context.snapshot.campaign.bouts.filter(number=bout.id):
        return msgspec.json.decode(row.lineup, type=Lineup), Clock(row.seconds)
    return (), Clock()


def call(context: CommandContext, bout: Bout, kept: Lineup, clock: Clock) -> None:
    sides = [side.team for side in (bout.attacker, bout.defender) for _ in range(side.strength)]
    fits = lineups.on_the_field(bout) and sides == [life.team for life in kept]
    context.change_day(lineup=kept if fits else pick(context, bout, kept), bout_clock=clock)


def recall(context: CommandContext, bout: Bout) -> None:
    """Follow a change of roster, unless the marks show that the bout is under way."""
    lineup = context.snapshot.day.lineup
    if lineup == lineups.unmarked(lineup):
        context.change_day(lineup=pick(context, bout, lineup))


def pick(context: CommandContext, bout: Bout, kept: Lineup) -> Lineup:
    out = [team.color for team in context.state.teams.values() if team.out]
    return (
        ()
        if automatic.unrefereed(context.snapshot)
        else lineups.line_up(bout, context.snapshot.participants.people, out, kept)
    )
