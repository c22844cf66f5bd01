"""Move 0.1.0's line-ups and bout clocks into the log, and write a row for each appearance.

It stands apart from the changes of schema, which PostgreSQL will not mix with new rows.
"""

from typing import Any

import msgspec
from django.db import migrations
from msgspec import Raw

from campaign.day.game_sheets import GameSheet, SideRecord, parts
from campaign.formats import first_release as old


def text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def fill_sheets(campaign: Any) -> dict[int, old.Sheets]:
    day = old.upgraded_day(old.members(campaign.day.encode()), campaign.state)
    campaign.day = text(day)
    campaign.save(update_fields=["day"])
    log = campaign.entries.order_by("step").values_list("step", "parent", "events")
    entries = (
        old.Entry(step, parent, msgspec.json.decode(events, type=list[old.Event]))
        for step, parent, events in log
    )
    bouts = (old.Bout(b.number, b.round, Raw(b.lineup), b.seconds) for b in campaign.bouts.all())
    opened, closed = old.sheets_by_step(entries, bouts, day["sheets"])
    for step, sheets in opened.items():
        campaign.entries.filter(step=step).update(open_sheets=text(sheets))
    for step, sheets in closed.items():
        campaign.entries.filter(step=step).update(closed_sheets=text(sheets))
    return closed


def fill(apps: Any, _: Any) -> None:
    for campaign in apps.get_model("campaign", "Campaign").objects.iterator():
        sheets = {id: s for closed in fill_sheets(campaign).values() for id, s in closed.items()}
        campaign.bouts.filter(stands=False).delete()
        players = {player.number: player for player in campaign.players.all()}
        for bout in campaign.bouts.filter(number__in=sheets):
            sheet = msgspec.json.decode(text(sheets[bout.number]), type=GameSheet)
            left = {bout.attacker: bout.attacker_left, bout.defender: bout.defender_left}
            sides = [SideRecord(team, 0, team == bout.winner, left=n) for team, n in left.items()]
            for part in parts(sheet, sides):
                fields = {
                    name: getattr(part, name) for name in ("team", "won", "survived", "seconds")
                }
                players[part.player].appearances.create(game=bout.number, **fields)


class Migration(migrations.Migration):
    dependencies = [("campaign", "0004_game_sheets")]

    operations = [migrations.RunPython(fill)]
