"""A season's meetings, and who came to them. A campaign of one day has none of these rows."""

from django.db import models

from campaign.models.campaigns import Campaign, Player


class Meeting(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="meetings", db_index=False)
    number = models.PositiveIntegerField()
    starts = models.DateTimeField()
    minutes = models.FloatField()
    taggers = models.PositiveIntegerField(null=True)
    fields = models.PositiveSmallIntegerField()
    orders_until = models.DateTimeField(null=True, help_text="The deadline for orders from home.")
    opened = models.DateTimeField(null=True, help_text="Empty until the meeting is held.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="one_meeting_a_number")
        ]

    def __str__(self) -> str:
        return f"Meeting {self.number}"


class Attendance(models.Model):
    meeting = models.ForeignKey(Meeting, models.CASCADE, related_name="attendances", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="attendances")
    presence = models.CharField(max_length=7, default="present", help_text="As it last was there.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["meeting", "player"], name="once_a_meeting")]

    def __str__(self) -> str:
        return f"{self.player} at {self.meeting}"
