"""Scheduling, opening and closing a season's meetings, and keeping the game in step with them.

Like the rosters, meetings stay outside the log: no rewind or correction opens or closes one.
"""

from msgspec import UNSET
from msgspec.structs import replace

from campaign.day import meetings
from campaign.day.clocks import Clock
from campaign.day.commands import (
    CloseMeeting,
    Correct,
    CorrectGame,
    HandOver,
    OpenMeeting,
    Pause,
    Rewind,
    SetMeetings,
)
from campaign.day.meetings import MAX_MEETINGS, Season
from campaign.day.personal_scores import PersonalScores
from campaign.reading import history
from campaign.reading.snapshot import Snapshot
from campaign.rules import commands as c
from campaign.rules import events as e
from campaign.rules.refusal import Refusal
from campaign.rules.scored import final
from campaign.rules.state import State
from campaign.rules.waiting import waiting_in_words
from campaign.services import uptime
from campaign.services.handlers import attendance, rewinds, turnout
from campaign.services.handlers.change import Change

BOUNDS = ("open_meeting", "rewind", "correct")  # What was played before one of these stands.


def set_meetings(change: Change, command: SetMeetings) -> Change:
    state, season = change.state, change.day.season
    if state.winners:
        raise Refusal("Only a campaign that has not ended can have its meetings changed.")
    if state.status == "playing" and not season:
        raise Refusal("A campaign can become a season only before its start.")
    season = season or Season()
    if len(command.meetings) < season.held:
        raise Refusal(f"Meeting {season.held} has been held, so it must stay in the list.")
    scheduled = meetings.scheduled(command.meetings, state.rules, season.held)
    if command.replaces is not None:
        read = meetings.scheduled(command.replaces, state.rules, season.held)
        scheduled = meetings.merged(read, scheduled, change.participants.meetings, season.held)
    if (state.status == "playing" or season.held) and len(scheduled) < season.number:
        raise Refusal("A season needs a meeting to come. Move the last, or end the campaign.")
    if len(scheduled) > MAX_MEETINGS:
        raise Refusal(f"A season has at most {MAX_MEETINGS} meetings.")
    change = change.with_participants(meetings=scheduled)
    return change.with_day(season=season if scheduled else None).tell(e.MeetingsChanged())


def change_rules(change: Change, command: c.ChangeRules) -> Change:
    """In a season, the length, the taggers and the fields are those of the meeting in hand."""
    if season := change.day.season:
        if command.rounds or command.minutes is None:
            raise Refusal("A season ends with its last meeting, and each meeting has a length.")
        given = {name: getattr(command, name) for name in ("minutes", "taggers", "fields")}
        settings = {name: value for name, value in given.items() if value is not UNSET}
        scheduled = [*change.participants.meetings]
        scheduled[season.number - 1] = replace(scheduled[season.number - 1], **settings)
        change = change.with_participants(meetings=scheduled)
    return change.play(command)


def season_in_play(snapshot: Snapshot) -> Season:
    if not snapshot.day.season:
        raise Refusal("This campaign has no meetings.")
    if snapshot.state.status != "playing":
        raise Refusal(waiting_in_words(snapshot.state))
    return snapshot.day.season


def open_meeting(change: Change, command: OpenMeeting) -> Change:
    season = season_in_play(change)
    if season.open:
        raise Refusal(f"Meeting {season.held} is open.")
    if command.meeting == season.number:
        people = change.participants.people
        if people and not any(person.here for person in people):
            raise Refusal("Nobody is checked in yet.")
        season = Season(command.meeting, True, change.day.campaign_clock.read(change.time))
    elif command.meeting == season.held:
        change = attendance.check_in_again(change, season.held)
        season = Season(season.held, True, season.opened_at)
    else:
        raise Refusal(f"The next meeting is number {season.number}.")
    change = change.with_day(season=season, decision_clock=Clock())
    change = change.with_participants()  # Its attendance goes on the members' records.
    return turnout.fit_games(change.tell(e.MeetingOpened(season.held)), opening=True)


def close_meeting(change: Change, command: CloseMeeting) -> Change:
    """Closing the last meeting ends the season, and the log must be able to give that again."""
    season = season_in_play(change)
    if not season.open or command.meeting != season.held:
        raise Refusal(f"Meeting {command.meeting} is not open.")
    if change.day.under_way:
        raise Refusal("A game is under way. Enter its result, or abort it, first.")
    if change.last_meeting and not command.by_mistake:
        return change.play(c.EndSeason())
    change = turnout.call_off_final(reopen_plans(change))
    return put_back(change, season.held) if command.by_mistake else close(change, season)


def reopen_plans(change: Change) -> Change:
    """Take back what the planning clock did while everybody was packing up."""
    campaign, first = change.campaign, None
    for step in reversed(history.chain(campaign, campaign.head)):
        entry = campaign.entries.defer("state").get(step=step)
        by_people = entry.by not in ("clock", "computer") and entry.kind != "change_rules"
        if (by_people and (entry.command or entry.kind in BOUNDS)) or entry.closed_sheets != "{}":
            break
        if (entry.by, entry.kind) == ("clock", "end_plans"):
            first = entry
    if not first or first.parent is None:
        return change
    before = campaign.entries.defer("state").get(step=first.parent)
    rewound = rewinds.rewind(change, Rewind(before.version, before.step))
    return rewound.adopt(replace(rewound.state, rules=change.state.rules))


def close(change: Change, season: Season) -> Change:
    change = change.with_day(season=replace(season, open=False), paused=False, birthdays=())
    return attendance.clear_ticks(change).tell(e.MeetingClosed(season.held))


def put_back(change: Change, number: int) -> Change:
    if change.campaign.games.filter(meeting__number=number).exists():
        raise Refusal(f"Meeting {number} has had a game. Close it, or rewind to before that.")
    season = Season(number - 1, opened_at=change.day.campaign_clock.read(change.time))
    change = change.with_participants().with_day(season=season, paused=False)
    return change.tell(e.MeetingPutBack(number))


def close_if_full(change: Change) -> Change:
    """A meeting closes after its Final, or else after the last round that fits."""
    season, state = change.day.season, change.state
    played_on = state.round > change.before.state.round and not (change.rewrites or state.winners)
    if not (season and season.open and played_on):
        return change
    if any(isinstance(event, e.FinalWon) for event in change.events):
        return close(change, season)
    if state.settled and not state.settled.games:
        # A team with no opponent must not play more rounds than the games would have allowed.
        clock, game = change.day.campaign_clock, state.rules.game_seconds or 0
        change = change.with_day(campaign_clock=replace(clock, used=clock.used + game))
    if change.last_meeting or state.final or final.is_to_come(state):
        return change
    full = change.day.time_up(state, change.time)
    return close(change, replace(season, ran_out=True)) if full else change


def check_allowed(snapshot: Snapshot, command: c.Command, by: str) -> None:
    """Between meetings nothing is played, but the next round may be planned."""
    season = snapshot.day.season
    if not (season and snapshot.between_meetings) or is_bookkeeping(snapshot.state, command):
        return
    if isinstance(command, c.TeamCommand | c.EndPlans) and snapshot.planning_from_home:
        late = season.orders_due and season.orders_due <= uptime.time_of_day()
        if late and by not in ("clock", "computer"):
            raise Refusal("The time for orders from home has run out.")
    elif isinstance(
        command, c.TeamCommand | c.EndPlans | c.BoutCommand | c.GameCommand | c.CallFinal | Pause
    ):
        raise Refusal("That must wait until the referee opens a meeting.")


def is_bookkeeping(state: State, command: c.Command) -> bool:
    """A correction or a change of leader, which names a game or a team but plays nothing."""
    if isinstance(command, c.Void):
        return not any(game.id == command.game and game.scores is None for game in state.games)
    return isinstance(command, Correct | CorrectGame | PersonalScores | HandOver)


def with_home_orders(change: Change) -> Season | None:
    """A deadline counts only if it lay ahead at some time while the plans were open.

    So one that passed during the meeting before, or before a rewind, ends nobody's plan.
    """
    if not (season := change.day.season) or season.open:
        return season
    if not change.between_meetings:
        season = replace(season, home_round=None)
    elif season.home_round is None or change.rewrites:
        season = replace(season, home_round=change.state.round)
    from_home = change.with_day(season=season).planning_from_home
    until = from_home and change.meeting and change.meeting.orders_until
    due = until.timestamp() if until else None
    counts = due and (due == season.orders_due or due > uptime.time_of_day())
    return replace(season, orders_due=due if counts else None)
