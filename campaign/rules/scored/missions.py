"""Section 15: which mission each continent holds, and which one each game plays.

The deck is kept in the order of waiting: a mission that is played goes to its end.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from msgspec.structs import replace

from campaign.rules import events as e
from campaign.rules.refusal import Refusal
from campaign.rules.state import Card, ScoredGame, State


def with_deck(state: State, cards: Sequence[Card], chance: Random) -> State:
    """Shuffle these missions in and drop all others. Those that stay keep their places."""
    new, old = {card.name: card for card in cards}, {card.name for card in state.deck}
    added = [card for card in cards if card.name not in old]
    kept = (replace(new[card.name], played=card.played) for card in state.deck if card.name in new)
    held = {continent: name for continent, name in state.missions.items() if name in new}
    state = replace(state, deck=(*chance.sample(added, len(added)), *kept), missions=held)
    return draw(state, [continent for continent in state.board.members if continent not in held])


def is_deck(state: State, cards: Sequence[Card]) -> bool:
    return {(c.name, c.counts) for c in state.deck} == {(c.name, c.counts) for c in cards}


def change_deck(state: State, cards: Sequence[Card], chance: Random) -> State:
    """Games that have not started follow the new deck. One that was made plain stays so."""
    was_plain, names = not state.deck, {card.name for card in cards}
    state = with_deck(state, cards, chance)
    if state.phase != "scores" or state.final:
        return state
    waiting = [g for g in state.games if g.scores is None and g.id not in state.turnout.started]
    kept = [playing(state, game, game.mission) for game in waiting if game.mission in names]
    lost = [g for g in waiting if g.mission not in names and (g.mission or was_plain)]
    lost = [playing(state, game, None) for game in lost]
    return assign(state.with_games(*kept, *lost), lost)


def draw(state: State, continents: Iterable[str]) -> State:
    """Each of these continents takes another mission, and the least common among those unplayed."""
    if not (deck := state.deck):
        return state
    if all(card.played for card in deck):
        deck = tuple(replace(card, played=False) for card in deck)
    held, unplayed = dict(state.missions), [card.name for card in deck if not card.played]
    for continent in continents:
        was = held.pop(continent, None)
        copies = Counter(held.values())
        held[continent] = min(unplayed, key=lambda name: (name == was, copies[name]))
    return replace(state, deck=deck, missions={c: held[c] for c in state.board.members})


def held_in(state: State, territory: str) -> str | None:
    return state.missions.get(state.board.continent_of[territory].id)


def assign(state: State, games: Sequence[ScoredGame]) -> State:
    """Give these games their missions, once they have their main battles."""
    if not state.deck:
        return state
    with_main = (playing(state, game, held_in(state, game.main)) for game in games if game.main)
    without = [replace(game, mission=None) for game in games if not game.main]
    state = state.with_games(*with_main, *without)
    for game in without:
        in_use = Counter(other.mission for other in state.games)
        waiting = min(state.deck, key=lambda card: in_use[card.name])
        state = state.with_games(playing(state, game, waiting.name))
    return state


def playing(state: State, game: ScoredGame, mission: str | None) -> ScoredGame:
    if mission is None:
        return replace(game, mission=None, counts="per_player")
    for card in state.deck:
        if card.name == mission:
            return replace(game, mission=card.name, counts=card.counts)
    raise Refusal(f"This campaign’s deck has no mission “{mission}”.")


def pick(state: State, game: ScoredGame, mission: str | None) -> State:
    if state.final:
        raise Refusal("The games of the Final’s round are plain, with no mission.")
    state = state.with_games(playing(state, game, mission))
    return state.tell(e.MissionPicked(game.field, mission or "a plain game"))


def after_round(state: State) -> State:
    """A void game was not played, so its mission goes on waiting."""
    played = [game.mission for game in state.games if game.scores and game.mission]
    waiting = [card for card in state.deck if card.name not in played]
    cards = {card.name: replace(card, played=True) for card in state.deck if card.name in played}
    last = (cards[name] for name in dict.fromkeys(played) if name in cards)
    emptied = [continent for continent, name in state.missions.items() if name in played]
    return draw(replace(state, deck=(*waiting, *last)), emptied)
