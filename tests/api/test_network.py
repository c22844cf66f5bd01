"""The address in the QR codes, and who may see the codes and the paper."""

import ifaddr
import pytest
from django.test import Client

from campaign.hosting import network
from campaign.reading.access import seat_cookie
from tests.campaigns import Campaign, position

WIFI, CABLE = "http://192.168.1.5:8000", "http://10.0.0.7:8000"
REAL_ADDRESSES = network.addresses
LAPTOP = {"Host": "127.0.0.1:8000"}


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    found = ["192.168.1.5", "10.0.0.7"]
    monkeypatch.setattr(network, "addresses", lambda: found)
    return found


def connection(campaign, headers=LAPTOP, **change):
    method = "PATCH" if change else "GET"
    return campaign.request("organiser", method, "network/", headers=headers, json=change).json()


def paper(campaign, kind, seat="organiser", **form):
    client = Client(headers=LAPTOP)
    client.cookies[seat_cookie(campaign.id, seat)] = campaign.keys[seat]
    return (client.post if form else client.get)(
        f"/paper/{campaign.id}/{kind}/?as={seat}", form or None
    )


@pytest.mark.parametrize(
    ("here", "listening", "offered"),
    [
        ("http://localhost:8000", "0.0.0.0", [WIFI, CABLE]),
        ("http://[::1]:8000", "::", [WIFI, CABLE]),
        (CABLE, "0.0.0.0", [CABLE, WIFI]),
        (CABLE, "10.0.0.7", [CABLE]),
        ("http://127.0.0.1:8000", "127.0.0.1", ["http://127.0.0.1:8000"]),
        ("https://war.example.org", "0.0.0.0", ["https://war.example.org"]),
    ],
)
def test_the_origins_on_offer(monkeypatch, here, listening, offered):
    monkeypatch.setattr(network, "listening", listening)
    assert network.origins(here) == offered


def test_the_picked_address_goes_in_every_code_until_the_laptop_loses_it(api, adapters):
    campaign = Campaign(api)
    assert connection(campaign)["origin"] == WIFI
    picked = connection(campaign, origin=CABLE, printed=CABLE)
    urls = {one["seat"]["name"]: one["code"]["url"] for one in picked["seats"]}
    assert urls == {seat: campaign.link(seat, CABLE) for seat in campaign.keys}
    assert campaign.link("red", CABLE) in paper(campaign, "cards").text
    assert connection(campaign, origin="http://elsewhere.test")["status"] == 409

    adapters.remove("10.0.0.7")
    assert [connection(campaign)[key] for key in ("origin", "printed", "reachable")] == [
        WIFI,
        CABLE,
        True,
    ]
    adapters.clear()
    assert not connection(campaign)["reachable"]


def test_only_officials_get_codes_or_paper_and_the_organisers_key_is_on_neither(api):
    campaign = Campaign(api)
    for seat in campaign.keys.keys() - {"organiser", "referee"}:
        answers = [campaign.request(seat, method, "network/") for method in ("GET", "PATCH")]
        answers += [paper(campaign, kind, seat) for kind in ("cards", "rules", "map", "teams")]
        assert {answer.status_code for answer in answers} == {403}
    assert Client().get(f"/paper/{campaign.id}/teams/").status_code == 403
    for text in (paper(campaign, "cards").text, str(campaign.get("referee", "network/"))):
        assert campaign.keys["red"] in text
        assert campaign.keys["organiser"] not in text
    assert paper(campaign, "teams", "referee").status_code == 200


def test_a_secret_changes_only_its_own_teams_sheet(api):
    def printed(strength):
        start = position(red=[("alaska", strength)], blue=[("peru", 4)])
        campaign = Campaign(api, position=start, rules={"minutes": None})
        _, red, blue = paper(campaign, "teams").text.split("<section")
        return red, blue, paper(campaign, "map").text.partition("<main")[2]

    assert [one == other for one, other in zip(printed(1), printed(3), strict=True)] == [
        False,
        True,
        True,
    ]


def test_the_wifi_card_escapes_its_name_and_password(api):
    page = paper(Campaign(api), "cards", name="<Field>;5G", password="a:b").text
    assert network.qr(r"WIFI:T:WPA;S:<Field>\;5G;P:a\:b;;").replace("'", "&#x27;") in page
    assert "<Field>" not in page


def test_the_rules_card_follows_the_settings(api):
    usual = Client().get("/paper/rules/").text
    simple = paper(Campaign(api, rules={"simple": True, "fog": False, "rounds": 7}), "rules").text
    for words in ("round 10", "retreats", "Fog"):
        assert words in usual
        assert words not in simple
    assert "round 7" in simple


@pytest.mark.parametrize(
    ("likelier", "other"),
    [
        (("Intel(R) Wi-Fi 6 AX201", "172.20.10.2"), ("TAP-Windows Adapter V9", "10.8.0.6")),
        (("en0", "172.20.10.2"), ("bridge100", "192.168.64.1")),
        (("bridge100", "192.168.2.1"), ("en0", "192.168.1.20")),
        (
            ("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1"),
            ("Realtek", "192.168.0.9"),
        ),
        (("Wi-Fi", "10.0.0.7"), ("Hyper-V Virtual Ethernet Adapter", "192.168.137.1")),
        (("Wi-Fi", "10.0.0.7"), ("Microsoft Wi-Fi Direct Virtual Adapter", "169.254.3.4")),
        (("wlan0", "10.42.0.1"), ("eth0", "192.168.1.20")),
        (("wlan0", "172.20.10.2"), ("docker0", "172.17.0.1")),
    ],
)
def test_the_address_that_phones_can_reach_comes_first(monkeypatch, likelier, other):
    found = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in (other, likelier)
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert REAL_ADDRESSES() == [likelier[1], other[1]]
