"""Reading players' own scores, and how an arena knows each player."""

from collections import defaultdict

from campaign.day.personal_scores import Alias
from campaign.models import Appearance, Player, Scorecard


def stored(campaign: str) -> dict[int, dict[int, int]]:
    """Every scorecard by its game, whether or not that game stands."""
    cards = Scorecard.objects.filter(campaign=campaign).order_by("game")
    return {
        game: {int(player): score for player, score in scores.items()}
        for game, scores in cards.values_list("game", "scores")
    }


def by_player(campaign: str) -> dict[int, dict[int, int]]:
    """Each player's scores by game, in the games that stand and that they played in."""
    if not (cards := stored(campaign)):
        return {}
    doubles = Player.objects.filter(campaign=campaign, merged_into__isnull=False)
    merged = dict(doubles.values_list("number", "merged_into"))
    appearances = Appearance.objects.filter(game__campaign=campaign, game__number__in=cards)
    played = {*appearances.values_list("player__number", "game__number")}
    found = defaultdict[int, dict[int, int]](dict)
    for game, scores in cards.items():
        for number, score in scores.items():
            if (player := merged.get(number) or number, game) in played:
                found[player][game] = score
    return dict(found)


def aliases(campaign: str) -> dict[int, Alias]:
    """A member is also known by the name that they last had in another campaign."""
    players = Player.objects.filter(campaign=campaign)
    elsewhere = Player.objects.filter(member__in=players.values("member")).exclude(arena_name="")
    as_member = dict(elsewhere.order_by("pk").values_list("member", "arena_name"))
    found: dict[int, Alias] = {}
    for player in sorted(players, key=lambda player: player.merged_into is not None):
        own = found.get(id := player.merged_into or player.number, Alias("", ""))
        name = own.name or player.arena_name or as_member.get(player.member_id or "", "")
        found[id] = Alias(name, own.vest or player.vest)
    return found
