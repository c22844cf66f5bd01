"""Rules 12.4 and 12.11: entering a game's scores, and correcting them."""

from collections.abc import Mapping
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from campaign.rules import adjustments, fog, victory
from campaign.rules import events as e
from campaign.rules.classic.games import dice
from campaign.rules.commands import EnterScores, PickMission, ThrowScores, Void
from campaign.rules.refusal import Refusal
from campaign.rules.scored import final, missions, results, rounds, schedule, settlement
from campaign.rules.state import Duties, ScoredGame, Settled, State, Turnout
from campaign.rules.terms import Color
from campaign.rules.together import plans

DICE = 3


def awaited(state: State, id: int) -> ScoredGame:
    for game in state.games:
        if game.id == id and game.scores is not None:
            raise Refusal(f"Game {id} is already over. Correct it instead.")
        if game.id == id:
            return game
    raise Refusal(f"Game {id} is not one of this round’s games, so nothing was changed.")


def enter(state: State, entry: EnterScores) -> State:
    game = awaited(state, entry.game)
    game = with_scores(state, replace(game, players=schedule.called(state)[game.id]), entry)
    return record(state, game).tell(e.GameScored(game))


def throw(state: State, order: ThrowScores, chance: Random) -> State:
    game = awaited(state, order.game)
    scores = {team: sum(dice(DICE, chance)) for team in game.teams}
    game = replace(game, dice=True, scores=scores, players=dict.fromkeys(game.teams, 1))
    return record(state, game).tell(e.GameScored(game))


def void(state: State, order: Void) -> State:
    game = awaited(state, order.game)
    game = replace(game, scores={}, players=schedule.called(state)[game.id])
    return record(state, game).tell(e.GameVoided(game))


def with_scores(state: State, game: ScoredGame, entry: EnterScores) -> ScoredGame:
    players: Mapping[Color, int] = entry.players or {}
    if entry.scores.keys() != {*game.teams} or players.keys() - {*game.teams}:
        teams = " and ".join(str(state.teams[team]) for team in game.teams)
        raise Refusal(f"Game {game.id} needs a score for each of {teams}, and for no other team.")
    scores = {team: entry.scores[team] for team in game.teams}
    return replace(game, scores=scores, players={**game.players, **players})


def record(state: State, game: ScoredGame, times: int = 1) -> State:
    return victory.credit(state, results.winners(game) * game.earns, times).with_games(game)


def pick_mission(state: State, command: PickMission) -> State:
    return missions.pick(state, awaited(state, command.game), command.mission)


def correct(state: State, was: ScoredGame, entry: EnterScores | Void) -> State:
    """Give a game that is over other scores, or void it. The log knows what it `was`."""
    if isinstance(entry, EnterScores):
        game = with_scores(state, was, entry)
        state = state.tell(e.GameRescored(game))
    elif was.scores:
        game = replace(was, scores={})
        state = state.tell(e.GameVoided(game))
    else:
        raise Refusal(f"Game {was.id} is already void.")
    state = final.follow(record(record(state, was, -1), game), was, game)
    begun = state.final and schedule.any_started(state)
    if (last := state.settled) and game.id in (other.id for other in last.games):
        last = replace(last, games=tuple(game if g.id == game.id else g for g in last.games))
        stands = last.stands or begun
        state = replace(state, settled=last) if stands else settle_again(state, last)
    return victory.recount(schedule.rank_again(state))


def settle_again(state: State, last: Settled) -> State:
    """Go back to the board before the battles. The next round opens anew, with its games."""
    before = replace(
        state,
        round=last.round,
        units=last.units,
        owners=last.owners,
        arrivals=last.arrivals,
        games=last.games,
        rally=last.rally,
        duties=Duties(commanders=last.commanders),
        turnout=Turnout(absent=last.absent),
        teams={color: replace(team, replacements=0) for color, team in state.teams.items()},
    )
    after = replace(fog.sight(settlement.settle(before)), duties=state.duties)
    after = replace(
        after, round=state.round, arrivals=(), games=state.games, rally={}, turnout=state.turnout
    )
    if state.round == last.round:
        return after
    opened = replace(after, winners=(), plans={})
    opened = opened if state.final else rounds.open_board(opened)
    for adjustment in last.adjustments:
        with suppress(Refusal):  # The unit that it changed may no longer be on the board.
            opened = adjustments.adjust(opened, adjustment)
    assert after.settled
    settled = replace(after.settled, adjustments=last.adjustments)  # Another correction tries all.
    opened = replace(opened, winners=state.winners, settled=settled, events=after.events)
    return plans.refit(opened, state.plans) if state.plans else opened
