"""Ponker's customs: who sits a round out, and which hands a person has held."""

from collections.abc import Iterable

from engine import Event
from engine.ponker import Acted, BetReturned, PonkerView, PotWon, RoundEnded, State, moves
from handheld.tables.customs import Customs


class PonkerCustoms(Customs[PonkerView]):
    def summary(self, view: PonkerView, seat: int | None) -> str:
        stand = f"{view.players} players" if seat is None else f"${view.scores[seat]:,}"
        return f"Round {view.round} of {view.rounds}, {stand}"

    def idle_move(self, view: PonkerView) -> str:
        return moves.CHECK if view.can_check else moves.FOLD

    def shows_no_card(self, event: Event, seat: int | None) -> bool:
        unshown = isinstance(event, RoundEnded) and not event.shown
        return unshown or isinstance(event, Acted | BetReturned | PotWon)

    def sits_out(self, view: PonkerView, seat: int) -> bool:
        return view.seats[seat].state is not State.IN

    def is_out(self, view: PonkerView, seat: int) -> bool:
        return view.seats[seat].state is State.OUT

    def kinds_held(self, view: PonkerView) -> Iterable[int]:
        return [hand.kind.place for hand in view.layout]
