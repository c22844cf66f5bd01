"""How well people have played, as far as the records tell. It evens teams, and is never shown."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from statistics import fmean

from campaign.models import Player
from campaign.reading import members, personal_scores, standings, tallies
from campaign.reading.tallies import Shared, Stamp

EVEN_GAMES = 4  # Everybody starts with so many average games, so that one win proves little.


def of_members(owner: int | None) -> dict[str, float]:
    """From 0 to 1: the share of games won, and of players outscored where scores were kept."""
    games, merit = defaultdict[str, float](float), defaultdict[str, float](float)
    for campaign in standings.recorded(owner):
        for id, tally in tallies.by_member(campaign.stamp, campaign.shared).items():
            games[id] += tally.games
            merit[id] += tally.wins
        for id, shares in outscored(campaign.stamp, campaign.shared).items():
            games[id] += len(shares)
            merit[id] += sum(shares)
    return {id: (merit[id] + EVEN_GAMES / 2) / (n + EVEN_GAMES) for id, n in games.items() if n}


@lru_cache(maxsize=tallies.TALLIES_KEPT)
def outscored(campaign: Stamp, shared: Shared) -> dict[str, list[float]]:
    """For each of a member's personal scores, the share of that game's others that it beat."""
    cards, found = by_game(personal_scores.by_player(campaign.id)), defaultdict(list)
    member = member_ids(campaign.id)
    for card in (card for game, card in cards.items() if game not in shared.games):
        for player in card.keys() & member.keys() if len(card) > 1 else ():
            own, others = card[player], (n for id, n in card.items() if id != player)
            found[member[player]].append(fmean((own > n) + (own == n) / 2 for n in others))
    return dict(found)


def by_game(scores: Mapping[int, Mapping[int, int]]) -> dict[int, dict[int, int]]:
    cards = defaultdict[int, dict[int, int]](dict)
    for player, theirs in scores.items():
        for game, score in theirs.items():
            cards[game][player] = score
    return dict(cards)


def member_ids(campaign: str) -> dict[int, str]:
    rows = Player.objects.filter(campaign=campaign).values_list("number", "member")
    return {number: member for number, member in rows if member}


def of_players(owner: int | None, campaign: str) -> dict[int, float]:
    skills = of_members(owner)
    return {id: skills[member] for id, member in member_ids(campaign).items() if member in skills}


def of_names(owner: int | None, names: Iterable[str]) -> list[float | None]:
    """A name that no member has, or that several have, has no record."""
    skills, known = of_members(owner), members.directory(owner)
    return [skills.get(min(ids)) if len(ids) == 1 else None for ids in map(known.called, names)]
