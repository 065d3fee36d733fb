"""How the faces at a table take what happens: with an expression, and now and then a few words.

Only the event as an onlooker saw it gets this far, so no face can give a hidden card away.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum
from functools import cache
from itertools import takewhile
from typing import NamedTuple
from zlib import crc32

from engine import Event, RoundStart, find_regular
from handheld.art.faces import Expression
from handheld.files import asset


class Feeling(Enum):
    WON = "won"
    LOST = "lost"
    HURT = "hurt"  # by another's move
    DARING = "daring"  # at a move of their own
    STARTLED = "startled"


class Reaction(NamedTuple):
    """What one event does to one seat. A slight one gets an expression, and never words."""

    seat: int
    feeling: Feeling
    slight: bool = False


_EXPRESSIONS: dict[Feeling, Expression] = {
    Feeling.WON: "pleased",
    Feeling.LOST: "glum",
    Feeling.HURT: "glum",
    Feeling.DARING: "pleased",
    Feeling.STARTLED: "surprised",
}
_LASTS = 5  # events, after which an expression fades
_ONE_IN = 4  # of the chances to speak


class Reactions:
    def __init__(
        self,
        regulars: Sequence[str | None],
        reactions_to: Callable[[Event], Iterable[Reaction]],
        earlier: Iterable[Event] = (),
    ) -> None:
        self._regulars, self._reactions_to = regulars, reactions_to
        self._expressions: dict[int, tuple[Expression, int]] = {}  # and when it fades
        self._count = 0
        self._earlier = earlier
        self._said: set[str] = set()
        self._spoken_in = 0  # the round: each has one remark at most

    def expression(self, seat: int) -> Expression:
        expression, fades = self._expressions.get(seat, ("plain", 0))
        return expression if self._count < fades else "plain"

    def forget(self) -> None:
        self._expressions.clear()

    def witness(self, event: Event) -> tuple[int, str] | None:
        """Take in the event. Returns a seat and its words, if a regular has something to say."""
        public = event.seen_by(None)
        self._count += 1
        if isinstance(public, RoundStart):
            self.forget()
        for seat, feeling, _ in self._reactions_to(public):
            self._expressions[seat] = _EXPRESSIONS[feeling], self._count + _LASTS
        if next(self._speakers(public), None):
            # What was said before the match was put away is worked out again, and not repeated.
            earlier, self._earlier = self._earlier, ()
            for past in takewhile(lambda it: it != public, (it.seen_by(None) for it in earlier)):
                self._remark(past)
        return self._remark(public)

    def _speakers(self, public: Event) -> Iterator[tuple[int, str, Feeling]]:
        for seat, feeling, slight in self._reactions_to(public):
            regular = self._regulars[seat]
            if regular and not slight and not crc32(f"{seat} {public}".encode()) % _ONE_IN:
                yield seat, regular, feeling

    def _remark(self, public: Event) -> tuple[int, str] | None:
        for seat, regular, feeling in self._speakers(public):
            unsaid = [line for line in lines_of(regular, feeling.value) if line not in self._said]
            if unsaid and self._spoken_in != public.round:
                line = unsaid[crc32(str(public).encode()) % len(unsaid)]
                self._said.add(line)
                self._spoken_in = public.round
                return seat, line
        return None


def line_about(regular: str, game: str, players: int) -> str:
    """Who they are, and how their manner shows in that game."""
    fitting = lines_of(regular, f"{game} for {players}") or lines_of(regular, game)
    return fitting[0] if fitting else find_regular(regular).line


@cache
def lines_of(regular: str, occasion: str) -> list[str]:
    start = f"{regular} {occasion}: "
    with open(asset("faces", "words.txt"), encoding="utf-8") as file:
        rows = [row.removeprefix(start).strip() for row in file if row.startswith(start)]
    return [line for row in rows for line in row.split(" | ")]
