"""Taking the players' own scores in a game that is being played, or whose result stands."""

from dataclasses import replace

from campaign.day.personal_scores import MOST_SCORES, Alias, PersonalScores, telling
from campaign.models import Appearance
from campaign.reading import personal_scores
from campaign.rules.refusal import Refusal
from campaign.services.handlers import field, roster
from campaign.services.handlers.change import Change


def enter(change: Change, command: PersonalScores) -> Change:
    played, scores = players_of(change, command.game), dict[int, int]()
    for given in command.scores:
        person = roster.person(change, given.player)
        if person.id not in played:
            raise Refusal(f"{person.label} is not in the line-up of game {command.game}.")
        if person.id in scores:
            raise Refusal(f"{person.label} is given two scores.")
        scores[person.id] = given.score
    cards = personal_scores.stored(change.campaign.id) | {command.game: scores}
    if sum(map(len, cards.values())) > MOST_SCORES:
        raise Refusal(f"A campaign keeps at most {MOST_SCORES:,} personal scores.")
    told = telling([Alias(given.name or "", given.vest or "") for given in command.scores])
    people = change.participants.by_id
    aliases = {id: alias for id, alias in zip(scores, told, strict=True) if not people[id].erased}
    # The participants get a new tag, by which members' records know to be counted again.
    return replace(change.with_participants(), scorecards={command.game: scores}, aliases=aliases)


def players_of(change: Change, game: int) -> set[int]:
    if sheet := change.day.sheets.get(game):
        field.ready(change.state, game)
        return {one.id for life in sheet.lineup if (one := change.participants.find(life.player))}
    if not (row := change.campaign.games.filter(number=game).first()):
        raise Refusal(f"Game {game} has not been played, or is void.")
    return {*Appearance.objects.filter(game=row).values_list("player__number", flat=True)}
