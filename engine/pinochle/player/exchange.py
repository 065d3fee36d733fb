"""A pass or a burial. It is one choice, made in several moves.

Normal takes the plan that the weights like best. Expert plays out many that partners forgive.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from engine.cards import Card, Suit, parse_card
from engine.computer import Pulse
from engine.game import Advice
from engine.pinochle import moves
from engine.pinochle.deck import without
from engine.pinochle.player import hints
from engine.pinochle.player.guess import Piles, PlayGuesser
from engine.pinochle.player.guess_calls import CallGuesser
from engine.pinochle.player.memory import Memory
from engine.pinochle.player.passing import BURIAL, GIFT, RETURN, Plan, plans, purpose_of
from engine.pinochle.player.playout import Playout, in_suits
from engine.pinochle.player.search import Effort, Guess, Moves, Search
from engine.pinochle.player.worth import Ending
from engine.pinochle.rules import Rules
from engine.pinochle.view import Phase, PinochleView

_NORMAL_WIDTH, _EXPERT_WIDTH, _MOST_TRIED = 5, 40, 16  # plans weighed, and plans played out
# A gift is harder to judge, since the declarer's hand is unseen.
_SHEDDING, _GIVING = Effort(9000, 6, 1.7, 8.0, 10, 1, 40), Effort(9000, 6, 1.7, 14.0, 10, 1.7, 40)

# The last pass that expert found, by its first view: its later moves need no search of their own.
_last: tuple[PinochleView | None, Moves] = (None, ())


def choose_cards(view: PinochleView, level: str, pulse: Pulse) -> Advice:
    """A person may have begun with other cards than the level would."""
    global _last
    start = _at_first_card(view)
    if level == "expert":
        known, best = _last
        if known != start:
            best = PassSearch(start, pulse).best
            _last = start, best
        cards = cards_of(best)
    else:
        cards = plans_for(start, _NORMAL_WIDTH)[0].cards
    if without(view.chosen, cards):
        cards = plans_for(start, _NORMAL_WIDTH, view.chosen)[0].cards
    return parting_with(view, without(cards, view.chosen), hints.why_cards(start, cards))


def _at_first_card(view: PinochleView) -> PinochleView:
    hand, count = tuple(sorted(view.hand + view.chosen)), view.to_choose + len(view.chosen)
    return replace(view, hand=hand, chosen=(), to_choose=count, legal_moves=())


def plans_for(view: PinochleView, width: int, begun: Sequence[Card] = ()) -> list[Plan]:
    assert view.trump is not None
    return plans(view.rules, view.hand, view.trump, view.to_choose, purpose_of(view), width, begun)


def parting_with(view: PinochleView, cards: Sequence[Card], reason: str) -> Advice:
    return Advice(_moves_for(view, cards)[0], reason, tuple(cards))


def _moves_for(view: PinochleView, cards: Sequence[Card]) -> Moves:
    return tuple(map(moves.give if view.phase is Phase.GIVING else moves.bury, cards))


def cards_of(made: Moves) -> tuple[Card, ...]:
    return tuple([parse_card(word) for move in made for word in move.split()[1:]])


def exchanged(
    rules: Rules,
    piles: Sequence[Sequence[Card]],
    declarer: int,
    trump: Suit,
    gift: Sequence[Card] | None = None,
    shed: Sequence[Card] | None = None,
) -> tuple[Piles, list[Card]]:
    """The hands at the first lead, and the cards buried. The declarer has any widow already.

    The partner's `gift`, and the next cards that the declarer will `shed`, are normal's unless they
    are given. An empty gift has been handed over already.
    """
    hands, buried = [list(hand) for hand in piles[: rules.players]], list[Card]()

    def hand_over(
        cards: Sequence[Card] | None, seat: int, to: list[Card], count: int, why: str
    ) -> None:
        if cards is None:
            cards = plans(rules, hands[seat], trump, count, why)[0].cards
        for card in cards:
            hands[seat].remove(card)
        to += cards

    if rules.pass_cards:
        partner = (declarer + rules.sides) % rules.players
        hand_over(gift, partner, hands[declarer], rules.pass_cards, GIFT)
        if count := rules.hand_size - len(hands[partner]):
            hand_over(shed, declarer, hands[partner], count, RETURN)
            shed = None
    if rules.widow_size:
        hand_over(shed, declarer, buried, rules.widow_size, BURIAL)
    return hands, buried


class PassSearch(Search):
    """From the view at the first card."""

    def __init__(self, view: PinochleView, pulse: Pulse) -> None:
        super().__init__(view, pulse)
        self._declaring, rules = view.seat == view.declarer, view.rules
        self.effort = _SHEDDING if self._declaring else _GIVING
        # Each plan that a playout must find is about as much work as its tricks.
        to_find = (not self._declaring) + (view.phase is Phase.GIVING and rules.kitty)
        self.playout_work = 3 + rules.deck / 8 + to_find * (3 + rules.hand_size / 2)
        found = plans_for(view, _EXPERT_WIDTH)
        self._usual, least = found[0], found[0].worth - 3 * self.effort.doubt
        found = [plan for plan in found if self._forgiven(plan)][:_MOST_TRIED]
        self.likely = {_moves_for(view, it.cards): it.worth for it in found if it.worth > least}
        self._cards = lru_cache(maxsize=None)(cards_of)

    def _forgiven(self, plan: Plan) -> bool:
        """It has the manners of the usual plan, and buries no more meld."""
        view, usual = self.view, self._usual
        if view.phase is Phase.BURYING and view.trump is not None:
            ours, least = (without(view.hand, each.cards) for each in (plan, usual))
            if view.rules.meld_in(ours, view.trump) < view.rules.meld_in(least, view.trump):
                return False
        return plan.manners >= usual.manners

    def expected(self, made: Moves) -> float:
        """Manners are not points."""
        (plan,) = plans_for(self.view, 1, cards_of(made))
        return plan.worth - plan.manners + self._usual.manners

    def guesses(self) -> Iterator[Guess]:
        view = self.view
        if self._declaring:
            guesser = PlayGuesser(Memory(view), self.dice)
            while True:
                yield Guess(guesser.deal(), 1, guesser.work)
        others = [seat for seat in range(view.players) if seat != view.seat]
        by_calls = CallGuesser(view, self.dice, others)
        while True:
            before, ratings = by_calls.work, by_calls.deal().ratings
            yield Guess([rating.hand for rating in ratings if rating], 1, by_calls.work - before)

    def play_out(self, made: Moves, deal: Piles) -> Ending:
        rules, declarer, trump = self.view.rules, self.view.declarer, self.view.trump
        assert declarer is not None and trump is not None
        gift, shed = ((), self._cards(made)) if self._declaring else (self._cards(made), None)
        hands, buried = exchanged(rules, deal, declarer, trump, gift, shed)
        shown, meld_in = [0] * rules.sides, rules.meld_in
        for seat, hand in enumerate(hands):
            shown[seat % rules.sides] += meld_in(hand, trump)
        playout = Playout(rules, trump, declarer, list(map(in_suits, hands)))
        playout.play_quickly(declarer)
        playout.taken[declarer % rules.sides] += rules.points_in(buried)
        melds = list(map(rules.meld_that_counts, shown))
        return self.worth.played(melds, playout.taken, playout.tricks)
