"""Section 10: duels and dice. Every game ends in the same result."""

from itertools import count
from random import Random

from msgspec.structs import replace

from campaign.rules import events as e
from campaign.rules.classic.bouts import game_name, in_hand, result
from campaign.rules.commands import Duel, PickGame, Result, Throw
from campaign.rules.refusal import Refusal
from campaign.rules.state import Bout, Event, State

ATTACK_DICE, DEFENCE_DICE, THROWS_TO_HOLD = 3, 2, 3


def pick_game(state: State, pick: PickGame) -> State:
    name = pick.name or game_name(state, pick.game)
    bout = replace(in_hand(state, pick.bout), game=pick.game, game_name=name)
    return replace(state, bout=bout).tell(e.GamePicked(bout.territory, name))


def duel(state: State, game: Duel) -> State:
    bout = in_hand(state, game.bout)
    if bout.game not in ("duel", "knockout"):
        raise Refusal("This bout is not a duel. Pick the game first.")
    if game.winner not in state.fight.sides:
        raise Refusal("The winner must be one of the two teams in the bout.")
    loser = "defender_left" if game.winner == bout.attacker.team else "attacker_left"
    bout = replace(bout, **{loser: getattr(bout, loser) - 1 if bout.game == "duel" else 0})
    state = replace(state, bout=bout).tell(e.DuelWon(game.winner, bout=bout))
    if bout.attacker_left and bout.defender_left:
        return state
    return result(state, Result(bout.id, bout.attacker_left, bout.defender_left))


def throw(state: State, order: Throw, chance: Random) -> State:
    bout = in_hand(state, order.bout)
    if bout.game != "dice":
        bout = replace(bout, game="dice", game_name=game_name(state, "dice"))
    for throws in count(1):
        bout, event = throw_once(bout, chance)
        state = state.tell(event)
        if not (bout.attacker_left and bout.defender_left):
            break
        if bout.hold and throws == THROWS_TO_HOLD:
            break
    entry = Result(bout.id, bout.attacker_left, bout.defender_left, "time")
    return result(replace(state, bout=bout), entry)


def throw_once(bout: Bout, chance: Random) -> tuple[Bout, Event]:
    attack = dice(min(ATTACK_DICE, bout.attacker_left), chance)
    defence = dice(min(DEFENCE_DICE, bout.defender_left), chance)
    hits = [one > other for one, other in zip(attack, defence, strict=False)]
    bout = replace(
        bout,
        attacker_left=bout.attacker_left - hits.count(False),
        defender_left=bout.defender_left - hits.count(True),
    )
    sides = bout.attacker.team, bout.defender.team
    return bout, e.Thrown(sides[0], rival=sides[1], bout=bout, dice=(attack, defence))


def dice(number: int, chance: Random) -> tuple[int, ...]:
    return tuple(sorted((chance.randint(1, 6) for _ in range(number)), reverse=True))
