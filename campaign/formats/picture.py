"""Backgrounds and logos, encoded afresh so that nothing but their pixels is kept."""

import io
import logging
import subprocess
import sys
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from campaign.formats import BadFile
from campaign.formats.text import check_size
from campaign.maps.chart import Chart
from campaign.maps.pathdata import FARTHEST

UNITS_PER_PIXEL = 2.5  # From the points in a `.map` file, and so its picture, to a chart.
LONGEST_SIDE = 2560  # As it is stored.
LOGO_SIDE = 600
MEMORY = 150_000_000  # The bytes that the file and its decoding may take.
TIMEOUT_SECONDS = 120
CONTENT_TYPE = "image/webp"
ROOT = Path(__file__).parents[2]  # The folder from which `campaign` can be imported.

logger = logging.getLogger(__name__)


class Picture(Struct, frozen=True):
    data: bytes  # WebP, no larger than LONGEST_SIDE.
    width: int  # As it was uploaded, and upright.
    height: int


def clean_picture(data: bytes, memory: int = MEMORY) -> Picture:
    """It is decoded in a process of its own, which gives all its memory back when it ends."""
    check_size(data)
    command = [sys.executable, "-m", "campaign.formats.reencode", str(memory - len(data))]
    try:
        done = subprocess.run(
            command, input=data, capture_output=True, cwd=ROOT, timeout=TIMEOUT_SECONDS, check=True
        )
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
        logger.error("A picture could not be decoded. %s %s", error, error.stderr)
        raise BadFile("The server could not decode this picture. Try a smaller JPEG.") from error
    answer: Picture | str = msgspec.msgpack.decode(done.stdout, type=Picture | str)
    if isinstance(answer, str):
        raise BadFile(answer)
    return answer


def kept_picture(data: bytes) -> bytes:
    """A picture from an export: unchanged if it is as `clean_picture` leaves one, else cleaned."""
    picture = clean_picture(data, MEMORY * 2 // 3)  # The export is in memory too.
    one_frame = b"WEBPVP8 " + max(len(data) - 20, 0).to_bytes(4, "little")
    bare = data[8:20] == one_frame and max(picture.width, picture.height) <= LONGEST_SIDE
    return data if bare else picture.data


def clean_logo(data: bytes) -> bytes:
    """A logo is small, so that every screen and certificate can carry it."""
    from PIL import Image  # Only when a logo comes, to keep the server small.

    cleaned = kept_picture(data)
    with Image.open(io.BytesIO(cleaned), formats=("WEBP",)) as image:
        if max(image.size) <= LOGO_SIDE:
            return cleaned
        image.thumbnail((LOGO_SIDE, LOGO_SIDE))
        image.save(file := io.BytesIO(), "WEBP", quality=90)
    return file.getvalue()


def framed_by(chart: Chart, picture: Picture) -> Chart:
    """A chart from a `.map` file, sized so that the map's own picture lies true under it.

    Under any other picture the chart grows to the same shape, so that nothing is stretched.
    """
    width, height = picture.width * UNITS_PER_PIXEL, picture.height * UNITS_PER_PIXEL
    holds_all = chart.territories and all(t.x <= width and t.y <= height for t in chart.territories)
    if holds_all and width < 1.6 * chart.width and height < 1.6 * chart.height:
        return replace(chart, width=width, height=height)
    scale = max(chart.width / width, chart.height / height)
    return replace(chart, width=min(width * scale, FARTHEST), height=min(height * scale, FARTHEST))
