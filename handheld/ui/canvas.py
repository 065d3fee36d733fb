"""One frame. Screens draw on it, and it remembers what they drew and what can be tapped.

Input goes to the targets of the last frame, so nothing can be tapped that is not on the screen.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Literal, NamedTuple

from pygame import BLEND_RGB_MULT, Rect, Surface, draw

from engine.cards import Card, suit_of
from handheld.art import cards
from handheld.art.font import REGULAR, TALLER, Font, in_print
from handheld.art.theme import BLACK, INK, SCREEN, STRONGER, Colour, Point
from handheld.ui.scroll import Scroll

Action = Callable[[], None]
Align = Literal["left", "centre", "right"]

FINGER = 16  # pixels that a drumming finger wanders


@dataclass(eq=False)
class Target:
    """Something to tap. Its key says which thing it is from one frame to the next.

    Its label is what a screen reader calls it. Left out, it is the words that are drawn on it,
    or else its key.
    """

    key: Hashable
    rect: Rect
    tap: Action | None
    _: KW_ONLY
    label: str = ""
    chosen: bool | None = None  # if it is a thing that can be ticked or raised
    hold: Callable[[Point], None] | None = None
    drag: Callable[[Point, Point], None] | None = None  # given where it came down, and where it is
    drop: Callable[[Point | None], None] | None = None  # given None if the drag came to nothing
    repeats: bool = False  # quick taps on it are meant, and are no double click
    pause_ms: int = 0  # between it and another press at its place, if a slip is dear
    hurries: bool = False  # it does no more than that, so any press may have it
    shortcut: str = ""  # the key that presses it, wherever the focus is
    focusable: bool = True
    first: bool = False  # the focus starts here
    ring: Rect | None = None  # where the focus is drawn, if others lie over the rest
    marked: bool = False  # as the one to press

    def __post_init__(self) -> None:
        self.focusable = self.focusable and self.tap is not None
        self.visible = self.rect


class Text(NamedTuple):
    text: str
    rect: Rect
    box: Rect  # what it has to fit in
    clip: Rect
    font: Font = REGULAR


class Face(NamedTuple):
    card: Card
    rect: Rect


class Canvas:
    def __init__(
        self, surface: Surface, back: str, pressed: Hashable = None, large: bool = False
    ) -> None:
        self.surface = surface
        self.back = back
        self.large = large  # print
        self.inks = cards.Inks.TWO
        self.badges: Mapping[Card, str] = {}  # what cards wear beside their index
        self.small = cards.SMALL  # the size of a small card
        self.pressed = pressed
        self.tapped: Point | None = None  # where the last tap fell
        self.targets: list[Target] = []
        self.texts: list[Text] = []
        self.faces: list[Face] = []
        self.to_read: list[Text | Face] = []  # in order, with what is half covered or pictured
        self.scroller: Scroll | None = None
        self.unsettled = False  # a layout learnt its size while drawing, and wants another go

    def begin_layer(self) -> None:
        """What was drawn so far stays in sight, but out of reach."""
        self.targets, self.texts, self.faces, self.to_read = [], [], [], []
        self.scroller = None

    def add(self, target: Target) -> None:
        target.visible = target.rect.clip(self.surface.get_clip())
        self.targets.append(target)

    def name_targets(self) -> None:
        """The frame is complete: label each target that has no label yet."""
        for target in self.targets:
            if not target.label:
                words = [it.text for it in self.texts if target.rect.collidepoint(it.rect.center)]
                key = target.key if isinstance(target.key, tuple) else (target.key,)
                target.label = " ".join(words or map(str, key))

    def cover_targets(self) -> None:
        """Put what can be tapped so far out of reach, of the keys too."""
        self.targets = []

    def just_tapped(self, rect: Rect) -> bool:
        """Whether one more tap like the last could fall there."""
        near = rect.inflate(2 * FINGER, 2 * FINGER)
        return self.tapped is not None and near.collidepoint(self.tapped)

    def target_at(self, pos: Point) -> Target | None:
        return next((it for it in reversed(self.targets) if it.visible.collidepoint(pos)), None)

    def blit(self, picture: Surface, pos: Point) -> None:
        self.surface.blit(picture, pos)

    def centred(self, picture: Surface, centre: Point) -> None:
        self.surface.blit(picture, picture.get_rect(center=centre))

    def fill(self, rect: Rect, colour: Colour) -> None:
        self.surface.fill(colour, rect.clip(SCREEN))

    def shade(self, rect: Rect, light: int = 140) -> None:
        """Darken what is there; 255 leaves it as it is."""
        self.surface.fill((light, light, light), rect.clip(SCREEN), BLEND_RGB_MULT)

    def outline(self, rect: Rect, colour: Colour, radius: int = 0, width: int = 1) -> None:
        draw.rect(self.surface, colour, rect, width, radius)

    def box(self, rect: Rect, colour: Colour, edge: Colour, radius: int = 0) -> None:
        draw.rect(self.surface, colour, rect, 0, radius)
        self.outline(rect, edge, radius)

    def cover(self, rect: Rect) -> None:
        """Say that something opaque is about to be drawn here on purpose, over anything."""
        self.to_read = [it for it in self.to_read if not rect.contains(it.rect)]
        self.faces = [face for face in self.faces if not face.rect.colliderect(rect)]
        self.texts = [text for text in self.texts if not text.rect.colliderect(rect)]

    def describe(self, words: str, rect: Rect) -> None:
        """What a picture there means, for a screen reader."""
        self.to_read.append(Text(words, rect, rect, rect))

    def text(
        self,
        text: str,
        box: Rect,
        colour: Colour = INK,
        font: Font = REGULAR,
        align: Align = "left",
        shadow: bool = False,
    ) -> Rect:
        """One line, half way up its box. Returns where it went.

        Large print makes it taller and no wider, so it can be measured and placed as ever.
        """
        if self.large:
            font, colour = TALLER.get(font, font), STRONGER.get(colour, colour)
        rect = Rect(box.x, box.y + (box.h - font.line + 1) // 2, font.width(text), font.line)
        if align != "left":
            rect.x += (box.w - rect.w) // (2 if align == "centre" else 1)
        clip = self.surface.get_clip()
        if text and rect.top < clip.bottom and rect.bottom > clip.top:
            if shadow:
                self.surface.blit(font.render(text, BLACK), rect.move(0, 1))
            self.surface.blit(cards.lettering(text, colour, font, self.inks), rect)
            self.texts.append(Text(text, rect, box.copy(), clip, font))
            self.to_read.append(self.texts[-1])
        return rect

    def label(
        self,
        text: str,
        box: Rect,
        colour: Colour = INK,
        font: Font = REGULAR,
        align: Align = "left",
        shadow: bool = False,
    ) -> Rect:
        """A line that has its box to itself, and so in large print is wider too, if that fits."""
        larger = self.font(font)
        fits = larger.width(text) <= box.w and larger.line <= box.h + 1
        return self.text(text, box, colour, larger if fits else font, align, shadow)

    def font(self, usual: Font = REGULAR) -> Font:
        """The face that running text has in this print."""
        return in_print(usual, self.large)

    def wrap(
        self, text: str, width: int, font: Font = REGULAR, room: int | None = None
    ) -> tuple[list[str], Font]:
        """A paragraph's lines, and their face: the usual one, if it would be taller than `room`."""
        larger = self.font(font)
        lines = larger.wrap(text, width)
        if room is None or len(lines) * larger.line <= room:
            return lines, larger
        return font.wrap(text, width), font

    def height_of(
        self, text: str, width: int, font: Font = REGULAR, room: int | None = None
    ) -> int:
        lines, font = self.wrap(text, width, font, room)
        return len(lines) * font.line

    def paragraph(
        self,
        text: str,
        x: int,
        y: int,
        width: int,
        colour: Colour = INK,
        font: Font = REGULAR,
        align: Align = "left",
        room: int | None = None,
    ) -> int:
        """Wrapped text. Returns the y below it. Large print takes more, unless there is no room."""
        lines, font = self.wrap(text, width, font, room)
        for line in lines:
            self.text(line, Rect(x, y, width, font.line), colour, font, align)
            y += font.line
        return y

    def grow_small_cards(self) -> int:
        """From here on there is room for them to be taller in large print. Returns how tall."""
        self.small = cards.SLIM if self.large else cards.SMALL
        return self.small[1]

    def card(
        self,
        card: Card | None,
        pos: Point,
        small: bool = False,
        dim: bool = False,
        fanned: bool = False,
    ) -> Rect:
        """A card, or for None a card's back. Every face is drawn here or by `rank`."""
        if card is None:
            picture = cards.back(self.back, cards.SMALL if small else cards.CARD)
        elif small and self.small == cards.SLIM:
            picture = cards.slim_face(card, self.inks, dim)
        elif small:
            picture = cards.small_face(card, self.inks, dim, self.large)
        elif self.large:
            picture = cards.large_face(card, self.inks, dim, self.badges.get(card, ""), fanned)
        else:
            picture = cards.face(card, self.inks, dim, self.badges.get(card, ""))
        rect = picture.get_rect(topleft=pos)
        self.surface.blit(picture, rect)
        if card is not None:
            self.faces.append(Face(card, rect.clip(self.surface.get_clip())))
            self.to_read.append(self.faces[-1])
        return rect

    def rank(self, card: Card, rank: str, pos: Point) -> Rect:
        """A card written as only its rank, in its suit's ink."""
        font = TALLER[REGULAR] if self.large else REGULAR
        picture = font.render(rank, cards.ink(suit_of(card), self.inks))
        rect = self.surface.blit(picture, (pos[0], pos[1] - self.large))
        self.faces.append(Face(card, rect))
        self.to_read.append(self.faces[-1])
        return rect
