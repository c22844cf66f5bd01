"""The bouts and scored games whose results stand, and who played in them."""

from typing import Any

from django.db import models
from django.db.models import Aggregate, Count, Q, Sum

from campaign.models.campaigns import Campaign, Player
from campaign.models.meetings import Meeting


class Game(models.Model):
    """A void game has no row. Like its sides and appearances, it is derived from the log."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="games", db_index=False)
    number = models.PositiveIntegerField(help_text="Its id in the API.")
    round = models.PositiveIntegerField()
    kind = models.CharField(max_length=12, help_text="How it was settled, such as “dice”.")
    name = models.CharField(max_length=80, blank=True)
    territory = models.CharField(max_length=80, blank=True)
    ending = models.CharField(max_length=20, blank=True)
    seconds = models.FloatField(default=0, help_text="How long its clock ran.")
    meeting = models.ForeignKey(Meeting, models.CASCADE, null=True, related_name="games")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="one_game_a_number")
        ]

    def __str__(self) -> str:
        return f"Game {self.number}"


class Side(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="sides", db_index=False)
    place = models.PositiveSmallIntegerField(help_text="A bout's attacker is 0.")
    team = models.CharField(max_length=6)
    players = models.PositiveIntegerField()
    won = models.BooleanField()
    unit = models.PositiveIntegerField(null=True)
    left = models.PositiveIntegerField(null=True)
    score = models.IntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "place"], name="one_side_a_place")]

    def __str__(self) -> str:
        return f"{self.team} in {self.game}"


class Appearance(models.Model):
    """One player in one game. It repeats `won` and `seconds`, so that a tally needs no join."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="appearances", db_index=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="appearances")
    team = models.CharField(max_length=6, help_text="The side that they played for.")
    own_team = models.CharField(max_length=6, help_text="The team that they were in at the time.")
    won = models.BooleanField()
    survived = models.BooleanField(null=True, help_text="Unknown if no count or mark tells.")
    seconds = models.FloatField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "game"], name="once_a_game")]

    def __str__(self) -> str:
        return f"{self.player} in {self.game}"


def tally(path: str = "") -> dict[str, Aggregate]:
    """What a set of appearances adds up to. `path` leads to them from the model in hand."""

    def count(**which: bool) -> Count:
        return Count(f"{path}id", filter=Q(**{path + name: is_ for name, is_ in which.items()}))

    return {
        "bouts": count(),
        "wins": count(won=True),
        "survivals": count(survived=True),
        "unrecorded": count(survived__isnull=True),
        "seconds": Sum(f"{path}seconds", default=0.0),
    }


def with_records(players: models.QuerySet[Player]) -> list[Any]:
    """The players, each with the tally of their appearances."""
    return list(players.annotate(**tally("appearances__")))
