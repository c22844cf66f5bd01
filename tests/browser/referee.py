"""The referee's tablet, worked by taps alone."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.devices import button, tap
from tests.campaigns import Campaign, position

RECORD_SOUNDS = """() => {
    window.heard = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function () {
        heard.push(this.type);
        window.playedOn = this.context;
        start.call(this);
    };
}"""
HOLD_PREVIEWS = """() => {
    const [real, released] = [fetch, new Promise((release) => (window.releasePreviews = release))];
    window.fetch = async (url, options) => {
        if (String(url).includes("/preview/")) await released;
        return real(url, options);
    };
}"""


@contextmanager
def previews_held_back(page):
    page.evaluate(HOLD_PREVIEWS)
    yield
    page.evaluate("releasePreviews()")


def in_bout(server, red=4, blue=4, **plan):
    """Red attacks Alberta, from which Blue has no refuge."""
    start = position(red=[("alaska", red), ("alaska", 3)], blue=[("alberta", blue), ("peru", 2)])
    campaign = Campaign(server, position=start, **plan)
    campaign.attack("red", 1, "alberta")
    return campaign


def strengths(campaign):
    return {f"{u['team']} {u['number']}": u["strength"] for u in campaign.view()["units"]}


class Referee:
    """Each action opens its own panel first, and returns once the server has accepted it."""

    def __init__(self, page):
        self.page = page
        self.dialog = page.get_by_role("dialog")
        self.clock = page.get_by_role("timer", name=re.compile("^(Bout|Game) clock"))
        self.preview = page.get_by_role("status", name="What this result will do")
        self.next_step = page.get_by_role("complementary", name="What to do next")
        self.briefing = page.get_by_role("region", name="The briefing")
        self.confirmation = button(page, "Confirm result")

    @classmethod
    def of(cls, open_on, campaign, **options):
        return cls(open_on("tablet", campaign.link("referee"), **options))

    def open(self, panel):
        tab = button(self.page.get_by_role("navigation"), re.compile(f"^{panel}"))
        if tab.get_attribute("aria-current") != "page":
            tap(tab)

    def press(self, name, within=None):
        tap(button(within or self.page, name, exact=True))

    def finish(self, name):
        """Press a dialog's last button."""
        self.press(name, self.dialog)
        expect(self.dialog).to_have_count(0)

    def side(self, role, within=None):
        return (within or self.page).locator(f"[data-side={role}]")

    def left(self, role):
        return self.side(role).get_by_label("Survivors", exact=True)

    def count(self, role, left, within=None):
        side = self.side(role, within)
        expect(side).to_be_visible()
        if left and side.get_by_role("spinbutton").count():
            side.get_by_role("spinbutton").fill(str(left))
        else:
            self.press(str(left), side.get_by_role("group"))

    def score(self, attacker_left, defender_left, ending=None, within=None):
        self.count("attacker", attacker_left, within)
        self.count("defender", defender_left, within)
        if ending:
            tap((within or self.page).locator(f"[data-ending={ending}]"))

    def confirm(self):
        bout = self.page.locator(".bout").get_attribute("data-bout")
        tap(self.confirmation)
        expect(self.page.locator(f".bout[data-bout='{bout}']")).to_have_count(0)

    def result(self, attacker_left, defender_left, ending=None):
        self.open("Field")
        self.score(attacker_left, defender_left, ending)
        self.confirm()

    def player(self, name):
        return self.page.locator(".life-name", has=self.page.get_by_text(name, exact=True))

    def tag(self, *names):
        self.open("Field")
        for name in names:
            tap(self.player(name).and_(self.page.locator("[aria-pressed=false]")).first)

    def exit(self, *names):
        self.open("Field")
        for name in names:
            self.press(f"Withdrew: {name}")

    def swap(self, name, instead):
        self.open("Field")
        self.press(f"Swap: {name}")
        tap(self.dialog.get_by_text(instead, exact=True))
        expect(self.player(instead).first).to_be_visible()

    def start_clock(self):
        self.open("Field")
        self.press(re.compile("^(Start|Go on)$"))
        expect(button(self.page, "Pause", exact=True)).to_have_attribute("aria-busy", "false")

    def pause_clock(self):
        self.open("Field")
        self.press("Pause")
        expect(button(self.page, "Go on")).to_have_attribute("aria-busy", "false")

    def abort(self, restart=False):
        self.open("Field")
        self.press("Abort or restart")
        self.finish("Restart now" if restart else "Abort, and start later")

    def pause_campaign(self):
        self.press("Break: stop every clock")
        expect(button(self.page, "Resume the campaign")).to_be_visible()

    def resume_campaign(self):
        self.press("Resume the campaign")
        expect(button(self.page, "Break: stop every clock")).to_be_visible()

    def pick_game(self, title, name=None):
        self.open("Field")
        tap(button(self.page, "Change the game"))
        if name:
            self.dialog.get_by_role("textbox").fill(name)
        self.finish(re.compile(f"^{title}"))

    def pick_file(self, path):
        """Choose an arena's file: a path, or Playwright's {name, mimeType, buffer}."""
        self.open("Field")
        with self.page.expect_file_chooser() as chooser:
            self.press("Arena file")
        chooser.value.set_files(path)

    def match(self, role, team):
        tap(button(self.dialog.locator(f"[data-match={role}]"), team))

    def pick_field(self, number):
        self.open("Field")
        self.press(f"Field {number}")

    def end_plans(self):
        self.open("Field")
        self.press("End the plans now")
        self.finish("Carry out the plans")

    def pick_mission(self, name):
        self.open("Field")
        tap(button(self.page, "Mission:"))
        self.finish(re.compile(f"^{name}"))

    def score_box(self, team, within=None):
        return (within or self.page).get_by_label(f"Score: {team}", exact=True)

    def type_scores(self, scores, within=None):
        """By team name, on the number pad, as fast as a practised finger."""
        within = within or self.page
        for team, score in scores.items():
            tap(self.score_box(team, within))
            if score < 0:  # A digit replaces the old score, but a minus only turns it round.
                self.press("Clear", within)
            for sign in str(score):
                button(within, "Minus" if sign == "-" else sign, exact=True).tap()
            expect(self.score_box(team, within)).to_have_value(str(score))

    def confirm_scores(self):
        game = self.page.locator(".scored-game").get_attribute("data-game")
        self.press("Confirm scores")
        expect(self.page.locator(f".scored-game[data-game='{game}']")).to_have_count(0)

    def correct_scores(self, game, scores):
        """Among the last scores, which the Field panel shows between games."""
        self.open("Field")
        self.press(f"Correct game {game}")
        self.type_scores(scores, self.dialog)
        self.finish("Correct the scores")

    def tags(self, team):
        return self.page.get_by_label(f"Tags: {team}", exact=True)

    def more(self, choice):
        self.press("More…")
        self.press(re.compile(f"^{choice}"), self.dialog)

    def give_orders_for(self, team):
        """Open a team's command post, which works as on its leader's phone."""
        self.open("Field")
        self.press(f"Give orders for {team}")

    def draft_correction(self, bout, attacker_left, defender_left, ending=None):
        self.open("Timeline")
        self.press("Results only")
        self.press("Correct", self.page.locator(f".log-entry[data-bout='{bout}']"))
        self.score(attacker_left, defender_left, ending, self.dialog)

    def correct(self, bout, attacker_left, defender_left, ending=None):
        self.draft_correction(bout, attacker_left, defender_left, ending)
        self.finish("Correct the result")

    def rewind(self, words):
        """Go back to just after the newest entry that says these words."""
        self.open("Timeline")
        self.press("Everything")
        self.press("Rewind to here", self.page.locator(".log-entry", has_text=words).first)
        self.finish("Rewind")

    def add_player(self, name, team=None):
        self.open("People")
        self.press("Add players")
        self.dialog.get_by_role("textbox").fill(name)
        if team:
            self.dialog.get_by_role("combobox", name="Team", exact=True).select_option(team)
        self.finish("Add 1 player")

    def set_presence(self, name, presence):
        self.open("People")
        tap(self.page.get_by_text(name, exact=True))
        self.finish(re.compile(f"^{presence}"))

    def reissue(self, seat):
        """Revoke a seat's link, and return the new one on this page's own origin."""
        self.open("Links")
        tap(button(self.page.locator(f"article[data-seat={seat}]"), "Reissue"))
        self.press("Revoke and reissue", self.dialog)
        link = self.dialog.get_by_role("link", name="Open here").evaluate("a => a.href")
        self.finish("Close")
        return link
