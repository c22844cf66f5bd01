"""A club turns records on, says who is who, and reads its table on every device."""

from django.conf import settings
from playwright.sync_api import expect

from tests.api.test_together import SCORED
from tests.browser.devices import button, look, tap
from tests.browser.measure import PHONES, crowd, measure
from tests.campaigns import Campaign


def play(game, rounds):
    for round in range(rounds):
        for one in game.do("referee", "end_plans")["games"]:
            game.do("referee", "bout_clock", bout=one["id"], do="start")
            scores = {team: 10 + 90 * ((n + round) % 2) for n, team in enumerate(one["teams"])}
            game.do("referee", "scores", game=one["id"], scores=scores)


def check(page, name, sizes=()):
    look(page, name)
    measure(page, name, sizes)


def test_a_club_keeps_records_from_one_campaign_to_the_next(own_server, open_on):
    server, teams = own_server, crowd(6, 12)
    teams[1]["players"][0] = teams[0]["players"][0] = "Sam"
    autumn = Campaign(server, name="Autumn league", teams=teams, rules={**SCORED, "taggers": 14})
    play(autumn, 3)
    desk = open_on("laptop", f"{server.origin}/#{settings.HOST_KEY}")
    expect(desk.get_by_text("Autumn league")).to_be_visible()
    expect(desk.get_by_text("Members")).to_have_count(0)
    desk.goto(autumn.link("organiser"))
    button(desk, "Keep records").click()
    expect(desk.get_by_text("Members: 72 of 72 players.")).to_be_in_viewport()

    teams[1]["players"][0] = "Zoë"
    meetings = [{"starts": f"2099-0{month}-05T18:00:00Z"} for month in (1, 2, 3)]
    spring = Campaign(
        server, name="Spring league", teams=teams[:2], rules=SCORED, meetings=meetings
    )
    for meeting in (1, 2):
        spring.do("referee", "check_in", present=[*range(1, 25)])
        spring.do("referee", "open_meeting", meeting=meeting)
        play(spring, meeting + 1)
        spring.do("referee", "close_meeting", meeting=meeting)
    desk.goto(spring.link("organiser"))
    button(desk, "Keep records").click()
    question = desk.get_by_role("region", name="Who is Sam?")
    expect(question).to_be_in_viewport()
    look(desk, "members-lobby")
    button(question, "Sam (2)").click()
    expect(desk.get_by_text("Members: 2 of 24 players.")).to_be_visible()
    regulars = desk.get_by_role("region", name="Are these your members?")
    regulars.get_by_role("checkbox").first.uncheck()
    expect(button(regulars, "Confirm 21 members, and add 1 new")).to_be_visible()
    check(desk, "members-regulars")
    regulars.get_by_role("checkbox").first.check()
    button(regulars, "Confirm 22 members").click()
    expect(desk.get_by_text("Members: 24 of 24 players.")).to_be_visible()
    button(desk, "Who is who").click()
    check(desk, "members-who")

    tablet = open_on("tablet", spring.link("referee"))
    spring.do("referee", "add_players", players=[{"name": "Mei"}])
    tap(tablet.get_by_text("People", exact=True))
    question = tablet.get_by_role("region", name="Who is Mei?")
    expect(question).to_be_visible()
    check(tablet, "members-walk-in")
    desk.goto(f"{server.origin}/members/")
    expect(desk.get_by_text("The games of 1 player are not counted yet")).to_be_visible()
    look(desk, "members-unmatched")
    tap(button(question, "A visitor"))
    expect(question).to_have_count(0)

    projector = open_on("projector", spring.link("spectator"))
    expect(projector.get_by_role("link", name="Members’ table")).to_be_visible()
    expect(projector.get_by_role("region", name="Members")).to_contain_text("This season")
    check(projector, "members-projector")
    projector.get_by_role("link", name="Members’ table").click()
    expect(projector.get_by_role("rowheader")).to_have_count(20)
    check(projector, "members-board")

    phone = open_on("phone", spring.link("red-players").replace("/#", "/members/#"))
    expect(phone.get_by_role("rowheader")).to_have_count(24)
    phone.get_by_label("Season").select_option("all")
    phone.reload()
    expect(phone.get_by_role("rowheader")).to_have_count(73)
    check(phone, "members-phone", PHONES[:1])
    tap(phone.get_by_role("link", name="Sam (2)"))
    expect(phone.get_by_role("article")).to_have_count(2)
    check(phone, "member-phone", PHONES[:1])
    expect(button(phone, "Erase")).to_have_count(0)

    desk.goto(server.origin)
    desk.get_by_role("link", name="The records of 73 people").click()
    button(desk, "Games").click()
    check(desk, "members-laptop")
    desk.get_by_label("Find a member").fill("zoe")
    desk.get_by_role("link", name="Zoë").click()
    button(desk, "Merge").click()
    other = desk.get_by_role("option").filter(has_text="Sam ·").get_attribute("value")
    desk.get_by_label("Is the same person as").select_option(other)
    button(desk, "Merge them").click()
    expect(desk.get_by_role("heading", name="Sam", exact=True)).to_be_visible()
    expect(desk.get_by_role("article")).to_have_count(2)
    check(desk, "member-laptop")
    button(desk, "Erase").click()
    check(desk, "member-erase")
    button(desk, "Erase for good").click()
    expect(desk.get_by_role("rowheader")).to_have_count(71)
    assert "Zoë" not in {player["name"] for player in spring.view()["players"]}
