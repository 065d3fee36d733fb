"""The small things that lie on every table: name plates, bubbles and rows of small cards."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from engine.cards import SUIT_NAMES, Card, Suit
from handheld.art.cards import SMALL, pip
from handheld.art.font import BOLD, LINE, REGULAR, Font
from handheld.art.icons import icon
from handheld.art.theme import (
    BLACK,
    BODY,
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
from handheld.ui.canvas import Align, Canvas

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
    kept: int = 0,
) -> None:
    """A seat's face and name, and a line about it. `loud` lines are bids and bets.

    On a TALL plate the name runs over the face, and the line may take two rows beside it.
    On a wide one, a note may share the name's row, and so many pixels be `kept` on the line's.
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
    seat_name(canvas, name, top, MUTED if out else GOLD if turn else WHITE)
    words = Rect(words.topleft, (words.w - kept, LINE))
    ink = MUTED if out else GOLD if loud else PALE
    rows = REGULAR.wrap(line, words.w) if tall else [line]
    if len(rows) == 1:
        font = BOLD if canvas.large and BOLD.width(line) <= words.w else REGULAR
        canvas.label(line, words.move(0, 6 if tall else LINE - 1).inflate(0, 2), ink, font)
    for number, row in enumerate(rows if len(rows) > 1 else ()):
        canvas.text(row, words.move(0, (LINE - 1) * number), ink)
    if dealer:
        button = icon("dealer")
        corner = (picture.x + 2, picture.bottom - 3)
        canvas.blit(button, button.get_rect(center=corner).clamp(SCREEN).topleft)


def aside(canvas: Canvas, words: str, seat: Rect) -> None:
    """What a regular says, in a balloon that points at their face; but never over a card."""
    below = Rect(seat.x, seat.bottom + 4, REGULAR.width(words) + 9, LINE + 4)
    places = below, below.move(0, -seat.h - below.h - 8), below.move(0, -below.h - 4)
    rect = _clear_of_cards(canvas, [place.move(x, 0) for x in (0, 20) for place in places])
    if ranks_under(canvas, rect):
        return
    canvas.cover(rect)
    canvas.box(rect, WHITE, INK, 5)
    down = rect.centery < seat.top
    for step in range(5) if not rect.colliderect(seat) else ():
        y = rect.bottom + 3 - step if down else rect.y - 4 + step
        row = Rect(max(seat.x + 12, rect.x + 9) - step, y, 2 * step + 1, 1)
        canvas.fill(row, INK)
        canvas.fill(row.inflate(-2, 0), WHITE)
    canvas.text(words, rect.move(1, 0), INK, align="centre")


def speech(canvas: Canvas, text: str, seat: Rect) -> None:
    """A word or two on a seat's plate, under the name. The strip tells it too."""
    rect = Rect(0, 0, max(min(seat.w - 4, 74), BOLD.width(text) + 10), LINE + 2)
    rect.midbottom = seat.centerx, seat.bottom + 1
    spare = (rect.w - seat.w) // 2 + 1
    places = [rect.move(x, y) for y in (0, -12) for x in (0, spare, -spare)]
    if not ranks_under(canvas, rect := _clear_of_cards(canvas, places)):
        _bubble(canvas, text, rect)


def counter(canvas: Canvas, count: int, centre: Point) -> None:
    """How many cards a pile has."""
    rect = Rect(0, 0, BOLD.width(str(count)) + 10, LINE + 4)
    rect.center = centre
    _bubble(canvas, str(count), rect)


def _bubble(canvas: Canvas, text: str, rect: Rect) -> None:
    canvas.cover(rect)
    canvas.box(rect, CREAM, INK, 4)
    canvas.text(text, rect, INK, BOLD, "centre")


def _clear_of_cards(canvas: Canvas, places: Sequence[Rect]) -> Rect:
    """The first that hides the fewest."""
    return min((it.clamp(BODY) for it in places), key=partial(ranks_under, canvas))


def ranks_under(canvas: Canvas, rect: Rect) -> int:
    index = (17, 31 if canvas.large else 21)
    corners = [Rect(face.rect.topleft, index).clip(face.rect) for face in canvas.faces]
    return len(rect.collidelistall(corners))


def caption(
    canvas: Canvas, text: str, box: Rect, colour: Colour = PALE, font: Font = REGULAR
) -> None:
    """Words on the felt itself."""
    canvas.label(text, box, colour, font, "centre", shadow=True)


def seat_name(canvas: Canvas, name: str, box: Rect, colour: Colour, align: Align = "left") -> None:
    """In bold if that fits, and shortened only if nothing else will do."""
    font = BOLD if BOLD.width(name) <= box.w else REGULAR
    canvas.text(label_for(name, box.w, font), box, colour, font, align)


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
    canvas.describe(SUIT_NAMES[suit], rect)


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
