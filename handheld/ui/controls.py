"""Buttons, check boxes, drop-down lists and steppers."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect, Surface

from handheld.art.font import BOLD, REGULAR, Font
from handheld.art.theme import (
    BLUE,
    CONTROL,
    CREAM,
    DISABLED,
    GOLD,
    INK,
    MIST,
    NAVY,
    ORANGE,
    RULE,
    SKY,
    WHITE,
    gloss,
)
from handheld.ui.app import App
from handheld.ui.canvas import Action, Canvas, Target
from handheld.ui.menu import Item, Menu

T = TypeVar("T")


def button(
    canvas: Canvas,
    rect: Rect,
    label: str,
    action: Action | None,
    *,
    key: Hashable = None,
    spoken: str = "",
    first: bool = False,
    marked: bool = False,
    repeats: bool = False,
    pause_ms: int = 0,
    letters: str = "",
    picture: Surface | None = None,
) -> None:
    """Without an action it is greyed. `first` is the likely choice; `marked` is a hint's.

    `spoken` names it for a screen reader, if its label is only a sign. Any of `letters` presses it.
    """
    key = key or label
    pressed = action is not None and canvas.pressed == key
    if action is None:
        face, ink = gloss(rect.size, MIST, RULE, DISABLED), DISABLED
    elif pressed:
        face, ink = gloss(rect.size, NAVY, BLUE, NAVY), WHITE
    elif marked:
        face, ink = gloss(rect.size, CREAM, GOLD, ORANGE), INK
    else:
        face, ink = gloss(rect.size, WHITE, SKY, NAVY), INK
    canvas.blit(face, rect.topleft)
    inside = rect.inflate(-4, 0)
    if picture:
        beside = picture.get_width() + (4 if label else 0)
        left = rect.centerx - (beside + BOLD.width(label)) // 2
        canvas.blit(picture, (left, rect.centery - picture.get_height() // 2))
        inside = Rect(inside.x + beside, inside.y, inside.w - beside, inside.h)
    (canvas.text if picture else canvas.label)(label, inside, ink, BOLD, "centre")
    target = Target(key, rect, action, label=spoken or label, first=first or marked, marked=marked)
    target.repeats, target.pause_ms, target.shortcut = repeats, pause_ms, " ".join(letters)
    canvas.add(target)


def one_of_buttons(
    canvas: Canvas, area: Rect, labels: Sequence[str], chosen: int, choose: Callable[[int], None]
) -> None:
    """A row, of which one is lit. They are known by their places."""
    for at, box in enumerate(row_of(area, len(labels), 2)):
        label, tap = BOLD.shorten(labels[at], box.w - 4), partial(choose, at)
        button(canvas, box, label, tap, key=("tab", at), spoken=labels[at], marked=at == chosen)
        canvas.targets[-1].chosen = at == chosen


def check_box(
    canvas: Canvas, row: Rect, label: str, ticked: bool, toggle: Action, font: Font = REGULAR
) -> None:
    box = Rect(row.x + 2, row.centery - 7, 14, 14)
    canvas.box(box, SKY if canvas.pressed == label else WHITE, NAVY)
    if ticked:
        canvas.centred(BOLD.render("✓", BLUE), box.center)
    canvas.label(label, Rect(row.x + 22, row.y, row.w - 22, row.h), font=font)
    canvas.add(Target(label, row, toggle, label=label, chosen=ticked, repeats=True))


def field(
    canvas: Canvas, rect: Rect, key: Hashable, text: str, action: Action, drops: bool = True
) -> None:
    """A white box that shows a value. It drops a list down, or else opens something."""
    canvas.box(rect, SKY if canvas.pressed == key else WHITE, NAVY)
    inside = rect.inflate(-8, 0)
    if drops:
        arrow = Rect(rect.right - 15, rect.y + 1, 14, rect.h - 2)
        canvas.blit(gloss(arrow.size, WHITE, SKY), arrow.topleft)
        canvas.centred(REGULAR.render("▼", NAVY), arrow.center)
        inside.w -= 12
    canvas.label(text, inside)
    canvas.add(Target(key, rect, action, label=f"{key}: {text}" if type(key) is str else text))


def drop_down_field(
    canvas: Canvas,
    app: App,
    rect: Rect,
    key: str,
    choices: Mapping[str, T],
    chosen: T,
    choose: Callable[[T], None],
) -> None:
    """A field that offers these choices by their labels."""
    items = [
        Item(label, partial(choose, value), ticked=value == chosen)
        for label, value in choices.items()
    ]
    text = next((item.label for item in items if item.ticked), "")
    field(canvas, rect, key, text, lambda: app.open(Menu(app, items, rect.bottomleft)))


def step_buttons(
    canvas: Canvas,
    less: Rect,
    more: Rect,
    key: str,
    amounts: Sequence[int],
    amount: int,
    choose: Callable[[int], None],
) -> None:
    """Minus and plus, which go to the next of `amounts` each way."""
    lower = max((it for it in amounts if it < amount), default=None)
    higher = min((it for it in amounts if it > amount), default=None)

    def going(to: int | None) -> Action | None:
        return None if to is None else lambda: choose(to)

    button(canvas, less, "−", going(lower), key=f"less {key}", spoken="Less", repeats=True)
    button(canvas, more, "+", going(higher), key=f"more {key}", spoken="More", repeats=True)


def list_row(canvas: Canvas, target: Target, lit: bool = False, ruled: bool = True) -> None:
    """A row that is tapped as a whole. Its contents are drawn after it."""
    row = target.rect
    canvas.fill(row, SKY if canvas.pressed == target.key else CREAM if lit else WHITE)
    canvas.fill(Rect(row.x, row.bottom - 1, row.w, int(ruled)), RULE)
    canvas.add(target)


def heading(canvas: Canvas, text: str, y: int, right: int) -> int:
    """A section's name over a rule. Returns the y below it."""
    canvas.label(text, Rect(6, y + 2, right - 12, 16), NAVY, BOLD)
    canvas.fill(Rect(6, y + 18, right - 12, 1), RULE)
    return y + CONTROL + 1


def row_of(area: Rect, count: int, gap: int = 3) -> list[Rect]:
    """The area, cut into equal boxes from left to right."""
    edges = [area.x + (area.w + gap) * index // count for index in range(count + 1)]
    return [Rect(edges[i], area.y, edges[i + 1] - edges[i] - gap, area.h) for i in range(count)]
