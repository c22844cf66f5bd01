"""Run any tests on a scratch PostgreSQL: `python -m tests.hosting.on_postgres tests/api`."""

import os
import subprocess
import sys

from tests.hosting.stack import Postgres

if __name__ == "__main__":
    with Postgres() as postgres:
        urls = {"LASERWAR_TEST_POSTGRES": postgres.url, "DATABASE_URL": f"{postgres.url}/postgres"}
        command = [sys.executable, "-m", "pytest", *sys.argv[1:]]
        sys.exit(subprocess.call(command, env=os.environ | urls))
