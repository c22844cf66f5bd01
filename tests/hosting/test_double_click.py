"""Starting with no arguments, from a shortcut, and a second time."""

import configparser
import shlex
import subprocess
import sys

from django.conf import settings

from tests.server import ROOT


def test_the_shortcut_opens_the_page_of_a_server_that_is_already_running(own_server, tmp_path):
    home, opened = tmp_path / "Zoë’s 100% home", tmp_path / "opened"
    home.mkdir()
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" >{opened}\n')
    browser.chmod(0o755)
    environment = {**own_server.environment, "HOME": str(home), "BROWSER": str(browser)}
    environment = {name: value for name, value in environment.items() if "XDG" not in name}
    command = [sys.executable, "manage.py", "shortcut"]
    subprocess.run(command, cwd=ROOT, env=environment, check=True)
    shortcut = configparser.ConfigParser(interpolation=None)
    shortcut.read(home / "Desktop/Laser WAR.desktop")
    entry = shortcut["Desktop Entry"]
    del environment["LASERWAR_DATA_DIR"]  # A desktop does not have it, so the shortcut must.
    options = {"cwd": entry["Path"], "env": environment, "stdin": subprocess.DEVNULL, "text": True}
    said = subprocess.check_output(shlex.split(entry["Exec"]), timeout=60, **options)
    assert "already running" in said
    assert opened.read_text() == f"{own_server.url}/#{settings.HOST_KEY}\n"
    assert "closing it stops the game" in own_server.log.read_text()
