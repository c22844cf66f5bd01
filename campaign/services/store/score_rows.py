"""Storing players' own scores, and the names and vests by which an arena knows them."""

from collections.abc import Mapping

from campaign.day.namesakes import name_key
from campaign.day.personal_scores import Alias
from campaign.models import Campaign, Player, Scorecard


def store(campaign: Campaign, cards: Mapping[int, Mapping[int, int]]) -> None:
    """An empty card takes away the one that its game had."""
    if cards:
        campaign.scorecards.filter(game__in=cards).delete()
        Scorecard.objects.bulk_create(
            Scorecard(campaign=campaign, game=game, scores=scores)
            for game, scores in cards.items()
            if scores
        )


def remember(campaign: Campaign, aliases: Mapping[int, Alias]) -> None:
    """A name or a vest is one player's, so whoever had it before loses it."""
    if not aliases:
        return
    for column, given in (
        ("arena_name", {id: alias.name for id, alias in aliases.items() if alias.name}),
        ("vest", {id: alias.vest for id, alias in aliases.items() if alias.vest}),
    ):
        taken, changed = {*map(name_key, given.values())}, []
        for player in campaign.players.all():
            was = getattr(player, column)
            if was != (now := given.get(player.number, "" if name_key(was) in taken else was)):
                setattr(player, column, now)
                changed.append(player)
        Player.objects.bulk_update(changed, [column])
