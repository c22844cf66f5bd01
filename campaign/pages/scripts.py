"""The screens' scripts: what each imports, and a team's screen joined into two files.

Fetching a script costs a cheap phone more than running it. So under JOINED, each of ENTRIES holds
all that it imports, as one function for each module. A module that went into one of them leaves a
file that only passes on its exports, for the table games, which are fetched later as they are.
"""

import posixpath
import re
from collections.abc import Iterator
from graphlib import TopologicalSorter
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "static"
JOINED = "joined/"
FRAME = "js/ui/screen.js"  # It joins the campaign, and needs none of the screen's own scripts.
ENTRIES = (FRAME, "js/screens/leader/main.js")
APART = ("js/ui/preact.js", "vendor/preact.js")  # Their exports are not declared one by one.
# Chrome then compiles every function as the file arrives, and not at the first tap that needs it.
COMPILE_AHEAD = "//# allFunctionsCalledOnLoad"

IMPORTED = re.compile(r'^(?:import |(?:import|export|\})[^"\n]*?from )"(\.[^"]+)"', re.MULTILINE)
IMPORT = re.compile(r'^import (\{[^}]*\}) from "(\.[^"]+)";', re.MULTILINE)
LATER_IMPORT = re.compile(r'(?<=\(\) => import\(")\.[^"]+')
EXPORT = re.compile(
    r"^export (?=(?:const|class|(?:async )?function) (\w+|\{[\w, ]+\}))", re.MULTILINE
)
COMMENT = re.compile(r"^ *//.*\n|/\*\*\s[\s\S]*?\*/", re.MULTILINE)
UNJOINABLE = re.compile(r"^(?:import|export)\b.*|import\.meta", re.MULTILINE)


def read(name: str) -> str:
    return (SOURCE / name).read_text(encoding="utf-8")


def resolve(name: str, target: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), target))


def relative(name: str, target: str) -> str:
    return "./" + posixpath.relpath(target, posixpath.dirname(name))


def imports(entry: str) -> dict[str, list[str]]:
    """This script and all that it needs, nearest first, each with its own imports."""
    found: dict[str, list[str]] = {}
    for name in (names := [entry]):
        if name not in found:
            found[name] = [resolve(name, target) for target in IMPORTED.findall(read(name))]
            names += found[name]
    return found


def joined() -> Iterator[tuple[str, str]]:
    """The name and text of each file that differs under JOINED."""
    homes: dict[str, str] = {}  # The entry that each module went into.
    for entry in ENTRIES:
        needed = list(TopologicalSorter(imports(entry)).static_order())
        own = [name for name in needed if name not in homes and name not in APART]
        outside = [name for name in APART if name in needed]
        lines = [
            f'import * as apart{n} from "{relative(entry, m)}";' for n, m in enumerate(outside)
        ]
        if homes:
            lines.append(f'import {{ modules }} from "{relative(entry, FRAME)}";')
        else:
            lines.append("export const modules = {};")
        lines += [f'modules["{name}"] = apart{n};' for n, name in enumerate(outside)]
        lines += [as_function(name, entry) for name in own]
        yield entry, "\n".join([COMPILE_AHEAD, *lines, passed_on(entry)])
        homes |= dict.fromkeys(own, entry)
    for name, entry in homes.items():
        if name != entry:
            head = f'import {{ modules }} from "{relative(name, FRAME)}";'
            yield name, f'import "{relative(name, entry)}";\n{head}\n{passed_on(name)}'


def exports(name: str) -> str:
    return ", ".join(found.strip("{ }") for found in EXPORT.findall(read(name)))


def passed_on(name: str) -> str:
    return f'export const {{ {exports(name)} }} = modules["{name}"];\n'


def as_function(name: str, entry: str) -> str:
    """A module's text, in a function that is called at once and gives its exports."""

    def taken(found: re.Match[str]) -> str:
        return f'const {found[1].replace(" as ", ": ")} = modules["{resolve(name, found[2])}"];'

    text = IMPORT.sub(taken, EXPORT.sub("", COMMENT.sub("", read(name))))
    text = LATER_IMPORT.sub(lambda found: relative(entry, resolve(name, found[0])), text)
    if left := UNJOINABLE.search(text):
        raise ValueError(f"{name} is part of a team’s screen, and so cannot have “{left[0]}”.")
    return f'modules["{name}"] = (() => {{\n{text}return {{ {exports(name)} }};\n}})();'
