"""Ending a scored game: by its scores, by the tags that were counted, or as void."""

from campaign.day import lineups
from campaign.day.commands import ConfirmTags, CountTag
from campaign.rules.commands import EnterScores, Void
from campaign.rules.refusal import Refusal
from campaign.rules.scored import scores
from campaign.services.handlers import corrections, field
from campaign.services.handlers.change import Change


def enter(change: Change, command: EnterScores) -> Change:
    """Those who were called after the referee counted the players get no credit for the game."""
    change = change.play(command)
    lineup = lineups.cut_to(change.day.sheets[command.game].lineup, command.players or {})
    return change.with_sheet(command.game, lineup=lineup)


def count_tag(change: Change, command: CountTag) -> Change:
    game = scores.awaited(change.state, command.game)
    field.ready(change.state, game.id)
    if command.team not in game.teams:
        raise Refusal(f"There is no {command.team} team in this game.")
    tags = change.day.sheets[game.id].tags
    counted = max(tags.get(command.team, 0) + command.by, 0)
    return change.with_sheet(game.id, tags={**tags, command.team: counted})


def confirm_tags(change: Change, command: ConfirmTags) -> Change:
    game = scores.awaited(change.state, command.game)
    tags = change.day.sheets[field.ready(change.state, game.id).id].tags
    counted = {team: tags.get(team, 0) for team in game.teams}
    return enter(change, EnterScores(game.id, counted, command.players))


def void(change: Change, command: Void) -> Change:
    """Voiding a game that is already over is a correction."""
    if command.game in change.day.sheets:
        return change.play(command)
    return corrections.correct_game(change, command)
