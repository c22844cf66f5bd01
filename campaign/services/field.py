"""At the field's edge: the clocks, and the line-up of the bout in hand."""

import msgspec

from campaign.day import lineups
from campaign.day.clocks import Clock
from campaign.day.commands import BoutClock, MarkPlayer, Pause, Resume, SwapPlayer
from campaign.day.lineups import Lineup
from campaign.rules.bouts import in_hand
from campaign.rules.refusal import Refusal
from campaign.rules.state import Bout, Event, State
from campaign.rules.waiting import waiting_in_words
from campaign.services import automatic, mirror, roster
from campaign.services.act import Act


def pause(act: Act, _: Pause) -> None:
    if act.state.status != "playing":
        raise Refusal(waiting_in_words(act.state))
    if act.now.day.paused:
        raise Refusal("The campaign is already paused.")
    act.change_day(paused=True, bout_clock=act.now.day.bout_clock.run(False, act.time))
    act.tell(Event("paused"))


def resume(act: Act, _: Resume) -> None:
    if not act.now.day.paused:
        raise Refusal("The campaign is not paused.")
    act.change_day(paused=False)
    act.tell(Event("resumed"))


def work_clock(act: Act, command: BoutClock) -> None:
    bout, clock = in_hand(act.state, command.bout), act.now.day.bout_clock
    if command.do in ("abort", "restart"):
        clock = Clock()
        act.change_day(lineup=lineups.unmarked(act.now.day.lineup))
        act.tell(Event("aborted", territory=bout.territory))
    running = command.do in ("start", "restart")
    if running and clock == Clock():
        clock = Clock(-command.countdown)
    if running and act.now.day.paused:  # Lunch is plainly over.
        resume(act, Resume())
    act.change_day(bout_clock=clock.run(running, act.time))


def mark(act: Act, command: MarkPlayer) -> None:
    act.change_day(lineup=lineups.marked(lineup_for(act, command), command.place, command.mark))


def swap(act: Act, command: SwapPlayer) -> None:
    lineup, person = lineup_for(act, command), roster.person(act, command.player)
    if person.presence != "present":
        raise Refusal(f"{person.label} is not here to play. Mark them as back first.")
    act.change_day(lineup=lineups.swap(lineup, command.place, person.id))


def lineup_for(act: Act, command: MarkPlayer | SwapPlayer) -> Lineup:
    in_hand(act.state, command.bout)
    if command.place >= len(act.now.day.lineup):
        raise Refusal(f"The line-up has no place {command.place}.")
    return act.now.day.lineup


def follow(act: Act, before: State) -> None:
    """Record the bout that ended, and call the players to the one that begins."""
    if fought := mirror.results(act.events):
        mirror.bout(act, fought[0], before.round)
    old, new = before.bout, act.state.bout
    if (old and old.id) != (new and new.id):
        act.change_day(bout_clock=Clock(), lineup=())
        if new:
            call(act, new, *earlier_call(act, new))
    elif (
        old
        and new
        and (old.game, old.attacker, old.defender) != (new.game, new.attacker, new.defender)
    ):
        call(act, new, act.now.day.lineup, act.now.day.bout_clock)
    elif new and act.roster_changed and act.now.day.bout_clock == Clock():
        recall(act, new)


def earlier_call(act: Act, bout: Bout) -> tuple[Lineup, Clock]:
    """A bout that a rewind reopened was already fought: by these players, for so long."""
    for row in act.now.campaign.bouts.filter(number=bout.id):
        return msgspec.json.decode(row.lineup, type=Lineup), Clock(row.seconds)
    return (), Clock()


def call(act: Act, bout: Bout, kept: Lineup, clock: Clock) -> None:
    sides = [side.team for side in (bout.attacker, bout.defender) for _ in range(side.strength)]
    fits = lineups.on_the_field(bout) and sides == [life.team for life in kept]
    act.change_day(lineup=kept if fits else pick(act, bout, kept), bout_clock=clock)


def recall(act: Act, bout: Bout) -> None:
    """Follow a change of roster, unless the marks show that the bout is under way."""
    lineup = act.now.day.lineup
    if lineup == lineups.unmarked(lineup):
        act.change_day(lineup=pick(act, bout, lineup))


def pick(act: Act, bout: Bout, kept: Lineup) -> Lineup:
    out = [team.color for team in act.state.teams.values() if team.out]
    return (
        ()
        if automatic.unrefereed(act.now)
        else lineups.line_up(bout, act.now.company.people, out, kept)
    )
