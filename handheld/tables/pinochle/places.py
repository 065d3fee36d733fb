"""Where things lie on Pinochle's table, for two to eight seats and one to three rows of cards."""

from pygame import Rect

from handheld.art.cards import CARD, SMALL
from handheld.art.font import LINE
from handheld.art.theme import BODY, CONTROL, WIDTH, Point
from handheld.tables.hand import strip_top_for
from handheld.tables.plates import PLATE, TALL
from handheld.ui.controls import row_of

TOP = BODY.top + 2
SIDE, HEIGHT = TALL  # of a plate
BELOW_TOP_SEAT = TOP + HEIGHT + 2
SCORES = Rect(4, TOP, 82, 2 * LINE)
TRUMP = Rect(WIDTH - 29, TOP, 27, 27)
BID = Rect(154, TOP, TRUMP.x - 156, LINE)
FACE_UP = Rect(4, BELOW_TOP_SEAT, WIDTH - 8, SMALL[1])  # the opponent's melds, two-handed


class Places:
    """A place is a number of seats to the left of the bottom one."""

    def __init__(self, players: int, rows: int) -> None:
        self.players = players
        self.strip_top = strip_top_for(rows)
        self.own = own = Rect(1, self.strip_top - PLATE - 1, WIDTH - 2, PLATE)
        self.middle = middle = Rect(
            SIDE + 3, BELOW_TOP_SEAT, WIDTH - 2 * SIDE - 6, own.y - 2 - BELOW_TOP_SEAT
        )
        corner = Rect(1, own.y - CONTROL - 1, SIDE, CONTROL)
        self.pages = [*row_of(corner, 2, 1), *row_of(corner.move(WIDTH - 2 - SIDE, 0), 2, 1)]

        count = (players - 1) // 2  # down each side
        if count == 1:
            heights = [min(middle.centery - HEIGHT // 2, corner.y - HEIGHT - 4)]
        else:
            heights = [corner.y - HEIGHT * (step + 1) for step in range(count)]
        left = [Rect((1, y), TALL) for y in heights]
        right = [Rect((WIDTH - 1 - SIDE, y), TALL) for y in reversed(heights)]
        top = [] if players % 2 else [Rect((87, TOP), TALL)]
        self.plates = [own, *left, *top, *right]

        x, lowest = middle.centerx - CARD[0] // 2, middle.bottom - CARD[1]
        self.centre = (x, middle.centery - CARD[1] // 2)
        beside = [lowest - (lowest - middle.y) * n // max(1, count - 1) for n in range(count)]
        if count == 1:
            beside = [middle.y + 8 if players == 3 else self.centre[1]]
        spread = min(middle.h // 2 - CARD[1], 20 if count > 1 else 4)
        self.trick: list[Point] = [
            (x, middle.centery + spread),
            *((middle.x, y) for y in beside),
            *((x, middle.centery - spread - CARD[1]) for _ in top),
            *((middle.right - CARD[0], y) for y in reversed(beside)),
        ]

        # Two-handed.
        self.turned_up = Rect((6, (FACE_UP.bottom + corner.y - CARD[1]) // 2), CARD)
        self.stock = self.turned_up.move(17, 0)
        if players == 2:
            self.middle = middle.clip(Rect(0, FACE_UP.bottom + 1, WIDTH, BODY.h))
            self.trick = [(x + 12, min(lowest, self.stock.y + 24)), (x - 10, self.stock.y)]

    def seat(self, place: int) -> Point:
        """Where a card is when it leaves that seat's hand, or reaches it."""
        if not place:
            return self.centre[0], BODY.bottom - CARD[1] - 2
        box = self.plates[place]
        return box.centerx - CARD[0] // 2, max(BODY.top, box.centery - CARD[1] // 2)

    def widow(self, index: int) -> Point:
        """At the top, where no seat is; a kitty lies under the bid."""
        return (98 + 14 * index, TOP + 2) if self.players == 3 else (178 + 14 * index, TOP + 30)
