"""The measuring helper finds each kind of fault, and passes what a person can read and reach."""

import pytest

from tests.browser.devices import inaccessible
from tests.browser.measure import faults, measure_print

FAULTY = """<body style="margin: 0">
  <p style="width: 40px; overflow: hidden; text-overflow: ellipsis">Mohammed</p>
  <p style="width: 60px; height: 1lh; overflow: hidden">Alexandra Wood</p>
  <p style="width: 40px; overflow: auto">Scrollable</p>
  <div style="position: relative"><button>Tab</button>
    <b style="position: absolute; inset: 0">Banner</b></div>
  <button style="position: fixed; right: 0; bottom: -5px; height: 60px">Confirm</button>
  <div style="position: relative"><i data-unit>Platoon</i>
    <p class="map-zoom" style="position: absolute; top: 0; margin: 0"><button>Zoom in</button></div>
  <button id="far" style="margin-top: 2000px">Far</button>"""


def test_it_finds_cut_text_and_controls_out_of_reach(open_on):
    page = open_on("laptop", "about:blank")
    page.set_content(FAULTY)
    assert faults(page) == [
        "“Mohammed” is cut off",
        "“Alexandra Wood” is cut off",
        "“Tab” is covered by <b> “Banner”",
        "“Confirm” is off the screen",
        "“Zoom in” covers the piece “Platoon”",
    ]
    assert faults(page, unscrolled="#far")[-2] == "“Far” is off the screen"
    with pytest.raises(AssertionError, match="should take 1 pages"):
        measure_print(page, "faulty", 1)


def test_axe_skips_a_screen_that_it_has_passed_but_not_one_that_has_since_gone_wrong(open_on):
    def shown(body):
        page = open_on("laptop", "about:blank")
        page.set_content(f'<html lang="en"><title>Game</title><body>{body}')
        return [*inaccessible(page)], page.evaluate("'axe' in window")

    assert shown("<p>Foxes</p><button>Go</button>") == ([], True)
    assert shown("<p>Owls</p><p>Bees</p><button>Stop</button>") == ([], False)
    assert shown("<p>Foxes</p><button></button>") == (["button-name"], True)
    assert shown("<p>Foxes</p><button></button>") == (["button-name"], True)
