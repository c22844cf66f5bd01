"""Two campaigns that differ only in Red's secrets must look the same to everybody else."""

import pytest
from django.test import Client

from campaign.services import uptime
from tests.campaigns import BEES, FOXES, OWLS, Campaign, position

SOUTH_AMERICA = dict.fromkeys(["venezuela", "peru", "brazil", "argentina"], "red")


def play(api, strengths, added, sent):
    """Each step of one game, with Red's strengths, replacements and choice of unit as given."""
    red = zip(["peru", "peru", "brazil", "alaska", "alaska"], strengths, strict=True)
    start = position(
        SOUTH_AMERICA, red=list(red), blue=[("kamchatka", 4)] * 2, green=[("egypt", 4)]
    )
    campaign = Campaign(api, teams=[FOXES, OWLS, BEES], position=start)
    for seat, type, fields in [
        ("red", "reinforce", {"units": added}),
        ("red", "merge", {"unit": 1, "into": 2}),
        ("red", "take_back", {}),
        ("red", "defend", {"unit": 3}),
        (
            "referee",
            "adjust_unit",
            {"team": "red", "unit": sent - 3, "strength": sent - 1, "reason": str(added)},
        ),
        ("red", "move", {"unit": 4, "path": ["kamchatka"]}),
        ("red", "move", {"unit": 5, "path": ["kamchatka"]}),
        ("red", "end_turn", {}),
        ("blue", "stand", {}),
        ("red", "send", {"unit": sent}),
        ("referee", "rewind", {"to": 3}),
    ]:
        campaign.do(seat, type, **fields)
        yield campaign


def everything(campaign, seat):
    answers = [
        campaign.request(seat, "GET"),
        campaign.request(seat, "GET", "log/"),
        campaign.request(seat, "GET", "replay/"),
        campaign.request(seat, "GET", "report.html"),
        campaign.send(seat, "merge", unit=1, into=2, team="red"),
        campaign.send(seat, "move", unit=1, path=["peru"]),
        Client().get(f"/c/{campaign.id}/{seat}/"),
        Client().get(f"/c/{campaign.id}/red/"),
    ]
    return [answer.content.replace(campaign.id.encode(), b"ID") for answer in answers]


@pytest.mark.parametrize(
    ("seat", "outsider"),
    [
        ("blue", True),
        ("green", True),
        ("blue-players", True),
        ("spectator", True),
        ("red-players", False),
    ],
)
def test_changing_a_secret_changes_no_byte_that_an_outsider_gets(api, monkeypatch, seat, outsider):
    monkeypatch.setattr(uptime, "now", lambda: 1000.0)
    one = play(api, [1, 1, 0, 4, 2], added={"1": 2}, sent=4)
    other = play(api, [2, 2, 1, 1, 3], added={"3": 1, "4": 1}, sent=5)
    for first, second in zip(one, other, strict=True):
        assert (everything(first, seat) == everything(second, seat)) == outsider
