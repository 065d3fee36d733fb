"""Where things lie on Pinochle's table, for two to eight seats and one to three rows of cards."""

from pygame import Rect

from handheld.art.cards import CARD
from handheld.art.font import LINE
from handheld.tables.hand import strip_top_for
from handheld.tables.plates import PLATE
from handheld.theme import BODY, WIDTH, Point

TOP = BODY.top + 2
BELOW_TOP_SEAT = TOP + PLATE + 2
SIDE = 60  # the width of a plate
SCORES = Rect(4, TOP, 82, 2 * LINE)
TRUMP = Rect(WIDTH - 29, TOP, 27, 27)
BID = Rect(152, TOP, TRUMP.x - 154, LINE)
TURNED_UP = Rect((6, 88), CARD)
STOCK = TURNED_UP.move(17, 0)
FACE_UP = Rect(4, BELOW_TOP_SEAT + 1, WIDTH - 8, 23)  # the opponent's melds, two-handed


class Places:
    """A place is a number of seats to the left of the bottom one."""

    def __init__(self, players: int, rows: int) -> None:
        self.strip_top = strip_top_for(rows)
        self.note = Rect(2, self.strip_top - LINE - 1, WIDTH - 4, LINE)
        self.middle = Rect(
            SIDE + 4, BELOW_TOP_SEAT, WIDTH - 2 * SIDE - 8, self.note.y - BELOW_TOP_SEAT
        )
        middle = self.middle
        own = Rect(2, self.note.y - PLATE - 1, SIDE, PLATE)
        count = (players - 1) // 2  # down each side
        if count == 1:
            heights = [min(middle.centery - PLATE // 2, own.y - PLATE - 2)]
        else:
            heights = [own.y - 37 - 37 * step for step in range(count)]
        left = [Rect(2, y, SIDE, PLATE) for y in heights]
        right = [Rect(WIDTH - 2 - SIDE, y, SIDE, PLATE) for y in reversed(heights)]
        top = [] if players % 2 else [Rect(89, TOP, 62, PLATE)]
        self.plates = [own, *left, *top, *right]

        x = middle.centerx - CARD[0] // 2
        spread = min(middle.h // 2 - CARD[1], 20 if count > 1 else 4)
        self.trick: list[Point] = [
            (x, middle.centery + spread),
            *((middle.x, box.centery - CARD[1] // 2) for box in left),
            *((x, middle.centery - spread - CARD[1]) for _ in top),
            *((middle.right - CARD[0], box.centery - CARD[1] // 2) for box in right),
        ]
        if players == 2:
            self.trick = [(x + 20, STOCK.y + 22), (x, STOCK.y)]
        self.centre = (x, middle.centery - CARD[1] // 2)

    def seat(self, place: int) -> Point:
        """Where a card is when it leaves that seat's hand, or reaches it."""
        if not place:
            return self.centre[0], BODY.bottom - CARD[1] - 2
        box = self.plates[place]
        return box.centerx - CARD[0] // 2, max(BODY.top, box.centery - CARD[1] // 2)

    def widow(self, index: int) -> Point:
        return 98 + 14 * index, TOP + 2
