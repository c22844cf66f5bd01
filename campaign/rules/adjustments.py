"""The referee's hand on the board, and on the pace."""

from msgspec import UNSET
from msgspec.structs import asdict, replace

from campaign.rules import events as e
from campaign.rules import victory
from campaign.rules.commands import Adjustment, AdjustOwner, AdjustUnit, ChangeRules
from campaign.rules.ownership import claim_all, claimant, hand_over
from campaign.rules.refusal import Refusal
from campaign.rules.replacements import strength_told
from campaign.rules.state import State, Team, Unit
from campaign.rules.terms import MAX_UNITS, Color

PACE = {
    "rounds": ("the campaign ends after round {}", "no limit of rounds"),
    "minutes": ("the time limit is {} minutes", "no time limit"),
    "hold_minutes": ("a Defending unit holds for {} minutes", "no clock against Defending units"),
    "bout_minutes": ("a bout lasts {} minutes", "no bout clock"),
    "decision_seconds": ("leaders have {} seconds to decide", "no decision clock"),
    "dice_up_to": ("dice settle bouts with a side of {} or fewer", "no dice for skirmishes"),
    "fields": ("fields in use: {}", ""),
    "taggers": ("taggers in use: {}", "a tagger for everybody"),
    "phones": ("leaders use their own phones", "the teams share one tablet"),
    "show_chances": ("the teams’ chances are shown", "the teams’ chances are hidden"),
}


def change_rules(state: State, command: ChangeRules) -> State:
    changes = {name: value for name, value in asdict(command).items() if value is not UNSET}
    if not changes:
        raise Refusal("Name at least one setting to change.")
    if (changes.get("rounds") or state.round) < state.round:
        raise Refusal(f"Round {state.round} has begun, so the campaign cannot end before it.")
    note = "; ".join(PACE[name][not value].format(value) for name, value in changes.items())
    return replace(state, rules=replace(state.rules, **changes)).tell(e.RulesChanged(note))


def adjust(state: State, command: Adjustment) -> State:
    if isinstance(command, AdjustUnit):
        return adjust_unit(state, command)
    return adjust_owner(state, command)


def adjust_unit(state: State, command: AdjustUnit) -> State:
    team = playing(state, command.team)
    unit = state.units.get(f"{team.color} {command.unit}") or brought_back(state, command)
    if command.strength is None and command.territory is None:
        raise Refusal("Give the unit a new strength, a new territory, or both.")
    if (command.strength or 0) > team.full:
        raise Refusal(f"Full strength for {team} is {team.full}.")
    territory = command.territory or unit.territory
    check_no_battle(state, unit.territory, territory)
    state = corrected(state, command.reason)
    if command.strength == 0:
        return victory.remove(state.tell(e.Removed(team.color, unit=unit.number)), unit)
    if command.territory:
        unit = replace(unit, territory=territory, origin=None)
        state = state.tell(e.Placed(team.color, territory, unit.number))
    if command.strength:
        unit = replace(unit, strength=command.strength)
        state = state.tell(strength_told(unit))
    return claim_all(state.put(unit))


def brought_back(state: State, command: AdjustUnit) -> Unit:
    if not (command.strength and command.territory):
        raise Refusal(f"Unit {command.unit} is not on the board: give a strength and a territory.")
    if len(state.units_of(command.team)) >= MAX_UNITS:
        raise Refusal(f"A team has at most {MAX_UNITS} units.")
    return Unit(command.team, command.unit, command.territory, command.strength)


def adjust_owner(state: State, command: AdjustOwner) -> State:
    territory, owner = command.territory, command.owner
    check_no_battle(state, territory)
    if standing := claimant(state, territory, owner):
        team, name = state.teams[standing], state.board.name(territory)
        raise Refusal(f"{name} belongs to {team} while no other team has a unit there.")
    state = corrected(state, command.reason)
    if owner is None:
        owners = {t: color for t, color in state.owners.items() if t != territory}
        return replace(state, owners=owners).tell(e.Unowned(territory=territory))
    state = state.tell(e.Given(playing(state, owner).color, territory))
    return hand_over(state, territory, owner)


def playing(state: State, color: Color) -> Team:
    team = state.teams.get(color)
    if team is None or team.out:
        raise Refusal(f"There is no {color} team in play.")
    return team


def check_no_battle(state: State, *territories: str) -> None:
    for territory in territories:
        name = state.board.name(territory)
        if state.battle and state.battle.territory == territory:
            raise Refusal(f"A battle is being fought in {name}. Finish it, or rewind to before it.")


def corrected(state: State, reason: str) -> State:
    """All hear that something was corrected. The reason may name a strength, so it stays secret.

    Orders from before cannot be taken back, as that could undo the correction unseen.
    """
    state = replace(state, undo=())
    return state.tell(e.Corrected(), e.ReasonGiven(reason))
