"""Background pictures, painted afresh so that nothing but their pixels is kept."""

import io
import math
from contextlib import closing
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from campaign.formats import BadFile
from campaign.formats.text import check_size
from campaign.maps.chart import Chart
from campaign.maps.pathdata import FARTHEST

if TYPE_CHECKING:
    from PIL.Image import Image

UNITS_PER_PIXEL = 2.5  # From the points in a `.map` file, and so its picture, to a chart.
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
MOST_PIXELS = 64_000_000
LONGEST_UPLOAD, LONGEST_SIDE = 30_000, 2560
MEMORY = 200_000_000  # The bytes that the file and its decoding may take.
STRIP = 250_000  # pixels
CONTENT_TYPE = "image/webp"


class Picture(Struct, frozen=True):
    data: bytes  # WebP, no larger than LONGEST_SIDE.
    width: int  # As it was uploaded, and upright.
    height: int


def clean_picture(data: bytes, memory: int = MEMORY) -> Picture:
    from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

    check_size(data)
    try:
        with closing(Image.open(io.BytesIO(data), formats=FORMATS)) as image:
            width, height = image.size
            scale = min(LONGEST_SIDE / max(image.size), 1)
            size = max(round(width * scale), 1), max(round(height * scale), 1)
            _prepare(image, size, memory - len(data))
            canvas = _painted(image, size)
            orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise _too_large(MOST_PIXELS) from error
    except UnidentifiedImageError as error:
        raise BadFile("This is not a JPEG, PNG, WebP, GIF or BMP picture.") from error
    except (OSError, ValueError, SyntaxError, TypeError, EOFError) as error:
        raise BadFile("The picture is damaged or cut off.") from error
    del image  # A WebP's decoder keeps its buffers even when it is closed.
    canvas.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(canvas, in_place=True)
    file = io.BytesIO()
    canvas.save(file, "WEBP", quality=82, method=2)
    upright = (height, width) if orientation in (5, 6, 7, 8) else (width, height)
    return Picture(file.getvalue(), *upright)


def _prepare(image: "Image", size: tuple[int, int], memory: int) -> None:
    """Has a JPEG decoded at a smaller scale, and refuses a picture that would not fit in memory."""
    if max(image.size) > LONGEST_UPLOAD:
        raise BadFile(f"The picture is too long: the most allowed is {LONGEST_UPLOAD:,} pixels.")
    pixels = image.width * image.height
    image.draft("RGB", size)
    needed = image.width * image.height * _bytes_per_pixel(image)
    if image.info.get("progressive"):  # Its decoder holds the whole picture at full scale.
        needed += pixels * 2 * len(image.getbands())
    if pixels > (most := min(memory * pixels // needed, MOST_PIXELS)):
        raise _too_large(most)


def _bytes_per_pixel(image: "Image") -> int:
    if image.format == "WEBP":
        return 16  # Pillow's decoder makes four copies.
    plain = 1 if image.mode in ("1", "L", "P") else 4
    animated = image.format == "GIF" or getattr(image, "is_animated", False)
    return 2 * plain if animated else plain


def _too_large(most: int) -> BadFile:
    return BadFile(
        f"The picture is too large: the most allowed for its kind is {most // 10**6} megapixels. "
        "Make it smaller, and save it as a JPEG."
    )


def _painted(image: "Image", size: tuple[int, int]) -> "Image":
    """The picture on white at this size. It is painted in strips, to spare a full-sized copy."""
    from PIL import Image

    canvas, scale = Image.new("RGB", size, "white"), image.height / size[1]
    step = max(int(STRIP / image.width / scale), 1)
    for top in range(0, size[1], step):
        bottom = min(top + step, size[1])
        # The filter looks a little past each edge of a strip, or the joins would show.
        first = max(int((top - 2) * scale), 0)
        last = min(math.ceil((bottom + 2) * scale), image.height)
        strip = image.crop((0, first, image.width, last)).convert("RGBA")
        box = (0, top * scale - first, image.width, min(bottom * scale, last) - first)
        strip = strip.resize((size[0], bottom - top), box=box)
        canvas.paste(strip, (0, top), mask=strip)
    return canvas


def kept_picture(data: bytes) -> bytes:
    """A picture from an export: unchanged if it is as `clean_picture` leaves one, else cleaned."""
    picture = clean_picture(data, MEMORY * 2 // 3)  # The export is in memory too.
    one_frame = b"WEBPVP8 " + max(len(data) - 20, 0).to_bytes(4, "little")
    bare = data[8:20] == one_frame and max(picture.width, picture.height) <= LONGEST_SIDE
    return data if bare else picture.data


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
