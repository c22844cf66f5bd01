"""A leader's decisions, made by taps alone on any page that shows a command post.

Each waits for its question, and returns once the server has answered. Territories go by their ids.
"""

import re

from playwright.sync_api import expect

from tests.browser.devices import button, tap


def sheet(page):
    return page.get_by_role("region", name="Orders")


def press(page, name):
    touch(button(sheet(page), name, exact=True))


def touch(locator):
    """A laptop has a mouse, where the others have a finger."""
    if locator.page.evaluate("navigator.maxTouchPoints"):
        tap(locator)
    else:
        locator.click()


def asked(page, title):
    expect(sheet(page).get_by_role("heading", level=2)).to_contain_text(title)


def answered(page):
    expect(page.locator(".post-sheet[aria-busy=true]")).to_have_count(0)


def decide(page, name):
    press(page, name)
    answered(page)


def pick(page, unit):
    token = page.locator(f'[data-tray="{unit}"]')
    if token.get_attribute("aria-pressed") != "true":
        touch(token)


def roll(page):
    decide(page, "Roll the die")


def move(page, unit, to):
    """Two taps: the unit, then the lit territory. The server's choice of path is taken."""
    asked(page, re.compile(r"Your (turn|plan)$|^Unit"))
    pick(page, unit)
    touch(page.locator(f'button[data-territory="{to}"]'))
    answered(page)


def defend(page, unit):
    pick(page, unit)
    decide(page, "Defend")


def merge(page, unit, into):
    pick(page, unit)
    press(page, "Merge…")
    decide(page, re.compile(f"Merge into {into}$"))


def take_back(page):
    decide(page, "Take back")


def end_turn(page):
    press(page, "End turn")
    decide(page, re.compile(r"^(Attack|End turn now)$"))


def suggest(page):
    """Returns once the suggested orders have been given."""
    with page.expect_response(re.compile("/commands/")):
        press(page, "Suggest orders")
    answered(page)


def cancel_orders(page, unit):
    pick(page, unit)
    decide(page, "Cancel orders")


def go_first(page, unit):
    pick(page, unit)
    decide(page, "Go first")


def end_plan(page):
    press(page, "End plan")
    press(page, "We are ready")
    answered(page)


def reopen(page):
    decide(page, "Reopen the plan")


def open_plan(page):
    """Take the replacements as they are offered, if any unit has room for them."""
    asked(page, re.compile(r"Your plan|replacement"))
    if button(sheet(page), "Reinforce", exact=True).count():
        reinforce(page)
    asked(page, "Your plan")


def plan_by_suggestion(page):
    """A whole plan, replacements included, as a beginner makes it."""
    asked(page, re.compile(r"Your plan|replacement"))
    if not button(sheet(page), "Suggest orders").count():
        reinforce(page)
    suggest(page)
    end_plan(page)


def step(page, word, changes):
    for unit, count in changes.items():
        for _ in range(count):
            press(page, f"{word}: unit {unit}")


def reinforce(page, added=None):
    """`added` is players by unit. Leave it out when they can be shared in only one way."""
    asked(page, "replacement")
    step(page, "More", added or {})
    decide(page, "Reinforce")


def stand(page):
    decide(page, "Stand and fight")


def leave(page, way, unit):
    asked(page, re.compile("Attacked|fall back|(Retreat|Surrender) a unit"))
    if button(sheet(page), f"{way}…").count():
        press(page, f"{way}…")
    pick(page, unit)


def retreat(page, unit, to):
    """As a stance, or to fall back."""
    leave(page, "Retreat", unit)
    touch(page.locator(f'button[data-territory="{to}"]'))
    answered(page)
    back_to_stance(page)


def surrender(page, unit):
    leave(page, "Surrender", unit)
    decide(page, f"Surrender unit {unit}")
    back_to_stance(page)


def back_to_stance(page):
    if button(sheet(page), "Back", exact=True).count():
        press(page, "Back")


def send(page, unit):
    asked(page, "Send a unit")
    pick(page, unit)
    decide(page, f"Send unit {unit}")


def regroup(page, strengths=None):
    """`strengths` is the new strength of each unit that changes. Leave it out to keep them."""
    asked(page, "Regroup")

    def now(unit):
        stepper = sheet(page).get_by_role("group", name=f"unit {unit}", exact=True)
        return int(stepper.locator("output").inner_text())

    changes = {unit: strength - now(unit) for unit, strength in (strengths or {}).items()}
    step(page, "Fewer", {unit: -change for unit, change in changes.items()})
    step(page, "More", changes)
    decide(page, "Regroup" if any(changes.values()) else "Keep as they are")
