"""A campaign's missions. Like the roster they stay outside the log, which holds only names."""

from django.db import models

from campaign.models.campaigns import Campaign


class Deck(models.Model):
    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="deck")
    missions = models.TextField(help_text="A list of them, in JSON.")

    def __str__(self) -> str:
        return f"The deck of {self.campaign_id}"
