"""Changing the deck. Like the rosters it stays outside the log, so no rewind undoes a change."""

from campaign.day.missions.mission import SetMissions, by_name, cards, check_deck
from campaign.reading.snapshot import Snapshot
from campaign.rules import events as e
from campaign.rules.refusal import Refusal
from campaign.rules.scored import missions
from campaign.rules.state import State
from campaign.services.dice import chance_for
from campaign.services.handlers.change import Change


def set_missions(change: Change, command: SetMissions) -> Change:
    """A game that is under way must be scored as it was briefed."""
    check_deck(command.missions, change.state.rules)
    old, new = change.participants.missions, by_name(command.missions)
    for game in change.state.games:
        if game.id in change.day.under_way and (was := old.get(game.mission or "")):
            now = new.get(was.name)
            if not now or (now.tool, now.counts) != (was.tool, was.counts):
                raise Refusal(f"“{was.name}” is being played. Make this change after that game.")
    return change.with_participants(missions=new).tell(e.DeckChanged())


def with_deck(snapshot: Snapshot, state: State) -> State:
    """Tell the rules of the deck, if it has changed or a rewind has brought back an older one."""
    deck = cards(snapshot.participants.missions.values())
    if missions.is_deck(state, deck):
        return state
    chance = chance_for("deck", snapshot.campaign.name, snapshot.version)
    return missions.change_deck(state, deck, chance)
