from pygame import Rect

from engine import card_text
from handheld.tables.board import Board
from handheld.tables.hand import Hand, strip_top_for
from handheld.tables.moments import Moment, headline
from handheld.tables.motion import Beat


class Score(Moment):
    title = "End of the round"

    def draw(self, canvas, y, right):
        return headline(canvas, "All played", y, right)


class HighsBoard(Board):
    def __init__(self, scene, host):
        super().__init__(scene, host)
        self.hand = Hand(self)

    def draw(self, canvas):
        view = self.shown
        for seat, score in enumerate(view.scores):
            self.draw_plate(canvas, seat, Rect(3 + 160 * seat, 30, 74, 27), str(score))
        if view.led is not None:
            canvas.card(view.led, (102, 110))
        cards = self.hand.arranged(view.hand, 3)
        self.hand.draw(canvas, cards, None)
        if self.waiting:
            self.hand.offer_to_play(canvas, cards, lambda card: None, self._play, card_text)

    def _play(self, card):
        self.send(f"play {card_text(card)}")

    def animate(self, event, after):
        yield Beat(200, sound="card")

    def moment(self, public):
        return Score() if public.round_over else None

    def strip_top(self):
        return strip_top_for(1)


BOARD = HighsBoard
