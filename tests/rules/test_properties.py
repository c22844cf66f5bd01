"""Random campaigns of 2 to 6 teams, played from the choices that the views offer."""

from collections import Counter
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from campaign.rules import codec, fog
from campaign.rules import commands as c
from campaign.rules.engine import apply
from campaign.rules.ownership import claimant
from campaign.rules.refusal import Refusal
from campaign.rules.replacements import weakest_first
from campaign.rules.start.setup import Entrant, new_game
from campaign.rules.state import RoundPlan
from campaign.rules.story import narrate
from campaign.rules.terms import Rules
from campaign.rules.together.plans import with_plan
from campaign.rules.view import see
from tests.rules.scenario import WORLD, board

COLORS = ["red", "blue", "green", "yellow", "orange", "sky"]
ENDINGS = ["attacker_withdrew", "defender_withdrew", "time", "draw"]
CROWDED = board("a-b", "b-c", "c-d", "d-a", "a>e", "e>c", "e-f", "f-g", "g>b", "d>h")
SEEDS = range(60)
SCORED = {"together": True, "game": "scored"}
FORMATS = [{}, {}, {"together": True}, {**SCORED, "fields": 2}, {}, {**SCORED, "final": True}]


def offers(view, chance):
    """Every command that the view offers, with one sample where amounts are free."""
    if bout := view.bout:
        left = [chance.randint(0, side.strength) for side in (bout.attacker, bout.defender)]
        left[chance.randrange(2)] *= not view.rules.simple
        yield from (c.Result(bout.id, *left, ending) for ending in ENDINGS)
        yield c.Throw(bout.id)
    for game in view.games:
        if game.scores is None:
            yield c.EnterScores(game.id, {team: chance.randint(-2, 9) for team in game.teams})
            yield chance.choice([c.Void, c.ThrowScores])(game.id)
    for team, offer in view.choices.items():
        yield from [c.TakeBack(team)] * offer.reopen
        if offer.reinforce:
            yield c.Reinforce(team, weakest_first(offer.reinforce))
        if offer.orders:
            yield from orders(team, offer.orders)
        if ways := offer.stance or offer.fall_back:
            yield from (c.Retreat(team, unit, to) for unit in ways.units for to in ways.refuges)
        if offer.stance:
            yield c.Stand(team)
            yield from (c.Surrender(team, unit) for unit in offer.stance.units if not ways.refuges)
        yield from (c.Send(team, unit) for unit in offer.send or ())
        if offer.regroup:
            shares = chance.sample(list(offer.regroup.values()), len(offer.regroup))
            yield c.Regroup(team, dict(zip(offer.regroup, shares, strict=True)))


def orders(team, offer):
    yield c.EndTurn(team)
    yield from [c.TakeBack(team)] * offer.take_back
    for unit in offer.units:
        yield from (c.Move(team, unit.unit, path) for path in unit.moves.values())
        yield from [c.Defend(team, unit.unit)] * unit.defend
        yield from (c.Merge(team, unit.unit, into) for into in unit.merge_into)


def campaign(seed):
    """Each state of one campaign with its offers, the command picked, and what came of it."""
    chance = Random(seed)
    format = FORMATS[seed // 2 % 6]
    rules = Rules(
        units=chance.randint(1, 4),
        ghosts=chance.randint(0, 2),
        simple=seed % 7 == 0 and "game" not in format,
        rounds=6,
        **format,
    )
    entrants = [
        Entrant(color, color.title(), chance.randint(1, 5)) for color in COLORS[: 2 + seed % 5]
    ]
    state, _ = apply(
        new_game(CROWDED if seed % 3 else WORLD, rules, entrants, chance), c.Start(), chance
    )
    while state.status == "playing":
        viewers = state.plans or ["officials"]
        offered = [offer for viewer in viewers for offer in offers(see(state, viewer), chance)]
        assert offered, "Somebody can always act."
        kinds = sorted({type(command) for command in offered}, key=str)
        [kind] = chance.choices(kinds, [5 if kind in (c.Move, c.Stand) else 1 for kind in kinds])
        command = chance.choice([command for command in offered if type(command) is kind])
        after, events = apply(state, command, chance)
        yield state, offered, command, after, events
        state = after


def players(state):
    return Counter({t: sum(unit.strength for unit in state.units_of(t)) for t in state.teams})


@pytest.mark.parametrize("seed", SEEDS)
def test_every_offer_is_accepted_and_the_board_stays_lawful(seed):
    for state, offered, command, after, _ in campaign(seed):
        for offer in offered:
            apply(state, offer, Random(0))
        gained = players(after) - players(state)
        due = Counter({color: team.replacements for color, team in state.teams.items()})
        reinforced = type(command) is c.Reinforce or (state.plans and type(command) is c.EndTurn)
        if state.rules.format.knocks_out or after.round == state.round:  # Else units return.
            assert gained <= (due if reinforced else Counter()), (
                "Players never appear from nowhere."
            )
        for unit in after.units.values():
            assert 0 <= unit.strength <= after.teams[unit.team].full
            assert not after.teams[unit.team].out
            if after.teams_at(unit.territory) == {unit.team}:
                assert not claimant(after, unit.territory, after.owners[unit.territory])
    assert after.winners
    assert codec.decode(codec.encode(after), after.board) == after


def test_the_random_campaigns_reach_every_turn_of_events():
    kinds = {event.kind for seed in SEEDS for *_, events in campaign(seed) for event in events}
    wanted = (
        "raised merged took_back retreated surrendered unmasked stalemate trapped regrouped out won"
        " pinned skipped plan_reopened battle_settled returned game_voided final_began"
    )
    assert set(wanted.split()) <= kinds


def planned(state, team, chance):
    """The same game, in which the team has a fresh plan of one random order."""
    state = with_plan(state, team, RoundPlan())
    offered = orders(team, see(state, team).choices[team].orders)
    given = [order for order in offered if isinstance(order, c.Move | c.Defend)]
    return apply(state, chance.choice(given), chance)[0] if given else state


def told(state, viewer, command):
    """All that the viewer gets: now, and from the command, be it accepted or refused."""
    try:
        after, events = apply(state, command, Random(0))
    except Refusal as refusal:
        return msgspec.json.encode(see(state, viewer)), str(refusal)
    story = [narrate(after, event, {}) for event in events if fog.hears(after, viewer, event)]
    return msgspec.json.encode(see(state, viewer)), msgspec.json.encode(see(after, viewer)), story


@pytest.mark.parametrize("seed", SEEDS[:25])
def test_changing_a_secret_changes_nothing_that_an_outsider_gets(seed):
    chance = Random(seed)
    for state, offered, _, _, _ in campaign(seed):
        keeper = chance.choice([team for team in state.teams.values() if not team.out])
        units = state.units_of(keeper.color)
        on_show = {game.main for game in state.games}  # 12.6
        hidden = [unit for unit in units if unit.territory not in on_show]
        twin = state.put(*(replace(u, strength=chance.randint(0, keeper.full)) for u in hidden))
        outsider = chance.choice([color for color in state.teams if color != keeper.color])
        if keeper.color in state.plans:  # A plan is a secret too, and must stay legal.
            state, twin = (planned(game, keeper.color, chance) for game in (state, twin))
        # Ending a turn and fighting reveal strengths by the rules; nothing else may.
        commands = [o for o in offered if isinstance(o, c.Move | c.Defend)]
        commands = [o for o in commands if not (state.plans and o.team == keeper.color)]
        commands += [
            c.Merge(outsider, 1, 2),
            c.Move(outsider, 9, (keeper.home,)),
            c.Send(outsider, 9),
        ]
        for viewer in (outsider, "public"):
            command = chance.choice(commands)
            assert told(state, viewer, command) == told(twin, viewer, command)
