import io

import pytest
import pyvips
from PIL import Image

from campaign.formats import BadFile
from campaign.formats.maps import read_map
from campaign.formats.picture import MEMORY, clean_picture, framed_by
from campaign.formats.reencode import reencode
from tests.formats.samples import CONQUEST, picture


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "BMP", "WEBP"])
def test_only_the_pixels_are_kept(kind):
    cleaned = reencode(picture(kind=kind, comment=b"<script>") + b"<script>", MEMORY)
    image = Image.open(io.BytesIO(cleaned.data))
    assert (image.format, image.size) == ("WEBP", (40, 30))
    assert b"script" not in cleaned.data


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_large_photo_taken_sideways_is_made_small_and_upright(kind):
    exif = Image.Exif()
    exif[0x0112] = 6
    cleaned = reencode(picture((5120, 200), kind, exif=exif), MEMORY)
    assert (cleaned.width, cleaned.height) == (200, 5120)
    assert Image.open(io.BytesIO(cleaned.data)).size == (100, 2560)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>', "not a JPEG"),
        (picture(kind="BMP")[:500], "cut off"),
        (picture((400, 300))[:-200], "cut off"),
        (picture((400, 300), "WEBP")[:-20], "cut off"),
        (picture((9000, 8000), mode="1"), "64 megapixels"),
    ],
    ids=["svg", "cut BMP", "cut PNG", "cut WebP", "huge"],
)
def test_a_bad_picture_is_refused(data, cause):
    with pytest.raises(BadFile, match=cause):
        reencode(data, MEMORY)


@pytest.mark.parametrize(
    ("kind", "mode", "color", "shown"),
    [
        ("PNG", "RGBA", (0, 0, 255, 0), (255, 255, 255)),
        ("PNG", "LA", (0, 128), (127, 127, 127)),
        ("PNG", "I;16", 32768, (128, 128, 128)),
        ("PNG", "P", (200, 30, 30), (200, 30, 30)),
        ("PNG", "1", 0, (0, 0, 0)),
        ("WEBP", "RGBA", (0, 0, 255, 128), (127, 127, 255)),
    ],
)
@pytest.mark.parametrize("size", [(3000, 1), (7, 2600), (40, 30)])
def test_colours_are_kept_and_what_is_transparent_lies_on_white(kind, mode, color, shown, size):
    file = io.BytesIO()
    Image.new(mode, size, color).save(file, kind)
    cleaned = Image.open(io.BytesIO(reencode(file.getvalue(), MEMORY).data))
    assert max(cleaned.size) == min(max(size), 2560)
    assert cleaned.getpixel((0, 0)) == pytest.approx(shown, abs=4)


def test_a_picture_that_must_be_held_whole_has_a_lower_limit_and_is_told_a_way_out():
    lossless = picture((2000, 2000), "WEBP", lossless=True, method=0)
    interlaced = pyvips.Image.black(2000, 2000, bands=3).pngsave_buffer(interlace=True)
    for data in lossless, interlaced:
        with pytest.raises(BadFile, match=r"may have 2 megapixels.*plain JPEG or PNG"):
            reencode(data, memory=8_900_000)
    for data in picture((2000, 2000), "WEBP", method=0), picture((2000, 2000)):
        assert reencode(data, memory=8_900_000).width == 2000


def test_a_chart_takes_the_size_of_its_own_picture_and_the_shape_of_any_other():
    chart = read_map(CONQUEST.encode(), "shores.map").chart
    framed = framed_by(chart, clean_picture(picture((260, 180))))
    assert (framed.width, framed.height) == (650, 450)
    square = framed_by(chart, clean_picture(picture((100, 100))))
    assert (square.width, square.height) == (chart.width, chart.width)
