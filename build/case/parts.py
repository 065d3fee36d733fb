"""The parts of the device, each painted on what came before."""

import math
import random
from itertools import pairwise

import marks
from canvas import Canvas, Colour, Finish, grey, mix
from pygame import Rect
from shapes import Shape, disc, pill, slab

from handheld.device.case import ACTION_SHARE, ARROWS, FULL, Case

BLACK, WHITE, INK = grey(0), grey(255), grey(58)
BACKLIGHT: Colour = (120, 196, 255)
GREEN: Colour = (96, 236, 110)
_WAYS = dict(zip(ARROWS, [(0, -1), (0, 1), (-1, 0), (1, 0)], strict=True))
_grain = random.Random(2006)
_GRAIN = [_grain.random() * 2 - 1 for _ in range(4096)]


def paint_device(canvas: Canvas, case: Case, pressed: str | None = None) -> None:
    width, height = case.size
    if case is FULL:
        _body(canvas, slab(1, 1, width - 2, height - 2, (24, 24, 44, 44)), sides=7, ends=3)
        _earpiece(canvas, width / 2, 13)
        _lamp(canvas, 41, 22)
        _engrave(canvas, marks.lettering("Pocket Cards", width / 2, 27.5, 8, 1.35))
        canvas.paint(disc(width - 62, height - 13, 1), grey(20))  # the microphone
    else:
        _body(canvas, slab(1, 1, width - 2, height - 2, [34] * 4), sides=7, ends=2)
        _lamp(canvas, 47, 35)
        _engrave(canvas, marks.lettering("Pocket", 47, 66, 8, 1.35))
        _engrave(canvas, marks.lettering("Cards", 47, 80, 8, 1.35))
        _grille(canvas, case.keys["power"].centerx, 84)
    _bezel(canvas, case.screen, 6 if case is FULL else 5)
    _pad(canvas, case.pad, pressed)
    for name, area in case.keys.items():
        _key(canvas, name, area, name == pressed)


def _shaded(shape: Shape, *stops: tuple[float, float]) -> Finish:
    """Greys from the shape's top to its bottom: each stop is a share of the way, and a level."""
    return lambda x, y: grey(_between(stops, (y - shape.top) / (shape.bottom - shape.top)))


def _between(stops: tuple[tuple[float, float], ...], way: float) -> float:
    for (start, low), (end, high) in pairwise(stops):
        if way <= end:
            return low + (high - low) * max(0, way - start) / (end - start)
    return stops[-1][1]


def _brushed(plate: Shape, scale: int) -> Finish:
    """Fine level scratches, and the upright bands of light that they catch."""

    def finish(x: float, y: float) -> Colour:
        across = (x - plate.left) / (plate.right - plate.left)
        down = (y - plate.top) / (plate.bottom - plate.top)
        level = 176 - 16 * down
        for middle, spread, strength in ((0.24, 0.2, 50), (0.8, 0.14, 30)):
            level += strength * math.exp(-(((across - middle + 0.06 * down) / spread) ** 2))
        line = int(y * scale)
        scratch, along = divmod(x / 46 + 9 * _GRAIN[line] + 9, 1)
        start, end = (_GRAIN[(line * 37 + int(scratch) + n) % len(_GRAIN)] for n in (0, 1))
        return grey(level + 2.2 * _GRAIN[-line] + 4.5 * (start + (end - start) * along))

    return finish


def _body(canvas: Canvas, body: Shape, sides: float, ends: float) -> None:
    canvas.paint(body, _shaded(body, (0, 76), (1, 52)), bevel=5, shine=0.42)
    canvas.paint(body.outline(0.6), grey(96), opacity=0.5)
    width, height = body.right - body.left, body.bottom - body.top
    for x in (body.left + 3.6, body.right - 3.6):
        for rib in range(-9, 10):
            y = body.top + height * 0.46 + rib * 5
            canvas.paint(pill(x, y + 0.9, 3.6, 1.2), grey(112), opacity=0.6)
            canvas.paint(pill(x, y, 3.6, 1.3), grey(22))
    radii = [20, 20, 40, 40] if height > width else [30] * 4
    plate = slab(body.left + sides, body.top + ends, width - 2 * sides, height - 2 * ends, radii)
    canvas.paint(plate.grown(0.8), grey(14))
    canvas.paint(plate, _brushed(plate, canvas.scale), bevel=4, shine=0.6)
    canvas.paint(plate.grown(-0.5).outline(0.7), WHITE, opacity=0.45)


def _hollow(canvas: Canvas, shape: Shape, lip: float = 1.4) -> None:
    """A dark opening in the plate, whose lower lip catches the light."""
    canvas.paint(shape.grown(lip), grey(178), bevel=lip * 4, shine=-1)
    canvas.paint(shape, grey(14))


def _bezel(canvas: Canvas, screen: Rect, width: int) -> None:
    frame = screen.inflate(2 * width - 2, 2 * width - 2)
    bezel = slab(frame.x, frame.y, frame.width, frame.height, [4] * 4)
    _hollow(canvas, bezel)
    canvas.paint(bezel.grown(-0.6), _shaded(bezel, (0, 44), (0.3, 24), (1, 30)), bevel=2, shine=0.2)
    glass = slab(screen.x, screen.y, screen.width, screen.height, [0] * 4)
    canvas.paint(glass.grown(1.6), grey(34), bevel=3, shine=-0.4)
    canvas.paint(glass.grown(1), grey(4))


def _engrave(canvas: Canvas, mark: Shape) -> None:
    canvas.paint(mark.lowered(0.8), WHITE, opacity=0.7)
    canvas.paint(mark, INK)


def _earpiece(canvas: Canvas, x: float, y: float) -> None:
    slot = pill(x, y, 52, 5)
    _hollow(canvas, slot, lip=1.2)
    for hole in range(-11, 12):
        canvas.paint(disc(x + hole * 2, y + (0.8 if hole % 2 else -0.8), 0.55), grey(112))


def _grille(canvas: Canvas, x: float, y: float) -> None:
    for ring, holes in enumerate((1, 6, 12, 18)):
        for hole in range(holes):
            angle, reach = math.tau * hole / holes, ring * 5.5
            pierced = disc(x + reach * math.sin(angle), y + reach * math.cos(angle), 1.3)
            canvas.paint(pierced.lowered(0.7), WHITE, opacity=0.75)
            canvas.paint(pierced, grey(26))


def _lamp(canvas: Canvas, x: float, y: float) -> None:
    lens = pill(x, y, 13, 3.6)
    _hollow(canvas, lens.grown(0.7), lip=1)
    canvas.paint(lens, (40, 170, 64))
    canvas.paint(lens.grown(-0.5), GREEN, blur=1.6)
    canvas.paint(pill(x - 0.5, y - 0.5, 7, 1), (226, 255, 226), blur=1)


def _glow(canvas: Canvas, mark: Shape, pressed: bool) -> None:
    canvas.paint(mark.grown(0.5), (40, 120, 255), opacity=0.7 if pressed else 0.3, blur=3)
    canvas.paint(mark, mix(BACKLIGHT, WHITE, 0.8 if pressed else 0.3))


def _key(canvas: Canvas, name: str, area: Rect, pressed: bool) -> None:
    x, y = area.center
    cap = disc(x, y, 7.6) if name == "power" else pill(x, y, area.width - 5, area.height - 5)
    _hollow(canvas, cap.grown(1))
    if pressed:
        canvas.paint(cap, _shaded(cap, (0, 20), (1, 52)), bevel=2.5, shine=-0.25)
        y += 1
    else:
        gloss = _shaded(cap, (0, 112), (0.46, 66), (0.54, 42), (1, 56))
        canvas.paint(cap, gloss, bevel=1.8, shine=0.45)
    if name == "power":
        canvas.paint(
            marks.power_sign(x, y + 0.2, 3.5), (255, 226, 190) if pressed else (255, 160, 84)
        )
    elif name == "start":
        canvas.paint(marks.spade(x - 14.5, y, 8.6), grey(236))
        canvas.paint(marks.lettering("Start", x + 5.5, y, 6, 1.05), grey(236))
    elif name == "back":
        canvas.paint(marks.lettering("ok", x, y - 0.3, 7.4, 1.2), grey(236))
    else:
        _glow(canvas, pill(x, y, 20, 2), pressed)


def _spun(x: float, y: float, level: float, tilt: tuple[int, int] = (0, 0)) -> Finish:
    """Metal turned on a lathe, darker on the side that is pushed in."""

    def finish(at_x: float, at_y: float) -> Colour:
        across, down = at_x - x, at_y - y
        angle, reach = math.atan2(down, across), math.hypot(across, down)
        sheen = 30 * math.cos(2 * angle - 1.9) + 9 * math.cos(4 * angle - 3.8) - 0.4 * down
        pushed = across * tilt[0] + down * tilt[1]
        rings = 3 * _GRAIN[int(reach * 2.5)]
        return grey(level + sheen * min(1, reach / 2) + rings - pushed * (3 if pushed > 0 else 0.4))

    return finish


def _pad(canvas: Canvas, area: Rect, pressed: str | None) -> None:
    x, y = area.center
    radius = area.width / 2
    inner = radius * ACTION_SHARE
    ring = disc(x, y, radius - 3.4)
    _hollow(canvas, disc(x, y, radius - 1.6), lip=1.5)
    tilt = _WAYS.get(pressed or "", (0, 0))
    canvas.paint(ring, _spun(x, y, 196, tilt), bevel=3, shine=0.75)
    canvas.paint(disc(x, y, inner + 4.5), _spun(x, y, 186, tilt), bevel=14, shine=-0.45, blur=2)
    canvas.paint(disc(x, y, inner + 0.8), grey(14))
    canvas.paint(disc(x, y, inner - 0.5).outline(1.1), (70, 160, 255))
    for name, way in _WAYS.items():
        arrow = marks.arrowhead(x + way[0] * 22.4, y + way[1] * 22.4, way, 3.3).grown(0.3)
        if name == pressed:
            _glow(canvas, arrow, pressed=True)
        else:
            _engrave(canvas, arrow)
    button = disc(x, y, inner - 1.8)
    if pressed == "action":
        _glow(canvas, disc(x, y, inner - 0.5).outline(1.1), pressed=True)
        canvas.paint(button, _shaded(button, (0, 20), (1, 56)), bevel=3, shine=-0.25)
    else:
        gloss = _shaded(button, (0, 122), (0.45, 66), (0.6, 42), (1, 58))
        canvas.paint(button, gloss, bevel=2, shine=0.45)
