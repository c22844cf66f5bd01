"""Background pictures, painted afresh so that nothing but their pixels is kept."""

import io

from msgspec import Struct
from msgspec.structs import replace

from campaign.formats import BadFile
from campaign.formats.text import check_size
from campaign.maps.chart import Chart
from campaign.maps.pathdata import FARTHEST

UNITS_PER_PIXEL = 2.5  # From the points in a `.map` file, and so its picture, to a chart.
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
MOST_PIXELS = 64_000_000
LONGEST_SIDE = 2560
CONTENT_TYPE = "image/webp"


class Picture(Struct, frozen=True):
    data: bytes  # WebP, no larger than LONGEST_SIDE.
    width: int  # As it was uploaded, and upright.
    height: int


def clean_picture(data: bytes) -> Picture:
    from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

    check_size(data)
    too_large = f"The picture is too large: the most allowed is {MOST_PIXELS // 10**6} megapixels."
    try:
        with Image.open(io.BytesIO(data), formats=FORMATS) as image:
            width, height = image.size
            if width * height > MOST_PIXELS:
                raise BadFile(too_large)
            if image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8):
                width, height = height, width
            image.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise BadFile(too_large) from error
    except UnidentifiedImageError as error:
        raise BadFile("This is not a JPEG, PNG, WebP, GIF or BMP picture.") from error
    except (OSError, ValueError, SyntaxError, TypeError, EOFError) as error:
        raise BadFile("The picture is damaged or cut off.") from error
    upright.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    canvas = Image.new("RGB", upright.size, "white")
    canvas.paste(upright, mask=upright)
    file = io.BytesIO()
    canvas.save(file, "WEBP", quality=82, method=2)
    return Picture(file.getvalue(), width, height)


def kept_picture(data: bytes) -> bytes:
    """A picture from an export: unchanged if it is as `clean_picture` leaves one, else cleaned."""
    picture = clean_picture(data)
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
