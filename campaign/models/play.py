"""The log of a campaign, and the rows that are derived from it."""

from django.db import models
from django.utils import timezone

from campaign.models.campaigns import Campaign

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
    # Keep it last: SQLite reads through all of a large column to reach one that follows it.
    state = models.TextField()

    class Meta:
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["campaign", "step"], name="one_history"),
        ]

    def __str__(self) -> str:
        return f"{self.version}: {self.kind}"


class Receipt(models.Model):
    """An idempotency key that was used. It outlasts the log, which a new plan begins afresh."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="receipts", db_index=False)
    by = models.CharField(max_length=16)
    key = models.CharField(max_length=255)
    kind = models.CharField(max_length=20)
    fingerprint = models.CharField(max_length=64, blank=True)
    version = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "key", "by"], name="one_receipt_a_key")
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
