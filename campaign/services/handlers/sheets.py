"""Opening and closing the sheets of bouts and scored games, as the rules call and end them.

What a sheet says once its game is under way is a fact. Only a command about that game changes it.
"""

from collections.abc import Mapping

from msgspec.structs import replace

from campaign.day import lineups
from campaign.day.game_lineups import credited, line_ups
from campaign.day.game_sheets import GameSheet, Result, ended_by, length, record_of
from campaign.day.lineups import Lineup, on_the_field
from campaign.rules.state import Bout, ScoredGame
from campaign.services import automatic
from campaign.services.handlers.change import Change

Sheets = dict[int, GameSheet]


def update_sheets(change: Change) -> tuple[Sheets, Sheets]:
    """The sheets of the games in hand, and those of the games that the command ended."""
    sheets, bout = change.day.sheets, change.state.bout
    ended = {id: result for id, result in ended_by(change.events) if id in sheets}
    closed = {id: close(change, sheets[id], result) for id, result in ended.items()}
    counting = {id: sheet.lineup for id, sheet in closed.items() if record_of(ended[id])}
    called = {bout.id: bout_lineup(change, bout)} if bout else game_lineups(change, counting)
    return {id: opened(change, id, lineup) for id, lineup in called.items()}, closed


def close(change: Change, sheet: GameSheet, result: Result) -> GameSheet:
    """A game that was settled by dice or at a table was played by nobody, whoever was called."""
    game = result if isinstance(result, ScoredGame) else result.bout
    sheet = sheet.closed(change.field_time, length(change.state, game))
    return sheet if on_the_field(game) else replace(sheet, lineup=())


def opened(change: Change, id: int, lineup: Lineup) -> GameSheet:
    """A game belongs to the meeting in which it began, or else to the one that ends it."""
    sheet, season = change.day.sheets.get(id, GameSheet(change.state.round)), change.day.season
    if not (sheet.under_way and sheet.lineup):
        sheet = replace(sheet, lineup=lineup)
    if season and not (sheet.under_way and sheet.meeting):
        sheet = replace(sheet, meeting=season.held if season.open else None)
    if season and not season.open:  # A rewind may have brought back a running clock.
        sheet = replace(sheet, clock=sheet.clock.run(False, change.field_time))
    return sheet


def bout_lineup(change: Change, bout: Bout) -> Lineup:
    """It follows the strengths and the roster."""
    sheet, people = change.day.sheets.get(bout.id), change.participants.people
    lineup = sheet.lineup if sheet else ()
    if not on_the_field(bout):  # It is kept, in case the game was picked by mistake.
        return lineup
    away = {p.id for p in people if p.presence != "present"} & {life.player for life in lineup}
    if lineups.fits(lineup, bout) and not (change.new_participants or away):
        return lineup
    if automatic.unrefereed(change):
        return ()
    out = [team.color for team in change.state.teams.values() if team.out]
    return lineups.line_up(bout, people, out, lineup)


def game_lineups(change: Change, just_played: Mapping[int, Lineup]) -> dict[int, Lineup]:
    """The players' records do not yet have the games that this command ended."""
    if not change.state.games:
        return {}
    unknown = change.between_meetings  # Nobody knows yet who will come.
    people = [] if unknown else credited(change.participants.people, just_played)
    return line_ups(change.state, people, {id: s.lineup for id, s in change.day.sheets.items()})
