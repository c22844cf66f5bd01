"""Which commanders an event does credit to."""

from collections.abc import Mapping
from typing import NamedTuple

from campaign.rules import events as e
from campaign.rules.state import Event, State, bidi_isolated
from campaign.rules.words import listing


class Feat(NamedTuple):
    commanders: tuple[int, ...] = ()
    places: tuple[str, ...] = ()
    held: bool = False  # Or else taken.


def feat(event: Event) -> Feat:
    match event:
        case e.Moved():
            return Feat(event.commanders, event.took)
        case e.Taken() | e.Held():
            return Feat(event.commanders, (event.territory,), isinstance(event, e.Held))
        case e.BattleSettled(battle=battle):
            led = (id for f in battle.forces if f.team == event.team for id in f.commanders)
            return Feat(tuple(led), (event.territory,), battle.owner == event.team)
    return Feat()


def credit(state: State, event: Event, players: Mapping[int, str]) -> str | None:
    commanders, places, held = feat(event)
    names = {bidi_isolated(players[id]): id for id in commanders if id in players}
    if not (names and places):
        return None
    verb = ("hold" if held else "take") + "s" * (len(names) == 1)
    where = listing([bidi_isolated(state.board.names[place]) for place in places])
    return f"{listing([*names])} {verb} {where}."
