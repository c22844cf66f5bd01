import io

import pytest
from PIL import Image

from campaign.formats import BadFile
from campaign.formats.maps import read_map
from campaign.formats.picture import clean_picture, framed_by
from tests.formats.samples import CONQUEST, picture


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "BMP", "WEBP"])
def test_only_the_pixels_are_kept(kind):
    cleaned = clean_picture(picture(kind=kind, comment=b"<script>") + b"<script>")
    image = Image.open(io.BytesIO(cleaned.data))
    assert (image.format, image.size) == ("WEBP", (40, 30))
    assert b"script" not in cleaned.data


def test_a_large_photo_taken_sideways_is_made_small_and_upright():
    exif = Image.Exif()
    exif[0x0112] = 6
    cleaned = clean_picture(picture((5120, 200), "JPEG", exif=exif))
    assert (cleaned.width, cleaned.height) == (200, 5120)
    assert Image.open(io.BytesIO(cleaned.data)).size == (100, 2560)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>', "not a JPEG"),
        (picture(kind="BMP")[:500], "cut off"),
        (picture((9000, 8000), mode="1"), "64 megapixels"),
    ],
    ids=["svg", "cut", "huge"],
)
def test_a_bad_picture_is_refused(data, cause):
    with pytest.raises(BadFile, match=cause):
        clean_picture(data)


def test_a_chart_takes_the_size_of_its_own_picture_and_the_shape_of_any_other():
    chart = read_map(CONQUEST.encode(), "shores.map").chart
    framed = framed_by(chart, clean_picture(picture((260, 180))))
    assert (framed.width, framed.height) == (650, 450)
    square = framed_by(chart, clean_picture(picture((100, 100))))
    assert (square.width, square.height) == (chart.width, chart.width)
