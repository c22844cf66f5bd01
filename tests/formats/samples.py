"""Small files with the quirks of real ones."""

import io
import json
import zipfile

import openpyxl
from PIL import Image

DOMINATION = """; A comment
name Two Shores

[files]
pic shores.png

[continents]
West_Bank 3 yellow
Côte 0 #80ff8f ; worth nothing

[countries]
1 Old_Mill 1 60 60
2 Ford 1 120 70
3 Ford 2 180 60
7 Café 2 150 130

[borders]
1 2 2
2 1 3
3 2 7
7
"""

CONQUEST = """[Map]
author=A. Mapper
image=shores.bmp

[Continents]
West Bank=3
Côte = 0

[Territories]
Old Mill,60,60,West Bank,Ford,ford
Ford,120,70,west  bank, OLD MILL ,Quay,

Quay,180,60,Côte,Ford,Café
Café,150,130,Côte
"""

LASERFORCE = """;0/info\tfile-version\tprogram-version\tcentre
0\t2.005\t8.5\t1-1
;2/team\tindex\tdesc\tcolour-enum\tcolour-desc
2\t0\tFire\t11\tFire
2\t1\tEarth\t13\tEarth
2\t2\tNeutral\t0\tNone
;3/entity-start\ttime\tid\ttype\tdesc\tteam
3\t01\t#member1\tplayer\tSecretName\t0
3\t01\t#member2\tplayer\tSecretName\t0
3\t01\t@3\tplayer\tSecretName\t1
3\t01\t#member4\tplayer\tSecretName\t1
3\t01\t@9\tstandard-target\tBase\t1
;6/entity-end\ttime\tid\ttype\tscore
6\t50\t@3\t04\t10
7\t@3\t0
6\t90\t@9\t02\t0
6\t90\t#member1\t02\t10
6\t90\t#member2\t02\t10
6\t90\t#member4\t02\t10
"""

LASERMAXX = """SITE{1,0504011,EVO-5 MAXX}#
GAME{2,,20260526140314,20260526140642,3}#
STYLE{Last team,Three lives, then out,1,10, 0}#
STYLEX{1,9999,3,5135,5135}#
SWITCHSTYLE{0,0}#
PACK{1,SecretName,1,0,0,0,0}#
PACK{2,SecretName,1,0,0,0,0}#
PACK{3,SecretName,2,0,0,0,0}#
PACK{4,SecretName,2,0,0,0,0}#
TEAM{1,Green,2}#
TEAM{2,Blue,1}#
PACKX{1,0}#
PACKX{2,0}#
PACKX{3,0}#
PACKY{1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,3,451}#
PACKY{2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,451}#
PACKY{3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,451}#
TEAMX{1,850,1}#
TEAMX{2,-350,2}#
GAMECLONES{0}#
"""


def block(x, y, gap=0.00005):
    """A district about a kilometre across, which stops a few metres short of the next."""
    west, south, side = 2 + x / 100, 48 + y / 100, 0.01 - gap
    corners = [(0, 0), (side, 0), (side, side), (0, side), (0, 0)]
    return [[west + east, south + north] for east, north in corners]


BLOCKS = {"Mill": block(0, 0), "Ford": block(1, 0), "Quay": block(0, 1), "Café": block(1, 1)}


def feature(ring, **properties):
    geometry = {"type": "Polygon", "coordinates": [ring]}
    return {"type": "Feature", "properties": properties, "geometry": geometry}


def geojson(features):
    return json.dumps({"type": "FeatureCollection", "features": list(features)}).encode()


GEOJSON = geojson(feature(ring, code=i, name=name) for i, (name, ring) in enumerate(BLOCKS.items()))

PLACEMARK = """<Placemark><name>kml_{number}</name><ExtendedData><SchemaData>
<SimpleData name="ward_no">{number}</SimpleData><SimpleData name="ward_name">{name}</SimpleData>
</SchemaData></ExtendedData><MultiGeometry><Polygon><outerBoundaryIs><LinearRing>
<coordinates>{ring}</coordinates>
</LinearRing></outerBoundaryIs></Polygon></MultiGeometry></Placemark>
"""
KML = (
    '<?xml version="1.0" encoding="utf-8"?>\n<kml xmlns="http://www.opengis.net/kml/2.2"><Folder>\n'
    + "".join(
        PLACEMARK.format(number=i, name=name, ring="\n".join(f"{x}, {y},0" for x, y in ring))
        for i, (name, ring) in enumerate(BLOCKS.items())
    )
    + "</Folder></kml>\n"
)


def zipped(name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def picture(size=(40, 30), kind="PNG", mode="RGB", **options):
    file = io.BytesIO()
    Image.new(mode, size, "white").save(file, kind, **options)
    return file.getvalue()
