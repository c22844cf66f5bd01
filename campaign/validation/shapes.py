"""Reading JSON into a declared shape, and saying plainly what is wrong when it does not fit."""

import re
from typing import Any

import msgspec

from campaign.validation.text import without_invisible

MAX_DEPTH = 20
KINDS = {
    "int": "a whole number",
    "float": "a number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "an object",
    "null": "null",
}
BLANK = "{plain} cannot be blank, and must be one line."
# msgspec's complaints, and ours for them. {it} is the field at fault, as a program names it.
# {plain} is for the fault that a person can make in any form.
WORDING = [
    (r"Object contains unknown field `(.*)`", "There is no field “{0}” in {it}."),
    (r"Object missing required field `(.*)`", "“{0}” is missing from {it}."),
    (r"Invalid (?:enum )?value '?(.*?)'?", "“{0}” is not a choice for {it}."),
    (r"Expected `str` of length <= (\d+)", "{plain} is too long: at most {0} characters fit."),
    (r"Expected `str` (?:of length|matching regex '\^\(\?!).*", BLANK),
    (r"Expected `str` matching.*", "{it} has a character that it may not have, or too many."),
    (r"Expected `\w+` of length <= (\d+)", "{it} may have at most {0} entries."),
    (r"Expected `\w+` of length >= (\d+)", "{it} must have at least {0}."),
    (r"Expected `\w+` <= (.*)", "{it} must be at most {0}."),
    (r"Expected `\w+` >= (.*)", "{it} must be at least {0}."),
    (r"Expected `\w+` > (.*)", "{it} must be more than {0}."),
    (r"Expected `(.*?)`, got .*", "{it} must be {kinds}."),
    (r"(.*)", "{it} cannot be read: {0}."),
]


class InvalidInput(Exception):
    pass


def parse(text: bytes | str) -> Any:
    try:
        value = msgspec.json.decode(text)
    except RecursionError:
        raise too_deep() from None
    except ValueError as error:
        raise InvalidInput(f"That is not valid JSON: {error}.") from None
    level = [value]
    for _ in range(MAX_DEPTH):
        if not (level := [inner for outer in level for inner in contents(outer)]):
            return value
    raise too_deep()


def contents(value: object) -> Any:
    return value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()


def too_deep() -> InvalidInput:
    return InvalidInput(f"That JSON is nested more than {MAX_DEPTH} deep.")


def validated(value: object, shape: Any) -> Any:
    try:
        return msgspec.convert(cleaned(value), shape, str_keys=True)
    except msgspec.ValidationError as error:
        raise InvalidInput(in_words(str(error))) from None


def cleaned(value: object) -> object:
    """The same value, with the invisible characters taken out of all its text."""
    if isinstance(value, str):
        return without_invisible(value)
    if isinstance(value, list):
        return [cleaned(item) for item in value]
    if isinstance(value, dict):
        return {cleaned(key): cleaned(item) for key, item in value.items()}
    return value


def in_words(complaint: str) -> str:
    fault, _, place = complaint.partition(" - at ")
    path = place.rpartition("$")[2].strip(".`").replace("[...]", "")
    it = f"“{path}”" if path else "the request"
    it = f"each key of {it}" if place.startswith("`key`") else it
    matches = ((re.fullmatch(pattern, fault, re.DOTALL), words) for pattern, words in WORDING)
    found, words = next((match.groups(), words) for match, words in matches if match)
    kinds = " or ".join(KINDS.get(kind, kind) for part in found for kind in part.split(" | "))
    sentence = words.format(
        *(part[:100] for part in found), it=it, plain=plain_name(path), kinds=kinds
    )
    return sentence[0].upper() + sentence[1:]


def plain_name(path: str) -> str:
    """“teams[0].name” is “the name of team 1”, and “names[2]” is “name 3”."""
    parts = re.findall(r"([a-z_]+)(?:\[(\d+)\])?", path.removeprefix("plan."))
    words = [
        f"{re.sub('ies$', 'y', name).removesuffix('s')} {int(index) + 1}"
        if index
        else f"the {name}"
        for name, index in reversed(parts)
    ]
    return " of ".join(words).replace("_", " ") or "the text"
