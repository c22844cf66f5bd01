"""Ending a scored game: by its scores, by the tags that were counted, or as void."""

from dataclasses import replace

from campaign.day import lineups
from campaign.day.clocks import Clock
from campaign.day.commands import ConfirmTags, CorrectGame, CountTag
from campaign.reading import history
from campaign.rules.commands import EnterScores, Void
from campaign.rules.refusal import Refusal
from campaign.rules.scored import scores
from campaign.services.handlers import field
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
    return change.play(command) if command.game in change.day.sheets else correct(change, command)


def correct(change: Change, command: CorrectGame | Void) -> Change:
    campaign = change.campaign
    played = history.played(campaign, history.standing(campaign, campaign.head))
    if command.game not in played:
        raise Refusal(f"Game {command.game} has not been played, so it has no scores to change.")
    change = change.adopt(scores.correct(change.state, played[command.game].game, command))
    if change.state.settled != change.before.state.settled:  # There is another board to plan on.
        change = change.with_day(decision_clock=Clock())
    return replace(change, rewrites=True)
