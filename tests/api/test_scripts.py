"""Scripts are served without their JSDoc."""

from django.test import Client

from campaign.pages.shell import STATIC


def test_a_script_keeps_its_code_on_the_same_lines():
    source = (STATIC / "js/live.js").read_text().splitlines()
    served = Client().get("/static/js/live.js").content.decode()
    assert "@typedef" not in served
    assert served.splitlines().index("function watch() {") == source.index("function watch() {")


def test_a_browser_need_not_fetch_it_twice():
    tag = Client().get("/static/js/live.js").headers["ETag"]
    assert Client().get("/static/js/live.js", headers={"If-None-Match": tag}).status_code == 304
