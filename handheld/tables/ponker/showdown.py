"""What a round of Ponker stops to show: its result, on the table; and one player, close up."""

from pygame import Rect

from engine.ponker import PotWon, RoundEnded, Shown
from engine.ponker.decision import decide
from handheld.art.cards import CARD
from handheld.art.font import LARGE, REGULAR
from handheld.art.theme import BODY, CONTROL, CREAM, GOLD, INK, PALE, WHITE, WIDTH
from handheld.tables.course import draw_course
from handheld.tables.moments import Moment, remark
from handheld.tables.ponker.holding import Holding, draw_hands, draw_large, draw_meter, holding_of
from handheld.tables.ponker.layout import PonkerLayout
from handheld.tables.ponker.places import HEAD, METER, OWN_HANDS, ROWS, STRIP_TOP
from handheld.tables.ponker.ring import deed_of
from handheld.tables.reactions import line_about
from handheld.ui.canvas import Action, Canvas
from handheld.ui.controls import button

TEXT = WIDTH - 8
GO_TO_THE_END = "Go to the end"


def why_won(pot: PotWon, shown: tuple[Shown, ...], names: list[str]) -> str:
    if not shown:
        return f"All the others folded. {pot.tell(names)}"
    why = decide(shown, pot.contenders).tell(names)
    return f"{why}." if pot.pots == 1 else f"{pot.name.capitalize()}: {why}."


def draw_verdict(canvas: Canvas, text: str) -> None:
    """In place of the strip and the buttons."""
    room = BODY.bottom - ROWS.bottom
    written = canvas.height_of(text, TEXT, room=room)
    height = max(room, written + 2)
    box = Rect(0, BODY.bottom - height, WIDTH, height)
    canvas.cover(box)
    canvas.fill(box, CREAM)
    canvas.paragraph(text, 4, box.centery - written // 2, TEXT, INK, REGULAR, "centre", room)


class Result(Moment):
    """The table stays as the round left it, with why the pot went where it did."""

    on_table = True

    def __init__(self, board: PonkerLayout, ended: RoundEnded, to_end: Action | None) -> None:
        super().__init__()
        self._board, self._to_end = board, to_end
        self.title = "Showdown" if ended.shown else f"End of round {ended.round}"
        names, (main, *sides) = board.names, ended.pots
        self._text = why_won(main, ended.shown, names)
        more = [f"{names[seat]} ran out of cash." for seat in ended.knocked_out]
        # What does not fit has been shown as it happened, and is in the log.
        for sentence in (*(pot.tell(names) for pot in sides), *more):
            if len(REGULAR.wrap(longer := f"{self._text} {sentence}", TEXT)) <= 3:
                self._text = longer

    def show(self, canvas: Canvas) -> None:
        if room := self._board.chart:
            draw_course(canvas, self._board, room)
        draw_verdict(canvas, self._text)
        if self._to_end:
            top = HEAD.y if self._board.rows else STRIP_TOP - HEAD.h + 2
            self._draw_offer(canvas, Rect(0, top, WIDTH, HEAD.h))

    def _draw_offer(self, canvas: Canvas, box: Rect) -> None:
        canvas.cover(box)
        canvas.fill(box, GOLD)
        offer = Rect(box.right - 90, box.y, 88, CONTROL)
        line = Rect(4, box.y, offer.x - 6, box.h)
        canvas.text(self._board.safe_lead(line.w), line)
        button(canvas, offer, GO_TO_THE_END, self._to_end)


class CloseUp(Moment):
    """Who a player is, and their cards at full size if they may be seen."""

    def __init__(self, board: PonkerLayout, seat: int) -> None:
        super().__init__()
        self._board, self._seat = board, seat
        self.title = board.names[seat]
        self._holding, self._player = board.holding(seat), board.shown.seats[seat]
        self._all_ten = tuple(board.scene.face_up[seat]) if board.given_up(seat) else ()

    def draw(self, canvas: Canvas, y: int, right: int) -> int:
        board, player = self._board, self._player
        canvas.blit(board.face(self._seat, "large"), (4, y + 4))
        line = Rect(50, y + 3, right - 54, LARGE.line)
        canvas.text(board.amount(player.cash), line, GOLD, LARGE, shadow=True)
        if ended := board.ended:
            news = f"{board.gain(ended.gains[self._seat])} this round"
        else:
            news = deed_of(player)
        canvas.text(news, line, WHITE, align="right")
        regular = board.regulars[self._seat]
        about = line_about(regular, "ponker", board.shown.players) if regular else ""
        put_in = f"Put in {board.amount(player.put_in)}. {about}"
        y = max(y + 58, canvas.paragraph(put_in, line.x, line.bottom + 2, line.w, PALE))
        if self._all_ten:
            y = remark(canvas, "The last five are those that the fold gave up.", y, right)
            below = y + canvas.grow_small_cards() + 3
            for index, card in enumerate(self._all_ten):
                canvas.card(card, (36 + 14 * index + 8 * (index >= 5), y), small=True)
            y = remark(canvas, "Together they would have made:", below, right)
            return _draw_holding(canvas, holding_of(self._all_ten), y, right)
        if player.still_in or self._holding.share is not None:
            return _draw_holding(canvas, self._holding, y, right)
        return y


def _draw_holding(canvas: Canvas, holding: Holding, y: int, right: int) -> int:
    cards = Rect(2, y, right - 4, CARD[1])
    draw_large(canvas, holding, cards)
    if holding.share is None:
        return cards.bottom
    y = draw_hands(canvas, holding, Rect(2, cards.bottom + 3, cards.w, OWN_HANDS.h))
    meter = Rect(((right - METER.w) // 2, y + 3), METER.size)
    draw_meter(canvas, holding, meter)
    return meter.bottom
