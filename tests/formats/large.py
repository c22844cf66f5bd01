"""Files that cost much memory to read."""

import io
import json
import math
import zipfile
from itertools import pairwise

from tests.formats import samples

MEGABYTE = 2**20


def districts(count, corners):
    """Squares side by side, whose sides zigzag. One name needs four bytes for each letter."""
    across, steps = math.isqrt(count), corners // 4
    for i in range(count):
        x, y = i % across, i // across
        square = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]
        ring = [
            [
                round(
                    ax + (bx - ax) * s / steps + (s % 2) * (by - ay) / 99 * (2 < s < steps - 2), 4
                ),
                round(
                    ay + (by - ay) * s / steps + (s % 2) * (ax - bx) / 99 * (2 < s < steps - 2), 4
                ),
            ]
            for (ax, ay), (bx, by) in pairwise(square)
            for s in range(steps)
        ]
        yield f"Ward {i} 🦊", ring


def geojson(count, corners):
    features = [samples.feature(ring, name=name) for name, ring in districts(count, corners)]
    document = {"type": "FeatureCollection", "features": features}
    return json.dumps(document, separators=(",", ":"), ensure_ascii=False).encode()


def filled(start, piece, end, megabytes):
    count = (megabytes * MEGABYTE - 2000) // len(piece.encode())
    return (start + piece * count + end).encode()


def workbook_with(member, content):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(samples.workbook(A=[["Name"], ["Ana"]]))) as book:
        members = {name: book.read(name) for name in book.namelist()} | {member: content}
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as copy:
        for name, data in members.items():
            copy.writestr(name, data)
    return file.getvalue()
