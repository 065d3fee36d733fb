"""The other seats with their hands face up, a row each, in place of their plates."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import Any

from pygame import Rect

from engine.cards import Card, card_label, suit_of
from handheld.art.cards import SMALL, pip
from handheld.art.font import LINE, REGULAR
from handheld.art.theme import GOLD, WHITE
from handheld.tables import plates
from handheld.tables.board import Board
from handheld.ui.canvas import Canvas

NAME = 42
SIGN = 8  # the width of a suit's, before its ranks
NARROWEST = 10  # the strip of a small card in which its rank and suit can be read


def draw_open_hands(
    canvas: Canvas,
    board: Board[Any],
    area: Rect,
    arrange: Callable[[Sequence[Card]], Sequence[Card]],
    played: Mapping[int, Card] | None = None,
) -> None:
    """With `played`, each row ends in the card that its seat has on the table."""
    seats = sorted(set(range(board.shown.players)) - {board.scene.bottom}, key=board.place_of)
    height = area.h // len(seats)
    for index, seat in enumerate(seats):
        cards = arrange(board.scene.face_up.get(seat, ()))
        room = area.w - NAME - 4 - (SMALL[0] + 6) * (played is not None)
        lines = max(1, min(height // SMALL[1], -(-len(cards) // (room // NARROWEST))))
        across = -(-len(cards) // lines)
        written = height < SMALL[1] or across * NARROWEST > room
        depth = 2 * LINE + 6 if written else lines * SMALL[1] + 4
        row = Rect(area.x, area.y + index * height, area.w, min(height, depth))
        board.plates_drawn[seat] = row
        turn = seat == board.shown.to_move
        plates.panel(canvas, row, GOLD if turn else plates.EDGE)
        name = Rect(row.x + 4, row.y, NAME - 5, row.h)
        plates.seat_name(canvas, board.names[seat], name, GOLD if turn else WHITE)
        if written:
            _write(canvas, cards, Rect(row.x + NAME, row.y + 2, room, row.h - 4))
        else:
            top = row.centery - lines * SMALL[1] // 2
            for line in range(lines):
                part = cards[line * across : (line + 1) * across]
                plates.small_cards(canvas, part, (row.x + NAME, top + line * SMALL[1]), room)
        if played and seat in played:
            corner = row.right - SMALL[0] - 3, row.centery - SMALL[1] // 2
            canvas.outline(canvas.card(played[seat], corner, small=True), GOLD, 2)


def _write(canvas: Canvas, cards: Sequence[Card], box: Rect) -> None:
    """Where cards would be too close to read: each suit, and then its ranks."""
    suits = [list(held) for _, held in groupby(cards, suit_of)]
    for ten, gap in (("10", 2), ("10", 1), ("T", 1), ("T", 0)):
        ranks = {card: card_label(card)[:-1].replace("10", ten) for card in cards}
        widths = [SIGN + sum(REGULAR.width(ranks[card]) + gap for card in held) for held in suits]
        lines = plates.flow(widths, box.w - 4, 3)
        if len(lines) * LINE <= box.h:
            break
    canvas.box(box, WHITE, WHITE, 2)
    for number, line in enumerate(lines):
        x, y = box.x + 2, box.centery + LINE * (2 * number - len(lines)) // 2
        for held in map(suits.__getitem__, line):
            canvas.blit(pip(suit_of(held[0]), canvas.inks, "tiny"), (x, y + 3))
            x += SIGN
            for card in held:
                x += canvas.rank(card, ranks[card], (x, y)).w + gap
            x += 3
