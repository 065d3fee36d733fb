"""What every form shares: the deal, the tricks, and the end of a round."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from engine.cards import Card, Suit
from engine.events import History
from engine.game import Round
from engine.options import Setup
from engine.pinochle import refusals, scoring, tricks
from engine.pinochle.deck import STRENGTH, full_deck
from engine.pinochle.events import CardPlayed, Cut, Dealt, DrewForDealer, RoundEnded, TrickWon
from engine.pinochle.forms import rules_of
from engine.pinochle.named_melds import Meld
from engine.pinochle.scoring import Outcome, SideScore
from engine.pinochle.tricks import Trick
from engine.pinochle.view import Phase, PinochleView
from engine.shuffle import Shuffler

_LEAST_CUT = 4  # cards, on either side


class PinochleRound(Round):
    game = "pinochle"

    def __init__(
        self, setup: Setup, number: int = 1, scores: Sequence[int] = (), dealer: int | None = None
    ) -> None:
        super().__init__(setup, number, scores or [0] * setup.players)
        self.rules = rules_of(setup)
        self.phase = Phase.PLAYING
        self.trump: Suit | None = None
        self.declarer: int | None = None
        self.bid: int | None = None
        self.shooting = False
        self.rounds_scored = 0
        self.melds: list[tuple[Meld, ...]] = [()] * setup.players
        self.meld_points = [0] * setup.players
        self.trick: Trick = ()
        self.last_trick: Trick = ()
        self.buried: list[Card] = []
        # By side.
        self.taken: list[list[Card]] = [[] for _ in range(self.rules.sides)]
        self.points = [0] * self.rules.sides

        shuffler = Shuffler(setup.seed, number)
        dealer = self.arranged.dealer if dealer is None else dealer
        self.dealer = self._draw_for_dealer(shuffler) if dealer is None else dealer
        self.turn = self.left_of(self.dealer)
        self.undealt = self._deal(shuffler)  # the widow or the stock
        self.begin()

    @abstractmethod
    def begin(self) -> None:
        """Set up the form's own part of the round, once the cards are dealt."""

    @abstractmethod
    def view(self, seat: int | None, events: History) -> PinochleView:
        """Built on `table_view`."""

    def following(self) -> PinochleRound:
        following = type(self)(self.setup, self.number + 1, self.scores, self.turn)
        following.rounds_scored = self.rounds_scored
        return following

    def why_not(self, move: str) -> str | None:
        return refusals.why_not(self.view(self.turn, History(None, ())), move)

    def playable(self) -> list[Card]:
        """The different cards that the seat in `turn` may play."""
        assert self.trump is not None
        hand = self.hands[self.turn]
        return sorted(set(self.rules.playable(hand, self.trick, self.trump)))

    def play_card(self, card: Card, face_up: bool = False) -> None:
        """Add a card to the trick. The turn goes left, or to the winner of a full trick."""
        assert self.trump is not None
        self.hands[self.turn].remove(card)
        self.trick += ((self.turn, card),)
        self.events.append(CardPlayed(self.number, self.turn, card, face_up))
        if len(self.trick) < self.rules.players:
            self.turn = self.left_of(self.turn)
            return
        self.turn, _ = tricks.winning_play(self.trick, self.trump)
        cards = [card for _, card in self.trick]
        last = not self.hands[self.turn]
        points = self.rules.points_in(cards) + last * self.rules.last_trick
        self.taken[self.rules.side_of(self.turn)] += cards
        self.points[self.rules.side_of(self.turn)] += points
        self.events.append(TrickWon(self.number, self.turn, self.trick, points, last))
        self.trick, self.last_trick = (), self.trick
        if last:
            self.end(Outcome.PLAYED)

    def end(self, outcome: Outcome) -> None:
        """Score the round. With a declarer, one that was played out ends as made or set."""
        rules = self.rules
        declaring = None if self.declarer is None else rules.side_of(self.declarer)
        sides, made = self._score(declaring, played=outcome is Outcome.PLAYED)
        if outcome is Outcome.PLAYED and declaring is not None:
            outcome = Outcome.MADE if made else Outcome.SET
        won = []
        if outcome not in (Outcome.MISDEAL, Outcome.PASSED_OUT):
            self.rounds_scored += 1
            by_side = [side.score for side in sides]
            won = scoring.winning_sides(rules, by_side, declaring, made, self.rounds_scored)
        seats = range(rules.players)
        self.scores = [sides[rules.side_of(seat)].score for seat in seats]
        self.winners = tuple(seat for seat in seats if rules.side_of(seat) in won)
        self.over, self.phase = True, Phase.OVER
        self.turn = self.dealer if outcome is Outcome.MISDEAL else self.left_of(self.dealer)
        bid = None if declaring is None else self.bid
        scores = tuple(self.scores)
        self.events.append(
            RoundEnded(
                self.number, outcome, self.declarer, bid, self.trump, sides, scores, self.winners
            )
        )

    def table_view(self, seat: int | None, events: History) -> dict[str, Any]:
        """The fields of `PinochleView` that every form has."""
        points = list(self.points)
        if self.declarer is not None and (seat == self.declarer or (self.over and self.last_trick)):
            points[self.rules.side_of(self.declarer)] += self.rules.points_in(self.buried)
        to_play = seat == self.turn and self.phase is Phase.PLAYING
        return self.common_view(seat, events) | {
            "rules": self.rules,
            "phase": self.phase,
            "dealer": self.dealer,
            "trump": self.trump,
            "hand_sizes": tuple(map(len, self.hands)),
            "melds": tuple(self.melds),
            "meld_points": tuple(self.meld_points),
            "trick": self.trick,
            "last_trick": self.last_trick,
            "side_points": tuple(points),
            "side_tricks": self._tricks(),
            "rounds_scored": self.rounds_scored,
            "playable": tuple(self.playable()) if to_play else (),
        }

    def _draw_for_dealer(self, shuffler: Shuffler) -> int:
        drawn = shuffler.shuffled(full_deck(self.rules.deck))[: self.rules.players]
        dealer = max(range(len(drawn)), key=lambda seat: STRENGTH[drawn[seat]])
        self.events.append(DrewForDealer(self.number, tuple(drawn), dealer))
        return dealer

    def _deal(self, shuffler: Shuffler) -> list[Card]:
        """The hands go by seat, so that they do not depend on who deals. Returns the rest."""
        players, size = self.rules.players, self.rules.hand_size
        deck = shuffler.shuffled(full_deck(self.rules.deck))
        depth = _LEAST_CUT + shuffler.below(len(deck) - 2 * _LEAST_CUT + 1)
        deck = deck[depth:] + deck[:depth]
        hands = [range(seat * size, (seat + 1) * size) for seat in range(players)]
        undealt = range(players * size, len(deck))  # a stock is drawn from its end
        deck = self.arranged.stacked(deck, hands, undealt[::-1] if players == 2 else undealt)
        self.hands = [deck[seat * size : (seat + 1) * size] for seat in range(players)]
        rest = deck[players * size :]
        widow = self.rules.widow_size
        self.events += [
            Cut(self.number, (self.dealer - 1) % players, depth),
            Dealt(
                self.number, self.dealer, tuple(map(tuple, self.hands)), widow, len(rest) - widow
            ),
        ]
        return rest

    def _tricks(self) -> tuple[int, ...]:
        return tuple([len(cards) // self.rules.players for cards in self.taken])

    def _score(self, declaring: int | None, played: bool) -> tuple[tuple[SideScore, ...], bool]:
        """Each side's column, and whether a bid was made."""
        rules, bid, shot, won = self.rules, self.bid or 0, self.shooting, self._tricks()
        sides = range(rules.sides)
        shown = [sum(self.meld_points[side :: rules.sides]) for side in sides]
        melds = [rules.meld_that_counts(meld) for meld in shown]
        buried = [rules.points_in(self.buried) * (played and side == declaring) for side in sides]
        taken = [self.points[side] + buried[side] for side in sides]
        totals = scoring.totals_of(rules, melds, taken, won) if played else melds
        made = (
            played and declaring is not None and scoring.is_made(totals, won, declaring, bid, shot)
        )
        changes = scoring.changes_of(rules, totals, declaring, bid, made, shot)
        moon = shot * (rules.moon if made else -rules.moon)
        return tuple(
            SideScore(
                seats=rules.seats_of(side),
                meld_shown=shown[side],
                meld=melds[side],
                tricks=won[side],
                card_points=rules.points_in(self.taken[side]),
                last_trick=self.points[side] - rules.points_in(self.taken[side]),
                buried=buried[side],
                forfeit=scoring.forfeit_of(rules, won[side], taken[side]) if played else None,
                total=totals[side],
                change=changes[side],
                score=self.scores[side] + changes[side],
                moon=moon if side == declaring else 0,
                awarded=0 if side == declaring else changes[side] - totals[side],
            )
            for side in sides
        ), made
