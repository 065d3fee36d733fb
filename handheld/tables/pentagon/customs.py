"""Pentagon's customs: a draw or a pass has no choice in it."""

from engine import Event
from engine.pentagon import CardDrawn, CardLaid, Passed, PentagonView, PileTurnedOver, TurnMissed
from handheld.tables.customs import Customs


class PentagonCustoms(Customs[PentagonView]):
    def summary(self, view: PentagonView, seat: int | None) -> str:
        if seat is None:
            return super().summary(view, seat)
        return f"Round {view.round}, your score {view.scores[seat]}"

    def forced_move(self, view: PentagonView, always: bool) -> str | None:
        """One tap draws until there is a card to lay, and a pass needs none."""
        if view.can_pass or (view.can_draw and view.has_drawn):
            return view.legal_moves[0]
        return super().forced_move(view, always)

    def public_move(self, view: PentagonView) -> str | None:
        """A draw, a pass, or the card just drawn. That a hand has one card to lay is a secret."""
        forced = len(view.legal_moves) == 1 and (view.has_drawn or not view.playable)
        return view.legal_moves[0] if forced else None

    def shows_no_card(self, event: Event, seat: int | None) -> bool:
        if isinstance(event, CardLaid):
            return event.seat == seat
        if isinstance(event, CardDrawn):
            return event.card is None
        return isinstance(event, TurnMissed | Passed | PileTurnedOver)
