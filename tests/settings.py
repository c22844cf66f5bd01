"""The real settings, with a scratch data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["LASERWAR_DATA_DIR"] = tempfile.mkdtemp(prefix="laserwar-tests-")
os.environ["LASERWAR_HOST_KEY"] = "the-host-key-for-the-tests"
os.environ["LASERWAR_HOSTS"] = "testserver,field.test"
os.environ.setdefault("LASERWAR_SEED", "tests")
atexit.register(shutil.rmtree, os.environ["LASERWAR_DATA_DIR"], ignore_errors=True)

from laserwar.settings import *  # noqa: E402, F403
