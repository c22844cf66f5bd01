"""Give every bout and scored game its row, and every idempotency key its receipt.

It reads the log as plain JSON, and judges by 0.2.0's rules, so later changes cannot affect it.
"""

import json
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery

Json = dict[str, Any]
GAME_ENDINGS = ("scores", "void", "throw_scores", "correct_game")


def bouts(campaign: Any) -> Iterator[tuple[Json, list[Json]]]:
    for bout in campaign.bouts.values():
        same = ("number", "round", "territory", "ending", "seconds", "meeting_id")
        game = {name: bout[name] for name in same}
        sides = [
            {
                "team": bout[side],
                "unit": bout[f"{side}_unit"],
                "players": bout[f"{side}_strength"],
                "left": bout[f"{side}_left"],
                "won": bout[side] == bout["winner"],
            }
            for side in ("attacker", "defender")
        ]
        yield {**game, "kind": bout["game"], "name": bout["game_name"]}, sides


def as_last_corrected(campaign: Any) -> Iterator[tuple[Json, Json]]:
    """Each scored game that stands and is not void, with its sheet."""
    parents, step, stands = (
        dict(campaign.entries.values_list("step", "parent")),
        campaign.head,
        set(),
    )
    while step in parents:
        stands.add(step)
        step = parents[step]
    games, sheets = dict[int, Json](), dict[str, Json]()
    ending = campaign.entries.filter(kind__in=GAME_ENDINGS).order_by("step")
    for step, events, closed in ending.values_list("step", "events", "closed_sheets"):
        if step in stands:
            sheets |= json.loads(closed)
            told = (event.get("game") for event in json.loads(events))
            games |= {game["id"]: game for game in told if isinstance(game, dict)}
    return ((game, sheets[str(id)]) for id, game in games.items() if game["scores"])


def scored_games(campaign: Any) -> Iterator[tuple[Json, list[Json]]]:
    held = dict(campaign.meetings.values_list("number", "id"))
    for game, sheet in as_last_corrected(campaign):
        scores, players = game["scores"], game["players"]
        rates = {team: Fraction(scores[team], players[team]) for team in scores}
        row = {
            "number": game["id"],
            "round": game["round"],
            "kind": "dice" if game["dice"] else "scored",
            "seconds": sheet.get("clock", {}).get("used", 0),
            "meeting_id": held.get(sheet.get("meeting")),
        }
        best = max(rates.values())
        sides = [
            {"team": team, "players": players[team], "score": score, "won": rates[team] == best}
            for team, score in scores.items()
        ]
        yield row, sides


def fill(apps: Any, _: Any) -> None:
    campaigns, appearances, players, receipts = (
        apps.get_model("campaign", name) for name in ("Campaign", "Appearance", "Player", "Receipt")
    )
    for campaign in campaigns.objects.defer("state", "day").iterator():
        theirs = appearances.objects.filter(player__campaign=campaign)
        for row, sides in (*bouts(campaign), *scored_games(campaign)):
            game = campaign.games.create(**row)
            for place, side in enumerate(sides):
                game.sides.create(place=place, **side)
            theirs.filter(number=game.number).update(game=game)
        keyed = campaign.entries.exclude(idempotency_key=None)
        receipts.objects.bulk_create(
            receipts(campaign=campaign, key=entry.pop("idempotency_key"), **entry)
            for entry in keyed.values("idempotency_key", "by", "kind", "fingerprint", "version")
        )
    # These are of an import or a deletion that a crash cut short, which is about to be removed.
    appearances.objects.filter(game=None).delete()
    # Nothing says which team a player was in at the time, so their present one stands in.
    present = players.objects.filter(pk=OuterRef("player")).values("team")
    appearances.objects.update(own_team=Subquery(present))


class Migration(migrations.Migration):
    dependencies = [("campaign", "0014_games_and_receipts")]
    operations = [migrations.RunPython(fill)]
