"""Rule 12.2: which teams play each other on which field, and with how many players."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, combinations, combinations_with_replacement, groupby, product
from math import ceil, inf

from msgspec.structs import replace

from campaign.rules import events as e
from campaign.rules.state import Rota, ScoredGame, State, Turnout
from campaign.rules.terms import Color

Heat = tuple[tuple[Color, ...], ...]  # The teams on each field, in games that are played at once.


def present(state: State) -> dict[Color, int]:
    return {c: state.turnout.players.get(c, team.full) for c, team in state.teams.items()}


def deal(state: State) -> State:
    games = dealt(state)
    return replace(state, games=games, last_bout=state.last_bout + len(games))


def dealt(state: State) -> tuple[ScoredGame, ...]:
    players = {team: number for team, number in present(state).items() if number}
    if len(players) < 2:
        teams = tuple(team for team in state.teams if team not in state.turnout.absent)
        thrown = ScoredGame(state.last_bout + 1, state.round, 1, 1, teams, dice=True)
        return (thrown,) if len(teams) > 1 else ()
    places = [
        (heat, field, teams)
        for heat, games in enumerate(heats(state, players), start=1)
        for field, teams in enumerate(games, start=1)
    ]
    ids = enumerate(places, start=state.last_bout + 1)
    return tuple(ScoredGame(id, state.round, *place) for id, place in ids)


def heats(state: State, players: Mapping[Color, int]) -> Iterator[Heat]:
    """As few heats as give every team a game, each the fairest that is possible."""
    rota, unplayed = state.rota, set(players)
    while unplayed:
        heat = next_heat(state, players, rota, unplayed)
        rota, unplayed = after_heat(rota, heat, state.teams), unplayed - {*chain(*heat)}
        yield heat


def next_heat(state: State, players: Mapping[Color, int], rota: Rota, unplayed: set[Color]) -> Heat:
    """On as many fields as can be filled. Two teams can always fill one."""
    taggers = state.rules.taggers or sum(players.values())
    for fields in range(min(state.rules.fields, taggers // 2), 0, -1):
        sides = min(state.rules.sides, len(players), taggers // fields)
        options = full_heats(tuple(players), fields, sides)
        if min(players.values()) < fields:
            options = [heat for heat in options if can_split(heat, players, rota)]
        if options:
            break
    number = ceil(len(players) / len({*chain(*options[0])}))
    return min(options, key=lambda heat: unfairness(heat, rota, unplayed, number))


def can_split(heat: Heat, players: Mapping[Color, int], rota: Rota) -> bool:
    """No team is in more games than it has players, and none falls behind for being so small."""
    parts = Counter(chain(*heat))
    before = [rota.games.get(team, 0) for team in players]
    after = [rota.games.get(team, 0) + parts[team] for team in players]
    fair = max(after) - min(after) <= max(max(before) - min(before), 1)
    return fair and parts <= Counter(players)


@cache
def full_heats(teams: tuple[Color, ...], fields: int, sides: int) -> Sequence[Heat]:
    """The heats that put the most people on the fields, with the fewest teams split.

    Sides are kept even, so a whole team that meets half of another has to bench half its players.
    """
    fewest = max(2 * fields, min(len(teams), fields * sides))
    sizes = range(fewest, fields * sides + 1)
    even = ([heat for heat in heats_of(teams, fields, size) if is_even(heat)] for size in sizes)
    return next(filter(None, even), None) or list(heats_of(teams, fields, fewest))


def heats_of(teams: tuple[Color, ...], fields: int, places: int) -> Iterator[Heat]:
    """Every way to fill so many places, with games and teams' shares as equal as can be."""
    size, larger = divmod(places, fields)
    for large, small in product(
        combinations_with_replacement(combinations(teams, size + 1), larger),
        combinations_with_replacement(combinations(teams, size), fields - larger),
    ):
        parts = Counter(chain(*large, *small))
        if max(parts.values()) - min(parts[team] for team in teams) <= 1:
            yield large + small


def is_even(heat: Heat) -> bool:
    parts = Counter(chain(*heat))
    return all(len({parts[team] for team in game}) == 1 for game in heat)


def unfairness(heat: Heat, rota: Rota, unplayed: set[Color], heats: int) -> tuple[int, ...]:
    """A game for every team comes first, then equal counts, short waits and new opponents."""
    teams = [*chain(*heat)]
    rests = [rota.rested.get(team, 0) for team in teams]
    return (
        len(unplayed.difference(teams)),
        sum(rota.games.get(team, 0) for team in teams),
        -sum(rest >= heats for rest in rests),
        sum(rota.met.get(pair, 0) ** 2 for pair in pairs(heat)),
        -sum(rests),
    )


def pairs(heat: Heat) -> Iterator[str]:
    return (" ".join(pair) for game in heat for pair in combinations(game, 2))


def after_heat(rota: Rota, heat: Heat, teams: Iterable[Color]) -> Rota:
    played = Counter(chain(*heat))
    return Rota(
        games=dict(Counter(rota.games) + played),
        rested={team: rota.rested.get(team, 0) + 1 for team in teams if team not in played},
        met=dict(Counter(rota.met) + Counter(pairs(heat))),
    )


def by_heat(games: Iterable[ScoredGame]) -> list[list[ScoredGame]]:
    return [list(heat) for _, heat in groupby(games, key=lambda game: game.heat)]


def close(state: State) -> State:
    """The round's games are over, and go into the rota."""
    rota = state.rota
    for heat in by_heat(game for game in state.games if not game.dice):
        rota = after_heat(rota, tuple(game.teams for game in heat), state.teams)
    return replace(state, rota=rota, games=(), arrivals=())


def with_turnout(state: State, turnout: Turnout) -> State:
    """Tell the rules who is there. Once the plans are carried out, the pairings stand."""
    if turnout == state.turnout:
        return state
    state = replace(state, turnout=turnout)
    return review(state) if state.phase == "planning" else state


def review(state: State) -> State:
    """Fit the games that have not started to the teams and the fields that there now are."""
    if not state.rules.scored or state.phase not in ("planning", "scores"):
        return state
    if any(is_started(state, game) for game in state.games):
        return off_closed_fields(state)
    fresh = deal(state)
    if layout(fresh) == layout(state):
        return state
    if state.phase == "scores" and all(game.dice for game in fresh.games):
        return off_closed_fields(state)  # People may be playing, with no clock started.
    return fresh.tell(e.GamesDealt())


def dealt_again(state: State) -> State:
    """Fixtures that were dealt before a meeting are fitted to the teams that have come."""
    if any(is_started(state, game) for game in state.games):
        return without_absent(state)
    fresh = deal(state)
    return state if layout(fresh) == layout(state) else fresh.tell(e.GamesDealt())


def without_absent(state: State) -> State:
    """Strike absent teams from the games that have not started, which may leave one no game."""
    games = []
    for game in state.games:
        teams = tuple(team for team in game.teams if team not in state.turnout.absent)
        if is_started(state, game):
            games.append(game)
        elif len(teams) > 1:
            games.append(replace(game, teams=teams))
    changed = tuple(games) != state.games
    return replace(state, games=tuple(games)).tell(e.GamesDealt()) if changed else state


def layout(state: State) -> list[ScoredGame]:
    return [replace(game, id=0) for game in state.games]


def is_started(state: State, game: ScoredGame) -> bool:
    return game.scores is not None or game.id in state.turnout.started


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
