"""Pentagon on the score pad. A deal's figures are the cards left, each with its holder's seat."""

from functools import partial

from pygame import Rect

from engine.cards import ACE, FOUR_SUITS, SIX, Card, card_text, cards_text
from engine.pentagon.cards import DECK, points_of
from engine.pentagon.rules import winners_of
from engine.sentences import listed
from handheld.art.font import BOLD
from handheld.art.theme import BODY, FAINT, NAVY, RED
from handheld.model.pads import Figures
from handheld.tables.card_grid import CardGrid
from handheld.tables.games import inks_of
from handheld.tables.pad import WRITE, DealScreen
from handheld.tables.scorer import Scorer, Standing
from handheld.ui.canvas import Canvas
from handheld.ui.controls import one_of_buttons, row_of
from handheld.ui.foot import draw_foot

_REQUEST = "Tap every card left in {}'s hand. Whoever went out has none."


class PentagonScorer(Scorer):
    def hands(self, deal: Figures) -> list[list[Card]]:
        seats = range(len(self.names))
        return [[card for card in DECK if deal.get(card_text(card)) == seat] for seat in seats]

    def after(self, before: Standing, deal: Figures) -> Standing:
        hands = self.hands(deal)
        out = [seat for seat, hand in enumerate(hands) if not hand]
        if sum(map(len, hands)) != len(deal):
            raise ValueError("It has a card or a seat that the game lacks.")
        if len(deal) == len(DECK):
            raise ValueError("One card is on the pile, so not all can be in hands.")
        if len(out) > 1:
            names = listed((self.names[seat] for seat in out), "and")
            raise ValueError(f"{names} have no cards, but only one can go out.")
        scores = [score + points_of(it) for score, it in zip(before.scores, hands, strict=True)]
        note = f"{self.names[out[0]]} went out" if out else "Blocked"
        dealer = out[0] if out else self.pad.first_dealer
        winners = winners_of(scores, int(self.options["target"]))
        return Standing(scores, dealer, winners, before.scored + 1, note)

    def cells(self, deal: Figures) -> dict[str, str | int]:
        hands = enumerate(self.hands(deal))
        return {f"Left {seat + 1}: {self.names[seat]}": cards_text(hand) for seat, hand in hands}


class PentagonDeal(DealScreen[PentagonScorer]):
    _seat = 0
    _grid = CardGrid()

    def draw_body(self, canvas: Canvas) -> None:
        scorer, hands = self.scorer, self.scorer.hands(self.deal)
        canvas.inks = inks_of(scorer.pad.game, self.app.settings)
        row, turn = Rect(4, BODY.top + 4, BODY.w - 8, 28), partial(setattr, self, "_seat")
        one_of_buttons(canvas, row, scorer.names, self._seat, turn)
        boxes = row_of(Rect(4, row.bottom, row.w, 18), len(hands))
        for box, hand in zip(boxes, hands, strict=True):
            points = f"+{points_of(hand)}" if hand else "no cards"
            canvas.label(points, box, NAVY if hand else FAINT, align="centre")
        words, ink = _REQUEST.format(scorer.names[self._seat]), RED if self.complaint else NAVY
        canvas.paragraph(self.complaint or words, 5, BODY.top + 54, BODY.w - 10, ink, BOLD, room=66)
        elsewhere = [card for hand in hands for card in hand if card not in hands[self._seat]]
        area, ranks = Rect(3, BODY.top + 130, BODY.w - 6, 0), range(ACE, SIX - 1, -1)
        self._grid.draw(canvas, area, ranks, FOUR_SUITS, hands[self._seat], elsewhere, self._tap)
        draw_foot(canvas, {WRITE: self.write_down})

    def _tap(self, card: Card) -> None:
        """A card in another hand moves to this one."""
        deal = dict(self.deal)
        if deal.pop(card_text(card), None) != self._seat:
            deal[card_text(card)] = self._seat
        self.enter(deal)


SCORER, DEAL_SCREEN = PentagonScorer, PentagonDeal
