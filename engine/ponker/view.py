"""What one seat knows of a round of Ponker."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from engine.game import View
from engine.ponker import moves
from engine.ponker.events import Acted, Shown, dollars
from engine.ponker.layout import Hand, lay_out
from engine.ponker.odds import showdowns_won
from engine.ponker.stakes import Stakes

_USUAL_STAKES = Stakes()


class Stage(Enum):
    FIVE_CARDS = "five cards"  # the first round of betting
    TEN_CARDS = "ten cards"  # the second
    OVER = "over"


class State(Enum):
    IN = "in"
    FOLDED = "folded"
    ALL_IN = "all in"
    OUT = "out"  # had no cash when this round was dealt


@dataclass(frozen=True)
class Player:
    """What everybody can see of one seat. After the round, `cash` includes what it won."""

    cash: int
    bet: int  # in this round of betting; the ante is no bet
    put_in: int  # in the whole round, with the ante and `bet`
    state: State
    card_count: int  # a player who folds keeps their cards, face down
    last_action: Acted | None  # in the latest round of betting; a fold or an all-in stays

    @property
    def still_in(self) -> bool:
        return self.state in (State.IN, State.ALL_IN)


@dataclass(frozen=True, repr=False)
class PonkerView(View):
    dealer: int
    rounds: int  # in the match
    stage: Stage
    pot: int  # all that is on the table, the bets too; 0 once it has been won
    seats: tuple[Player, ...]
    raises_left: int  # in this round of betting
    owed: int  # by this seat, to match the highest bet
    call_cost: int  # what is owed, or all this seat's cash if that is less
    raise_range: range  # the amounts to raise to; empty unless this seat may raise now
    shown: tuple[Shown, ...]  # empty until a showdown
    stakes: Stakes = _USUAL_STAKES

    @property
    def ante(self) -> int:
        return self.stakes.ante(self.round)

    @property
    def safe_leader(self) -> int | None:
        """The seat, if any, that wins the match by only checking and folding from here on."""
        most = max(self.scores)
        safe = most >= self.stakes.safe_cash(self.round, sum(self.scores) + self.pot)
        return self.scores.index(most) if safe and not self.winners else None

    @cached_property
    def share_beaten(self) -> float | None:
        """The share of showdowns that these cards would win against one unseen hand.

        A tie is half, and five cards allow for the five to come. It is None without cards.
        """
        return showdowns_won(self.hand) if self.hand else None

    @cached_property
    def layout(self) -> tuple[Hand, ...]:
        """This seat's cards as hands, best first."""
        return lay_out(self.hand)

    @property
    def highest_bet(self) -> int:
        return max(player.bet for player in self.seats)

    @property
    def can_check(self) -> bool:
        return moves.CHECK in self.legal_moves

    @property
    def can_call(self) -> bool:
        return moves.CALL in self.legal_moves

    @property
    def can_fold(self) -> bool:
        return moves.FOLD in self.legal_moves

    @property
    def can_raise(self) -> bool:
        return bool(self.raise_range)

    def table_lines(self) -> Iterator[str]:
        bets = (dollars(seat.bet) if seat.still_in else seat.state.value for seat in self.seats)
        yield f"Seat {self.dealer} dealt. Pot: {dollars(self.pot)}. Bets: {', '.join(bets)}"

    def raise_by_pot(self, share: float) -> int:
        """The legal amount nearest to a raise by that share of the pot after calling."""
        amounts = self.raise_range
        if not amounts:
            raise ValueError("this seat may not raise now")
        steps = round(share * (self.pot + self.owed) / amounts.step)
        return amounts[max(1, min(steps, len(amounts))) - 1]

    @property
    def prompt(self) -> str:
        """What the seat to move may do."""
        if self.to_move is None:
            return "The match is over"
        if self.round_over:
            return "Deal the next round"
        mover = self.seats[self.to_move]
        owed = self.highest_bet - mover.bet
        if not owed:
            return "Check or bet"
        if owed >= mover.cash:
            return f"Call all in for {dollars(mover.cash)}, or fold"
        if self.raises_left and sum(player.state is State.IN for player in self.seats) > 1:
            return f"Call {dollars(owed)}, raise or fold"
        return f"Call {dollars(owed)} or fold"
