"""What the README's commands install."""

import tomllib

from packaging.requirements import Requirement

from tests.server import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())


def test_uv_and_pip_install_the_same_and_uv_builds_nothing():
    listed = (ROOT / "requirements.txt").read_text().splitlines()
    assert PROJECT["project"]["dependencies"] == listed
    assert "dynamic" not in PROJECT["project"]
    assert PROJECT["tool"]["uv"]["package"] is False


def test_no_linter_is_installed_unasked():
    names = {Requirement(line).name for line in PROJECT["dependency-groups"]["dev"]}
    assert "pytest" in names
    assert not names & {"ruff", "mypy", "import-linter", "django-stubs"}


def test_windows_on_arm_is_not_asked_for_a_driver_that_it_has_no_wheel_of():
    listed = map(Requirement, PROJECT["project"]["dependencies"])
    (driver,) = (one for one in listed if one.name.startswith("psycopg") and "binary" in str(one))
    assert not driver.marker.evaluate({"sys_platform": "win32", "platform_machine": "ARM64"})
    assert driver.marker.evaluate({"sys_platform": "win32", "platform_machine": "AMD64"})
    assert driver.marker.evaluate({"sys_platform": "darwin", "platform_machine": "arm64"})
