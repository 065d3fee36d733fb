"""The small things that lie on every table: name plates, bubbles and rows of small cards."""

from collections.abc import Sequence

from pygame import Rect, Surface

from engine.cards import Card, Suit
from handheld.art.cards import SMALL, pip
from handheld.art.font import BOLD, LINE, REGULAR, Font
from handheld.art.icons import icon
from handheld.art.theme import (
    BLACK,
    CREAM,
    GOLD,
    INK,
    MUTED,
    PALE,
    SCREEN,
    WHITE,
    Colour,
    Point,
    mixed,
)
from handheld.model.sitting import MAX_NAME
from handheld.ui.canvas import Canvas

PLATE = 27
TALL = (65, 38)  # a plate for a table with no room for wide ones
EDGE = (112, 138, 132)


def panel(canvas: Canvas, rect: Rect, edge: Colour = EDGE) -> None:
    """Smoked glass, on which text reads whatever the table is made of."""
    canvas.shade(rect.inflate(-2, -2), 110)
    canvas.outline(rect, edge, 3)


def plate(
    canvas: Canvas,
    rect: Rect,
    name: str,
    face: Surface,
    line: str,
    *,
    note: str = "",
    turn: bool = False,
    out: bool = False,
    dealer: bool = False,
    stripe: Colour | None = None,
    loud: bool = False,
) -> None:
    """A seat's face and name, and a line about it. `loud` lines are bids and bets.

    On a TALL plate the name runs over the face, and the line may take two rows beside it.
    On a wide one, a note may share the name's row.
    """
    panel(canvas, rect, stripe or EDGE)
    if stripe:
        canvas.fill(Rect(rect.x + 1, rect.y + 1, rect.w - 2, LINE - 1), mixed(stripe, BLACK, 0.62))
    tall = rect.h >= TALL[1]
    picture = face.get_rect(bottomleft=(rect.x + 1, rect.bottom - 1))
    canvas.blit(face, picture.topleft)
    if out:
        canvas.shade(picture, 130)
    words = Rect(picture.right + 2, picture.y - 1, rect.right - picture.right - 3, LINE)
    top = Rect(rect.x + 4, rect.y, rect.w - 6, LINE) if tall else words
    if turn:
        canvas.outline(rect.inflate(2, 2), GOLD, 4, 2)
    if note:
        top = top.copy()
        top.w -= canvas.text(note, top.inflate(-4, 0), WHITE, align="right").w + 6
    font = BOLD if BOLD.width(name) <= top.w else REGULAR
    canvas.text(label_for(name, top.w, font), top, MUTED if out else GOLD if turn else WHITE, font)
    rows = REGULAR.wrap(line, words.w) if tall else ["", line]
    for number, row in enumerate(rows):
        box = words.move(0, (LINE - 1) * number + 6 * (len(rows) == 1))
        canvas.text(row, box, MUTED if out else GOLD if loud else PALE)
    if dealer:
        button = icon("dealer")
        corner = (picture.x + 2, picture.bottom - 3)
        canvas.blit(button, button.get_rect(center=corner).clamp(SCREEN).topleft)


def aside(canvas: Canvas, words: str, seat: Rect) -> None:
    """What a regular says, in a balloon that points at their face."""
    rect = Rect(0, 0, REGULAR.width(words) + 9, LINE + 4)
    rect.topleft = seat.x, seat.bottom + 4
    rect.clamp_ip(SCREEN.inflate(-2, 0))
    canvas.cover(rect)
    canvas.box(rect, WHITE, INK, 5)
    for step in range(5):
        row = Rect(seat.x + 12 - step, rect.y - 4 + step, 2 * step + 1, 1)
        canvas.fill(row, INK)
        canvas.fill(row.inflate(-2, 0), WHITE)
    canvas.text(words, rect.move(1, 0), INK, align="centre")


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


def told_apart(names: Sequence[str]) -> list[str]:
    """If several names are in a script that the font lacks, each gets its seat's number."""
    unreadable = [seat for seat, name in enumerate(names) if REGULAR.lacks(name)]
    return [
        f"{name[: MAX_NAME - 2]} {seat + 1}" if seat in unreadable and unreadable[1:] else name
        for seat, name in enumerate(names)
    ]


def label_for(name: str, room: int, font: Font = BOLD) -> str:
    """A seat's name, shortened to fit. Player 2 keeps its number, which is all that tells it."""
    if font.width(name) <= room or not name[-1:].isdigit():
        return font.shorten(name, room)
    if name[:-1] == "Player ":
        return f"P{name[-1]}"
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
