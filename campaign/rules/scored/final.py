"""Section 14: when the Final is played, and what follows from it."""

from collections import Counter

from msgspec.structs import replace

from campaign.rules import events as e
from campaign.rules import victory
from campaign.rules.classic.turns import next_round
from campaign.rules.commands import CallFinal
from campaign.rules.orders import WINDED_STEPS
from campaign.rules.refusal import refuse_if
from campaign.rules.scored import finalists, results, schedule
from campaign.rules.state import Final, MeetingInHand, ScoredGame, State
from campaign.rules.terms import Color

CHANGEOVER_SECONDS, ROUNDS_OF_TIME = 180, 1.5
UNTIMED_GAME_SECONDS = 600  # What a game is taken to last when it has no clock.


def time_needed(state: State) -> float:
    """A round that opens with fewer seconds left than these is the Final's (14.1)."""
    heats = max((game.heat for game in state.games), default=1)
    game = state.rules.game_seconds or UNTIMED_GAME_SECONDS
    return ROUNDS_OF_TIME * heats * (game + CHANGEOVER_SECONDS)


def is_due(state: State, seconds_left: float) -> bool:
    return seconds_left < time_needed(state)


def time_is_up(state: State, seconds_left: float) -> bool:
    """Whether the Final is due or, in a campaign without one, the time has run out."""
    return is_due(state, seconds_left) if state.rules.final else seconds_left <= 0


def is_to_come(state: State) -> bool:
    """Whether the campaign, or the meeting in hand, has yet to begin its Final."""
    meeting = state.meeting.number if state.meeting else 0
    return state.rules.final and not any(final.meeting == meeting for final in state.finals[-1:])


def comes_next(state: State) -> bool:
    """Whether the round after this one is the Final's."""
    rounds = state.rules.rounds
    last = state.time_up or (rounds is not None and state.round + 1 >= rounds)
    return is_to_come(state) and last and rounds != 1


def why_not_call(state: State) -> str | None:
    if not state.rules.final:
        return "This campaign has no Final."
    if state.phase != "planning":
        return "The Final can be called only while the teams plan."
    return None if is_to_come(state) else "This meeting has had its Final."


def call(state: State, _: CallFinal) -> State:
    """The round has opened as an ordinary one, so what it gave the teams is taken back."""
    refuse_if(why_not_call(state))
    state = state.lift(*(unit for unit in state.units.values() if unit.returned))
    unmoved = (replace(u, steps=0, winded=u.steps == WINDED_STEPS) for u in state.units.values())
    teams = {color: replace(team, replacements=0) for color, team in state.teams.items()}
    return begin(replace(state.put(*unmoved), teams=teams, plans={}))


def begin(state: State) -> State:
    meeting = state.meeting or MeetingInHand(0, last=True)
    final = Final(meeting.number, state.round, meeting.last)
    state = schedule.deal(replace(state, finals=(*state.finals, final), phase="scores"))
    return state.tell(e.FinalBegan(tuple(finalists.head_starts(state.finals[-1]))))


def end(state: State) -> State:
    """The last game of the Final's round has its scores."""
    final = finalists.counting(state.finals[-1], state.games)
    state = state.with_final(replace(final, winners=finalists.winners(final)))
    state = recount(schedule.close(with_board_fixed(state)))
    if final.meeting:
        state = state.tell(e.FinalWon(final.meeting, state.finals[-1].winners))
    return victory.finish_by_final(state) if final.decides else next_round(state)


def with_board_fixed(state: State) -> State:
    """The finalists stand from now on, so no correction may settle the last battles again."""
    return replace(state, settled=state.settled and replace(state.settled, stands=True))


def with_meeting(state: State, meeting: MeetingInHand) -> State:
    """Tell the rules which meeting is open, or else next. An earlier one's Final is called off."""
    state = replace(state, meeting=meeting)
    if not (final := state.final):
        return state
    if final.meeting == meeting.number:
        return state.with_final(replace(final, decides=meeting.last))
    played = any(game.scores is not None for game in state.games)
    state = replace(state, finals=state.finals[:-1], games=()).tell(e.FinalCalledOff())
    return next_round(with_board_fixed(state)) if played else state.at("scored_round")


def follow(state: State, was: ScoredGame, game: ScoredGame) -> State:
    """A game has been corrected, which may change a Final's scores or the points behind it."""
    finals = list(state.finals)
    for place, final in enumerate(finals):
        if game.final and final.round == game.round and final.winners:
            finals[place] = finalists.counting(finalists.counting(final, [was], -1), [game])
        if game.earns and final.round > game.round:
            gained = Counter(results.winners(game))
            gained.subtract(results.winners(was))
            ranked = (replace(one, wins=one.wins + gained[one.team]) for one in final.contenders)
            finals[place] = replace(final, contenders=tuple(ranked))
            break
    after = recount(replace(state, finals=tuple(finals)))
    pairs = zip(state.finals, after.finals, strict=True)
    turned = (new for old, new in pairs if new.meeting and new.winners != old.winners)
    return after.tell(*(e.FinalWon(final.meeting, final.winners) for final in turned))


def recount(state: State) -> State:
    """Work through the Finals in order, as each meeting that is won counts in the later ones."""
    banked, meetings, finals = Counter[Color](), Counter[Color](), []
    for final in state.finals:
        ranked = tuple(
            replace(one, points=victory.points_for(state, one.land, one.wins, meetings[one.team]))
            for one in final.contenders
        )
        final = replace(final, contenders=ranked)
        finals.append(replace(final, winners=finalists.winners(final)) if final.winners else final)
        if final.winners and not final.decides:
            banked.update({one.team: one.wins for one in ranked})
            meetings.update(finals[-1].winners)
    teams = {c: replace(t, banked=banked[c], meetings=meetings[c]) for c, t in state.teams.items()}
    return replace(state, finals=tuple(finals), teams=teams)
