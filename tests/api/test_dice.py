"""A seed fixes every draw of a game, and no key. Without one, nothing can be foreseen."""

from campaign.models import Entry
from campaign.services import deadlines
from tests.campaigns import Campaign

COMPUTERS = [{"color": color, "computer": "random"} for color in ("red", "blue", "green")]


def played(api):
    """A campaign whose homes, order, ghosts and commands are all left to chance."""
    plan = {"teams": COMPUTERS, "rules": {"ghosts": 1}}
    campaign = Campaign.of(api, api.request("POST", "campaigns/", json=plan))
    campaign.do("organiser", "start")
    for _ in range(20):
        assert deadlines.settle(campaign.id, early=True)
    entries = Entry.objects.filter(campaign=campaign.id).order_by("step")
    return campaign, list(entries.values_list("seed", "command", "state"))


def test_one_seed_gives_one_game_under_different_keys(api, settings):
    (first, game), (second, same_game) = played(api), played(api)
    assert game == same_game
    assert len({seed for seed, *_ in game}) == len(game)
    assert not {first.id, *first.keys.values()} & {second.id, *second.keys.values()}
    settings.SEED += " and another"
    assert played(api)[1] != game


def test_without_a_seed_no_two_games_share_their_dice(api, settings):
    settings.SEED = ""
    first, second = ({seed for seed, *_ in played(api)[1][1:]} for _ in range(2))
    assert not first & second
