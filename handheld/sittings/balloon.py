"""A lesson's sentence and its lights, over any table. They go by what the frame has drawn."""

from collections.abc import Sequence

from pygame import Rect

from engine import parse_cards
from handheld.art.font import LINE
from handheld.art.theme import BODY, CREAM, GOLD, INK, ORANGE, SCREEN, Colour
from handheld.tables.board import STRIP
from handheld.ui.canvas import Canvas

BALLOON = BODY.w - 6
TALLEST = 64  # of its words in large print, past which it would hide too much


def places_of(canvas: Canvas, thing: str) -> list[Rect]:
    """Where some cards are; or, for words in quotes, the control or the text that begins so."""
    if not thing.startswith('"'):
        return [rect for card in set(parse_cards(thing)) for rect in card_places(canvas, card)]
    words = thing.strip('"')
    keyed = [it.rect for it in canvas.targets if str(it.key).startswith(words)]
    return keyed or [it.rect.inflate(4, 0) for it in canvas.texts if it.text.startswith(words)]


def card_places(canvas: Canvas, card: int) -> list[Rect]:
    """The part of each such card that no later one lies over."""
    places = []
    for index, face in enumerate(canvas.faces):
        if face.card == card:
            rect = face.rect.copy()
            for over in (it.rect for it in canvas.faces[index + 1 :] if it.rect.colliderect(rect)):
                if over.top - rect.top > LINE:
                    rect.h = over.top - rect.top
                elif over.left > rect.left:
                    rect.w = over.left - rect.left + 1
            places.append(rect)
    return places


def draw_lights(canvas: Canvas, lit: Sequence[Rect]) -> None:
    """The rest of the table is dimmed a little."""
    kept = [(canvas.surface.subsurface(it.clip(SCREEN)).copy(), it.clip(SCREEN)) for it in lit]
    if kept:
        canvas.shade(BODY, 185)
    for rect in lit:
        canvas.box(rect.inflate(6, 6), ORANGE, GOLD, 4)
    for picture, rect in kept:
        canvas.blit(picture, rect.topleft)


def draw_balloon(
    canvas: Canvas, words: str, lit: Sequence[Rect], strip: int | None, edge: Colour
) -> None:
    """It rests in the place of the strip, if there is one, unless it would hide too much there."""
    home = BODY.bottom - 3 if strip is None else strip + STRIP
    height = canvas.height_of(words, BALLOON - 10, room=TALLEST) + 7
    boxes = [Rect(3, y, BALLOON, height) for y in range(BODY.top + 2, BODY.bottom - height, 2)]
    weights = [
        *((rect.inflate(6, 6), 400) for rect in lit),
        *((it.rect, 12) for it in canvas.targets if it.focusable),
        *((it.rect, 4) for it in canvas.faces),
        *((it.rect, 2) for it in canvas.texts if BODY.contains(it.rect)),
    ]

    def hidden(box: Rect) -> int:
        """How much the balloon would hide there, and how far from home it would be."""
        clips = ((box.clip(rect), weight) for rect, weight in weights)
        return sum(part.w * part.h * weight for part, weight in clips) + 60 * abs(box.bottom - home)

    box = min(boxes, key=hidden)
    canvas.cover(box)
    canvas.shade(box.move(2, 2), 150)
    canvas.box(box, CREAM, edge, 5)
    canvas.outline(box, edge, 5, 2)
    canvas.paragraph(words, box.x + 5, box.y + 3, BALLOON - 10, INK, align="centre", room=TALLEST)
