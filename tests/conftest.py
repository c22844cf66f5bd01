import pytest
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
    return InProcess()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real server for all tests that do not stop it."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path / "server") as running:
        yield running
