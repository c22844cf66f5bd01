"""Everything that can happen, each with the sentence that tells it.

The sentences are in the past tense, which suits any team's name, singular or plural. The tags and
the names given to `field` are those of the stored log.
"""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Literal

from msgspec import field

from campaign.rules.state import Bout, Event, ScoredBattle, ScoredGame
from campaign.rules.terms import Color


class TeamEvent(Event, frozen=True):
    team: Color


class PlayerEvent(TeamEvent, frozen=True):
    player: int  # The log holds numbers and never names, so that names can be erased.


class UnitEvent(TeamEvent, frozen=True):
    territory: str
    unit: int


class BattleEvent(TeamEvent, frozen=True):
    territory: str
    rival: Color


class BoutEvent(BattleEvent, frozen=True):
    bout: Bout


class BoutEnded(BoutEvent, frozen=True):
    """A bout has its result, whether it was won or drawn."""


# Set-up and turns


class Rolled(TeamEvent, frozen=True):
    says = "{team} rolled a {die}."
    die: int = field(name="count")


class OrderSettled(Event, frozen=True, tag="order"):
    says = "The order of turns: {names}."
    names: str = field(name="note")


class Started(Event, frozen=True):
    says = "The campaign began."


class RoundBegan(Event, frozen=True, tag="round"):
    says = "Round {round} began."
    round: int = field(name="count")


class TurnBegan(TeamEvent, frozen=True, tag="turn"):
    says = "The turn passed to {team}."


class TurnEnded(TeamEvent, frozen=True):
    says = "{team} ended their turn."


# Replacements and orders


class Earned(TeamEvent, frozen=True):
    says = "{team} earned {earned}."
    replacements: int = field(name="count")


class Reinforced(TeamEvent, frozen=True):
    says = "{team} took on replacements."


class StrengthChanged(TeamEvent, frozen=True, tag="strength"):
    says = "Unit {unit} of {team} now has strength {strength}."
    unit: int
    strength: int = field(name="count")
    secret = True


class Raised(UnitEvent, frozen=True):
    says = "{team} raised unit {unit} in {territory}."


class ReplacementsLost(TeamEvent, frozen=True):
    says = "{team} could raise no more units. Replacements lost: {replacements}."
    replacements: int = field(name="count")
    secret = True


class Moved(UnitEvent, frozen=True):
    says = "{team} moved unit {unit} to {territory}{via}."
    path: tuple[str, ...]
    commanders: tuple[int, ...] = ()
    took: tuple[str, ...] = ()  # The land that its commander claimed on the way.


class ContinentTaken(TeamEvent, frozen=True, tag="continent"):
    says = "{team} took all of {continent} (+{bonus})."
    continent: str = field(name="note")
    bonus: int = field(name="count")


class Defended(UnitEvent, frozen=True):
    says = "Unit {unit} of {team} turned Defending in {territory}."


class Merged(UnitEvent, frozen=True):
    says = "{team} merged unit {unit} into unit {into} in {territory}."
    into: int = field(name="count")


class TookBack(TeamEvent, frozen=True):
    says = "{team} took back an order."


# Battles and bouts


class BattleBegan(BattleEvent, frozen=True, tag="battle"):
    says = "{team} attacked {rival} in {territory}."


class Retreated(UnitEvent, frozen=True):
    says = "Unit {unit} of {team} retreated to {territory}."


class Surrendered(UnitEvent, frozen=True):
    says = "Unit {unit} of {team} surrendered in {territory}."


class Stood(TeamEvent, frozen=True):
    says = "{team} stood to fight in {territory}."
    territory: str


class Unmasked(UnitEvent, frozen=True):
    says = "Unit {unit} of {team} was a ghost!"


class Sent(TeamEvent, frozen=True):
    says = "{team} sent unit {unit}."
    unit: int
    secret = True


class BoutCalled(BoutEvent, frozen=True, tag="bout"):
    says = "Bout in {territory}: {sides}."


class GamePicked(Event, frozen=True, tag="game"):
    says = "The bout in {territory} was set to {game_name}."
    territory: str
    game_name: str = field(name="note")


class DuelWon(TeamEvent, frozen=True, tag="duel"):
    says = "{team} won a game: {score}."
    bout: Bout


class Thrown(TeamEvent, frozen=True):
    says = "{team} threw {dice[0]}, {rival} {dice[1]}: {score}."
    rival: Color
    bout: Bout
    dice: tuple[tuple[int, ...], ...]  # The attacker's, then the defender's.


class TableNote(Event, frozen=True, tag="table"):
    says = "{note}"
    note: str
    team: Color | None = None
    secret: bool = False


class BoutWon(BoutEnded, frozen=True, tag="result"):
    says = "{team} beat {rival} in {territory}, {score}{ending}."


class BoutDrawn(BoutEnded, frozen=True, tag="draw"):
    says = "{team} and {rival} drew in {territory}, {score}{ending}."


class WipedOut(UnitEvent, frozen=True):
    says = "Unit {unit} of {team} was wiped out."


class Taken(BattleEvent, frozen=True):
    says = "{team} won the battle for {territory}."
    commanders: tuple[int, ...] = ()


class Held(BattleEvent, frozen=True):
    says = "{team} held {territory}."
    commanders: tuple[int, ...] = ()


class NoWinner(Event, frozen=True):
    says = "Nobody won the battle for {territory}."
    territory: str


class Stalemate(BattleEvent, frozen=True):
    says = "Stalemate in {territory}: {team} and {rival} both stayed."


class FellBack(UnitEvent, frozen=True):
    says = "Unit {unit} of {team} fell back to {territory}."


class Trapped(UnitEvent, frozen=True):
    says = "Unit {unit} of {team} had no refuge, and was destroyed."


class Regrouped(TeamEvent, frozen=True):
    says = "{team} regrouped in {territory}."
    territory: str


class Emptied(UnitEvent, frozen=True):
    says = "Unit {unit} of {team} gave all its players to the others, and left the board."


# Orders together


class PlanEvent(TeamEvent, frozen=True):
    """A plan changed, and the real board did not."""


class Planned(PlanEvent, frozen=True):
    says = "{team} planned to {order}."
    order: str
    secret = True


class Unplanned(PlanEvent, frozen=True):
    says = "{team} took an order out of their plan."
    secret = True


class PlanEnded(PlanEvent, frozen=True):
    says = "{team} ended their plan."


class PlanReopened(PlanEvent, frozen=True):
    says = "{team} reopened their plan."


class PlanCut(PlanEvent, frozen=True):
    says = "Orders of {team} that no longer fitted were taken out of their plan: {orders}."
    orders: int
    secret = True


class PlansReopened(Event, frozen=True):
    """Only logs that 0.2.0 wrote have it."""

    says = "Every plan was reopened."


class PlansCarriedOut(Event, frozen=True):
    says = "The plans were carried out."


class Pinned(UnitEvent, frozen=True):
    says = "Unit {unit} of {team} was pinned in {territory}."


class Skipped(UnitEvent, frozen=True):
    says = "Unit {unit} of {team} could not carry out its next order in {territory}."
    secret = True


# Scored games


class GameEnded(Event, frozen=True):
    """A scored game as it now stands. The latest such event for an id is the one that counts."""

    game: ScoredGame


class GameScored(GameEnded, frozen=True):
    says = "The scores: {scores}."


class GameVoided(GameEnded, frozen=True):
    says = "The game of {teams} was voided."


class GameRescored(GameEnded, frozen=True):
    says = "Scores corrected: {scores}."


class GameAborted(Event, frozen=True):
    says = "The game on field {field} was aborted, and will be played again."
    field: int


class GamesDealt(Event, frozen=True):
    says = "The games were dealt afresh."


class DeckChanged(Event, frozen=True):
    says = "The deck of missions was changed."


class MissionPicked(Event, frozen=True):
    says = "The game on field {field} was changed to {mission}."
    field: int
    mission: str


class Disputed(Event, frozen=True):
    says = "Battle for {territory}: {versus}."
    territory: str
    teams: tuple[Color, ...]


class Contested(Event, frozen=True):
    """Only logs that 0.2.0 wrote have it, as its battles showed their strengths at once."""

    says = "Battle for {territory}: {forces}."
    territory: str
    battle: ScoredBattle


class BattleSettled(TeamEvent, frozen=True):
    says = "{sum}"
    territory: str
    battle: ScoredBattle


class Returned(UnitEvent, frozen=True):
    says = "Unit {unit} of {team} returned in {territory}."


class FinalBegan(Event, frozen=True):
    says = "The Final: {versus}."
    teams: tuple[Color, ...]


class FinalWon(Event, frozen=True):
    """The latest such event for a meeting is the one that counts."""

    says = "{names} won meeting {meeting}."
    meeting: int
    teams: tuple[Color, ...]


class FinalCalledOff(Event, frozen=True):
    says = "The meeting ended without its Final."


# Fog and the end


class Sighted(UnitEvent, frozen=True):
    says = "{team} sighted unit {unit} of {rival} in {territory}: strength {strength}."
    rival: Color
    strength: int = field(name="count")
    secret = True


class Out(TeamEvent, frozen=True):
    says = "{team} went out of the campaign."


class Ended(Event, frozen=True):
    says = "The organiser ended the campaign."


class Won(TeamEvent, frozen=True):
    says = "{team} won {how}."
    how: str = field(name="note")


class Shared(Event, frozen=True):
    says = "{names} shared the win."
    names: str = field(name="note")


class Revealed(Event, frozen=True):
    says = "The fog lifted: every strength is shown."


# The referee's changes


class RulesChanged(Event, frozen=True, tag="rules"):
    says = "From now on: {changes}."
    changes: str = field(name="note")


class Corrected(Event, frozen=True):
    says = "The referee made a correction."


class ReasonGiven(Event, frozen=True, tag="reason"):
    says = "The reason: {reason}"
    reason: str = field(name="note")
    secret = True


class Removed(TeamEvent, frozen=True):
    says = "Unit {unit} of {team} was taken off the board."
    unit: int


class Placed(UnitEvent, frozen=True):
    says = "Unit {unit} of {team} was placed in {territory}."


class Given(TeamEvent, frozen=True):
    says = "{territory} was given to {team}."
    territory: str


class Unowned(Event, frozen=True):
    says = "{territory} was left unowned."
    territory: str


class Rewound(Event, frozen=True):
    says = "The referee rewound the campaign to round {round}."
    round: int = field(name="count")


class TableRewound(Event, frozen=True):
    says = "The game was rewound."


class Reset(Event, frozen=True):
    says = "The referee rewound the campaign to before its start."


class Rescored(BoutEvent, frozen=True):
    says = "Result corrected in {territory}: {team} against {rival}, {score}{ending}."
    was: Bout | None = None  # Older logs do not say.


class Amended(Event, frozen=True):
    says = "The play since then stands as it was."


class MapKept(Event, frozen=True):
    """The account of the log adds it to a result that was corrected too late for the map."""

    says = "That was corrected later, and the map still follows what was first entered. {first}"
    first: str


class Dropped(Event, frozen=True):
    says = "Later commands that no longer fitted were dropped: {commands}."
    commands: int = field(name="count")


# Clocks and people


class Paused(Event, frozen=True):
    says = "The campaign was paused."


class Resumed(Event, frozen=True):
    says = "The campaign went on."


class Aborted(Event, frozen=True):
    says = "The bout in {territory} was aborted, and will be played again."
    territory: str


class Overdue(TeamEvent, frozen=True):
    says = "{team} ran out of time to decide."


class Arrived(PlayerEvent, frozen=True):
    says = "{player} joined {team}."


class Resting(PlayerEvent, frozen=True):
    says = "{player} took a rest."


class Left(PlayerEvent, frozen=True):
    says = "{player} left for the day."


class Present(PlayerEvent, frozen=True):
    says = "{player} came back."


class Absent(PlayerEvent, frozen=True):
    says = "{player} was marked absent."


class CheckedIn(Event, frozen=True):
    says = "Players checked in: {players}."
    players: int


class StayedAway(TeamEvent, frozen=True):
    says = "Nobody was there to decide for {team}."


class MeetingsChanged(Event, frozen=True):
    says = "The list of meetings was changed."


class MeetingOpened(Event, frozen=True):
    says = "Meeting {meeting} was opened."
    meeting: int


class MeetingPutBack(Event, frozen=True):
    says = "Meeting {meeting} was opened by mistake, and is still to come."
    meeting: int


class MeetingClosed(Event, frozen=True):
    says = "Meeting {meeting} was closed."
    meeting: int


class Dealt(Event, frozen=True):
    says = "The players were dealt into even teams."


class ComputerLeads(TeamEvent, frozen=True, tag="computer"):
    says = "The computer took command of {team}."


class HumanLeads(TeamEvent, frozen=True, tag="human"):
    says = "A leader took command of {team}."


EVENTS: list[type[Event]] = [
    kind for kind in list(globals().values()) if isinstance(kind, type) and hasattr(kind, "says")
]

# msgspec needs the union and its tags spelled out, to read the log and to describe the API.
if TYPE_CHECKING:
    AnyEvent = Event
    Kind = str
else:
    AnyEvent = reduce(or_, EVENTS)
    Kind = Literal[tuple(kind.__struct_config__.tag for kind in EVENTS)]
