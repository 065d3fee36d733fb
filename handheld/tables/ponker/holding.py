"""One player's cards as hands: laid out, listed with their sums, and measured."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from engine.cards import Card
from engine.ponker import HANDS, Hand, lay_out, showdowns_won
from engine.ponker.events import percent
from engine.ponker.hands import MAX_CARDS
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.theme import PALE, WHITE, Point
from handheld.tables import plates
from handheld.tables.ponker.places import spread
from handheld.ui.canvas import Canvas

_GRADES = (
    (0.9, "Superb", (120, 236, 255)),
    (0.7, "Strong", (128, 232, 112)),
    (0.4, "Fair", (255, 216, 88)),
    (0.0, "Weak", (255, 140, 112)),
)
_LISTED = LINE - 1


class Holding(NamedTuple):
    cards: tuple[Card | None, ...]  # all None while they are hidden
    layout: tuple[Hand, ...] = ()
    share: float | None = None  # of showdowns won against one unseen hand

    @property
    def groups(self) -> list[Sequence[Card | None]]:
        """The hands, best first, and then any cards left over."""
        used = {card for hand in self.layout for card in hand.cards}
        spare = sorted((it for it in self.cards if it not in used), key=lambda it: -(it or 0))
        return [*(hand.cards for hand in self.layout), *([spare] if spare else [])]

    def placed(self, area: Rect, small: bool = False) -> list[tuple[int, Card | None, Point]]:
        """Each card with the number of its group, and where it lies."""
        groups = self.groups
        places = spread([len(group) for group in groups], area, small)
        return [
            (number, card, pos)
            for number, group in enumerate(groups)
            for card, pos in zip(group, places[number], strict=True)
        ]

    def is_idle(self, group: int) -> bool:
        """Whether those cards count for nothing. Of five, any may yet."""
        return group == len(self.layout) and len(self.cards) == MAX_CARDS


@lru_cache(maxsize=16)
def holding_of(cards: tuple[Card, ...]) -> Holding:
    return Holding(cards, lay_out(cards), showdowns_won(cards) if cards else None)


def draw_large(canvas: Canvas, holding: Holding, area: Rect, folded: bool = False) -> None:
    for group, card, pos in holding.placed(area):
        canvas.card(card, pos, dim=folded or holding.is_idle(group))


def draw_hands(
    canvas: Canvas, holding: Holding, area: Rect, notes: Sequence[str] = (), places: bool = True
) -> int:
    """A line for each hand, and as many of the notes as fit. Returns the y below them."""
    line = Rect(area.x + 3, area.y, area.w - 6, LINE)
    for hand in holding.layout:
        place = f"{ordinal(hand.kind.place)} of {len(HANDS)}" if places else ""
        room = line.w - canvas.text(place, line, PALE, align="right", shadow=True).w - 10
        sum_text = hand.sum_text
        if BOLD.width(hand.short_name) + REGULAR.width(sum_text) > room:
            sum_text = sum_text.replace(" ", "")
        fits = BOLD.width(hand.name) + REGULAR.width(sum_text) <= room
        name = canvas.text(hand.name if fits else hand.short_name, line, WHITE, BOLD, shadow=True)
        beside = Rect(name.right + 5, line.y, room - name.w + 4, LINE)
        canvas.text(sum_text, beside, PALE, shadow=True)
        line.y += _LISTED
    if not holding.layout:
        words = "No hand" if len(holding.cards) == MAX_CARDS else "No hand yet"
        canvas.text(words, line, WHITE, BOLD, "centre", shadow=True)
        line.y += _LISTED
    for note in notes:
        if line.bottom <= area.bottom:
            plates.caption(canvas, note, line, PALE)
            line.y += _LISTED
    return line.y + 1


def draw_meter(canvas: Canvas, holding: Holding, box: Rect) -> None:
    """How often these cards would win against one unseen hand."""
    if (share := holding.share) is None:
        return
    _, grade, colour = next(it for it in _GRADES if share >= it[0])
    plates.panel(canvas, box)
    line = Rect(box.x + 4, box.y + 1, box.w - 7, LINE)
    canvas.text("Beats one other hand", line, WHITE)
    line.y += LINE - 1
    left = canvas.text(percent(share), line, colour, BOLD).right + 3
    canvas.text(grade, line, colour, align="right")
    bar = Rect(left, line.y + 3, line.right - REGULAR.width("Superb") - 3 - left, 7)
    canvas.fill(bar, (70, 92, 86))
    canvas.fill(Rect(bar.topleft, (round(share * bar.w), bar.h)), colour)


def ordinal(number: int) -> str:
    return f"{number}{('st', 'nd', 'rd')[number - 1] if number <= 3 else 'th'}"
