"""Keeping the Unit, Holding, Bout and Appearance rows in step with the log."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from campaign.day.game_sheets import GameSheet, Part, parts
from campaign.models import Appearance, Bout, Campaign, Holding, Meeting, Player, Unit
from campaign.reading import history
from campaign.reading.history import Games
from campaign.reading.snapshot import Snapshot
from campaign.rules import state as rules
from campaign.rules.events import BoutEnded, BoutWon, GameEnded
from campaign.rules.scored import results
from campaign.rules.state import Event, ScoredGame, State
from campaign.services.handlers.context import CommandContext
from campaign.services.store import storage
from campaign.speedups import prepared


def update_board(campaign: str, before: State | None, after: State) -> None:
    units, owners = (before.units, before.owners) if before else ({}, {})
    if units != after.units:
        update_units(campaign, units, after.units)
    if owners != after.owners:
        update_holdings(campaign, owners, after.owners)


def update_units(
    campaign: str, before: Mapping[str, rules.Unit], after: Mapping[str, rules.Unit]
) -> None:
    def columns(unit: rules.Unit) -> dict[str, object]:
        return {"territory": unit.territory, "strength": unit.strength, "defending": unit.defending}

    for gone in (unit for id, unit in before.items() if id not in after):
        Unit.objects.filter(campaign=campaign, team=gone.team, number=gone.number).delete()
    prepared.add(
        [
            Unit(campaign_id=campaign, team=u.team, number=u.number, **columns(u))
            for id, u in after.items()
            if id not in before or (u != before[id] and columns(u) != columns(before[id]))
        ],
        replacing=("campaign", "team", "number"),
    )


def update_holdings(campaign: str, before: Mapping[str, str], after: Mapping[str, str]) -> None:
    if lost := before.keys() - after.keys():
        Holding.objects.filter(campaign=campaign, territory__in=lost).delete()
    prepared.add(
        [
            Holding(campaign_id=campaign, territory=territory, team=team)
            for territory, team in after.items() - before.items()
        ],
        replacing=("campaign", "territory"),
    )


def bout_results(events: Iterable[Event]) -> list[BoutEnded]:
    return [event for event in events if isinstance(event, BoutEnded)]


def update_games(context: CommandContext) -> None:
    """Call it once the command's entries are written."""
    snapshot, sheets = context.snapshot, context.closed_sheets
    if context.history_changed:
        rewrite_games(snapshot.campaign, context.games_before)
        storage.participants_changed(snapshot)
    elif sheets:
        ended: Games = {
            one.bout.id: (one, sheets[one.bout.id]) for one in bout_results(context.events)
        }
        scored = (event.game for event in context.events if isinstance(event, GameEnded))
        record_games(snapshot, ended | {game.id: (game, sheets[game.id]) for game in scored})


def record_games(snapshot: Snapshot, games: Games) -> None:
    """The players' counts are carried forward, since counting afresh grows with the log."""
    before = snapshot.participants
    add_games(snapshot.campaign, games)
    people = dict(before.by_id)
    for id, game in games.items():
        for part in parts_in(*game):
            people[part.player] = people[part.player].after_game(id)
    if people != before.by_id:
        storage.participants_changed(snapshot)
        snapshot.keep(replace(before, people=list(people.values())))


def rewrite_games(campaign: Campaign, before: Games) -> None:
    """Rewrite the rows of the games in which the history that stands differs from `before`."""
    after = history.games(campaign, campaign.head)
    stale = [id for id, game in before.items() if after.get(id) != game]
    campaign.bouts.filter(number__in=stale).delete()
    Appearance.objects.filter(player__campaign=campaign, game__in=stale).delete()
    add_games(campaign, {id: game for id, game in after.items() if before.get(id) != game})


def add_games(campaign: Campaign, games: Games) -> None:
    players = dict(prepared.values(Player, "number", "id", campaign=campaign.id))
    held = dict(prepared.values(Meeting, "number", "id", campaign=campaign.id))
    bouts, appearances = [], []
    for id, (result, sheet) in games.items():
        meeting = held.get(sheet.meeting or 0)
        if isinstance(result, BoutEnded):
            bouts.append(bout_row(campaign, result, sheet, meeting))
        appearances += [
            Appearance(
                player_id=players[part.player],
                game=id,
                team=part.team,
                won=part.won,
                survived=part.survived,
                seconds=part.seconds,
                meeting_id=meeting,
            )
            for part in parts_in(result, sheet)
        ]
    prepared.add(bouts)
    prepared.add(appearances)


def parts_in(result: BoutEnded | ScoredGame, sheet: GameSheet) -> Iterable[Part]:
    if isinstance(result, ScoredGame):
        return parts(sheet, results.winners(result), {}) if result.scores else ()
    bout, winners = result.bout, [result.team] if isinstance(result, BoutWon) else []
    left = {bout.attacker.team: bout.attacker_left, bout.defender.team: bout.defender_left}
    return parts(sheet, winners, left)


def bout_row(campaign: Campaign, result: BoutEnded, sheet: GameSheet, meeting: int | None) -> Bout:
    bout, attacker, defender = result.bout, result.bout.attacker, result.bout.defender
    return Bout(
        campaign=campaign,
        number=bout.id,
        round=sheet.round,
        territory=bout.territory,
        game=bout.game,
        game_name=bout.game_name,
        attacker=attacker.team,
        attacker_unit=attacker.unit,
        attacker_strength=attacker.strength,
        attacker_left=bout.attacker_left,
        defender=defender.team,
        defender_unit=defender.unit,
        defender_strength=defender.strength,
        defender_left=bout.defender_left,
        ending=bout.ending or "",
        winner=result.team if isinstance(result, BoutWon) else "",
        seconds=sheet.clock.used,
        meeting_id=meeting,
    )
