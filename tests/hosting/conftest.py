import pytest

from tests.hosting.stack import Postgres


@pytest.fixture(scope="package")
def postgres():
    with Postgres() as running:
        yield running
