"""Players' own scores. They stay outside the log, and count while their game's result stands."""

from django.db import models

from campaign.models.campaigns import Campaign


class Scorecard(models.Model):
    campaign = models.ForeignKey(
        Campaign, models.CASCADE, related_name="scorecards", db_index=False
    )
    game = models.PositiveIntegerField(help_text="Its number, as a correction renews its row.")
    scores = models.JSONField(help_text="By the number that each player had then.")

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "game", name="one_scorecard_a_game")]

    def __str__(self) -> str:
        return f"The scores in game {self.game}"
