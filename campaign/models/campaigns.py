"""A campaign, and the people in it."""

from typing import TYPE_CHECKING

from django.db import models

from campaign.models.maps import Edition
from campaign.models.members import Member
from campaign.models.server import CreatedOnce, Organiser, new_id, new_key
from campaign.rules.refusal import Refusal

if TYPE_CHECKING:
    from campaign.models.play import Entry

INCOMPLETE = "partial"  # The status while a campaign is imported or deleted. It is not listed.


class OnlyForCampaigns(Refusal):
    def __init__(self, text: str = "That is for campaigns, and this is a table game on its own."):
        super().__init__(text)


class Campaign(CreatedOnce):
    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    name = models.CharField(max_length=80)
    owner = models.ForeignKey(Organiser, models.PROTECT, null=True, related_name="campaigns")
    edition = models.ForeignKey(
        Edition,
        models.PROTECT,
        null=True,
        related_name="campaigns",
        help_text="A table game has none.",
    )
    game = models.CharField(max_length=12, blank=True, help_text="A table game on its own.")
    demo = models.BooleanField(default=False, help_text="A demo or practice game, soon deleted.")
    created = models.DateTimeField(auto_now_add=True, db_index=True)
    imported = models.DateTimeField(null=True, help_text="When it came here from an export.")
    lineage = models.CharField(max_length=64, default=new_key, help_text="Its copies have it too.")
    made_from = models.ForeignKey(
        "self",
        models.SET_NULL,
        null=True,
        related_name="rematches",
        help_text="The campaign whose organiser's link made this rematch, and was told its keys.",
    )
    status = models.CharField(max_length=8, default="setup")
    version = models.PositiveIntegerField(default=0, help_text="Rises with each command.")
    head = models.PositiveIntegerField(default=0, help_text="The newest entry's step.")
    revision = models.PositiveIntegerField(default=0, help_text="Rises with any change.")
    participants_tag = models.CharField(
        max_length=12, default=new_id, help_text="Changes with any team, player or seat."
    )
    erasures = models.PositiveIntegerField(default=0, help_text="Rises when names are erased.")
    keeps_records = models.BooleanField(default=False, help_text="Its players are members.")
    origin = models.CharField(max_length=300, blank=True, help_text="Picked for the QR codes.")
    printed = models.CharField(max_length=300, blank=True, help_text="The origin on join cards.")
    state = models.TextField()
    day = models.TextField(default="{}")
    due = models.FloatField(
        null=True, db_index=True, help_text="Server time at which the campaign next acts by itself."
    )
    orders_due = models.FloatField(
        null=True, db_index=True, help_text="Unix time at which the plans from home are ended."
    )

    def __str__(self) -> str:
        return self.name

    @classmethod
    def complete(cls) -> "models.QuerySet[Campaign]":
        return cls.objects.exclude(status=INCOMPLETE)

    @classmethod
    def tables(cls) -> "models.QuerySet[Campaign]":
        return cls.complete().exclude(game="")

    @classmethod
    def on_maps(cls) -> "models.QuerySet[Campaign]":
        return cls.complete().filter(game="")

    @property
    def log(self) -> "models.QuerySet[Entry]":
        """Entries past the head are a later command's, or those of an unfinished correction."""
        return self.entries.filter(step__lte=self.head)

    @property
    def is_table(self) -> bool:
        return bool(self.game)

    @property
    def map_digest(self) -> str:
        """Whatever needs the map asks here, and so is refused for a table game on its own."""
        if self.edition_id is None:
            raise OnlyForCampaigns
        return self.edition_id


class Team(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="teams")
    color = models.CharField(max_length=6)
    name = models.CharField(max_length=80)
    computer = models.CharField(max_length=6, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "color", name="one_team_a_color")]

    def __str__(self) -> str:
        return self.name


class Player(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="players")
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=80)
    team = models.CharField(max_length=6)
    presence = models.CharField(max_length=7, default="present")
    member = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="players")
    visitor = models.BooleanField(default=False, help_text="Is not to be made a member.")
    token = models.CharField(max_length=64, default=new_key, help_text="The same in every copy.")
    erased = models.BooleanField(default=False)
    arena_name = models.CharField(max_length=80, blank=True, help_text="In an arena's files.")
    vest = models.CharField(max_length=80, blank=True, help_text="The last that they wore today.")
    merged_into = models.PositiveIntegerField(
        null=True, help_text="The number of the player who is the same person, and stands for both."
    )

    class Meta:
        constraints = [
            models.UniqueConstraint("campaign", "number", name="one_player_a_number"),
            models.UniqueConstraint("campaign", "member", name="one_player_a_member"),
        ]

    def __str__(self) -> str:
        return self.name


class Seat(models.Model):
    """A role in one campaign, and the key to it. A team's players may look but not order."""

    class Role(models.TextChoices):
        ORGANISER = "organiser"
        REFEREE = "referee"
        SPECTATOR = "spectator"
        LEADER = "leader"
        PLAYER = "player"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    name = models.CharField(max_length=16)
    role = models.CharField(max_length=9, choices=Role)
    team = models.CharField(max_length=6, blank=True)
    key = models.CharField(max_length=64, unique=True, default=new_key)
    joined = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "name", name="one_seat_a_name")]

    def __str__(self) -> str:
        return self.name

    @property
    def official(self) -> bool:
        return self.role in (self.Role.ORGANISER, self.Role.REFEREE)

    def readable(self) -> "models.QuerySet[Seat]":
        """The seats whose keys this one can read. The referee has all but the organiser's."""
        seats = Seat.objects.filter(campaign=self.campaign_id).order_by("pk")
        if self.role == self.Role.ORGANISER:
            return seats
        return (
            seats.exclude(role=self.Role.ORGANISER) if self.official else seats.filter(pk=self.pk)
        )

    @property
    def link(self) -> str:
        """The key rides in the fragment, which browsers send to no server and no log."""
        return f"/c/{self.campaign_id}/{self.name}/#{self.key}"
