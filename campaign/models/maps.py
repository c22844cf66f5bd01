"""The library of maps."""

from django.db import models

from campaign.models.server import CreatedOnce, Organiser, new_id


class Edition(models.Model):
    """A chart that never changes. Campaigns point here, so editing a map cannot touch them."""

    digest = models.CharField(primary_key=True, max_length=64)
    chart = models.TextField()
    picture = models.BinaryField(default=b"")

    def __str__(self) -> str:
        return self.digest


class Map(CreatedOnce):
    id = models.CharField(primary_key=True, max_length=80, default=new_id)
    name = models.CharField(max_length=80)
    edition = models.ForeignKey(Edition, models.PROTECT, related_name="maps")
    owner = models.ForeignKey(Organiser, models.PROTECT, null=True, related_name="maps")
    shipped = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name


class Continent(models.Model):
    map = models.ForeignKey(Map, models.CASCADE, related_name="continents")
    slug = models.CharField(max_length=80)
    name = models.CharField(max_length=80)
    bonus = models.PositiveIntegerField()

    def __str__(self) -> str:
        return self.name


class Territory(models.Model):
    map = models.ForeignKey(Map, models.CASCADE, related_name="territories")
    continent = models.ForeignKey(Continent, models.CASCADE, related_name="territories")
    slug = models.CharField(max_length=80)
    name = models.CharField(max_length=80)

    class Meta:
        verbose_name_plural = "territories"

    def __str__(self) -> str:
        return self.name


class Border(models.Model):
    """One direction of a border."""

    source = models.ForeignKey(Territory, models.CASCADE, related_name="exits")
    target = models.ForeignKey(Territory, models.CASCADE, related_name="entrances")

    def __str__(self) -> str:
        return f"{self.source} → {self.target}"
