"""Checking players in, and recording who came to each meeting."""

from campaign.day.commands import CheckIn
from campaign.models import Attendance
from campaign.rules import events as e
from campaign.rules.refusal import Refusal
from campaign.services.handlers import roster
from campaign.services.handlers.context import CommandContext


def check_in(context: CommandContext, command: CheckIn) -> None:
    """Players who are not named stay as they are, so two people can tick at two doors."""
    if not (command.present or command.absent or command.walk_ins):
        raise Refusal("Name at least one player who has come, or who has not.")
    for id in (*command.present, *command.absent):
        person = roster.person(context, id)
        if id in command.present and id in command.absent:
            raise Refusal(f"{person.label} cannot be both present and absent.")
    players = context.snapshot.campaign.players
    players.filter(number__in=command.present).exclude(presence="resting").update(
        presence="present"
    )
    players.filter(number__in=command.absent).update(presence="absent")
    roster.changed(context)
    roster.enrol(context, command.walk_ins, "present")
    context.tell(e.CheckedIn(sum(person.here for person in context.snapshot.participants.people)))


def clear_ticks(context: CommandContext) -> None:
    context.snapshot.campaign.players.update(presence="absent")
    roster.changed(context)


def check_in_again(context: CommandContext, meeting: int) -> None:
    """A meeting that is reopened gets its own people back, and none who came for the next."""
    players = context.snapshot.campaign.players
    players.update(presence="absent")
    players.filter(attendances__meeting__number=meeting).update(presence="present")
    roster.changed(context)


def record(context: CommandContext) -> None:
    """Whoever is here during a meeting attends it. An untick undoes that, unless they played."""
    season, campaign = context.snapshot.day.season, context.snapshot.campaign
    if not (season and season.open and context.roster_changed):
        return
    meeting = campaign.meetings.get(number=season.held)
    unticked = meeting.attendances.filter(player__presence="absent")
    unticked.exclude(player__appearances__meeting=meeting).delete()
    here = campaign.players.filter(presence__in=("present", "resting"))
    Attendance.objects.bulk_create(
        [Attendance(meeting=meeting, player=player) for player in here], ignore_conflicts=True
    )
