"""Keeping the Unit, Holding and Bout rows, and the players' tallies, in step with the state."""

from collections import Counter
from collections.abc import Iterable, Mapping

import msgspec
from django.db.models import F

from campaign.day.lineups import Lineup, on_the_field
from campaign.models import Bout, Holding, Player, Unit
from campaign.reading.snapshot import Snapshot, as_json
from campaign.rules import state as rules
from campaign.rules.events import BoutEnded, BoutWon
from campaign.rules.state import Event, State
from campaign.services import storage
from campaign.services.context import CommandContext
from campaign.speedups import prepared


def board(campaign: str, before: State | None, after: State) -> None:
    units(campaign, before.units if before else {}, after.units)
    holdings(campaign, before.owners if before else {}, after.owners)


def units(campaign: str, before: Mapping[str, rules.Unit], after: Mapping[str, rules.Unit]) -> None:
    def shown(unit: rules.Unit) -> dict[str, object]:
        return {"territory": unit.territory, "strength": unit.strength, "defending": unit.defending}

    for gone in (unit for id, unit in before.items() if id not in after):
        Unit.objects.filter(campaign=campaign, team=gone.team, number=gone.number).delete()
    prepared.add(
        [
            Unit(campaign_id=campaign, team=u.team, number=u.number, **shown(u))
            for id, u in after.items()
            if id not in before or shown(u) != shown(before[id])
        ],
        replacing=("campaign", "team", "number"),
    )


def holdings(campaign: str, before: Mapping[str, str], after: Mapping[str, str]) -> None:
    if lost := before.keys() - after.keys():
        Holding.objects.filter(campaign=campaign, territory__in=lost).delete()
    prepared.add(
        [
            Holding(campaign_id=campaign, territory=territory, team=team)
            for territory, team in after.items() - before.items()
        ],
        replacing=("campaign", "territory"),
    )


def results(events: Iterable[Event]) -> list[BoutEnded]:
    return [event for event in events if isinstance(event, BoutEnded)]


def outcome(event: BoutEnded) -> dict[str, object]:
    """A Bout row's fields, from the event that ended it."""
    fought, attacker, defender = event.bout, event.bout.attacker, event.bout.defender
    return {
        "stands": True,
        "territory": fought.territory,
        "game": fought.game,
        "game_name": fought.game_name,
        "attacker": attacker.team,
        "attacker_unit": attacker.unit,
        "attacker_strength": attacker.strength,
        "attacker_left": fought.attacker_left,
        "defender": defender.team,
        "defender_unit": defender.unit,
        "defender_strength": defender.strength,
        "defender_left": fought.defender_left,
        "ending": fought.ending or "",
        "winner": event.team if isinstance(event, BoutWon) else "",
    }


def bout(context: CommandContext, event: BoutEnded, round: int) -> None:
    """Record the bout just fought, and credit those who fought it."""
    campaign, day = context.snapshot.campaign, context.snapshot.day
    lineup = day.lineup if on_the_field(event.bout) else ()
    # A result is entered some time after the horn, and nobody played through that.
    seconds = min(max(day.bout_clock.read(context.time), 0), event.bout.seconds or float("inf"))
    fields = {**outcome(event), "round": round, "lineup": as_json(lineup), "seconds": seconds}
    Bout.objects.update_or_create(fields, campaign=campaign, number=event.bout.id)
    if lineup:
        played = campaign.players.filter(number__in={life.player for life in lineup} - {None})
        played.update(bouts=F("bouts") + 1, last_bout=event.bout.id)
        storage.participants_changed(context.snapshot)


def restate_bouts(snapshot: Snapshot, standing: Iterable[BoutEnded]) -> None:
    """After a rewind or a correction: just these results stand, and the tallies follow."""
    rows = {row.number: row for row in snapshot.campaign.bouts.order_by("number")}
    outcomes = {event.bout.id: outcome(event) for event in standing}
    bouts: Counter[int | None] = Counter()
    last: dict[int | None, int] = {}
    for number, row in rows.items():
        fields = outcomes.get(number, {"stands": False})
        if any(getattr(row, name) != value for name, value in fields.items()):
            Bout.objects.filter(pk=row.pk).update(**fields)
        if number in outcomes:
            fought = {life.player for life in msgspec.json.decode(row.lineup, type=Lineup)}
            bouts.update(fought)
            last |= dict.fromkeys(fought, number)
    players = list(snapshot.campaign.players.all())
    for player in players:
        player.bouts, player.last_bout = bouts[player.number], last.get(player.number, 0)
    Player.objects.bulk_update(players, ["bouts", "last_bout"])
    storage.participants_changed(snapshot)
