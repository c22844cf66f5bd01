"""The `laserwar` command, which is also `manage.py`. With no arguments it serves."""

import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    # Django REST framework loads these if it finds them, which costs a third of our memory.
    unused = ["requests", "pygments", *([] if os.environ.get("DATABASE_URL") else ["psycopg"])]
    sys.modules.update(dict.fromkeys(unused))  # type: ignore[arg-type]
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "laserwar.settings")
    execute_from_command_line(sys.argv if sys.argv[1:] else [*sys.argv, "serve"])
