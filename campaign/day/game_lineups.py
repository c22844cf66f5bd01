"""Who plays in each of a round's scored games: those who have played least and rested longest."""

from collections.abc import Collection, Mapping, Sequence

from campaign.day.lineups import Life, Lineup
from campaign.day.people import Person
from campaign.rules.scored import schedule
from campaign.rules.state import ScoredGame, State
from campaign.rules.terms import Color


def line_ups(
    state: State, people: Sequence[Person], before: Mapping[int, Lineup] | None = None
) -> dict[int, Lineup]:
    """A line-up for each game still to be played. One from `before` stands for as long as it fits.

    Once a heat has changed, the later ones are picked afresh, so that teammates' turns stay even.
    """
    called, before, found = schedule.called(state), before or {}, dict[int, Lineup]()
    present = [person for person in people if person.presence == "present"]
    unchanged = True
    for heat in schedule.by_heat(game for game in state.games if game.scores is None):
        kept = {
            game.id: before[game.id]
            for game in heat
            if game.id in before
            and (
                game.id in state.turnout.started
                or (unchanged and fits(before[game.id], called[game.id], present))
            )
        }
        unchanged = unchanged and len(kept) == len(heat)
        for game in heat:
            if game.id not in kept:
                busy = {life.player for lineup in kept.values() for life in lineup}
                free = [person for person in present if person.id not in busy]
                kept[game.id] = pick(game, called[game.id], free, before.get(game.id, ()))
        found |= kept
        present = credited(present, kept)
    return found


def fits(lineup: Lineup, sides: Mapping[Color, int], present: Collection[Person]) -> bool:
    """Nobody has left or changed teams. A place is nameless only while its team has no names."""
    teams, named = {p.id: p.team for p in present}, {p.team for p in present}
    places = [team for team, size in sides.items() for _ in range(size)]
    return places == [life.team for life in lineup] and all(
        teams.get(life.player) == (life.own_team or life.team)
        if life.player
        else life.team not in named
        for life in lineup
    )


def pick(
    game: ScoredGame, sides: Mapping[Color, int], free: Sequence[Person], earlier: Lineup
) -> Lineup:
    if game.dice:
        return ()
    kitted = {life.player for life in earlier}
    queue = sorted(free, key=lambda p: (p.bouts, p.id not in kitted, p.last_bout, p.id))
    lives = []
    for team, size in sides.items():
        own = sorted([person.id for person in queue if person.team == team][:size])
        lives += [Life(team, id, own_team=team) for id in own] + [Life(team, None)] * (
            size - len(own)
        )
    return tuple(lives)


def credited(people: Sequence[Person], heat: Mapping[int, Lineup]) -> list[Person]:
    """The people as they will be once this heat has been played."""
    games = {life.player: id for id, lineup in heat.items() for life in lineup}
    return [p.after_game(games[p.id]) if p.id in games else p for p in people]
