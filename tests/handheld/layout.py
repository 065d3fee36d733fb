"""What no frame may have: text that is cut off or overlaps, or a target too small or unnamed."""

from functools import cache

import pygame

from handheld.art.font import LARGER, TALLER
from handheld.art.theme import BODY, INK, SCREEN

CONTROL = (21, 21)
CARD_IN_HAND = (17, 21)
BLANK_ROWS = 2  # a line of text has these above its capitals, so lines may share them


def faults_in(canvas):
    return [*_text_faults(canvas), *_target_faults(canvas), *_doubles(canvas)]


def _ink(text):
    """Large print's lines share their blank rows below as well."""
    bottom = text.rect.h
    if text.font in (*TALLER.values(), *LARGER.values()):
        bottom = max(text.font.baseline, _lowest_ink(text.font, text.text))
    return pygame.Rect(text.rect.x, text.rect.y + BLANK_ROWS, text.rect.w - 1, bottom - BLANK_ROWS)


@cache
def _lowest_ink(font, words):
    return font.render(words, INK).get_bounding_rect().bottom


def _text_faults(canvas):
    scrolled = canvas.scroller.area if canvas.scroller else None
    for text in canvas.texts:
        ink = _ink(text)
        right = canvas.scroller.right if text.clip == scrolled else text.clip.right
        if ink.left < max(text.box.left, text.clip.left) or ink.right > min(text.box.right, right):
            yield f"{text.text!r} is too wide: {text.rect} in {text.box}"
        elif text.clip != scrolled and not text.clip.contains(ink):
            yield f"{text.text!r} is cut off: {text.rect} in {text.clip}"
    seen = [(text, _ink(text).clip(text.clip)) for text in canvas.texts]
    inks, faces = [ink for _, ink in seen], [face.rect for face in canvas.faces]
    for index, (text, ink) in enumerate(seen):
        for other in ink.collidelistall(inks[index + 1 :]):
            yield f"{text.text!r} overlaps {seen[index + 1 + other][0].text!r}"
    for text, ink in seen:
        # A card that has scrolled out of sight lies under no title.
        among_cards = scrolled is None or text.clip == scrolled
        if among_cards and ink.collidelist(faces) >= 0:
            yield f"{text.text!r} overlaps a card"


def _target_faults(canvas):
    seen = [it.visible for it in canvas.targets]
    for index, target in enumerate(canvas.targets):
        if not (target.tap or target.drag) or target.key == "scroll bar":
            continue
        if " object at " in target.label or not target.label.strip("◀▶▲▼−+ "):
            yield f"{target.key!r} has no label to read aloud"
        if target.visible != target.rect:
            if not canvas.scroller and SCREEN.colliderect(target.rect):
                yield f"{target.key!r} is cut off"
            continue
        size = CARD_IN_HAND if target.ring else CONTROL
        over = [seen[at] for at in target.rect.collidelistall(seen) if at > index]
        if not target.rect.contains(BODY) and not _has_room(target.rect, over, size):
            yield f"{target.key!r} is too small to hit: {target.rect} under {over}"


def _doubles(canvas):
    live = [it for it in canvas.targets if it.tap]
    buttons = [it for it in live if it.rect.h < BODY.h // 2 and BODY.contains(it.visible or SCREEN)]
    for soft in (it for it in live if it.rect.top == BODY.bottom and it not in buttons):
        if any(it.tap == soft.tap or it.label == soft.label for it in buttons):
            yield f"{soft.label!r} is both a button and a soft key"


def _has_room(rect, over, size):
    """Whether a box of that size fits in the part of `rect` that nothing lies over."""
    lefts, tops = {rect.x, *(it.right for it in over)}, {rect.y, *(it.bottom for it in over)}
    boxes = (pygame.Rect((x, y), size) for x in lefts for y in tops)
    return any(rect.contains(box) and box.collidelist(over) < 0 for box in boxes)
