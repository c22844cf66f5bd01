"""Rule 12.4: which teams play each other, so that all get equal turns and meet equally often."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, combinations, combinations_with_replacement, product
from math import ceil

from campaign.rules.state import Rota, State
from campaign.rules.terms import Color

Heat = tuple[tuple[Color, ...], ...]  # The teams on each field, in games that are played at once.


def heats(state: State, players: Mapping[Color, int]) -> Iterator[Heat]:
    """As few heats as give every team a game, each the fairest that is possible."""
    rota, unplayed = state.rota, set(players)
    if len(players) % 2 == 0 and (state.rules.fields, state.rules.sides) == (1, 2):
        yield from pairs_in_turn(tuple(players), rota)
        return
    while unplayed:
        heat = next_heat(state, players, rota, unplayed)
        rota, unplayed = after_heat(rota, heat, state.teams), unplayed - {*chain(*heat)}
        yield heat


def pairs_in_turn(teams: tuple[Color, ...], rota: Rota) -> list[Heat]:
    """Pairing heat by heat would leave the last two teams to meet again, so all pair at once."""
    options = full_heats(teams, len(teams) // 2, 2)
    games = min(options, key=lambda games: unfairness(games, rota, set(), 1))
    waited = sorted(games, key=lambda game: -max(rota.rested.get(team, 0) for team in game))
    return [(game,) for game in waited]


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
