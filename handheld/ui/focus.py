"""The D-pad's way round a screen. It works on targets, so every screen has it for nothing."""

from pygame import Rect

from handheld.art.theme import BLACK, BODY, SCREEN, WHITE
from handheld.ui.app import Layer
from handheld.ui.canvas import Canvas, Target

SCROLL_STEP = 39
DASH = 4


def focused(canvas: Canvas, layer: Layer) -> Target | None:
    """The target that has the focus: the layer's own if it is in sight, or else a likely one."""
    seen = [it for it in _stops(canvas, layer) if it.visible.h * 2 > it.rect.h]
    chosen = [it for it in seen if it.key == layer.focus] or [it for it in seen if it.first] or seen
    return chosen[0] if chosen else None


def pressed_by(canvas: Canvas, layer: Layer, key: str) -> Target | None:
    """What that key presses. Like a tap, it can press only what is on the screen."""
    own = next((it for it in canvas.targets if key in it.shortcut.split()), None)
    return own or (focused(canvas, layer) if key == "action" else None)


def draw_focus(canvas: Canvas, layer: Layer) -> None:
    """Dashes of black and white show on any ground, and nothing else on the screen has them."""
    if target := focused(canvas, layer):
        ring = (target.ring or target.visible).inflate(2, 2).clip(SCREEN)
        canvas.outline(ring, BLACK, 0, 2)
        for x in range(ring.left + DASH // 2, ring.right - DASH + 1, 2 * DASH):
            for y in ring.top, ring.bottom - 2:
                canvas.fill(Rect(x, y, DASH, 2), WHITE)
        for y in range(ring.top + DASH // 2, ring.bottom - DASH + 1, 2 * DASH):
            for x in ring.left, ring.right - 2:
                canvas.fill(Rect(x, y, 2, DASH), WHITE)


def move_focus(canvas: Canvas, layer: Layer, key: str) -> None:
    """Left, right and Tab go through every target in order. Up and down go by what is near."""
    targets = _stops(canvas, layer)
    current, scroller = focused(canvas, layer), canvas.scroller
    step = -1 if key in ("up", "left") else 1
    if key in ("up", "down"):
        to = _nearest(targets, current, step)
        if scroller and scroller.can_scroll(step):
            # Text between two targets is scrolled through, never jumped over.
            near = scroller.area.inflate(0, 2 * SCROLL_STEP)
            if to is None or not near.colliderect(to.rect):
                scroller.scroll_by(step * SCROLL_STEP)
                return
        elif to is None and targets and not scroller:
            to = targets[0 if step > 0 else -1]
    elif targets:
        to = targets[(targets.index(current) + step) % len(targets) if current else 0]
    else:
        to = None
    if to:
        layer.focus = to.key
        if scroller and to.visible != to.rect:
            scroller.bring_into_sight(to.rect)


def hold(canvas: Canvas, layer: Layer) -> None:
    """Tap and hold where the focus is: on what has it, or else on whatever lies under that."""
    target = focused(canvas, layer)
    pos = (target.ring or target.visible).center if target else BODY.center
    under = [it for it in reversed(canvas.targets) if it.visible.collidepoint(pos)]
    backdrops = [it for it in canvas.targets if not it.focusable and it.rect.contains(BODY)]
    for each in (target, *under, *backdrops):
        if each and each.hold:
            each.hold(pos)
            return


def _stops(canvas: Canvas, layer: Layer) -> list[Target]:
    # A plus that has gone grey keeps the focus, or the next Enter would land on Pass.
    return [it for it in canvas.targets if it.focusable or (it.key == layer.focus and not it.tap)]


def _nearest(targets: list[Target], current: Target | None, step: int) -> Target | None:
    if current is None:
        return None
    here = current.rect

    def distance(target: Target) -> float:
        aside = max(0, target.rect.left - here.right, here.left - target.rect.right)
        off_centre = abs(target.rect.centerx - here.centerx)
        return abs(target.rect.top - here.top) + aside / 4 + off_centre / 20

    beyond = [it for it in targets if (it.rect.top - here.top) * step > 10]
    return min(beyond, key=distance, default=None)
