"""The log of a campaign, and the rows that are derived from it."""

from typing import Any

from django.db import models
from django.db.models import Aggregate, Count, Q, Sum
from django.utils import timezone

from campaign.models.campaigns import Campaign, Player
from campaign.models.meetings import Meeting

ENTRY_FORMAT = 2  # Raise it, and add a migration, when stored events or sheets would not decode.


class Entry(models.Model):
    """A command, what happened, and the state after it. Entries are only ever added.

    Following `parent` back from the newest gives the history that stands: a rewind's parent is
    its target. A correction adds the commands that it replays, all under its own version.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries", db_index=False)
    step = models.PositiveIntegerField()
    parent = models.PositiveIntegerField(null=True)
    version = models.PositiveIntegerField()
    by = models.CharField(max_length=16, help_text="A seat's name, “computer” or “clock”.")
    kind = models.CharField(max_length=20)
    command = models.TextField(blank=True, help_text="Kept only for commands that can be replayed.")
    seed = models.BigIntegerField(default=0)
    events = models.TextField()
    open_sheets = models.TextField(default="{}", help_text="Line-ups and clocks of games in hand.")
    closed_sheets = models.TextField(default="{}", help_text="Those of the games that it ended.")
    format = models.PositiveSmallIntegerField(default=ENTRY_FORMAT, help_text="Of events, sheets.")
    at = models.DateTimeField(default=timezone.now)
    clock = models.FloatField(default=0, help_text="The campaign clock, in seconds.")
    idempotency_key = models.CharField(max_length=255, null=True)  # noqa: DJ001 (nulls may repeat)
    fingerprint = models.CharField(max_length=64, blank=True)
    # Keep it last: SQLite reads through all of a large column to reach one that follows it.
    state = models.TextField()

    class Meta:
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["campaign", "step"], name="one_history"),
            models.UniqueConstraint(
                fields=["campaign", "idempotency_key", "by"], name="once_a_key"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.version}: {self.kind}"


class Unit(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="units", db_index=False)
    team = models.CharField(max_length=6)
    number = models.PositiveIntegerField()
    territory = models.CharField(max_length=80)
    strength = models.PositiveIntegerField()
    defending = models.BooleanField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "team", "number"], name="one_unit_a_number")
        ]

    def __str__(self) -> str:
        return f"{self.team} {self.number}"


class Holding(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="holdings", db_index=False)
    territory = models.CharField(max_length=80)
    team = models.CharField(max_length=6)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "territory"], name="one_owner")]

    def __str__(self) -> str:
        return f"{self.territory}: {self.team}"


class Bout(models.Model):
    """A bout whose result stands."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="bouts", db_index=False)
    number = models.PositiveIntegerField()
    round = models.PositiveIntegerField()
    territory = models.CharField(max_length=80)
    game = models.CharField(max_length=12)
    game_name = models.CharField(max_length=80)
    attacker = models.CharField(max_length=6)
    attacker_unit = models.PositiveIntegerField()
    attacker_strength = models.PositiveIntegerField()
    attacker_left = models.PositiveIntegerField()
    defender = models.CharField(max_length=6)
    defender_unit = models.PositiveIntegerField()
    defender_strength = models.PositiveIntegerField()
    defender_left = models.PositiveIntegerField()
    ending = models.CharField(max_length=20, blank=True)
    winner = models.CharField(max_length=6, blank=True)
    seconds = models.FloatField(default=0, help_text="How long its clock ran.")
    meeting = models.ForeignKey(Meeting, models.CASCADE, null=True, related_name="bouts")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="one_bout_a_number")
        ]

    def __str__(self) -> str:
        return f"Bout {self.number}"


class Appearance(models.Model):
    """One player in one game whose result stands."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="appearances", db_index=False)
    game = models.PositiveIntegerField(help_text="The bout's number.")
    team = models.CharField(max_length=6, help_text="The side that they played for.")
    won = models.BooleanField()
    survived = models.BooleanField(null=True, help_text="Unknown if no count or mark tells.")
    seconds = models.FloatField()
    meeting = models.ForeignKey(Meeting, models.CASCADE, null=True, related_name="appearances")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "game"], name="once_a_game")]

    def __str__(self) -> str:
        return f"{self.player} in game {self.game}"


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
