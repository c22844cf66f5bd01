import os
import shutil
from pathlib import Path

import pytest
from django.core.cache import cache
from hypothesis import HealthCheck, settings

from tests.campaigns import InProcess
from tests.server import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture
def api(db):
    cache.clear()  # Or the wrong keys of earlier tests would count towards the limit.
    return InProcess()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real server for all tests that do not stop it."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture(scope="session")
def prepared_folder(tmp_path_factory):
    """A data folder after a first start, which takes more than twice the CPU of a later one."""
    with Server(tmp_path_factory.mktemp("prepared")) as first:
        return first.folder


@pytest.fixture
def own_server(tmp_path, prepared_folder):
    shutil.copytree(prepared_folder, tmp_path / "server", ignore=shutil.ignore_patterns("*.txt"))
    with Server(tmp_path / "server") as running:
        yield running


def pytest_xdist_auto_num_workers(config):
    """Folders run on every core, and on one more as tests often wait. Named files run in one."""
    if all(Path(config.invocation_params.dir, path).is_dir() for path in config.args):
        return min((os.cpu_count() or 1) + 1, 8)
    return 0


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """The slow folders go first, so that the quick ones fill the gaps at the end."""
    items.sort(key=lambda item: item.path.parent.name not in ("hosting", "browser"))
