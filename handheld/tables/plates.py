"""The small things that lie on every table: name plates, bubbles and rows of small cards."""

from collections.abc import Sequence

from pygame import Rect

from engine.cards import Card, Suit
from handheld.art.cards import SMALL, pip
from handheld.art.font import BOLD, LINE, REGULAR, Font
from handheld.art.icons import icon
from handheld.canvas import Canvas
from handheld.theme import CREAM, GOLD, INK, MUTED, PALE, SCREEN, WHITE, Colour, Point

PLATE = 27
EDGE = (112, 138, 132)


def panel(canvas: Canvas, rect: Rect, edge: Colour = EDGE) -> None:
    """Smoked glass, on which text reads whatever the table is made of."""
    canvas.shade(rect.inflate(-2, -2), 110)
    canvas.outline(rect, edge, 3)


def plate(
    canvas: Canvas,
    rect: Rect,
    name: str,
    line: str,
    *,
    figure: str = "",
    turn: bool = False,
    out: bool = False,
    dealer: bool = False,
    stripe: Colour | None = None,
    loud: bool = False,
) -> None:
    """A seat's name and a figure, over a line about it. `loud` lines are bids and bets."""
    panel(canvas, rect, GOLD if turn else EDGE)
    if turn:
        canvas.outline(rect.inflate(2, 2), GOLD, 4)
    top = Rect(rect.x + 4, rect.y + 1, rect.w - 7, LINE)
    if stripe:
        canvas.fill(Rect(rect.x + 1, rect.y + 2, 2, rect.h - 4), stripe)
    ink = MUTED if out else GOLD if turn else WHITE
    room = top.w
    if figure:
        room -= canvas.text(figure, top, ink, REGULAR, "right").w + 2
    canvas.text(label_for(name, room), top, ink, BOLD)
    canvas.text(line, top.move(0, LINE - 1), MUTED if out else GOLD if loud else PALE)
    if dealer:
        button = icon("dealer")
        spot = button.get_rect(center=(rect.right - 3, rect.bottom - 6))
        canvas.blit(button, spot.clamp(SCREEN).topleft)


def bubble(canvas: Canvas, text: str, centre: Point, width: int = 0) -> None:
    """A word or two that pops up over whatever is there."""
    rect = Rect(0, 0, max(width, BOLD.width(text) + 10), LINE + 4)
    rect.center = centre
    rect.clamp_ip(SCREEN)
    canvas.cover(rect)
    canvas.box(rect, CREAM, INK, 4)
    canvas.text(text, rect, INK, BOLD, "centre")


def speech(canvas: Canvas, text: str, seat: Rect) -> None:
    """A bubble at a seat's plate, clear of the name."""
    bubble(canvas, text, (seat.centerx, seat.bottom - 4), seat.w - 4)


def caption(
    canvas: Canvas, text: str, box: Rect, colour: Colour = PALE, font: Font = REGULAR
) -> None:
    """Words on the felt itself."""
    canvas.text(text, box, colour, font, "centre", shadow=True)


def label_for(name: str, room: int, font: Font = BOLD) -> str:
    """A seat's name, shortened to fit. Player 2 keeps its number, which is all that tells it."""
    if font.width(name) <= room or not name[-1:].isdigit():
        return font.shorten(name, room)
    return font.shorten(name, room - font.width(name[-1])) + name[-1]


def suit_tile(canvas: Canvas, suit: Suit, rect: Rect) -> None:
    canvas.box(rect, WHITE, GOLD, 4)
    canvas.centred(pip(suit, canvas.inks, "large"), rect.center)


def small_cards(
    canvas: Canvas, cards: Sequence[Card | None], pos: Point, room: int, dim: bool = False
) -> int:
    """A row of small cards, closed up as far as needed. Returns the x at its end."""
    pitch = min(SMALL[0] - 1.0, (room - SMALL[0]) / max(1, len(cards) - 1))
    end = pos[0]
    for index, card in enumerate(cards):
        end = canvas.card(card, (pos[0] + int(index * pitch), pos[1]), small=True, dim=dim).right
    return end


def small_width(count: int) -> int:
    return count * (SMALL[0] - 1) + 1


def flow(widths: Sequence[int], room: int, gap: int) -> list[list[int]]:
    """Which of some boxes go on each row, as words do on a page."""
    rows: list[list[int]] = []
    used = room
    for index, width in enumerate(widths):
        if used + gap + width > room:
            rows.append([])
            used = -gap
        rows[-1].append(index)
        used += gap + width
    return rows
