"""The first page, the set-up form and the lobby."""

import re

from django.conf import settings
from playwright.sync_api import expect

from tests.browser import organiser
from tests.browser.devices import button, look
from tests.browser.measure import PHONES, measure
from tests.browser.organiser import blank_form, first_page, seat_card, team_card, view_of
from tests.campaigns import BEES, FOXES, OWLS, Campaign, position
from tests.server import eventually

ROSTER = """Saturday's booking;;
;;
First name;Last name;Email;Team
Zoë;Müller;z@example.org;Foxes
=SUM(A1);;x@example.org;Foxes
Ben;Ode;b@example.org;Green
Cy;Park;c@example.org;Owls
"""


def test_the_first_page_tells_a_stranger_how_to_get_in(open_on, server):
    page = open_on("phone", f"{server.origin}/#stale")
    expect(page.get_by_role("alert")).to_contain_text("not this server’s")
    expect(page.get_by_role("link", name="New campaign")).to_have_count(0)
    look(page, "home-locked")
    page.get_by_label("Or paste the link").fill(f"http://10.0.0.2:8000/#{settings.HOST_KEY}")
    button(page, "Go in").click()
    expect(page.get_by_role("link", name="New campaign")).to_be_visible()
    assert settings.HOST_KEY not in page.url
    look(page, "home-phone")


def test_a_page_offers_nothing_until_its_key_has_been_taken(open_on, server):
    page, held = open_on("laptop", f"{server.origin}/healthz"), []
    page.route("**/session/", lambda route: held.append(route))
    page.goto(f"{server.origin}/maps/#{settings.HOST_KEY}")
    eventually(lambda: page.title() and held)  # Playwright handles routes only during its calls.
    assert not page.get_by_label("Import a map").count()
    held[0].continue_()
    expect(page.get_by_role("listitem", name="Europe")).to_be_visible()


def test_from_the_first_page_to_the_first_turn(open_on, server):
    page = first_page(open_on, server)
    organiser.create(page, "Club night", [FOXES, OWLS, BEES], Rounds=3, **{"Minutes in all": None})
    phone = open_on("phone", organiser.link(page, "red"))
    expect(seat_card(page, "red")).to_contain_text("Joined")
    expect(seat_card(page, "red").get_by_role("img")).to_have_count(0)
    expect(seat_card(page, "blue").get_by_role("img")).to_be_visible()
    look(page, "lobby")
    for name in ("Foxes", "Owls", "Bees"):
        button(page, f"Roll for {name}").click()
    expect(button(page, "Roll again")).to_be_visible()
    look(page, "lobby-rolled")

    fresh = organiser.reissue(page, "red")
    expect(phone.get_by_text("This link no longer works")).to_be_visible()
    expect(seat_card(page, "red")).not_to_contain_text("Joined")
    phone.goto(fresh)
    expect(seat_card(page, "red")).to_contain_text("Joined")

    organiser.start(page, ["Bees", "Foxes", "Owls"])
    look(page, "lobby-playing")
    view = view_of(server, page)
    assert [(team["name"], team["home"]) for team in view["teams"]] == [
        ("Bees", "egypt"),
        ("Foxes", "alaska"),
        ("Owls", "peru"),
    ]
    assert (view["rules"]["rounds"], view["rules"]["minutes"], len(view["players"])) == (
        3,
        None,
        12,
    )
    page.get_by_role("link", name="the first page").click()
    expect(page.get_by_role("link", name="Club night")).to_contain_text("In play")
    look(page, "home")


def test_what_was_typed_survives_a_refusal_and_a_reload(open_on, server):
    page = blank_form(open_on, server, query="?map=caribbean")
    expect(page.get_by_role("radio", name="Caribbean")).to_be_checked()
    look(page, "setup-fresh")
    page.get_by_label("Name of the campaign").press_sequentially("Two words")
    page.keyboard.press("Enter")
    team_card(page, "red").get_by_label("Players").press_sequentially("Ana Lee, Ben,")
    page.get_by_role("radio", name="Europe").check()
    page.get_by_label("Bouts across sea routes").select_option("dice")
    button(page, "Create campaign").click()
    expect(page.get_by_role("alert")).to_contain_text("no players in Blue")
    page.reload()
    expect(team_card(page, "red").get_by_label("Players")).to_have_value("Ana Lee\nBen")
    expect(page.get_by_role("radio", name="Europe")).to_be_checked()
    team_card(page, "blue").get_by_label("Led by").select_option("easy")
    # With no content for an answer, the form stays up, as it does while a slow lobby loads.
    page.route("**/organiser/", lambda route: route.fulfill(status=204))
    with page.expect_event("requestfailed", lambda asked: "/organiser/" in asked.url) as lobby:
        button(page, "Create campaign").click()
    expect(button(page, "Create campaign")).to_be_disabled()
    page.unroute("**/organiser/")
    page.goto(lobby.value.url)
    expect(page.get_by_role("heading", name="Two words")).to_be_visible()
    view = view_of(server, page)
    assert (view["computers"], view["rules"]["sea_game"]) == ({"blue": "easy"}, "dice")
    assert "Ana Lee" not in page.evaluate("JSON.stringify(sessionStorage)")


def test_homes_are_tapped_on_the_map_or_drawn(open_on, server):
    page = blank_form(open_on, server)
    red, blue = (page.get_by_label(f"Home of {team}") for team in ("Red", "Blue"))
    page.locator('[data-territory="brazil"]').click()
    page.locator('[data-territory="north-africa"]').click()
    expect(red).to_have_value("brazil")
    expect(blue).to_have_value("north-africa")
    expect(page.get_by_text("less than 3 steps apart")).to_be_visible()
    look(page, "setup-homes")
    red.select_option("north-africa")
    expect(blue).to_have_value("brazil")
    button(page, "Draw homes").click()
    expect(page.get_by_text("less than 3 steps apart")).to_have_count(0)
    expect(red).not_to_have_value("")
    page.get_by_role("radio", name="Europe").check()
    expect(red).to_have_value("")


def test_a_roster_is_previewed_before_it_fills_the_form(open_on, server):
    page = blank_form(open_on, server)
    button(page, "Paste or upload a list").click()
    dialog, upload = page.get_by_role("dialog"), page.get_by_label("Upload CSV or xlsx")
    upload.set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": b"%PDF-1.4\nx"})
    expect(dialog.get_by_role("alert")).to_contain_text("A roster is a CSV or xlsx")
    upload.set_input_files({"name": "b.csv", "mimeType": "text/csv", "buffer": ROSTER.encode()})
    expect(dialog.get_by_role("region", name="Foxes")).to_contain_text("Zoë Müller=SUM(A1)")
    expect(dialog.locator(".roster-preview")).not_to_contain_text("example.org")
    expect(team_card(page, "red").get_by_label("Players")).to_have_value("")
    look(page, "setup-roster")
    measure(page, "setup-roster", PHONES[:2])
    button(page, "Use 4 players").click()
    expect(team_card(page, "green").get_by_label("Players")).to_have_value("Ben Ode")
    expect(team_card(page, "blue").get_by_label("Team name")).to_have_value("Owls")

    button(page, "Paste or upload a list").click()
    dialog.get_by_label("Paste names").fill("\n".join(f"{n}. Kid {n}" for n in range(1, 13)))
    button(page, "More: teams").click()
    expect(dialog.get_by_role("region")).to_have_count(4)
    button(page, "Use 12 players").click()
    expect(page.get_by_text("3 names")).to_have_count(4)


def test_six_teams_with_awkward_names_fit_every_device(open_on, server):
    names = [
        "W" * 80,
        "🦊🦊 Foxes",
        "فريق الصقور",
        "<b>&amp;</b>",
        "Long name " * 7 + "end",
        "נשרים",
    ]
    colors = ["red", "blue", "green", "yellow", "orange", "sky"]
    teams = [{"color": c, "name": n, "players": names} for c, n in zip(colors, names, strict=True)]
    for device in ("laptop", "phone"):
        page = blank_form(open_on, server, device)
        organiser.fill_form(page, "M" * 80, teams, Rounds=2)
        look(page, f"setup-six-{device}")
        button(page, "Create campaign").click()
        expect(seat_card(page, "sky")).to_be_visible()
        look(page, f"lobby-six-{device}")
        organiser.start(page)
        look(page, f"lobby-six-playing-{device}")
        page.goto(server.origin)
        expect(page.get_by_role("link", name="M" * 80).first).to_be_visible()
        look(page, f"home-six-{device}")


def test_the_demo_and_the_practice_take_one_click(open_on, server):
    page = first_page(open_on, server)
    button(page, "Watch a demo").click()
    page.wait_for_url("**/spectator/**")
    assert view_of(server, page)["status"] == "playing"
    page.goto(server.origin)
    button(page, "Practise").click()
    page.wait_for_url("**/red/**")
    assert "red" not in view_of(server, page)["computers"]


def test_export_import_rematch_erase_and_delete(open_on, server, tmp_path):
    campaign = Campaign(server, name="Sunday")
    page = open_on("laptop", campaign.link("organiser"))
    button(page, "End now").click()
    measure(page, "lobby-end", PHONES[:2])
    button(page, "End the campaign").click()
    expect(page.get_by_text("The win is shared")).to_be_visible()
    look(page, "lobby-finished")
    with page.expect_download() as saving:
        page.get_by_role("link", name="Export").click()
    assert saving.value.suggested_filename == "Sunday.laserwar"
    saving.value.save_as(file := tmp_path / "Sunday.laserwar")

    button(page, "Erase names").click()
    look(page, "lobby-erase")
    measure(page, "lobby-erase", PHONES[:2])
    button(page, "Erase them for good").click()
    expect(button(page, "Player 8")).to_be_visible()
    button(page, "Delete").click()
    measure(page, "lobby-delete", PHONES[:2])
    button(page, "Delete it for good").click()
    page.wait_for_url(f"{server.origin}/")
    assert server.request("GET", f"campaigns/{campaign.id}/").status_code == 404

    page = first_page(open_on, server)
    upload = page.get_by_label("Import a campaign")
    upload.set_input_files({"name": "a", "mimeType": "a/b", "buffer": file.read_bytes()[:900]})
    expect(page.get_by_role("alert")).to_contain_text("cut off")
    upload.set_input_files(file)
    expect(button(page, "Hal")).to_be_visible()
    button(page, "Rematch").click()
    measure(page, "lobby-rematch", PHONES[:2])
    button(page, "Keep the homes").click()
    expect(page.get_by_role("heading", name="Sunday (rematch)")).to_be_visible()
    expect(button(page, "Start the campaign")).to_be_visible()


def test_the_desk_shows_the_chances_on_request_and_ranks_by_the_final(open_on, server):
    rules = {"game": "scored", "together": True, "final": True}
    start = position(red=[("alberta", 4), ("alaska", 4)], blue=[("peru", 4)])
    campaign = Campaign(server, rules=rules, position=start)
    page = open_on("laptop", campaign.link("organiser"))
    projector = open_on("projector", campaign.link("spectator"))
    chances = projector.get_by_role("region", name="Chances of winning")
    expect(projector.get_by_text("Foxes").first).to_be_visible()
    expect(chances).to_have_count(0)
    page.get_by_label("Show the chances").click()
    expect(chances).to_be_visible(timeout=120_000)
    expect(chances).not_to_contain_text("<")
    look(projector, "projector-chances")
    page.get_by_label("Show the chances").click()
    expect(chances).to_have_count(0)

    campaign.do("referee", "final")
    expect(page.get_by_role("heading", name="The Final")).to_be_visible()
    game = campaign.view()["games"][0]["id"]
    campaign.do("referee", "scores", game=game, scores={"red": 10, "blue": 30})
    standing = page.get_by_role("region", name="How it stands")
    first = standing.locator("tbody tr").first
    expect(standing).to_contain_text("The campaign is over")
    expect(first).to_contain_text("Foxes")
    campaign.do("referee", "reveal")
    expect(standing).to_contain_text("Owls won the Final")
    expect(first).to_contain_text("Owls")
    look(page, "lobby-final")


def test_the_check_follows_a_phones_connection(open_on, server):
    phone = open_on("phone", f"{server.origin}/check/")
    expect(phone.get_by_role("heading", name="You are connected")).to_be_visible()
    look(phone, "check")
    phone.context.set_offline(True)
    expect(phone.get_by_role("heading", name="No connection")).to_be_visible()
    phone.context.set_offline(False)
    expect(phone.get_by_role("heading", name="Connected, but weakly")).to_be_visible()


def test_a_preset_pasted_bullets_and_a_table_game_reach_the_campaign(open_on, server):
    page = blank_form(open_on, server)
    for color, text in {"red": "1. Ana\n2. Ben", "blue": "• Cy\n• Di"}.items():
        (players := team_card(page, color).get_by_label("Players")).fill(text)
        for keys in ("a", "x", "v"):
            players.press(f"ControlOrMeta+{keys}")
        expect(players).to_have_value(re.sub(r"(?m)^\S+ ", "", text))
    button(page, "1 hour").click()
    expect(page.get_by_label("Minutes in all")).not_to_have_value("180")
    minutes = float(page.get_by_label("Minutes in all").input_value())
    page.get_by_label("Battles are settled by").select_option("paperweight")
    button(page, "Create campaign").click()
    expect(button(page, "Start the campaign")).to_be_visible()
    view = view_of(server, page)
    assert (view["rules"]["minutes"], view["rules"]["game"]) == (minutes, "paperweight")
    assert [player["name"] for player in view["players"]] == ["Ana", "Ben", "Cy", "Di"]


def test_the_list_goes_on_past_its_first_page_to_a_lobby_and_its_report(open_on, server):
    key = server.request("POST", "organisers/", json={"name": "Guest"}).json()["key"]
    for number in range(51):
        plan = {"name": f"Day {number}.", "teams": [FOXES, OWLS]}
        server.request("POST", "campaigns/", key, json=plan)
    page = open_on("laptop", f"{server.origin}/#{key}")
    button(page, "Show older (1)").click()
    expect(page.get_by_role("link", name="Invite organisers")).to_have_count(0)
    page.get_by_role("link", name="Day 0.").click()
    organiser.start(page)
    page.get_by_role("link", name="Report").click()
    expect(page.get_by_role("heading", name="Day 0.")).to_be_visible()


def test_an_organiser_who_reissues_their_own_link_stays_in(open_on, server):
    campaign = Campaign(server, start=False)
    page = open_on("laptop", campaign.link("organiser"))
    button(page, "Organiser").click()
    measure(page, "lobby-link", PHONES[:2])
    button(page.get_by_role("dialog"), "Reissue").click()
    measure(page, "lobby-reissue", PHONES[:2])
    with page.expect_event("load"):
        button(page, "Revoke and reissue").click()
    organiser.start(page)
    assert campaign.request("organiser", "GET").status_code == 401
