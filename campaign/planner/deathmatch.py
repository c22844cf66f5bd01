"""The yardstick for field time: the same people in back-to-back games, with no campaign."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from campaign.planner.assumptions import Assumptions
from campaign.planner.timesheet import Timesheet
from campaign.rules.board import Board
from campaign.rules.scored import schedule
from campaign.rules.state import State, Team, Turnout
from campaign.rules.terms import Color, Rules

MOST_HEATS = 60  # The rota has repeated itself long before that.


class Deathmatch(Struct, frozen=True):
    on_field: float = 0
    longest_wait: float = 0
    worst_wait: float = 0


@lru_cache(maxsize=64)
def deathmatch(
    board: Board,
    people: tuple[tuple[Color, int], ...],
    rules: Rules,
    assumed: Assumptions,
    minutes: float,
) -> Deathmatch:
    """The games are dealt and lined up as scored games are, and nobody waits for a leader."""
    if sum(count > 0 for _, count in people) < 2:
        return Deathmatch()
    game = assumed.game_minutes(rules)
    slot, sheet = game + assumed.changeover_minutes, Timesheet.of(dict(people))
    count = min(MOST_HEATS, max(1, round(minutes / slot)))
    for number, heat in enumerate(islice(heats(board, dict(people), rules), count), start=1):
        for team, players in heat.items():
            sheet.play(team, number * slot - game, game, [game] * players)
    end = count * slot
    return Deathmatch(sheet.played / sheet.people / end, *sheet.longest_waits(end))


def heats(board: Board, people: Mapping[Color, int], rules: Rules) -> Iterator[Counter[Color]]:
    """How many players each team has on all the fields, heat after heat."""
    state = teams_alone(board, people, rules)
    while True:
        state = schedule.deal(replace(state, round=state.round + 1))
        called = schedule.called(state)
        for heat in schedule.by_heat(state.games):
            yield sum((Counter(called[game.id]) for game in heat), Counter[Color]())
        state = schedule.close(state)


class Heats(Struct, frozen=True):
    a_round: int
    extra: int  # How many more the Final's round takes.

    def in_rounds(self, rounds: int) -> int:
        """A campaign of one round has no Final."""
        return rounds * self.a_round + self.extra * (rounds > 1)


def heats_of(board: Board, people: Mapping[Color, int], rules: Rules) -> Heats:
    state = teams_alone(board, people, rules)
    usual = max(1, len(schedule.by_heat(schedule.dealt(state))))
    return Heats(usual, max(1, schedule.final_heats(state)) - usual if rules.final else 0)


def teams_alone(board: Board, people: Mapping[Color, int], rules: Rules) -> State:
    """A game with no units, which is all that the dealing of games needs."""
    teams = {color: Team(color, color, "", 1) for color in people}
    order = tuple(teams)
    return State(board, rules, teams, {}, {}, order[0], order=order, turnout=Turnout(people))
