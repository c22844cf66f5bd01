"""Scored games at the field: who is there, each game's sheet, and correcting its scores."""

from collections import Counter

from msgspec.structs import replace

from campaign.day import lineups
from campaign.day.clocks import Clock
from campaign.day.commands import CorrectGame, CountTag
from campaign.day.game_lineups import credited, line_ups
from campaign.day.game_sheets import GameSheet
from campaign.day.lineups import Lineup
from campaign.day.people import Person
from campaign.reading import history
from campaign.rules import engine
from campaign.rules import events as e
from campaign.rules.commands import Void
from campaign.rules.refusal import Refusal
from campaign.rules.scored import schedule, scores
from campaign.rules.state import ScoredGame, State, Turnout
from campaign.services.handlers import roster
from campaign.services.handlers.context import CommandContext


def update_turnout(context: CommandContext) -> None:
    """The rules deal the games and share out the taggers by head counts, which we keep current."""
    state, participants = context.state, context.snapshot.participants
    if not state.rules.scored:
        return
    named = {person.team for person in participants.people}
    counted = [team for team in state.teams if team in named or team in participants.computers]
    players = {team: roster.head_count(context.snapshot, team) for team in counted}
    absent = tuple(t for t in counted if not players[t] and t not in participants.computers)
    over = {game.id for game in state.games if game.scores is not None}
    started = {id: sides for id, sides in state.turnout.started.items() if id in over}
    for game in state.games:
        if (sheet := context.snapshot.day.sheets.get(game.id)) and sheet.under_way:
            started.setdefault(game.id, dict(Counter(life.team for life in sheet.lineup)))
    context.adopt(schedule.with_turnout(state, Turnout(players, absent, started)))


def fit_games(context: CommandContext, opening: bool) -> None:
    """After a check-in, games that await scores lose the teams that have not come.

    As a meeting opens, nobody can be playing yet, so they are dealt afresh.
    """
    if context.state.phase != "scores" or not context.snapshot.day.running:
        return
    if not any(context.state.turnout.players.values()) and context.state.turnout.absent:
        return  # The ticks have been cleared, and the check-in is yet to come.
    state = (schedule.dealt_again if opening else schedule.without_absent)(context.state)
    context.adopt(engine.play_on(replace(state, time_up=context.time_up)))


def update_sheets(context: CommandContext) -> None:
    """Close the sheet of a game that ended, and keep one open for each still to be played."""
    sheets, people = context.snapshot.day.sheets, context.snapshot.participants.people
    for game in (event.game for event in context.events if isinstance(event, e.GameEnded)):
        if game.id in sheets:
            closed = sheets[game.id].closed(context.field_time, context.state.rules.game_seconds)
            context.closed_sheets[game.id] = GameSheet(game.round) if game.dice else closed
            if game.scores and not game.dice:  # The players' records do not have it yet.
                people = credited(people, {game.id: closed.lineup})
    if context.snapshot.between_meetings:  # Nobody knows yet who will come.
        people = []
    called = line_ups(context.state, people, {id: sheet.lineup for id, sheet in sheets.items()})
    blank = GameSheet(context.state.round)
    context.change_day(
        sheets={id: replace(sheets.get(id, blank), lineup=lineup) for id, lineup in called.items()}
    )


def ready(state: State, id: int) -> ScoredGame:
    """The game, if it can be played now."""
    game = scores.awaited(state, id)
    if state.phase != "scores":
        raise Refusal("The teams are still planning. End the plans first.")
    if game.dice:
        raise Refusal("Dice throw the scores of this game.")
    return game


def check_free(context: CommandContext, game: ScoredGame) -> None:
    """A later heat's game can start early, but not while its field or a player is in use."""
    sheets = context.snapshot.day.sheets
    own = {life.player for life in sheets[game.id].lineup} - {None}
    for other in context.state.games:
        if other.id == game.id or not (sheet := sheets.get(other.id)):
            continue
        limit = context.state.rules.game_seconds or float("inf")
        running = sheet.clock.since is not None and sheet.clock.read(context.field_time) < limit
        if running and other.field == game.field:
            raise Refusal(f"Another game is still running on field {other.field}.")
        if running and own & {life.player for life in sheet.lineup}:
            raise Refusal(f"Some of these players are still playing on field {other.field}.")


def count_tag(context: CommandContext, command: CountTag) -> None:
    if command.team not in ready(context.state, command.game).teams:
        raise Refusal(f"There is no {command.team} team in this game.")
    tags = context.snapshot.day.sheets[command.game].tags
    counted = max(tags.get(command.team, 0) + command.by, 0)
    context.change_sheet(command.game, tags={**tags, command.team: counted})


def swap(context: CommandContext, id: int, place: int, person: Person) -> None:
    """A player who is called to another field at the same time trades places."""
    game, sheets = scores.awaited(context.state, id), context.snapshot.day.sheets
    lineup = sheets[id].lineup
    if any(life.player == person.id and life.team == lineup[place].team for life in lineup):
        raise Refusal(f"{person.label} already plays on that side.")
    for other in context.state.games:
        sheet = sheets.get(other.id)
        if sheet and other.heat == game.heat and other.id != id:
            if sheet.under_way and any(life.player == person.id for life in sheet.lineup):
                raise Refusal(f"{person.label} is playing on field {other.field}.")
            traded = substituted(sheet.lineup, person.id, lineup[place].player)
            context.change_sheet(other.id, lineup=traded)
    context.change_sheet(id, lineup=lineups.swap(lineup, place, person.id))


def substituted(lineup: Lineup, leaving: int, joining: int | None) -> Lineup:
    return tuple(
        replace(life, player=joining) if life.player == leaving else life for life in lineup
    )


def correct(context: CommandContext, command: CorrectGame | Void) -> None:
    campaign = context.snapshot.campaign
    played = history.played(campaign, history.standing(campaign, campaign.head))
    if command.game not in played:
        raise Refusal(f"Game {command.game} has not been played, so it has no scores to change.")
    settled = context.state.settled
    context.adopt(scores.correct(context.state, played[command.game].game, command))
    context.history_changed = True
    if context.state.settled != settled:  # The leaders have another board to plan on.
        context.change_day(decision_clock=Clock())
