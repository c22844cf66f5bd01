"""Rules 5.4 to 5.6: one unit against one unit."""

from typing import Literal

from msgspec.structs import replace

from campaign.rules import events as e
from campaign.rules import victory
from campaign.rules.classic import aftermath
from campaign.rules.classic.stance import engaged, engaged_unit
from campaign.rules.commands import Result, Send
from campaign.rules.fog import shown_to_all
from campaign.rules.refusal import Refusal
from campaign.rules.state import Bout, Side, State, Unit
from campaign.rules.terms import Color, Game

Fate = Literal["removed", "beaten", "drawn", "stays"]
GAME_NAMES: dict[Game, str] = {
    "field": "Lasertag",
    "duel": "Duel",
    "knockout": "Duel",
    "dice": "Dice",
    "paperweight": "Paperweight",
    "naval": "Paper Ships",
    "tigers": "Paper Tigers",
}


def fit_to_fight(state: State, team: Color) -> list[Unit]:
    spent = state.fight.beaten + state.fight.drawn
    return [unit for unit in engaged(state, team) if unit.id not in spent]


def call(state: State) -> State:
    """Call the next bout as soon as both units are known. A side with only one is not asked."""
    fit = {team: fit_to_fight(state, team) for team in state.fight.sides}
    if not all(fit.values()):
        return aftermath.decide(state)
    obvious = {team: units[0].number for team, units in fit.items() if len(units) == 1}
    state = state.with_battle(sent={**obvious, **state.fight.sent})
    if len(state.fight.sent) < 2:
        return state
    attacker, defender = (state.unit(team, state.fight.sent[team]) for team in state.fight.sides)
    bout = new_bout(state, attacker, defender)
    state = state.put(shown_to_all(state, attacker), shown_to_all(state, defender))
    state = replace(state, phase="result", bout=bout, last_bout=bout.id)
    return state.tell(e.BoutCalled(attacker.team, bout.territory, rival=defender.team, bout=bout))


def new_bout(state: State, attacker: Unit, defender: Unit) -> Bout:
    rules = state.rules
    minutes = rules.hold_minutes if defender.defending else rules.bout_minutes
    skirmish = min(attacker.strength, defender.strength) <= (rules.dice_up_to or 0)
    game: Game = "dice" if skirmish else game_for(state, attacker)
    return Bout(
        id=state.last_bout + 1,
        territory=attacker.territory,
        attacker=Side(attacker.team, attacker.number, attacker.strength),
        defender=Side(defender.team, defender.number, defender.strength),
        hold=defender.defending,
        seconds=round(minutes * 60) if minutes and not rules.simple else None,
        game=game,
        game_name=game_name(state, game),
        attacker_left=attacker.strength,
        defender_left=defender.strength,
    )


def game_for(state: State, attacker: Unit) -> Game:
    """What this unit's bouts are played as, unless they are skirmishes."""
    by_sea = {attacker.origin, attacker.territory} in state.board.routes
    assert state.rules.game != "scored", "Scored battles have no bouts."
    return (by_sea and state.rules.sea_game) or state.rules.game


def game_name(state: State, game: Game) -> str:
    return (state.rules.game_name if game == state.rules.game else None) or GAME_NAMES[game]


def send(state: State, order: Send) -> State:
    unit = engaged_unit(state, order.team, order.unit)
    if unit not in fit_to_fight(state, order.team):
        raise Refusal(f"Unit {unit.number} fights no more in this battle.")
    state = state.with_battle(sent={**state.fight.sent, order.team: unit.number})
    return state.tell(e.Sent(order.team, unit=unit.number))


def in_hand(state: State, id: int) -> Bout:
    if state.bout is None or state.bout.id != id:
        raise Refusal(f"Bout {id} is not the bout being fought, so nothing was changed.")
    return state.bout


def result(state: State, entry: Result) -> State:
    bout = with_result(state, in_hand(state, entry.bout), entry)
    state = replace(state, bout=None, phase="send").with_battle(sent={}, fought=True)
    attacker, defender = fates(bout)
    ended = verdict(bout, attacker, defender)
    state = victory.credit(state, [ended.team] if isinstance(ended, e.BoutWon) else []).tell(ended)
    state = apply_fate(state, bout.attacker, bout.attacker_left, attacker)
    state = apply_fate(state, bout.defender, bout.defender_left, defender)
    sides = [(bout.attacker, attacker), (bout.defender, defender)]
    fallen = [state.unit(side.team, side.unit) for side, fate in sides if fate == "removed"]
    state = state.tell(*(e.WipedOut(u.team, u.territory, u.number) for u in fallen))
    return victory.remove(state, *fallen)


def with_result(state: State, bout: Bout, entry: Result) -> Bout:
    for side, left in (bout.attacker, entry.attacker_left), (bout.defender, entry.defender_left):
        if left > side.strength:
            team = state.teams[side.team]
            raise Refusal(f"{team} went in with {side.strength}, so {left} cannot be left.")
    both_left = entry.attacker_left and entry.defender_left
    if both_left and state.rules.simple:
        raise Refusal(
            "In the simple version a bout ends only when one side has nobody left. "
            "Play on, or play a drawn game again."
        )
    if both_left and not entry.ending:
        raise Refusal("Both sides have players left, so say how the bout ended.")
    return replace(
        bout,
        attacker_left=entry.attacker_left,
        defender_left=entry.defender_left,
        ending=entry.ending if both_left else None,
    )


def fates(bout: Bout) -> tuple[Fate, Fate]:
    """The table of 5.5: what becomes of the attacking unit, and of the defending side's."""
    attackers, defenders = bout.attacker_left, bout.defender_left
    if not (attackers and defenders):
        return "stays" if attackers else "removed", "stays" if defenders else "removed"
    at_time = bout.ending == "time"
    if bout.ending == "attacker_withdrew" or (at_time and (bout.hold or attackers < defenders)):
        return "beaten", "stays"
    if bout.ending == "defender_withdrew" or (at_time and defenders < attackers):
        return "stays", "beaten"
    return "drawn", "stays"


def verdict(bout: Bout, attacker: Fate, defender: Fate) -> e.BoutEnded:
    one, other = bout.attacker.team, bout.defender.team
    if attacker == "stays":
        return e.BoutWon(one, bout.territory, rival=other, bout=bout)
    if attacker == "drawn" or defender == "removed":
        return e.BoutDrawn(one, bout.territory, rival=other, bout=bout)
    return e.BoutWon(other, bout.territory, rival=one, bout=bout)


def apply_fate(state: State, side: Side, left: int, fate: Fate) -> State:
    if fate == "removed":
        return state
    unit = state.unit(side.team, side.unit)
    # After a correction, more may have played than the unit now has.
    strength = state.teams[side.team].full if state.rules.simple else min(left, unit.strength)
    unit = replace(unit, strength=strength)
    state, battle = state.put(shown_to_all(state, unit)), state.fight
    if fate == "beaten":
        return state.with_battle(beaten=(*battle.beaten, unit.id))
    if fate == "drawn":
        return state.with_battle(drawn=(*battle.drawn, unit.id))
    return state.with_battle(sent={**battle.sent, side.team: side.unit})
