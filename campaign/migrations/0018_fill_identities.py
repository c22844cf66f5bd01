"""Give campaigns and players their identities, and take people's words out of the states."""

import json
from typing import Any

from django.db import migrations
from django.db.models import Count

from campaign.day.people import presence_of_both
from campaign.formats import second_release as old


def identify(campaign: Any) -> None:
    first = campaign.entries.filter(step=0).values_list("at", "version").first()
    created, plan_version = first or (campaign.created, 0)
    campaign.lineage = old.lineage(created)
    campaign.save(update_fields=["lineage"])
    players = list(campaign.players.all())
    numbered = {p.pk for p in players if p.name == old.erased_name(p.number) and not p.member_id}
    # 0.1.0 did not count its erasures, but they took every name. Nor does an export count them.
    erased = bool(campaign.erasures or campaign.imported) or len(numbered) == len(players)
    for player in players:
        player.token = old.player_token(campaign.lineage, plan_version, player.number)
        player.erased = erased and player.pk in numbered
    campaign.players.bulk_update(players, ["token", "erased"])


def finish_erasing(player: Any) -> None:
    """An erasure that raced a merge left this player with their name, and their member without."""
    player.name, player.member, player.erased = old.erased_name(player.number), None, True
    player.save()
    for entry in player.campaign.entries.filter(kind__in=("adjust_unit", "adjust_owner")):
        events = json.loads(entry.events)
        events = [one | {"note": "(erased)"} if one["kind"] == "reason" else one for one in events]
        entry.events = json.dumps(events)
        entry.command = json.dumps(json.loads(entry.command) | {"reason": "(erased)"})
        entry.save(update_fields=["events", "command"])
    player.campaign.receipts.update(fingerprint="")


def join(double: Any, keeper: Any) -> None:
    double.appearances.filter(game__in=keeper.appearances.values("game")).delete()
    double.appearances.update(player=keeper)
    for meeting in double.attendances.values_list("meeting", flat=True):
        keeper.attendances.get_or_create(meeting_id=meeting)
    keeper.presence = presence_of_both(keeper.presence, double.presence)
    keeper.save()
    double.member, double.merged_into = None, keeper.number
    double.save()


def fill(apps: Any, _: Any) -> None:
    campaigns, entries, members, players = (
        apps.get_model("campaign", name).objects
        for name in ("Campaign", "Entry", "Member", "Player")
    )
    for campaign in campaigns.defer("state", "day"):
        identify(campaign)
    members.filter(name="", merged_into=None).update(erased=True)
    for player in players.filter(member__merged_into__isnull=False):
        players.filter(pk=player.pk).update(member=player.member.merged_into_id)
    for player in players.filter(member__erased=True):
        finish_erasing(player)
    places = players.exclude(member=None).values("campaign", "member")
    for place in (
        places.annotate(times=Count("pk")).filter(times__gt=1).values("campaign", "member")
    ):
        keeper, *doubles = players.filter(**place).order_by("number")
        for double in doubles:
            join(double, keeper)
    for table in campaigns, entries:
        for id in list(table.filter(state__contains=old.ADJUSTED).values_list("pk", flat=True)):
            row = table.filter(pk=id)
            row.update(state=old.without_reasons(row.values_list("state", flat=True).get()))


class Migration(migrations.Migration):
    dependencies = [("campaign", "0017_identities")]
    operations = [migrations.RunPython(fill)]
