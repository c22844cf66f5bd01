"""Who has which part today. Every unit has a commander, ghosts too, so none of it is a secret."""

from typing import get_args

from msgspec import Struct

from campaign.day.people import Honour
from campaign.reading.snapshot import Snapshot
from campaign.rules.credits import credit
from campaign.rules.events import BattleSettled
from campaign.rules.terms import Color


class Parts(Struct, frozen=True):
    commanders: dict[Color, dict[int, int]]  # Players' ids, by team and by unit's number.
    planners: dict[Color, int]  # Whose turn it is to plan, where the teams have no phones.
    credits: dict[str, str]  # “Ruby takes Italia.”, by the territories of the last scored round.
    birthdays: list[int]
    honours: dict[Honour, int | None]  # The referee's awards; told to the officials.


def see_parts(snapshot: Snapshot, official: bool) -> Parts:
    state, participants = snapshot.state, snapshot.participants
    commanders: dict[Color, dict[int, int]] = {team: {} for team in state.teams}
    for _, unit in sorted(state.units.items()):
        if commander := state.duties.commanders.get(unit.id):
            commanders[unit.team][unit.number] = commander
    battles = state.settled.battles if state.settled else ()
    settled = (BattleSettled(one.winner, one.territory, one) for one in battles if one.winner)
    return Parts(
        commanders,
        dict(state.duties.planners),
        {e.territory: said for e in settled if (said := credit(state, e, participants.names))},
        birthdays(snapshot),
        dict.fromkeys(get_args(Honour)) | honours(snapshot) if official else {},
    )


def birthdays(snapshot: Snapshot) -> list[int]:
    people = map(snapshot.participants.find, snapshot.day.birthdays)
    return sorted({person.id for person in people if person and not person.erased})


def honours(snapshot: Snapshot) -> dict[Honour, int]:
    given = {title: snapshot.participants.find(id) for title, id in snapshot.day.honours.items()}
    return {title: person.id for title, person in given.items() if person}
