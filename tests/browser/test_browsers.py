"""Many windows, a hidden tab, another browser and an old one."""

from playwright.sync_api import expect

from tests.browser import leader
from tests.browser.devices import look
from tests.campaigns import Campaign


def test_seven_windows_in_one_browser_all_follow_and_an_order_gets_through(server, open_on):
    game = Campaign(server)
    first = open_on("phone", game.link("red"))
    windows = [first]
    for _ in range(6):
        windows.append(first.context.new_page())
        windows[-1].goto(game.link("red"))
        leader.asked(windows[-1], "Your turn")
    leader.end_turn(first)
    for window in windows:
        expect(leader.sheet(window)).to_contain_text("Waiting for Owls")


def test_a_hidden_tab_learns_of_its_turn(server, open_on):
    game = Campaign(server)
    phone = open_on("phone", game.link("blue"))
    expect(phone).to_have_title("Owls · Laser/WAR")
    phone.evaluate("""() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    game.do("red", "end_turn")
    expect(phone).to_have_title("● Your move · Owls · Laser/WAR")


def test_a_page_without_a_campaign_says_why(server, open_on):
    game = Campaign(server)
    scanner = open_on("phone", game.link("red"))
    leader.asked(scanner, "Your turn")
    safari = open_on("phone", scanner.url)
    expect(safari.get_by_role("heading", name="Scan the code again")).to_be_visible()
    look(safari, "closed-unscanned")
    game.request("organiser", "DELETE")
    expect(scanner.get_by_role("heading", name="This campaign has been deleted")).to_be_visible()


def test_an_old_browser_is_told_so_also_by_the_connection_check(server, open_on):
    phone = open_on("phone", f"{server.origin}/check/")
    expect(phone.get_by_text("You are connected")).to_be_visible()
    expect(phone.get_by_text("This browser is too old")).to_be_hidden()
    phone.add_init_script("delete window.HTMLDialogElement")
    phone.reload()
    expect(phone.get_by_text("This browser is too old")).to_be_visible()
    expect(phone.locator("#app")).to_be_hidden()
    look(phone, "too-old")
