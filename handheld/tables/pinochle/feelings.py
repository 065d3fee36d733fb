"""What moves the faces at Pinochle."""

from collections.abc import Iterator

from engine import Event
from engine.cards import ACE, rank_of, suit_of
from engine.pinochle import Bid, MeldLaid, MeldShown, RoundEnded, TrickWon
from engine.pinochle.rules import Rules
from handheld.tables.reactions import Feeling, Reaction

FINE_MELD = 150  # a run


def reactions_to(event: Event, rules: Rules) -> Iterator[Reaction]:
    def rivals(seat: int) -> list[int]:
        return [it for it in range(rules.players) if rules.side_of(it) != rules.side_of(seat)]

    if isinstance(event, Bid) and event.jump:
        yield Reaction(event.seat, Feeling.DARING)
        yield from (Reaction(seat, Feeling.STARTLED, slight=True) for seat in rivals(event.seat))
    elif isinstance(event, MeldShown | MeldLaid):
        points = event.points if isinstance(event, MeldShown) else event.meld.points
        if points >= FINE_MELD * rules.players // 2:
            yield Reaction(event.seat, Feeling.WON, slight=True)
            yield from (Reaction(seat, Feeling.STARTLED) for seat in rivals(event.seat))
    elif isinstance(event, TrickWon):
        (leader, led), taker = event.trick[0], dict(event.trick)[event.seat]
        if event.points:
            yield Reaction(event.seat, Feeling.WON, slight=True)
        if rank_of(led) == ACE and suit_of(taker) != suit_of(led) and leader in rivals(event.seat):
            yield Reaction(leader, Feeling.HURT)
    elif isinstance(event, RoundEnded) and any(side.change for side in event.sides):
        best = max(side.change for side in event.sides)
        for side in event.sides:
            feeling = Feeling.WON if side.change == best else Feeling.LOST
            yield from (Reaction(seat, feeling, 0 <= side.change < best) for seat in side.seats)
