"""The program that `clean_picture` runs: a picture in, and a `Picture` or a refusal out.

Pillow would hold a whole PNG, and four copies of a WebP, so libvips reads those as it shrinks them.
Pillow reads the rest: libvips has no reader for BMP, and needs four times the memory for a GIF.
"""

import io
import math
import sys
from collections.abc import Iterator
from contextlib import closing
from typing import NamedTuple

import msgspec
import pyvips
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError
from PIL.JpegImagePlugin import get_sampling

from campaign.formats import BadFile
from campaign.formats.picture import LONGEST_SIDE, Picture

MOST_PIXELS = 64_000_000
LONGEST_UPLOAD = 30_000
STRIP = 250_000  # pixels
HALF_COLOUR = 2  # Pillow's number for 4:2:0, in which most JPEGs are saved.

Size = tuple[int, int]

pyvips.cache_set_max(0)  # Or it would keep the pictures that it has read.
pyvips.concurrency_set(1)  # Each of its threads has buffers of its own.


class Decoded(NamedTuple):
    canvas: Image.Image  # RGB, on white.
    size: Size  # In the file.
    orientation: int  # As EXIF numbers them. It has not been applied.


def reencode(data: bytes, memory: int) -> Picture:
    """A picture whose decoder would hold more than `memory` bytes is refused."""
    canvas, (width, height), orientation = _decode(data, memory)
    canvas.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(canvas, in_place=True)
    file = io.BytesIO()
    canvas.save(file, "WEBP", quality=82, method=2)
    upright = (height, width) if orientation in (5, 6, 7, 8) else (width, height)
    return Picture(file.getvalue(), *upright)


def _decode(data: bytes, memory: int) -> Decoded:
    try:
        if data.startswith(b"\x89PNG"):
            return _png(data, memory)
        if data.startswith(b"RIFF") and data.startswith(b"WEBP", 8):
            return _webp(data, memory)
        return _with_pillow(data, memory)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise _too_large(MOST_PIXELS) from error
    except UnidentifiedImageError as error:
        raise BadFile("This is not a JPEG, PNG, WebP, GIF or BMP picture.") from error
    except (pyvips.Error, OSError, ValueError, SyntaxError, TypeError, EOFError) as error:
        raise BadFile("The picture is damaged or cut off.") from error


def _png(data: bytes, memory: int) -> Decoded:
    image = pyvips.Image.pngload_buffer(data, access="sequential", fail_on="truncated")
    size = image.width, image.height
    held = (image.bands + 1) * (2 if image.format == "ushort" else 1)  # Shrinking needs a band.
    # An interlaced PNG has no finished row until the whole picture has been read.
    _check(size, held if image.get_typeof("interlaced") else 0, memory)
    return _with_vips(image, size, _fitted(size))


def _webp(data: bytes, memory: int) -> Decoded:
    header = pyvips.Image.webpload_buffer(data)
    size, chunks = (header.width, header.height), {*_riff_chunks(data)}
    # Lossless pixels are decoded whole, and so is transparency. An animation may have both.
    _check(size, 5 if chunks & {b"ALPH", b"ANMF"} else 4 if b"VP8L" in chunks else 0, memory)
    fitted = _fitted(size)
    scale = max(fitted[0] / size[0], fitted[1] / size[1])
    return _with_vips(pyvips.Image.webpload_buffer(data, scale=scale), size, fitted)


def _riff_chunks(data: bytes) -> Iterator[bytes]:
    start = 12
    while start < len(data):
        yield data[start : start + 4]
        length = int.from_bytes(data[start + 4 : start + 8], "little")
        start += 8 + length + length % 2


def _with_vips(image: pyvips.Image, size: Size, fitted: Size) -> Decoded:
    orientation = image.get("orientation") if image.get_typeof("orientation") else 1
    image = image.colourspace("srgb")
    if image.hasalpha():
        image = image.flatten(background=255)
    image = image.resize(fitted[0] / image.width, vscale=fitted[1] / image.height, kernel="cubic")
    canvas = Image.frombytes("RGB", (image.width, image.height), image.write_to_memory())
    return Decoded(canvas, size, orientation)


def _with_pillow(data: bytes, memory: int) -> Decoded:
    with closing(Image.open(io.BytesIO(data), formats=("JPEG", "GIF", "BMP"))) as image:
        size, fitted = image.size, _fitted(image.size)
        image.draft("RGB", fitted)  # A JPEG is then decoded at a smaller scale.
        held = (1 if image.mode in ("1", "L", "P") else 4) * math.prod(image.size) / math.prod(size)
        if image.format == "GIF":
            held *= 2
        if image.info.get("progressive"):  # Its decoder holds the whole picture at full scale.
            held += 3 if get_sampling(image) == HALF_COLOUR else 2 * len(image.getbands())
        _check(size, held, memory)
        canvas = _resized_in_strips(image, fitted)
        return Decoded(canvas, size, image.getexif().get(ExifTags.Base.Orientation, 1))


def _resized_in_strips(image: Image.Image, size: Size) -> Image.Image:
    """The picture on white at this size, without a full-sized copy."""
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


def _fitted(size: Size) -> Size:
    scale = min(LONGEST_SIDE / max(size), 1)
    return max(round(size[0] * scale), 1), max(round(size[1] * scale), 1)


def _check(size: Size, held: float, memory: int) -> None:
    """`held` is how many bytes the decoder holds at once for each of the file's pixels."""
    if max(size) > LONGEST_UPLOAD:
        raise BadFile(f"The picture is too long: the most allowed is {LONGEST_UPLOAD:,} pixels.")
    most = min(int(memory / held), MOST_PIXELS) if held else MOST_PIXELS
    if math.prod(size) > most:
        raise _too_large(most)


def _too_large(most: int) -> BadFile:
    allowed = f"the most allowed is {MOST_PIXELS // 10**6} megapixels"
    if most == MOST_PIXELS:
        return BadFile(f"The picture is too large: {allowed}.")
    return BadFile(
        f"The picture is too large: as it was saved, it may have {most // 10**6} megapixels. "
        f"Make it smaller, or save it as a plain JPEG or PNG, for which {allowed}."
    )


if __name__ == "__main__":
    try:
        answer: Picture | str = reencode(sys.stdin.buffer.read(), int(sys.argv[1]))
    except BadFile as refusal:
        answer = str(refusal)
    sys.stdout.buffer.write(msgspec.msgpack.encode(answer))
