"""Keeping the Game, Side and Appearance rows in step with the results that stand."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from msgspec.structs import asdict

from campaign.day.game_sheets import GameSheet, Part, Record, parts, record_of
from campaign.models import Appearance, Campaign, Game, Meeting, Player, Side
from campaign.reading.history import Games
from campaign.reading.snapshot import Participants
from campaign.rules.state import Final
from campaign.speedups import prepared


def update(campaign: Campaign, stale: Collection[int], games: Games) -> None:
    if stale:
        campaign.games.filter(number__in=stale).delete()
    if games:
        add(campaign, games)


def add(campaign: Campaign, games: Games) -> None:
    roster = prepared.values(Player, "number", "id", "team", "merged_into", campaign=campaign.id)
    players = {number: (id, team) for number, id, team, _ in roster}
    players |= {number: players[into] for number, *_, into in roster if into}
    held = dict(prepared.values(Meeting, "number", "id", campaign=campaign.id))
    for number, record, sheet in counting(games):
        row = Game(
            campaign_id=campaign.id,
            number=number,
            round=sheet.round,
            kind=record.kind,
            name=record.name,
            territory=record.territory,
            ending=record.ending,
            seconds=sheet.clock.used,
            meeting_id=held.get(sheet.meeting or 0),
        )
        prepared.add([row])
        ((game,),) = prepared.values(Game, "id", campaign=campaign.id, number=str(number))
        sides = enumerate(record.sides)
        prepared.add([Side(game_id=game, place=place, **asdict(side)) for place, side in sides])
        # Somebody who was on the roster twice may have been called twice, and played once.
        played = {players[part.player]: part for part in parts(sheet, record.sides)}
        prepared.add([appearance(game, part, *player) for player, part in played.items()])


def crown(campaign: Campaign, finals: Iterable[Final]) -> None:
    """A Final is won over all its games at once, so their rows wait for its winners (14.4)."""
    for final in finals:
        others = [one.team for one in final.contenders[final.finalists :]]
        games = campaign.games.filter(round=final.round).exclude(sides__team__in=others)
        for rows in Side.objects, Appearance.objects:
            rows.filter(game__in=games).update(won=False)
            rows.filter(game__in=games, team__in=final.winners).update(won=True)


def counting(games: Games) -> Iterator[tuple[int, Record, GameSheet]]:
    """A void game counts for nobody."""
    for number, (result, sheet) in games.items():
        if record := record_of(result):
            yield number, record, sheet


def appearance(game: int, part: Part, player: int, present_team: str) -> Appearance:
    """Sheets from before 0.3.0 do not name a player's own team, so the present one stands in."""
    return Appearance(
        game_id=game,
        player_id=player,
        team=part.team,
        own_team=part.own_team or present_team,
        won=part.won,
        survived=part.survived,
        seconds=part.seconds,
    )


def credited(participants: Participants, games: Games) -> Participants:
    """The participants as they will be read once these games have their rows."""
    played = {
        participants.merged.get(part.player, part.player): number
        for number, record, sheet in counting(games)
        for part in parts(sheet, record.sides)
    }
    if not played:
        return participants
    people = [p.after_game(played[p.id]) if p.id in played else p for p in participants.people]
    return replace(participants, people=people)
