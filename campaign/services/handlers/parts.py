"""A part for every player: duties in turn, a birthday, and the referee's awards."""

from msgspec.structs import replace

from campaign.day import duties
from campaign.day.commands import GiveAward, MarkBirthday
from campaign.day.missions.briefing import roles
from campaign.services.handlers import roster
from campaign.services.handlers.change import Change


def share_out(change: Change) -> Change:
    """It follows every command, and changes nothing while every duty has somebody to do it."""
    state, participants = change.state, change.participants
    now = duties.appointed(state, participants.people, participants.computers, change.day.birthdays)
    for id, sheet in change.closed_sheets.items():
        now = replace(now, roles=duties.served(now.roles, (h.player for h in sheet.roles), id))
    return with_roles(change if now == state.duties else change.adopt(replace(state, duties=now)))


def with_roles(change: Change) -> Change:
    """A role in one of the round's games counts as a turn when its later games are cast."""
    record, deck = change.state.duties.roles, change.participants.missions
    for game in change.state.games:
        if sheet := change.day.sheets.get(game.id):
            mission = deck.get(game.mission or "")
            wanted = roles(mission, game) if mission else []
            holders = duties.cast(sheet, wanted, record, change.day.birthdays)
            record = duties.served(record, (holder.player for holder in holders), game.id)
            change = change if holders == sheet.roles else change.with_sheet(game.id, roles=holders)
    return change


def mark_birthday(change: Change, command: MarkBirthday) -> Change:
    person, find = roster.person(change, command.player), change.participants.find
    others = [id for id in change.day.birthdays if find(id) != person]
    return change.with_day(birthdays=(*others, *[person.id] * command.birthday))


def give_award(change: Change, command: GiveAward) -> Change:
    honours = {title: id for title, id in change.day.honours.items() if title != command.title}
    if command.player is not None:
        honours[command.title] = roster.person(change, command.player).id
    return change.with_day(honours=honours)
