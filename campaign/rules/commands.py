"""What can be asked of the rules. These shapes are also the bodies of the API's commands."""

from typing import Annotated, ClassVar

from msgspec import UNSET, Meta, UnsetType

from campaign.rules.terms import (
    MAX_PLAYERS,
    Color,
    Ending,
    Fields,
    Game,
    Id,
    Minutes,
    Name,
    Reason,
    Rounds,
    Seconds,
    Strength,
    Strict,
    Taggers,
    TerritoryId,
    UnitNumber,
    snake_case,
)

Shares = Annotated[dict[UnitNumber, Strength], Meta(max_length=100)]
TeamScores = Annotated[dict[Color, Annotated[int, Meta(ge=-(10**9), le=10**9)]], Meta(min_length=1)]
Fielded = dict[Color, Annotated[int, Meta(ge=1, le=MAX_PLAYERS)]]


class Command(Strict, frozen=True, tag_field="type", tag=snake_case):
    """The referee's to give, unless it is one of the two kinds below."""

    # Its traits, which a screen needs while the command waits for a connection.
    adds_up: ClassVar[bool] = False  # The same command twice in a row counts twice.
    revocable: ClassVar[bool] = False  # It is an order that `take_back` undoes.
    partial: ClassVar[bool] = False  # The team's question stays open after it.


class OrganiserCommand(Command, frozen=True):
    pass


class TeamCommand(Command, frozen=True):
    team: Color


class SetOrder(OrganiserCommand, frozen=True):
    """Set the order of turns instead of rolling for it. An empty list goes back to rolling."""

    order: Annotated[tuple[Color, ...], Meta(max_length=6)]


class Start(OrganiserCommand, frozen=True):
    """Start the campaign, rolling for any team that has not."""


class End(OrganiserCommand, frozen=True):
    """End the campaign now. Most territories wins."""


class EndSeason(Command, frozen=True):
    """What closing a season's last meeting means to the rules. Nobody sends it by this name."""


class Roll(TeamCommand, frozen=True):
    """Roll for first turn."""


class Reinforce(TeamCommand, frozen=True):
    """Share out the replacements: players added, by unit number."""

    revocable = True

    units: Shares


class Move(TeamCommand, frozen=True):
    """Step through each territory of the path."""

    revocable = partial = True

    unit: UnitNumber
    path: Annotated[tuple[TerritoryId, ...], Meta(min_length=1, max_length=20)]


class Defend(TeamCommand, frozen=True):
    """Give up a unit's move to turn it Defending."""

    revocable = partial = True

    unit: UnitNumber


class Merge(TeamCommand, frozen=True):
    """Join one unit to another in the same territory."""

    revocable = partial = True

    unit: UnitNumber
    into: UnitNumber


class TakeBack(TeamCommand, frozen=True):
    """Undo this turn's newest order, or reopen a plan that has been ended."""

    adds_up = partial = True


class Revise(TeamCommand, frozen=True):
    """Keep only these orders of an open plan, by their places in it from 0, in this order."""

    keep: Annotated[tuple[Annotated[int, Meta(ge=0)], ...], Meta(max_length=100)]
    partial = True


class EndTurn(TeamCommand, frozen=True):
    """End the turn and start its battles, or end a plan."""


class Stand(TeamCommand, frozen=True):
    """Fight with the units that have not retreated or surrendered."""


class Retreat(TeamCommand, frozen=True):
    """Go to a refuge, as a stance or to fall back."""

    partial = True

    unit: UnitNumber
    to: TerritoryId


class Surrender(TeamCommand, frozen=True):
    """Give up a unit that has no refuge."""

    partial = True

    unit: UnitNumber


class Send(TeamCommand, frozen=True):
    """Choose, in secret, the unit for the next bout."""

    unit: UnitNumber


class Regroup(TeamCommand, frozen=True):
    """After a won battle: new strengths, for every unit there."""

    units: Shares


class BoutCommand(Command, frozen=True):
    """Names its bout, so that one which arrives late never lands on the next."""

    bout: Id


class Result(BoutCommand, frozen=True):
    """End the bout. `ending` is needed when both sides have players left."""

    attacker_left: Strength
    defender_left: Strength
    ending: Ending | None = None


class PickGame(BoutCommand, frozen=True):
    """Settle this one bout by another game."""

    game: Game
    name: Name | None = None
    discard: bool = False  # Throw away a finished table game whose result is not yet confirmed.


class Duel(BoutCommand, frozen=True):
    """Record who won one game of a duel or knockout."""

    adds_up = True

    winner: Color


class Throw(BoutCommand, frozen=True):
    """Settle the bout with dice."""


class EndPlans(Command, frozen=True):
    """End every open plan as it stands, as the decision clock does at zero."""


class GameCommand(Command, frozen=True):
    """Names one scored game."""

    game: Id


class EnterScores(GameCommand, frozen=True, tag="scores"):
    """End a scored game. Give `players` only if others played than were called."""

    scores: TeamScores
    players: Fielded | None = None


class Void(GameCommand, frozen=True):
    """Let a scored game count for nobody, whether or not it has its scores."""


class ThrowScores(GameCommand, frozen=True):
    """Let dice throw a score for each team of a game."""


class PickMission(GameCommand, frozen=True):
    """Have a game play another mission of the deck, or with null a plain game."""

    mission: Name | None


class CallFinal(Command, frozen=True, tag="final"):
    """Play the Final now, in place of the round that the teams are planning."""


class Reveal(Command, frozen=True):
    """Lift the fog from a campaign that has ended, once its last result is known to be right."""


class ChangeRules(Command, frozen=True):
    """Change the settings that govern the pace. Those left out stay as they are."""

    rounds: Rounds | UnsetType | None = UNSET
    minutes: Minutes | UnsetType | None = UNSET
    hold_minutes: Minutes | UnsetType | None = UNSET
    bout_minutes: Minutes | UnsetType | None = UNSET
    decision_seconds: Seconds | UnsetType | None = UNSET
    dice_up_to: Strength | UnsetType | None = UNSET
    fields: Fields | UnsetType = UNSET
    taggers: Taggers | UnsetType | None = UNSET
    phones: bool | UnsetType = UNSET
    show_chances: bool | UnsetType = UNSET


class AdjustUnit(Command, frozen=True):
    """Set a unit's strength (0 removes it), its territory, or both (which can bring it back)."""

    team: Color
    unit: UnitNumber
    reason: Reason
    strength: Strength | None = None
    territory: TerritoryId | None = None


class AdjustOwner(Command, frozen=True):
    """Give a territory to a team, or to nobody."""

    territory: TerritoryId
    owner: Color | None
    reason: Reason


Order = Reinforce | Move | Defend | Merge
Adjustment = AdjustUnit | AdjustOwner
