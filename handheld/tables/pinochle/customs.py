"""Pinochle's customs: claiming the rest, and a pass of several cards as one choice."""

from collections.abc import Sequence

from engine import Event
from engine.pinochle import (
    AuctionWon,
    Bid,
    CardPlayed,
    CardsBuried,
    CardsGiven,
    MeldLaid,
    Passed,
    PinochleView,
    TrickWon,
    TrumpNamed,
    moves,
)
from handheld.tables.customs import Customs


class PinochleCustoms(Customs[PinochleView]):
    def summary(self, view: PinochleView, seat: int | None) -> str:
        if view.players not in (2, 4) or view.rules.deck != 48 or seat is None:
            return f"{view.rules.name}, round {view.round}"
        # It is stored, so it has no amount, which a change to counting in ones would outdate.
        lead = view.scores[seat] - view.scores[1 - seat % 2]
        standing = "you lead" if lead > 0 else "you trail" if lead < 0 else "all square"
        return f"{'' if view.rules.partnerships else 'For two. '}Round {view.round}, {standing}"

    def forced_move(self, view: PinochleView, always: bool) -> str | None:
        if view.legal_moves == (moves.DRAW,):
            return moves.DRAW
        return None if view.may_concede else super().forced_move(view, always)

    def claim(self, view: PinochleView, computer: bool = False) -> Sequence[str]:
        # The computer first has its own say on conceding, and on the moon.
        if len(view.hand) < 2 or not view.playable or (computer and view.may_concede):
            return ()
        from engine.pinochle.player.claim import sure_leads  # loads the whole player

        return [moves.play(card) for card in sure_leads(view)]

    def is_decision(self, view: PinochleView) -> bool:
        return super().is_decision(view) and not view.chosen

    def shows_no_card(self, event: Event, seat: int | None) -> bool:
        if isinstance(event, CardPlayed | MeldLaid | CardsBuried):
            return event.seat == seat
        if isinstance(event, CardsGiven):
            return event.to != seat
        return isinstance(event, Bid | Passed | AuctionWon | TrumpNamed | TrickWon)
