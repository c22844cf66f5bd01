"""Checking players in."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from campaign.day.commands import CheckIn, WalkIn
from campaign.day.namesakes import name_key
from campaign.models import Attendance
from campaign.rules import events as e
from campaign.rules.refusal import Refusal
from campaign.services.handlers import roster, turnout
from campaign.services.handlers.change import Change


def check_in(change: Change, command: CheckIn) -> Change:
    """Players who are not named stay as they are, so two people can tick at two doors."""
    if not (command.present or command.absent or command.walk_ins):
        raise Refusal("Name at least one player who has come, or who has not.")
    again, new = already_added(change, command.walk_ins)
    ticked = []
    for id in (*again, *command.present, *command.absent):
        person = roster.person(change, id)
        if id in command.present and id in command.absent:
            raise Refusal(f"{person.label} cannot be both present and absent.")
        if id in command.absent or not person.here:
            ticked.append(replace(person, presence="absent" if id in command.absent else "present"))
    change = roster.enrol(roster.updated(change, ticked), new, "present")
    here = sum(person.here for person in change.participants.people)
    return turnout.fit_games(change.tell(e.CheckedIn(here)), opening=False)


def already_added(change: Change, walk_ins: Sequence[WalkIn]) -> tuple[list[int], list[WalkIn]]:
    """The players that another desk has just made of these walk-ins, and the walk-ins left."""
    first, again, new = change.day.newcomers_from, [], []
    today = defaultdict[str, list[int]](list)
    for person in change.participants.people:
        if first and person.id >= first:
            today[name_key(person.name)].append(person.id)
    for one in walk_ins:
        if not one.namesake and (same := today[name_key(one.name)]):
            again.append(same.pop())
        else:
            new.append(one)
    return again, new


def clear_ticks(change: Change) -> Change:
    nobody = (replace(person, presence="absent") for person in change.participants.people)
    return change.with_people(nobody).with_day(newcomers_from=None)


def check_in_again(change: Change, meeting: int) -> Change:
    """A reopened meeting has its people as they were at its end, and none who came for the next."""
    came = Attendance.objects.filter(meeting__campaign=change.campaign, meeting__number=meeting)
    was = dict(came.values_list("player__number", "presence"))
    return change.with_people(
        replace(person, presence=was.get(person.id, "absent"))
        for person in change.participants.people
    )
