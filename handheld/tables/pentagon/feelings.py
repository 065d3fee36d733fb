"""What moves the faces at Pentagon."""

from collections.abc import Iterator

from engine import Event
from engine.cards import QUEEN, SIX, rank_of
from engine.pentagon import CardDrawn, CardLaid, RoundEnded, TurnMissed
from handheld.tables.reactions import Feeling, Reaction

COSTLY = 20  # points left in a hand


def reactions_to(event: Event) -> Iterator[Reaction]:
    if isinstance(event, CardLaid) and rank_of(event.card) in (SIX, QUEEN):
        yield Reaction(event.seat, Feeling.DARING, slight=rank_of(event.card) == SIX)
    elif isinstance(event, CardDrawn) and event.penalty:
        yield Reaction(event.seat, Feeling.STARTLED, slight=True)
    elif isinstance(event, TurnMissed):
        yield Reaction(event.seat, Feeling.HURT)
    elif isinstance(event, RoundEnded):
        for seat, points in enumerate(event.points):
            if seat == event.winner:
                yield Reaction(seat, Feeling.WON)
            elif points:
                yield Reaction(seat, Feeling.LOST, slight=points < COSTLY)
