"""The architecture page describes the code as it is."""

import re
import tomllib

from tests.server import ROOT

PAGE = (ROOT / "docs/architecture.md").read_text("utf-8")
DIAGRAM = PAGE.split("```")[1]
BUILT = {"__pycache__", "build", "dist", "node_modules"}


def folders_with_source(parent):
    return {
        folder.name
        for folder in parent.iterdir()
        if folder.is_dir() and folder.name not in BUILT and not folder.name.startswith(".")
        if any(file.suffix in (".py", ".js", ".html", ".md") for file in folder.glob("*"))
    }


def test_the_diagram_numbers_the_layers_as_the_import_contract_orders_them():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    (contract,) = (c for c in project["tool"]["importlinter"]["contracts"] if c.get("exhaustive"))
    enforced = {
        name: number
        for number, layer in enumerate(contract["layers"], start=1)
        for name in re.findall(r"\w+", layer)
    }
    drawn = {name: int(number) for number, name in re.findall(r"(?m)^ +(\d+) (\w+)", DIAGRAM)}
    assert drawn == enforced


def test_the_diagram_names_every_folder():
    assert folders_with_source(ROOT) <= {*re.findall(r"(?m)^(\w+)/", DIAGRAM)}
    assert folders_with_source(ROOT / "campaign") <= {*re.findall(r"(?m)^[ \d]+(\w+)/", DIAGRAM)}


def test_each_step_of_a_command_names_a_function_that_exists():
    steps = re.findall(r"(?m)^\| \d+ \| `([\w/.]+)`: `(\w+)`", PAGE)
    assert steps
    for path, function in steps:
        file = ROOT / (path if path.startswith("api/") else f"campaign/{path}")
        assert re.search(rf"(def|function) {function}\(", file.read_text("utf-8")), path
