"""Static files are compressed, cached for good, and never stale."""

import re
import shutil
from urllib.parse import urljoin

import pytest
from django.test import Client

from campaign.pages import scripts
from laserwar import static
from tests.campaigns import Campaign, InProcess


def main_script(client):
    return re.search(r'<script type="module" src="([^"]+)"', client.get("/check/").text)[1]


def test_a_script_and_its_imports_are_compressed_and_cached_for_good(server):
    main = main_script(server.client)
    imported = urljoin(main, re.search(r'from "(\.[^"]+)"', server.client.get(main).text)[1])
    for address in main, imported, urljoin(main, "../../../css/base.css"):
        assert "immutable" in server.client.get(address).headers["Cache-Control"]
    answer = server.client.get(main)
    assert answer.headers["Content-Encoding"] == "gzip"
    assert answer.content == (static.SOURCE / "js/screens/check/main.js").read_bytes()


def test_a_style_sheet_comes_with_all_that_it_imports_and_still_finds_their_fonts(server):
    address = "/static/css/leagues.css"
    sheet = server.client.get(address).text
    assert "@import" not in sheet
    [font] = re.findall(r'url\("([^"]+)"\)', sheet)  # Two imports down, in another folder.
    assert server.client.get(urljoin(address, font)).content.startswith(b"wOF2")


@pytest.mark.parametrize("address", ["/static/js/live.js", "/static/admin/css/base.css"])
def test_a_plain_address_is_checked_each_time_and_not_sent_twice(server, address):
    first = server.client.get(address)
    assert "max-age=0" in first.headers["Cache-Control"]
    again = server.client.get(address, headers={"If-None-Match": first.headers["ETag"]})
    assert (again.status_code, again.content) == (304, b"")
    assert "Content-Encoding" not in again.headers


@pytest.fixture
def source(tmp_path, monkeypatch, settings):
    """A small copy of the files that a test may edit."""
    settings.DATA_DIR, copy = tmp_path, tmp_path / "source"
    shutil.copytree(static.SOURCE / "js/screens/check", copy / "js/screens/check")
    monkeypatch.setattr(static, "SOURCE", copy)
    monkeypatch.setattr(scripts, "ENTRIES", ())
    static.version.cache_clear()
    yield copy
    static.version.cache_clear()


def test_an_edit_shows_at_the_next_load_and_old_copies_do_not_pile_up(db, source, tmp_path):
    client, seen = Client(), []
    for edit in range(static.KEPT_VERSIONS + 1):
        (source / "js/screens/check/main.js").write_text(text := "// Edited.\n" * (edit + 1))
        seen.append(main_script(client))
        assert client.get(seen[-1]).getvalue().decode() == text
    assert len(set(seen)) == len(seen)
    assert client.get(seen[0]).status_code == 404
    assert len(list((tmp_path / "static").iterdir())) == static.KEPT_VERSIONS


def test_a_data_folder_that_cannot_take_the_copy_gets_one_plain_sentence(source, tmp_path):
    (tmp_path / "static").touch()
    with pytest.raises(SystemExit, match="cannot write to its data folder"):
        static.StaticFilesMiddleware(print)


def test_a_page_names_all_that_it_imports_and_starts_its_frame_first(db):
    game = Campaign(InProcess())
    page = Client().get(f"/c/{game.id}/spectator/").text
    named = re.findall(r'"/static/\w{12}/([^"]+)"', page)
    assert {"js/screens/projector/feed.js", "js/map/layout.js"} <= set(named)
    assert named.index("js/live.js") < named.index("js/screens/projector/main.js")
    assert re.search(r'async src="[^"]+/js/ui/screen.js"', page)
    assert "js/ui/screen.js" not in Client().get("/check/").text  # It has no campaign to join.


def test_a_teams_screen_comes_joined_and_a_table_game_shares_its_modules(server):
    page = server.client.get(f"/c/{Campaign(server).id}/red/").text
    named = {*re.findall(r'"(/static/\w{12}/joined/[^"]+)"', page)}
    assert len(named) == 4
    [main] = (address for address in named if address.endswith("main.js"))
    assert "function CommandPost" in server.client.get(main).text
    table, live = (urljoin(main, f"../../{name}.js") for name in ("tabletop/table", "live"))
    assert server.client.get(table).text == scripts.read("js/tabletop/table.js")
    assert "new Outbox" not in server.client.get(live).text


@pytest.mark.parametrize("line", ["export let count = 0;", 'import * as all from "./b.js";'])
def test_a_module_that_cannot_be_joined_is_named(monkeypatch, line):
    monkeypatch.setattr(scripts, "read", lambda _: line)
    with pytest.raises(ValueError, match=r"js/a\.js is part of"):
        scripts.as_function("js/a.js", scripts.FRAME)
