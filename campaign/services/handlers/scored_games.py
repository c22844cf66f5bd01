"""Ending a scored game: by its scores, by what the referee counted, or as void."""

from campaign.day import lineups
from campaign.day.commands import ConfirmHolds, ConfirmTags, CountTag, TakeHold
from campaign.day.game_sheets import GameSheet, length
from campaign.day.holds import Hold, seconds_held, with_hold
from campaign.reading import personal_scores
from campaign.rules.commands import EnterScores, Void
from campaign.rules.refusal import Refusal
from campaign.rules.scored import scores
from campaign.rules.state import ScoredGame
from campaign.rules.terms import Color
from campaign.services.handlers import corrections, field
from campaign.services.handlers.change import Change


def enter(change: Change, command: EnterScores) -> Change:
    """Those who were called after the referee counted the players get no credit for the game."""
    change = change.play(command)
    lineup, sizes = change.day.sheets[command.game].lineup, command.players or {}
    if any(sum(life.team == team for life in lineup) > size for team, size in sizes.items()):
        scorers = personal_scores.stored(change.campaign.id).get(command.game, {})
        lineup = lineups.cut_to(lineup, sizes, scorers)
    return change.with_sheet(command.game, lineup=lineup)


def being_played(
    change: Change, id: int, team: Color | None = None
) -> tuple[ScoredGame, GameSheet]:
    game = scores.awaited(change.state, id)
    field.ready(change.state, id)
    if team and team not in game.teams:
        raise Refusal(f"There is no {team} team in this game.")
    return game, change.day.sheets[id]


def count_tag(change: Change, command: CountTag) -> Change:
    game, sheet = being_played(change, command.game, command.team)
    counted = max(sheet.tags.get(command.team, 0) + command.by, 0)
    return change.with_sheet(game.id, tags={**sheet.tags, command.team: counted})


def confirm_tags(change: Change, command: ConfirmTags) -> Change:
    game, sheet = being_played(change, command.game)
    counted = {team: sheet.tags.get(team, 0) for team in game.teams}
    return enter(change, EnterScores(game.id, counted, command.players))


def take_hold(change: Change, command: TakeHold) -> Change:
    game, sheet = being_played(change, command.game, command.team)
    hold = Hold(round(command.second, 3), command.team)
    return change.with_sheet(game.id, holds=with_hold(sheet.holds, hold))


def confirm_holds(change: Change, command: ConfirmHolds) -> Change:
    game, sheet = being_played(change, command.game)
    played = sheet.closed(change.field_time, length(change.state, game)).clock.used
    held = seconds_held(sheet.holds, game.teams, played)
    return enter(change, EnterScores(game.id, held, command.players))


def void(change: Change, command: Void) -> Change:
    """Voiding a game that is already over is a correction."""
    if command.game in change.day.sheets:
        return change.play(command)
    return corrections.correct_game(change, command)
