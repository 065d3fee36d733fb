"""What a referee needs to know of a game, beyond its rules. Nothing here draws."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from engine import Event, View

V = TypeVar("V", bound=View)


class Customs(Generic[V]):
    def summary(self, view: V, seat: int | None) -> str:
        """Where the match stands, in a line for Today. `seat` is that of a person alone."""
        return f"Round {view.round}, {view.players} players"

    def forced_move(self, view: V, always: bool) -> str | None:
        """The move to make without asking. With `always`, the player wants no tap for any such."""
        return view.legal_moves[0] if always and len(view.legal_moves) == 1 else None

    def public_move(self, view: V) -> str | None:
        """A move that needs no hand-over: it is forced, and all would know as much anyway."""
        return None

    def claim(self, view: V, computer: bool = False) -> Sequence[str]:
        """That seat's moves to the end of the round, if it is sure of it whatever the others do."""
        return ()

    def idle_move(self, view: V) -> str:
        """What a person who has gone to the end of the match does at each turn."""
        return view.legal_moves[0]

    def is_decision(self, view: V) -> bool:
        """Whether Undo stops here."""
        return len(view.legal_moves) > 1

    def shows_no_card(self, event: Event, seat: int | None) -> bool:
        """Whether that seat saw no card in it but its own. With several people, Undo needs it."""
        return False

    def sits_out(self, view: V, seat: int) -> bool:
        """Whether that seat has no more to do in this round."""
        return False

    def is_out(self, view: V, seat: int) -> bool:
        """Whether that seat has no more to do in this match."""
        return False

    def kinds_held(self, view: V) -> Iterable[int]:
        """Where a game has named hands to collect: those that the view's seat has, by number."""
        return ()
