"""Names as people type them."""

import pytest

from campaign.day.namesakes import Directory, name_key
from campaign.validation.text import without_invisible

SAME = [
    ("O'Neil", "O’Neil"),
    ("O'Neil", "o\u02bcneil"),
    ("Søren", "soren"),
    ("Mary-Kate", "mary  kate"),
    ("Zoë", "ZOE"),
    ("Łukasz Weiß", "Lukasz Weiss"),
    ("Işık", "ISIK"),
    ("Νίκος", "ΝΙΚΟΣ"),
    ("A\u200bna\u2060", "Ana."),
    ("Sam ❤\ufe0f", "Sam❤"),
]
DIFFERENT = [("Ana", "Hana"), ("Ann A", "Anna"), ("Sam 🐱", "Sam 🐶"), ("??", "!!"), ("राम", "रमा")]


@pytest.mark.parametrize(("one", "other"), SAME)
def test_case_accents_and_punctuation_make_no_other_name(one, other):
    assert Directory([("id", one)]).called(other) == {"id"}


@pytest.mark.parametrize(("one", "other"), DIFFERENT)
def test_other_names_stay_apart(one, other):
    assert name_key(one) != name_key(other)


def test_a_name_that_is_run_together_is_alike():
    assert Directory([("id", "Mary-Kate")]).like("MaryKate") == {"id"}


@pytest.mark.parametrize(
    "invisible", "\xad\u034f\u200b\u200c\u200d\u200e\u2060\u2800\u3164\ufe0f\ufeff\U000e0041"
)
def test_invisible_characters_are_no_part_of_a_name(invisible):
    assert without_invisible(f"{invisible}Zo{invisible}ë{invisible * 2}") == "Zoë"


@pytest.mark.parametrize(
    "name",
    [
        "مه\u200cناز",
        "ශ්\u200dරී",
        "葛\U000e0100城",
        "👩🏽\u200d🚀 ❤\ufe0f\u200d🔥 1\ufe0f\u20e3 👨\u200d👩\u200d👧",
        "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
    ],
)
def test_what_a_script_or_an_emoji_needs_is_kept(name):
    assert without_invisible(f"\u200d{name}\u200b") == name
