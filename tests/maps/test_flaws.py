from campaign.maps.chart import Chart, Continent, Territory
from campaign.maps.flaws import Flaw, flaws
from campaign.maps.ids import slugs


def chart(**neighbors):
    places = (Territory(a, a.upper(), "land", tuple(b), 0, 0) for a, b in neighbors.items())
    return Chart("Test", 1, 1, tuple(places), (Continent("land", "Land", 1),))


def test_a_one_way_loop_is_sound():
    assert flaws(chart(a="b", b="c", c="a")) == []


def test_a_part_cut_off_is_named():
    assert flaws(chart(a="b", b="ac", c="b", d="e", e="d")) == [
        Flaw("cut_off", "No border joins D and E to the rest of the map.", ("d", "e"))
    ]


def test_a_trap_and_a_place_that_nobody_can_enter_are_named():
    assert flaws(chart(a="bc", b="a", c="", d="a")) == [
        Flaw("no_way_out", "There is no way out of C.", ("c",)),
        Flaw("no_way_in", "There is no way into D.", ("d",)),
    ]


def test_a_blank_map_is_too_small_and_its_continent_empty():
    assert [(flaw.kind, flaw.continent) for flaw in flaws(chart())] == [
        ("too_small", ""),
        ("empty_continent", "land"),
    ]


def test_ids_are_readable_unique_and_short():
    names = ["Río Negro", "Москва", "O'Hare", "?", "Rio-Negro", "rio negro 2", "x" * 90, "x" * 90]
    assert slugs(names, taken=["ohare"]) == [
        *("rio-negro", "moskva", "ohare-2", "unnamed", "rio-negro-2", "rio-negro-2-2"),
        *("x" * 74, "x" * 74 + "-2"),
    ]
