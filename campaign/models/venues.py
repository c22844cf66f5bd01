"""What a venue keeps from one party to the next."""

from django.db import models
from django.db.models.functions import Coalesce

from campaign.models.campaigns import Campaign
from campaign.models.maps import Map
from campaign.models.server import Organiser, new_id

OWNER = Coalesce("owner", 0)  # The host's rows have no owner, and nulls are never equal.


class Venue(models.Model):
    """The mark on all of one organiser's campaigns."""

    owner = models.ForeignKey(Organiser, models.CASCADE, null=True, related_name="+")
    name = models.CharField(max_length=80, blank=True)
    contact = models.CharField(max_length=80, blank=True)
    logo = models.BinaryField(default=b"")
    logo_digest = models.CharField(max_length=32, blank=True, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(OWNER, name="one_venue_an_owner")]

    def __str__(self) -> str:
        return self.name


class Package(models.Model):
    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    owner = models.ForeignKey(Organiser, models.PROTECT, null=True, related_name="packages")
    name = models.CharField(max_length=80)
    map = models.ForeignKey(Map, models.PROTECT, related_name="packages")
    settings = models.TextField(help_text="A planner.packages.PackageSettings, in JSON.")

    class Meta:
        constraints = [models.UniqueConstraint(OWNER, "name", name="one_package_a_name")]

    def __str__(self) -> str:
        return self.name


class NameExpiry(models.Model):
    """A campaign whose names are still to be erased, some days after it was last played."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="+")
    days = models.PositiveIntegerField()
    due = models.FloatField(db_index=True, help_text="Unix time at which to look again.")

    class Meta:
        verbose_name_plural = "name expiries"

    def __str__(self) -> str:
        return f"{self.campaign_id} after {self.days} days"
