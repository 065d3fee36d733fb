"""Ask about a hand: the answer, and sending it to a pad or a table."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from pygame import Rect

from handheld.art.cards import SMALL
from handheld.art.font import BOLD, REGULAR
from handheld.art.theme import BODY, FAINT, INK, NAVY
from handheld.model.sitting import Sitting, demo_seats
from handheld.screens.pad import open_pad
from handheld.sittings import starting
from handheld.tables.adviser import Adviser, Hands, Part, Row
from handheld.tables.games import inks_of
from handheld.tables.pad import change_pad, enter_deal, scorer_of
from handheld.tables.scorer import Scorer
from handheld.ui.app import App, Layer
from handheld.ui.canvas import Canvas
from handheld.ui.column import Column
from handheld.ui.controls import one_of_buttons
from handheld.ui.dialog import sentence, tell
from handheld.ui.foot import draw_foot
from handheld.ui.menu import Item, Menu
from handheld.ui.screen import Screen, SoftKey


class Answer(Screen):
    def __init__(
        self, app: App, game: str, adviser: Adviser, hands: Hands, pads: Sequence[str], asker: Layer
    ) -> None:
        super().__init__(app)
        self._game, self._adviser, self._hands, self._asker = game, adviser, hands, asker
        self._pads: dict[str, Scorer] = {}
        for id_ in filter(app.store.pads.value.open.__contains__, pads):
            with suppress(ValueError):  # opening it will say what is wrong
                self._pads[id_] = scorer_of(app, id_)
        self._cases = adviser.cases(hands)
        best = self._cases.index(max(self._cases, key=lambda it: it[1]))
        agreed = next((scorer.case() for scorer in self._pads.values()), None)
        self._turn_to(best if agreed is None else agreed)

    def _turn_to(self, case: int) -> None:
        self._case, self.parts = case, self._adviser.facts(self._hands, case)
        self.background.start(partial(self._adviser.advice, self._hands, case), self._add)

    def _add(self, advice: list[Part]) -> None:
        self.parts = self.parts + advice

    def title(self) -> str:
        return "The answer"

    def left_key(self) -> SoftKey:
        return SoftKey("Back", self.close)

    def draw_body(self, canvas: Canvas) -> None:
        canvas.inks, top = inks_of(self._game, self.app.settings), BODY.top
        if len(self._cases) > 1:
            row, labels = Rect(4, top + 3, BODY.w - 8, 26), [label for label, _ in self._cases]
            one_of_buttons(canvas, row, labels, self._case, self._turn_to)
            top += 30
        send = {"Send to the pad": self._ask_whose} if self._pads else {}
        bottom = draw_foot(canvas, {"Play this hand": self._play, **send}).bottom
        with Column(canvas, self, Rect(0, top, BODY.w, bottom - top)) as page:
            for part in self.parts:
                if part.heading:
                    page.heading(part.heading)
                for line in part.rows:
                    page.y = _draw_row(canvas, line, page.y, page.right - 6)
                if part.note:
                    page.paragraph(part.note)
            if self.thinking:
                page.paragraph("The coach is thinking…", FAINT)

    def _play(self) -> None:
        """One round, which is helped: its cards were chosen."""
        app = self.app
        try:
            match = self._adviser.deal(self._hands, starting.random_number())
        except ValueError as error:
            tell(app, "It cannot be dealt", sentence(error))
            return
        others = demo_seats(match.players - 1)
        you = app.store.people.seat_for(app.store.playing, others)
        app.go.table(Sitting(match, (you, *others), helped=True, last_round=1))

    def _ask_whose(self) -> None:
        pads = []
        for id_, scorer in self._pads.items():
            send = partial(self._send, id_, scorer)
            seats = [Item(f"For {it}", partial(send, seat)) for seat, it in enumerate(scorer.names)]
            pads.append(Item(REGULAR.shorten(", ".join(scorer.names), 160), items=seats))
        self.app.open(Menu(self.app, pads if pads[1:] else pads[0].items))

    def _send(self, id_: str, scorer: Scorer, seat: int) -> None:
        app = self.app
        try:
            draft = scorer.with_hand(scorer.pad.draft, seat, self._hands[0], self._case)
        except ValueError as error:
            tell(app, "Not sent", sentence(error))
            return
        change_pad(app, id_, lambda pad: replace(pad, draft=draft))
        app.close(self._asker)
        open_pad(app, id_)
        enter_deal(app, id_, None)


def _draw_row(canvas: Canvas, row: Row, y: int, right: int) -> int:
    """The cards stand beside the name where there is room, and else below it."""
    width, height = SMALL[0], canvas.grow_small_cards()
    pitch = min(width - 1, (right - 6 - width) // max(1, len(row.cards) - 1))
    name = canvas.label(row.name, Rect(6, y, right - 6, 17), INK, BOLD)
    rest = Rect(name.right + 4, y, right - name.right - 4, 17)
    canvas.label(row.points or row.remark, rest, NAVY, BOLD if row.points else REGULAR, "right")
    last_left = right - 34 - width - pitch * (len(row.cards) - 1)
    left, top = max(rest.left, min(110, last_left)), y
    if left > last_left or row.remark or not row.cards:
        left, top = 6, rest.bottom
    for at, card in enumerate(row.cards):
        canvas.card(card, (left + pitch * at, top), small=True)
    return top + (height + 2) * bool(row.cards)
