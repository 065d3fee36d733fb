"""Draw the art that is not a grid of pixels: the Today wallpaper and the program's icon.

Run it as `python build/art.py [FOLDER]`. It writes into assets/, or into the folder given.
"""

import io
import math
import struct
import sys
from pathlib import Path

import pygame

Point = tuple[float, float]
Shape = list[list[Point]]  # polygons, in a square from -1 to 1

ASSETS = Path(__file__).resolve().parent.parent / "assets"
WALLPAPER = (240, 268)
ICON_SIZES = (16, 32, 48, 256)
FINE = 4  # shapes are drawn this many times too large, and shrunk to smooth their edges
STEPS = 96


def circle(x: float, y: float, radius: float) -> list[Point]:
    turns = [math.tau * step / STEPS for step in range(STEPS)]
    return [(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns]


def curve(*controls: Point) -> list[Point]:
    """A cubic Bézier curve."""
    points = []
    for step in range(STEPS + 1):
        t = step / STEPS
        weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3)
        pulls = [(w * x, w * y) for w, (x, y) in zip(weights, controls, strict=True)]
        points.append((sum(x for x, _ in pulls), sum(y for _, y in pulls)))
    return points


def mirrored(half: list[Point]) -> list[Point]:
    return half + [(-x, y) for x, y in reversed(half)]


_LOBES = mirrored(
    curve((0, -0.5), (0.15, -1.1), (0.95, -1.05), (0.95, -0.35))
    + curve((0.95, -0.35), (0.95, 0.15), (0.3, 0.5), (0, 1))
)
_STEM = mirrored(curve((0.05, 0), (0.05, 0.6), (0.15, 0.85), (0.38, 1)))
HEART = [_LOBES]
SPADE = [[(x * 0.93, -0.86 * y - 0.14) for x, y in _LOBES], _STEM]
CLUB = [*(circle(x, y, 0.44) for x, y in ((0, -0.54), (-0.5, 0.2), (0.5, 0.2))), _STEM]
CLUB.append(circle(0, 0, 0.22))
DIAMOND = [
    mirrored(
        curve((0, -1), (0.2, -0.65), (0.5, -0.25), (0.78, 0))
        + curve((0.78, 0), (0.5, 0.25), (0.2, 0.65), (0, 1))
    )
]


def stamp(
    picture: pygame.Surface, shape: Shape, colour: str, at: Point, size: float, turn: float = 0
) -> None:
    """Lay a shape on the picture. The colour may be translucent, as in "#ffffff20"."""
    layer = pygame.Surface(picture.get_size(), pygame.SRCALPHA)
    for polygon in shape:
        corners = [pygame.Vector2(point).rotate(turn) * size + at for point in polygon]
        pygame.draw.polygon(layer, colour, corners)
    picture.blit(layer, (0, 0))


def gradient(size: tuple[int, int], top: str, bottom: str) -> pygame.Surface:
    picture = pygame.Surface(size, pygame.SRCALPHA)
    for y in range(size[1]):
        picture.fill(pygame.Color(top).lerp(bottom, y / size[1]), (0, y, size[0], 1))
    return picture


def wallpaper() -> pygame.Surface:
    """Dark enough everywhere for white text."""
    width, height = WALLPAPER
    picture = gradient((width * FINE, height * FINE), "#1852b8", "#0a2670")
    for shape, x, y, size, turn in (
        (SPADE, 188, 200, 62, 14),
        (HEART, 206, 48, 34, -16),
        (CLUB, 40, 226, 30, -18),
        (DIAMOND, 104, 112, 28, 18),
    ):
        stamp(picture, shape, "#80c0ff16", (x * FINE, y * FINE), size * FINE, turn)
    # Ribbons sweep up from the left. Each is brightest along its edge, and fades below it.
    for edge, breadth, glow in (
        (curve((-5, 212), (90, 215), (190, 150), (245, 20)), 60, 5),
        (curve((-5, 150), (70, 215), (170, 190), (245, 112)), 36, 4),
        (curve((-5, 84), (40, 40), (110, 12), (190, -4)), -70, 3),
    ):
        for step in range(1, 13):
            far = [(x, y + breadth * step / 12) for x, y in reversed(edge)]
            stamp(picture, [edge + far], f"#38a0ff{glow:02x}", (0, 0), FINE)
        line = edge + [(x, y + 1.2) for x, y in reversed(edge)]
        stamp(picture, [line], "#a0d8ff20", (0, 0), FINE)
    return opaque(pygame.transform.smoothscale(picture, WALLPAPER))


def opaque(picture: pygame.Surface) -> pygame.Surface:
    return pygame.image.frombytes(pygame.image.tobytes(picture, "RGB"), picture.get_size(), "RGB")


def rounded(half_width: float, half_height: float, radius: float) -> Shape:
    x, y = half_width - radius, half_height - radius
    ring = circle(0, 0, radius)
    return [[(a + math.copysign(x, a), b + math.copysign(y, b)) for a, b in ring]]


def icon(size: int) -> pygame.Surface:
    """Two cards on a glossy blue tile."""
    side = 1024
    half = side / 2
    picture = gradient((side, side), "#3c8cf0", "#0c2c84")
    stamp(picture, [circle(-0.3, -2.1, 2.1)], "#ffffff30", (half, half), half)
    for suit, ink, x, y, turn in (
        (HEART, "#d0101c", 0.35, 0.47, -15),
        (SPADE, "#14141c", 0.63, 0.54, 11),
    ):
        at = pygame.Vector2(x, y) * side
        card, rim = rounded(0.46, 0.64, 0.09), max(0.018, 1.2 / size)
        stamp(picture, card, "#00103060", (at.x + 10, at.y + 26), half * 1.04, turn)
        stamp(picture, rounded(0.46 + rim, 0.64 + rim, 0.1), "#101c50", (at.x, at.y), half, turn)
        stamp(picture, card, "#fffffc" if suit is SPADE else "#eef0f6", (at.x, at.y), half, turn)
        # The heart is moved aside, from under the card in front.
        middle = at + pygame.Vector2((0, 0) if suit is SPADE else (-70, -110)).rotate(turn)
        stamp(picture, suit, ink, (middle.x, middle.y), 190 if suit is SPADE else 130, turn)
    tile = pygame.Surface((side, side), pygame.SRCALPHA)
    tile.fill("#ffffff00")
    pygame.draw.polygon(
        tile, "white", [(half + x * half, half + y * half) for x, y in rounded(0.98, 0.98, 0.3)[0]]
    )
    picture.blit(tile, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale(picture, (size, size))


def png(picture: pygame.Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, "picture.png")
    return file.getvalue()


def ico(sizes: tuple[int, ...]) -> bytes:
    """A Windows icon: a header, an entry for each size, and then the sizes as PNGs."""
    header, entry = struct.Struct("<3H"), struct.Struct("<4B2H2I")
    pictures = [png(icon(size)) for size in sizes]
    parts = [header.pack(0, 1, len(sizes))]
    offset = header.size + entry.size * len(sizes)
    for size, picture in zip(sizes, pictures, strict=True):
        parts.append(entry.pack(size % 256, size % 256, 0, 0, 1, 32, len(picture), offset))
        offset += len(picture)
    return b"".join(parts + pictures)


def main(folder: Path) -> None:
    (folder / "icons").mkdir(parents=True, exist_ok=True)
    (folder / "icons" / "wallpaper.png").write_bytes(png(wallpaper()))
    (folder / "icon.png").write_bytes(png(icon(128)))
    (folder / "icon.ico").write_bytes(ico(ICON_SIZES))


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else ASSETS)
