"""Sets a page of assets/help for the small screen. assets/README.md lists the Markdown it knows."""

import re
from collections.abc import Callable, Sequence

from pygame import Rect

from engine.cards import Card, parse_cards
from handheld.art.cards import CARD
from handheld.art.font import BOLD, REGULAR, Font, in_print
from handheld.art.theme import CONTROL, FAINT, INK, MIST, NAVY, RULE, SKY, Colour
from handheld.ui.canvas import Align, Canvas

LEFT, WIDTH = 6, 221
SPACE = 6
_LINK = re.compile(r"(?:- )?\[(.+)\]\((.+)\.md\)")
_CARDS = re.compile(r"`(.+)`\s*(.*)")
_ITEM = re.compile(r"(-|\d+\.) (.*)")

Draw = Callable[[Canvas, Rect], object]


class Page:
    """Everything on a page, at its place from the page's top."""

    def __init__(self, markdown: str, large: bool = False) -> None:
        self._plain, self._bold = in_print(REGULAR, large), in_print(BOLD, large)
        self._pitch = self._plain.line
        self.parts: list[tuple[Rect, Draw]] = []
        self.links: list[tuple[Rect, str, str]] = []  # with its label, and the page that it opens
        self.height = 0
        first, *blocks = re.split(r"\n\s*\n", markdown.strip())
        self.title = first.removeprefix("# ")
        for block in blocks:
            self.height += SPACE
            if block.startswith("|"):
                self._table(block)
            else:
                for line in re.split(r"\n(?=- |\d+\. |`|\[)", block):
                    self._line(" ".join(line.split("\n")))
        self.height += SPACE

    def _line(self, line: str) -> None:
        if line.startswith("## "):
            self.height += 3
            self._words(line[3:], LEFT, NAVY, bold=True)
            self._fill(Rect(LEFT, self.height, WIDTH, 1), RULE)
        elif found := _LINK.fullmatch(line):
            self.links.append((Rect(2, self.height, WIDTH - 6, CONTROL + 1), found[1], found[2]))
            self.height += CONTROL + 1
        elif found := _CARDS.fullmatch(line):
            self._cards(*found.groups())
        elif found := _ITEM.fullmatch(line):
            mark = found[1].replace("-", "•")
            indent = max(12, self._bold.width(mark) + 3)
            self._text(Rect(LEFT, self.height, indent, self._pitch), mark, self._bold, NAVY)
            self._words(found[2], LEFT + indent)
            self.height += 2
        else:
            self._words(line, LEFT)

    def _words(self, text: str, left: int, colour: Colour = INK, bold: bool = False) -> None:
        x = left
        for word in text.split():
            # A word may change weight half way, as in **meld**, with its comma.
            pieces = [
                (piece, self._bold if bold ^ bool(index % 2) else self._plain)
                for index, piece in enumerate(word.split("**"))
            ]
            bold ^= len(pieces) % 2 == 0
            if x > left and x + sum(font.width(piece) for piece, font in pieces) > LEFT + WIDTH:
                x, self.height = left, self.height + self._pitch
            for piece, font in pieces:
                self._text(Rect(x, self.height, LEFT + WIDTH - x, self._pitch), piece, font, colour)
                x += font.width(piece)
            x += self._plain.width(" ")
        self.height += self._pitch

    def _cards(self, text: str, caption: str) -> None:
        groups = [parse_cards(group) for group in text.split("/")]
        steps = sum(map(len, groups)) - len(groups)
        room = WIDTH - len(groups) * (CARD[0] + 4) + 4
        pitch, x, top = min(18, room // max(1, steps)), LEFT, self.height
        for group in groups:
            for card in group:
                self._card(Rect((x, top), CARD), card)
                x += pitch
            x += CARD[0] - pitch + 4
        beside = self._plain.wrap(caption, LEFT + WIDTH - x - 4) if x < 150 else None
        if beside and len(beside) <= 3:
            self.height += (CARD[1] - len(beside) * self._pitch) // 2
            self._words(caption, x + 4, FAINT)
            self.height = max(self.height, top + CARD[1])
        else:
            self.height += CARD[1] + 2
            if caption:
                self._words(caption, LEFT, FAINT)

    def _table(self, block: str) -> None:
        head, _, *body = (
            [cell.strip() for cell in line.strip("|").split("|")] for line in block.split("\n")
        )
        rows, font = (head, *body), self._plain
        widths = _columns(rows, font)
        if any(font.width(word) > widths[0] - 4 for row in rows for word in row[0].split()):
            font, widths = REGULAR, _columns(rows, REGULAR)
        for number, row in enumerate(rows):
            lines = font.wrap(row[0], widths[0] - 4)
            box = Rect(LEFT, self.height, WIDTH, len(lines) * self._pitch + 2)
            if number % 2 == 0:
                self._fill(box, MIST if number else SKY)
            first = Rect(LEFT + 2, box.y + 1, widths[0] - 4, self._pitch)
            for down, line in enumerate(lines):
                self._text(first.move(0, down * first.h), line, font)
            for n, cell in enumerate(row[1:], 1):
                cell_box = Rect(LEFT + sum(widths[:n]), first.y, widths[n] - 2, first.h)
                self._text(cell_box, cell, font, INK, "right")
            self.height = box.bottom

    def _text(
        self, box: Rect, text: str, font: Font, colour: Colour = INK, align: Align = "left"
    ) -> None:
        self.parts.append((box, lambda canvas, at: canvas.text(text, at, colour, font, align)))

    def _fill(self, box: Rect, colour: Colour) -> None:
        self.parts.append((box, lambda canvas, at: canvas.fill(at, colour)))

    def _card(self, box: Rect, card: Card) -> None:
        self.parts.append((box, lambda canvas, at: canvas.card(card, at.topleft)))


def _columns(rows: Sequence[Sequence[str]], font: Font) -> list[int]:
    """Their widths. The first takes what the others leave."""
    _, *others = (max(map(font.width, column)) + 6 for column in zip(*rows, strict=True))
    return [WIDTH - sum(others), *others]
