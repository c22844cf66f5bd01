"""Playing any table game to its end, and the checks that every game must pass on the way."""

from random import Random

import msgspec
import pytest

from campaign.tabletop.contract import Force, Forces
from campaign.validation.shapes import validated

ENDLESS = 5000  # Actions.


def forces(attackers, defenders, hold=False, computer=False):
    """Red attacks blue. `computer` is said of blue."""
    return Forces(Force("red", attackers, False), Force("blue", defenders, computer), hold)


def opening(game, seed=0, **options):
    return game.on_its_own(validated(options, game.options), Random(seed))


def through_json(value, shape):
    return msgspec.json.decode(msgspec.json.encode(value), type=shape)


def positions(game, position, seed=0, well=()):
    """Every position from here to the end. The seats in `well` play well, the rest at random."""
    chance = Random(seed)
    for _ in range(ENDLESS):
        yield position
        if game.outcome(position):
            return
        seat = chance.choice(game.asked(position))
        choose = game.play_well if seat in well else game.play_at_random
        action = through_json(choose(game.see(position, seat), seat, chance), game.action)
        position, _ = game.act(position, seat, action, chance)
    pytest.fail("The game never ended.")


def played(game, position, seed=0, well=()):
    """The last position."""
    *_, last = positions(game, position, seed, well)
    return last


def seen(game, position, onlooker):
    """The bytes that an onlooker gets: change a secret, and an outsider's must stay the same."""
    return msgspec.json.encode(game.see(position, onlooker))


def check_contract(game, start, seed=0, well=(), bout=None):
    """Play to the end, checking the contract at each position, and return the outcome."""
    seats = game.seats(start)
    for position in positions(game, start, seed, well):
        stored = through_json(position, game.position)
        assert stored == position
        assert game.seats(position) == seats
        assert game.outcome(position) or {*game.asked(position)} <= {*seats}
        for onlooker in (*seats, "public", "replay"):
            assert isinstance(game.see(stored, onlooker), game.view)
    outcome = game.outcome(position)
    assert outcome.winners
    assert game.explain(position).endswith(".")
    if bout:
        assert 0 <= outcome.attacker_left <= bout.attacker.strength
        assert 0 <= outcome.defender_left <= bout.defender.strength
        assert outcome.ending or not (outcome.attacker_left and outcome.defender_left)
    return outcome


def share_won(game, games=20, **options):
    """How often good play beats random play, taking each seat in turn. A tie counts half."""
    won = 0
    for seed in range(games):
        position = opening(game, seed, **options)
        seats = game.seats(position)
        seat = seats[seed % len(seats)]
        winners = game.outcome(played(game, position, seed, well=[seat])).winners
        won += (seat in winners) * (0.5 if len(seats) > 1 and {*winners} == {*seats} else 1)
    return won / games
