"""Rules 12.4 and 14.2: the round's games, their fields, and how many players each takes."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, groupby
from math import inf

from msgspec.structs import replace

from campaign.rules import events as e
from campaign.rules import victory
from campaign.rules.formats import SCORED
from campaign.rules.ownership import territories_of
from campaign.rules.scored import main_battles, missions
from campaign.rules.scored.finalists import head_starts
from campaign.rules.scored.heats import after_heat, heats
from campaign.rules.state import Contender, Final, ScoredGame, State, Turnout
from campaign.rules.terms import Color


def present(state: State) -> dict[Color, int]:
    return {c: state.turnout.players.get(c, team.full) for c, team in state.teams.items()}


def by_dice(state: State) -> bool:
    return sum(map(bool, present(state).values())) < 2


def entrants(state: State) -> tuple[Color, ...]:
    """The teams that get a game, or else those that dice throw for."""
    if by_dice(state):
        return tuple(team for team in state.teams if team not in state.turnout.absent)
    return tuple(team for team, players in present(state).items() if players)


def deal(state: State) -> State:
    state = rank(state, state.final) if state.final else state
    games = dealt(state)
    return replace(state, games=games, last_bout=state.last_bout + len(games))


def dealt(state: State) -> tuple[ScoredGame, ...]:
    if state.final:
        return tuple(final_games(state, state.final))
    if by_dice(state):
        thrown = ScoredGame(state.last_bout + 1, state.round, 1, 1, entrants(state), dice=True)
        return (thrown,) if len(thrown.teams) > 1 else ()
    players = {team: number for team, number in present(state).items() if number}
    places = [
        (heat, field, teams)
        for heat, games in enumerate(heats(state, players), start=1)
        for field, teams in enumerate(games, start=1)
    ]
    ids = enumerate(places, start=state.last_bout + 1)
    return tuple(ScoredGame(id, state.round, *place) for id, place in ids)


def rank(state: State, final: Final) -> State:
    """Rule 14.2: the Final's record of how the teams stand, with its finalists first."""
    playing = entrants(state)

    def standing(team: Color) -> tuple[bool, int, int]:
        return team not in playing, -victory.points(state, team), -state.teams[team].wins

    contenders = tuple(
        Contender(
            team.color,
            land=territories_of(state, team.color),
            wins=team.wins - team.banked,
            points=victory.points(state, team.color),
            strength=sum(unit.strength for unit in state.units_of(team.color)),
        )
        for team in (state.teams[color] for color in sorted(state.round_order, key=standing))
    )
    finalists = min(len(playing), state.rules.sides) if len(playing) > 1 else 0
    return state.with_final(replace(final, contenders=contenders, finalists=finalists))


def final_games(state: State, final: Final) -> Iterator[ScoredGame]:
    """The other teams' games, and last the Final's, in as few heats as the fields allow."""
    ranked = tuple(one.team for one in final.contenders[: len(entrants(state))])
    finalists, sides, players = ranked[: final.finalists], state.rules.sides, present(state)
    if not finalists:
        return
    others = [ranked[at : at + sides] for at in range(len(finalists), len(ranked), sides)]
    if others and len(others[-1]) == 1:
        others = [ranked[-2:], *others[:-1]]
    dice, taggers = by_dice(state), state.rules.taggers or sum(players.values())
    fields = 1 if dice else max(1, min(state.rules.fields, taggers // len(finalists)))
    copies = 1 if others or dice else min(fields, *(players[team] for team in finalists))
    heat, busy = 1, list[tuple[Color, ...]]()
    for id, teams in enumerate([*others, *[finalists] * copies], start=state.last_bout + 1):
        if len(busy) == fields or (others and not {*teams}.isdisjoint(chain(*busy))):
            heat, busy = heat + 1, []
        busy.append(teams)
        is_final = id > state.last_bout + len(others)
        yield ScoredGame(id, state.round, heat, len(busy), teams, dice, final=is_final, earns=False)


def give_stakes(state: State) -> State:
    """Once the plans are carried out, games yet to start take a main battle and a mission."""
    if state.phase != "scores" or state.final:
        return state
    state = main_battles.choose(state, [g for g in state.games if not is_started(state, g)])
    return missions.assign(state, [g for g in state.games if not is_started(state, g)])


def by_heat(games: Iterable[ScoredGame]) -> list[list[ScoredGame]]:
    return [list(heat) for _, heat in groupby(games, key=lambda game: game.heat)]


def final_heats(state: State) -> int:
    """How many heats a Final's round would take. A team that is left over can add one (14.2)."""
    return len(by_heat(deal(replace(state, finals=(Final(0, state.round, True),))).games))


def close(state: State) -> State:
    """The round's games are over, and go into the rota."""
    rota = state.rota
    for heat in by_heat(game for game in state.games if not game.dice):
        rota = after_heat(rota, tuple(game.teams for game in heat), state.teams)
    return replace(state, rota=rota, games=(), arrivals=(), attacks=(), rally={})


def with_turnout(state: State, turnout: Turnout) -> State:
    """Tell the rules who is there. Once the plans are carried out, the pairings stand."""
    if turnout == state.turnout:
        return state
    state = replace(state, turnout=turnout)
    return review(state) if state.phase == "planning" else state


def review(state: State) -> State:
    """Fit the games that have not started to the teams and the fields that there now are."""
    if state.rules.format is not SCORED or state.phase not in ("planning", "scores"):
        return state
    if any_started(state):
        return off_closed_fields(state)
    if state.phase == "scores" and by_dice(state):
        return off_closed_fields(state)  # People may be playing, with no clock started.
    return dealt_again(state)


def dealt_again(state: State) -> State:
    """Deal afresh if no game has started. Games that come out the same keep their ids."""
    if any_started(state):
        return without_absent(state)
    fresh = deal(state)
    if layout(fresh) == layout(state):
        return replace(state, finals=fresh.finals)
    return give_stakes(fresh).tell(e.GamesDealt())


def rank_again(state: State) -> State:
    """Until a game of the Final's round has started, its finalists follow the points (14.5)."""
    if not state.final or any_started(state):
        return state
    after = dealt_again(state)
    was, now = (tuple(head_starts(each.finals[-1])) for each in (state, after))
    return after if was == now else after.tell(e.FinalBegan(now))


def without_absent(state: State) -> State:
    """Strike absent teams from the games that have not started, which may leave one no game."""
    if state.final and not any_started(state):
        return rank_again(state)
    games = []
    for game in state.games:
        teams = tuple(team for team in game.teams if team not in state.turnout.absent)
        if is_started(state, game):
            games.append(game)
        elif len(teams) > 1:
            games.append(replace(game, teams=teams))
    changed = tuple(games) != state.games
    return (
        give_stakes(replace(state, games=tuple(games))).tell(e.GamesDealt()) if changed else state
    )


def layout(state: State) -> list[object]:
    return [(game.heat, game.field, {*game.teams}, game.dice, game.final) for game in state.games]


def is_started(state: State, game: ScoredGame) -> bool:
    return game.scores is not None or game.id in state.turnout.started


def any_started(state: State) -> bool:
    return any(is_started(state, game) for game in state.games)


def off_closed_fields(state: State) -> State:
    """A game that waits for a field which has closed is played last, on the first field."""
    moved = [g for g in state.games if g.field > state.rules.fields and not is_started(state, g)]
    kept = [game for game in state.games if game not in moved]
    later = enumerate(moved, start=max((game.heat for game in state.games), default=0) + 1)
    return replace(state, games=(*kept, *(replace(g, heat=heat, field=1) for heat, g in later)))


def called(state: State) -> dict[int, Mapping[Color, int]]:
    """How many players each team is to field, by game."""
    return {id: sides for heat in by_heat(state.games) for id, sides in share(state, heat).items()}


def share(state: State, heat: Sequence[ScoredGame]) -> dict[int, dict[Color, int]]:
    """Hand out the taggers one by one, keeping the sides of each game within one player."""
    started = state.turnout.started
    sides = {g.id: dict(started.get(g.id) or dict.fromkeys(g.teams, 1)) for g in heat}
    spare, taggers = present(state), state.rules.taggers or inf
    for game in sides.values():
        for team, fielded in game.items():
            spare[team] -= fielded
            taggers -= fielded
    places = [(g.id, team) for g in heat if g.id not in started and not g.dice for team in g.teams]
    # The odd tagger goes to the team that would bench most, and among equals to each in turn.
    places = sorted(places[:: 1 if state.round % 2 else -1], key=lambda place: -spare[place[1]])
    while places:
        id, team = place = places.pop(0)
        if taggers > 0 and spare[team] > 0 and sides[id][team] <= min(sides[id].values()):
            sides[id][team] += 1
            spare[team] -= 1
            taggers -= 1
            places.append(place)
    return sides
