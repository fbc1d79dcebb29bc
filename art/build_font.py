"""Build the display typeface: `python -m art.build_font`."""

import random
import unicodedata
from pathlib import Path
from string import ascii_uppercase

from fontTools.agl import UV2AGL
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.timeTools import timestampSinceEpoch
from fontTools.pens.ttGlyphPen import TTGlyphPen

from art.glyphs import ACCENTS, GLYPHS, KERNED_PAIRS

Polygon = list[tuple[float, float]]

FONT = Path(__file__).parent.parent / "heist_service/static/heist/fonts/heist-cut.woff2"
SCALE = 7.6
# The capitals sit midway between these two, so text centres in a button without nudging.
ASCENT, DESCENT = 980, 220
SIDE_BEARING, SPACE, KERN = 26, 200, -45


def parse(outline: str, shift: float = 0) -> list[Polygon]:
    """Wind solids and holes in opposite directions, as TrueType tells them apart by that."""
    polygons = []
    for part in outline.split("|"):
        pairs = (pair.split(",") for pair in part.replace("hole", "").split())
        points = [(float(x) + shift, float(y)) for x, y in pairs]
        edges = zip(points, points[1:] + points[:1], strict=True)
        clockwise = sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in edges) > 0
        polygons.append(points[::-1] if clockwise == ("hole" in part) else points)
    return polygons


def width(polygons: list[Polygon]) -> float:
    return max(x for polygon in polygons for x, _ in polygon)


def cut(character: str) -> list[Polygon]:
    """Lean, taper and lift a glyph a little, the same way on every build, in font units."""
    base, *accents = list(unicodedata.normalize("NFD", character))
    polygons = parse(GLYPHS[base])
    middle = width(polygons) / 2
    for accent in accents:
        polygons += parse(ACCENTS[accent], middle)
    scissors = random.Random(base)
    lean, taper, slope, lift = (scissors.uniform(-most, most) for most in (0.022, 0.001, 0.05, 1.4))
    return [
        [
            (
                SIDE_BEARING + SCALE * (x + (50 - y) * (lean + taper * (x - middle))),
                SCALE * (100 - y + lift + slope * (x - middle)),
            )
            for x, y in polygon
        ]
        for polygon in polygons
    ]


def characters() -> list[str]:
    composed = (unicodedata.normalize("NFC", a + b) for a in ascii_uppercase for b in ACCENTS)
    return [
        *GLYPHS,
        *(letter for letter in composed if len(letter) == 1 and ord(letter) in UV2AGL),
    ]


def build() -> None:
    glyphs = {name: TTGlyphPen(None).glyph() for name in (".notdef", "space")}
    metrics = dict.fromkeys(glyphs, (SPACE, 0))
    names = dict.fromkeys(map(ord, " \N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}"), "space")
    for character in characters():
        name = UV2AGL[ord(character)]
        names[ord(character)] = names[ord(character.lower())] = name
        polygons = cut(character)
        pen = TTGlyphPen(None)
        for first, *rest in polygons:
            pen.moveTo(first)
            for point in rest:
                pen.lineTo(point)
            pen.closePath()
        glyphs[name] = pen.glyph()
        left = min(x for polygon in polygons for x, _ in polygon)
        metrics[name] = (round(width(polygons)) + SIDE_BEARING, round(left))

    builder = FontBuilder(unitsPerEm=1000)
    builder.updateHead(created=timestampSinceEpoch(0), modified=timestampSinceEpoch(0))
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    builder.setupNameTable({"familyName": "Heist Cut", "styleName": "Regular"})
    builder.setupOS2(
        sTypoAscender=ASCENT,
        sTypoDescender=-DESCENT,
        usWinAscent=ASCENT,
        usWinDescent=DESCENT,
        fsType=0,
    )
    builder.setupPost(keepGlyphNames=False)
    kerning = " ".join(f"pos {pair[0]} {pair[1]} {KERN};" for pair in KERNED_PAIRS)
    builder.addOpenTypeFeatures(f"feature kern {{ {kerning} }} kern;")
    builder.font.flavor = "woff2"
    builder.save(FONT)


if __name__ == "__main__":
    build()
