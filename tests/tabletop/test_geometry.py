"""The browser's geometry is held to the same vectors, in tests/browser/test_tables.py."""

import json
from pathlib import Path

import pytest

from campaign.tabletop import geometry

VECTORS = json.loads(Path(__file__).with_name("geometry.json").read_text())


@pytest.mark.parametrize("name", VECTORS)
def test_the_shared_vectors(name):
    for arguments, expected in VECTORS[name]:
        assert getattr(geometry, name)(*arguments) == pytest.approx(expected, abs=1e-6)
