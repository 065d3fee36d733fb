"""A frame as a screen reader meets it: each text, face-up card and target, by name.

A target keeps its number for as long as it means the same. A page says which number it tapped,
so a tap on something that has since gone, or come to mean something else, does nothing.
"""

import re
from collections.abc import Hashable
from itertools import product
from typing import Any

from engine.cards import CARD_COUNT, SUIT_NAMES, SUIT_SYMBOLS, card_label, card_name
from handheld.art.theme import BODY, Point
from handheld.ui.canvas import Canvas, Face, Target, Text

Element = dict[str, Any]

NOTHING = 0  # the number of a place where there is no target
_CARDS = {card_label(card): card_name(card) for card in range(CARD_COUNT)}
_WORD = re.compile(rf"\w+[{SUIT_SYMBOLS}]?")


class Reading:
    def __init__(self) -> None:
        self.newest = NOTHING
        self.targets: dict[int, Target] = {}
        self.elements: list[Element] = []
        self._numbers: dict[Hashable, int] = {}
        self._canvas: Canvas | None = None
        self._occasion: object = None

    def take(self, canvas: Canvas, occasion: object) -> None:
        """On another `occasion`, such as the next turn, the same button means something else."""
        if canvas is self._canvas and occasion == self._occasion:
            return
        known = self._numbers if occasion == self._occasion else {}
        self._canvas, self._occasion = canvas, occasion
        self._numbers, self.targets = {}, {}
        for target in canvas.targets:
            meaning: Hashable = target.key, target.label, target.tap is None
            while meaning in self._numbers:  # its twin is on the screen too
                meaning = (meaning,)
            if meaning not in known:
                self.newest += 1
            number = self._numbers[meaning] = known.get(meaning, self.newest)
            self.targets[number] = target
        self.elements = self._elements_of(canvas)

    def number_at(self, pos: Point) -> int:
        under = (it for it in reversed(self.targets) if self.targets[it].visible.collidepoint(pos))
        return next(under, NOTHING)

    def spot(self, number: int) -> Point | None:
        """Where the stylus would meet that target."""
        if number not in self.targets:
            return None
        area = self.targets[number].visible
        grid = product(range(area.left, area.right, 4), range(area.top, area.bottom, 4))
        return next((pos for pos in (area.center, *grid) if self.number_at(pos) == number), None)

    def _elements_of(self, canvas: Canvas) -> list[Element]:
        """What is to be read, the title first; then the targets, from the back to the front."""
        targets = {number: it for number, it in self.targets.items() if it.visible}
        drawn = sorted(canvas.to_read, key=lambda it: it.rect.bottom > BODY.top)
        read = [_read(it) for it in drawn if it.rect]
        unsaid = [it for it in read if not any(_says(target, it) for target in targets.values())]
        return [*unsaid, *(_button(number, it) for number, it in targets.items())]


def spoken(text: str) -> str:
    """Screen readers make "J black spade suit" of a card's short name, or just "J"."""
    text = _WORD.sub(lambda word: _CARDS.get(word[0], word[0]), text)
    for sign, name in zip(SUIT_SYMBOLS, SUIT_NAMES, strict=False):
        text = text.replace(sign, f" {name} ")
    return " ".join(text.split())


def _read(drawn: Text | Face) -> Element:
    if isinstance(drawn, Face):
        return {"role": "card", "name": card_name(drawn.card), "box": tuple(drawn.rect)}
    return {"role": "text", "name": spoken(drawn.text), "box": tuple(drawn.rect)}


def _says(target: Target, element: Element) -> bool:
    """Whether that button is the element: nobody wants to hear it twice."""
    name = element["name"]
    sign = len(name) == 1 and not name.isdigit() and not target.rect.contains(BODY)
    return (sign or name == target.label) and target.rect.contains(element["box"])


def _button(number: int, target: Target) -> Element:
    return {
        "role": "button",
        "name": target.label,
        "number": number,
        "box": tuple((target.ring or target.rect).clip(target.visible)),
        "reach": tuple(target.visible),
        # A card that cannot be played takes a tap only to say why.
        "off": not (target.tap or target.drag)
        or (target.ring is not None and not target.focusable),
        "first": target.first and target.focusable,
        "chosen": target.chosen,
    }
