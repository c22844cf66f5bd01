"""`shortcut`: a file on the desktop that starts the server with a double click."""

import shlex
import sys
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand
from platformdirs import user_desktop_path

from laserwar import data

NAME = "Laser WAR"
ROOT = Path(data.__file__).parents[1]  # The folder from which `laserwar` can be imported.


class Command(BaseCommand):
    help = "Put a shortcut on the desktop that starts Laser/WAR, with this data folder."
    requires_system_checks = []

    def handle(self, **_: Any) -> None:
        writer = {"win32": batch_file, "darwin": command_file}.get(sys.platform, desktop_entry)
        try:
            desktop = user_desktop_path()
            desktop.mkdir(exist_ok=True)
            file = writer(desktop)
        except OSError as error:
            raise SystemExit(f"The shortcut could not be written ({error.strerror}).") from None
        self.stdout.write(f"Double-click {file} to start Laser/WAR.")


def written(file: Path, *lines: str) -> Path:
    file.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    file.chmod(0o755)
    return file


def batch_file(folder: Path) -> Path:
    """The window stays open after an error, so that it can be read."""
    paths = data.FOLDER.absolute(), ROOT, sys.executable
    games, root, python = (str(path).replace("%", "%%") for path in paths)
    return written(
        folder / f"{NAME}.bat",
        "@echo off",
        "chcp 65001 >nul",  # The paths below are in UTF-8.
        f'set "LASERWAR_DATA_DIR={games}"',
        f'cd /d "{root}"',
        f'"{python}" -m laserwar || pause',
    )


def command_file(folder: Path) -> Path:
    paths = data.FOLDER.absolute(), ROOT, sys.executable
    games, root, python = (shlex.quote(str(path)) for path in paths)
    start = f"cd {root} && LASERWAR_DATA_DIR={games} {python} -m laserwar"
    return written(folder / f"{NAME}.command", "#!/bin/sh", f"{start} || read -r _")


def desktop_entry(folder: Path) -> Path:
    """It runs a script from its own folder, as `Exec` has a way of quoting all of its own."""
    script = command_file(data.FOLDER.absolute())
    home = str(script.parent).replace("\\", "\\\\")
    return written(
        folder / f"{NAME}.desktop",
        *("[Desktop Entry]", "Type=Application", "Name=Laser/WAR", "Terminal=true"),
        *(f"Path={home}", f'Exec=sh "{script.name}"'),
    )
