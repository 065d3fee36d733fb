"""How the faces at a table take what happens: with a look, and now and then a few words.

Only the event as an onlooker saw it gets this far, so no face can give a hidden card away.
"""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from typing import NamedTuple
from zlib import crc32

from engine import Event, RoundStart
from handheld.art.faces import Look
from handheld.files import asset


class Feeling(Enum):
    WON = "won"
    LOST = "lost"
    HURT = "hurt"  # by another's move
    DARING = "daring"  # at a move of their own
    STARTLED = "startled"


class Reaction(NamedTuple):
    """What one event does to one seat. A slight one gets a look, and never words."""

    seat: int
    feeling: Feeling
    slight: bool = False


_LOOKS: dict[Feeling, Look] = {
    Feeling.WON: "pleased",
    Feeling.LOST: "glum",
    Feeling.HURT: "glum",
    Feeling.DARING: "pleased",
    Feeling.STARTLED: "surprised",
}
_LASTS = 5  # events, after which a look fades
_ONE_IN = 4  # of the chances to speak


class Reactions:
    def __init__(
        self, regulars: Sequence[str | None], reactions_to: Callable[[Event], Iterable[Reaction]]
    ) -> None:
        self._regulars, self._reactions_to = regulars, reactions_to
        self._looks: dict[int, tuple[Look, int]] = {}  # and the count at which it fades
        self._count = 0
        self._spoken_in = 0  # the round: each has one remark at most

    def look(self, seat: int) -> Look:
        look, fades = self._looks.get(seat, ("plain", 0))
        return look if self._count < fades else "plain"

    def forget(self) -> None:
        self._looks.clear()

    def witness(self, event: Event) -> tuple[int, str] | None:
        """Take in the event. Returns a seat and its words, if a regular has something to say."""
        public, remark = event.seen_by(None), None
        self._count += 1
        if isinstance(public, RoundStart):
            self.forget()
        for seat, feeling, slight in self._reactions_to(public):
            self._looks[seat] = _LOOKS[feeling], self._count + _LASTS
            regular = self._regulars[seat]
            if regular and not slight and self._spoken_in != public.round:
                which, keeps_quiet = divmod(crc32(f"{seat} {public}".encode()), _ONE_IN)
                if not keeps_quiet and (lines := lines_of(regular, feeling)):
                    self._spoken_in, remark = public.round, (seat, lines[which % len(lines)])
        return remark


def lines_of(regular: str, feeling: Feeling) -> list[str]:
    start = f"{regular} {feeling.value}: "
    with open(asset("faces", "words.txt"), encoding="utf-8") as file:
        rows = [row.removeprefix(start).strip() for row in file if row.startswith(start)]
    return [line for row in rows for line in row.split(" | ")]
