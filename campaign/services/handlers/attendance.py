"""Checking players in."""

from msgspec.structs import replace

from campaign.day.commands import CheckIn
from campaign.rules import events as e
from campaign.rules.refusal import Refusal
from campaign.services.handlers import roster, turnout
from campaign.services.handlers.change import Change


def check_in(change: Change, command: CheckIn) -> Change:
    """Players who are not named stay as they are, so two people can tick at two doors."""
    if not (command.present or command.absent or command.walk_ins):
        raise Refusal("Name at least one player who has come, or who has not.")
    ticked = []
    for id in (*command.present, *command.absent):
        person = roster.person(change, id)
        if id in command.present and id in command.absent:
            raise Refusal(f"{person.label} cannot be both present and absent.")
        if id in command.absent or not person.here:
            ticked.append(replace(person, presence="absent" if id in command.absent else "present"))
    change = roster.enrol(roster.updated(change, ticked), command.walk_ins, "present")
    here = sum(person.here for person in change.participants.people)
    return turnout.fit_games(change.tell(e.CheckedIn(here)), opening=False)


def clear_ticks(change: Change) -> Change:
    return change.with_people(replace(p, presence="absent") for p in change.participants.people)


def check_in_again(change: Change, meeting: int) -> Change:
    """A meeting that is reopened gets its own people back, and none who came for the next."""
    attended = change.campaign.players.filter(attendances__meeting__number=meeting)
    came = set(attended.values_list("number", flat=True))
    return change.with_people(
        replace(person, presence="present" if person.id in came else "absent")
        for person in change.participants.people
    )
