"""A league of the naval game. Its results are its tables' own, and are stored nowhere else."""

from django.db import models

from campaign.models.campaigns import Campaign
from campaign.models.server import Organiser, new_id


class League(models.Model):
    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    name = models.CharField(max_length=80)
    owner = models.ForeignKey(Organiser, models.SET_NULL, null=True, related_name="leagues")
    created = models.DateTimeField(auto_now_add=True)
    plan = models.TextField(help_text="Its players, and the options that every game is played by.")

    def __str__(self) -> str:
        return self.name


class Fixture(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="fixtures")
    number = models.PositiveIntegerField()
    round = models.PositiveIntegerField()
    red = models.PositiveIntegerField(help_text="A player's place in the league's plan.")
    blue = models.PositiveIntegerField()
    table = models.OneToOneField(Campaign, models.SET_NULL, null=True, related_name="fixture")

    class Meta:
        constraints = [models.UniqueConstraint("league", "number", name="one_fixture_a_number")]

    def __str__(self) -> str:
        return f"{self.league}, game {self.number}"
