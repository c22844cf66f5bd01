"""The people whose records an organiser keeps from campaign to campaign."""

from django.db import models
from django.utils import timezone

from campaign.models.server import Organiser, new_id, new_key


class Member(models.Model):
    """One person. Their record is stored nowhere: it is tallied from their players' appearances.

    A row that was merged or erased stays, with no name, so that an older export still finds it.
    """

    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    owner = models.ForeignKey(Organiser, models.PROTECT, null=True, related_name="members")
    name = models.CharField(max_length=80, blank=True)
    token = models.CharField(
        max_length=64, default=new_key, db_index=True, help_text="Who this is in an export."
    )
    merged_into = models.ForeignKey("self", models.CASCADE, null=True, related_name="aliases")
    erased = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name
