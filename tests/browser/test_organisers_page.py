from django.conf import settings
from playwright.sync_api import expect

from tests.browser.devices import button, look
from tests.browser.measure import PHONES, measure


def test_the_host_invites_reissues_and_removes_an_organiser(server, open_on):
    page = open_on("laptop", f"{server.origin}/organisers/#{settings.HOST_KEY}")
    for name in ("قاعة الليزر 🎯 " + "W" * 60, "Harbour Arena"):
        page.get_by_label("A person or a venue").fill(name)
        button(page, "Invite").click()
        row = page.get_by_role("listitem").filter(has_text=name)
        link = row.get_by_label("Send them this link").input_value()
    look(page, "organisers")

    guest = open_on("phone", link.replace("/#", "/organisers/#"))
    expect(guest.get_by_role("alert")).to_contain_text("Only the host")

    button(row, "Reissue").click()
    look(page, "organisers-reissue")
    measure(page, "organisers-reissue", PHONES[:2])
    button(page, "Revoke and reissue").click()
    expect(row.get_by_label("Send them this link")).not_to_have_value(link)
    page.set_viewport_size({"width": 390, "height": 844})
    look(page, "organisers-phone")
    button(row, "Remove").click()
    button(page.get_by_role("dialog"), "Remove").click()
    expect(row).to_have_count(0)


def test_the_host_tries_an_invitation_and_stays_the_host(server, open_on):
    invited = server.request("POST", "organisers/", json={"name": "South Arena"}).json()
    page = open_on("laptop", f"{server.origin}/#{settings.HOST_KEY}")
    expect(page.get_by_role("link", name="Invite organisers")).to_be_visible()
    page.goto(server.origin + invited["link"])
    expect(page.get_by_role("alert")).to_contain_text("That invitation for South Arena works.")
    expect(page.get_by_role("link", name="Invite organisers")).to_be_visible()
    look(page, "home-invitation")
    server.request("DELETE", f"organisers/{invited['id']}/")
