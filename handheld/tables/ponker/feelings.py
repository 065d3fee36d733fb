"""What moves the faces at Ponker. Every raise gets the same look, bluff or not."""

from collections.abc import Iterator

from engine import Event
from engine.ponker import Acted, Action, PotWon, Showdown
from handheld.tables.reactions import Feeling, Reaction

RARE = 0.95  # the share of deals that a hand must beat to startle


def reactions_to(event: Event) -> Iterator[Reaction]:
    if isinstance(event, Acted):
        if event.action in (Action.BET, Action.RAISE):
            yield Reaction(event.seat, Feeling.DARING, slight=event.action is Action.BET)
        elif event.action is Action.FOLD:
            yield Reaction(event.seat, Feeling.HURT, slight=True)
    elif isinstance(event, Showdown):
        best = min(event.shown, key=lambda shown: shown.place)
        if best.share_beaten > RARE:
            yield from (Reaction(it.seat, Feeling.STARTLED) for it in event.shown if it.place > 1)
    elif isinstance(event, PotWon):
        for seat in event.contenders:
            if seat in event.winners:
                yield Reaction(seat, Feeling.WON, slight=len(event.contenders) == 1)
            elif not event.number:
                yield Reaction(seat, Feeling.LOST)
