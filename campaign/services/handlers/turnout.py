"""Telling the rules what they must know of the people, who are kept outside the state."""

from collections import Counter

from msgspec.structs import replace

from campaign.day import meetings
from campaign.reading.snapshot import Snapshot
from campaign.rules import engine
from campaign.rules.commands import Start
from campaign.rules.scored import final, schedule
from campaign.rules.start import setup
from campaign.rules.state import MeetingInHand, State, Turnout
from campaign.rules.terms import Color
from campaign.services.handlers import missions
from campaign.services.handlers.change import Change


def tell_rules(change: Change) -> Change:
    """It follows every command, and changes nothing when the rules already know it all."""
    return change.adopt(told(change))


def told(snapshot: Snapshot) -> State:
    state = was = with_unit_sizes(snapshot)
    if snapshot.meeting:  # The rules follow the meeting in hand, also after a rewind to another.
        rules = meetings.rules_for(snapshot.meeting, state.rules)
        state = state if rules == state.rules else replace(state, rules=rules)
    if state.rules.format.head_counts:  # Its units say how many play.
        return state
    state = missions.with_deck(snapshot, schedule.with_turnout(state, turnout_of(snapshot)))
    state = state if state.rules == was.rules else schedule.review(state)
    if not (season := snapshot.day.season) or state.winners:
        return state
    if state.final and not season.open:
        return state  # A rewind brought it back, and its meeting may be reopened.
    last = season.number == len(snapshot.participants.meetings)
    return in_meeting(state, MeetingInHand(season.number, last))


def in_meeting(state: State, meeting: MeetingInHand) -> State:
    if meeting == state.meeting:
        return state
    after = final.with_meeting(state, meeting)
    return after if after.phase == state.phase else engine.play_on(after)


def call_off_final(change: Change) -> Change:
    """A meeting that is closed before its Final has been played goes without one."""
    if not (called := change.state.final):
        return change
    return change.adopt(in_meeting(change.state, MeetingInHand(called.meeting + 1, last=False)))


def start(change: Change, command: Start) -> Change:
    """No command need have come before, and the first round is dealt for those who are there."""
    return tell_rules(change).play(command)


def fit_games(change: Change, opening: bool) -> Change:
    """After a check-in, games that await scores lose the teams that have not come.

    As a meeting opens, nobody can be playing yet, so they are dealt afresh.
    """
    if change.state.phase != "scores" or not change.day.running:
        return change
    state = told(change)
    if not any(state.turnout.players.values()) and state.turnout.absent:
        return change  # The ticks have been cleared, and the check-in is yet to come.
    state = (schedule.dealt_again if opening else schedule.without_absent)(state)
    return change.adopt(engine.play_on(replace(state, time_up=change.time_up and not opening)))


def head_count(snapshot: Snapshot, team: Color) -> int:
    """Outside a season's meetings everybody is expected, whoever is ticked so far."""
    participants, season = snapshot.participants, snapshot.day.season
    return participants.enrolled(team) if season and not season.open else participants.present(team)


def fielded(snapshot: Snapshot) -> dict[int, dict[Color, int]]:
    """How many each team has on the field, in each game that is under way."""
    sheets = snapshot.day.sheets.items()
    return {id: dict(Counter(life.team for life in s.lineup)) for id, s in sheets if s.under_way}


def turnout_of(snapshot: Snapshot) -> Turnout:
    state, participants = snapshot.state, snapshot.participants
    named = {person.team for person in participants.people}
    counted = [team for team in state.teams if team in named or team in participants.computers]
    players = {team: head_count(snapshot, team) for team in counted}
    absent = tuple(t for t in counted if not players[t] and t not in participants.computers)
    over = {game.id for game in state.games if game.scores is not None}
    started = fielded(snapshot) | {id: n for id, n in state.turnout.started.items() if id in over}
    return Turnout(players, absent, {g.id: started[g.id] for g in state.games if g.id in started})


def with_unit_sizes(snapshot: Snapshot) -> State:
    """Until the start, full strength follows the rosters (1.1)."""
    state, participants = snapshot.state, snapshot.participants
    if state.status != "setup":
        return state

    def size(team: Color) -> int:
        away = participants.stayed_away(team)
        return participants.enrolled(team) if away else head_count(snapshot, team)

    full = {
        c: setup.full_strength(state.rules, str(team), size(c), c in participants.computers)
        for c, team in state.teams.items()
    }
    return setup.resize(state, full)
