"""Expert's card in a form with an auction: the one that does best on many guessed deals."""

from random import Random

from engine.cards import Card, card_label, of_suit, suit_of
from engine.computer import Pulse
from engine.game import Advice
from engine.pinochle import moves
from engine.pinochle.deck import CARD_POINTS, STRENGTH
from engine.pinochle.strategy import card_play
from engine.pinochle.strategy.contract import playout_for, totals_of
from engine.pinochle.strategy.guessing import PlayGuesser
from engine.pinochle.strategy.memory import Memory
from engine.pinochle.strategy.playout import Suits, copied, in_suits
from engine.pinochle.strategy.search import Budget, Runner, Stakes, race, times_in_ten
from engine.pinochle.view import PinochleView

# The budget for a move. A playout is charged for its cards, and for being set up.
_CARDS_PLAYED, _SETTING_UP = 56_000, 24
_CONVINCING = 0.5  # standard errors, to depart from the club player's card


def choose_card(view: PinochleView, dice: Random, pulse: Pulse) -> Advice:
    assert view.seat is not None and view.bid is not None and view.declarer is not None
    if concession := card_play.concession(view):
        return concession
    memory = Memory(view)
    usual = card_play.choose_card(memory)
    choices: list[Card | None] = [*_different(memory, [*usual.cards, *card_play.mannerly(memory)])]
    if view.may_concede and view.needed:
        choices.append(None)
    if len(choices) == 1:
        return usual

    rules, seat, bid, declarer = view.rules, view.seat, view.bid, view.declarer
    guesser, stakes = PlayGuesser(memory, dice), Stakes(view)
    playout = playout_for(rules, memory.trump, declarer)
    melds, leader = view.side_meld, view.trick[0][0] if view.trick else seat
    declaring = rules.side_of(declarer)

    def guess() -> tuple[list[Suits], int]:
        deal = guesser.deal()
        buried = sum(map(rules.points_in, deal[rules.players :]))
        return list(map(in_suits, deal[: rules.players])), buried

    def play_out(card: Card | None, guessed: tuple[list[Suits], int]) -> tuple[float, int | None]:
        if card is None:
            return stakes.conceded(melds, declarer, bid), None
        hands = copied(guessed[0])
        hands[seat][card & 7].remove(STRENGTH[card])
        taken, tricks = playout.run(hands, leader, (*view.trick, (seat, card)))
        taken[declaring] += guessed[1]
        for side in range(rules.sides):
            taken[side] += view.side_points[side]
            tricks[side] += view.side_tricks[side]
        totals = totals_of(rules, melds, taken, tricks)
        return stakes.worth(totals, declarer, bid), totals[declaring]

    playouts = _CARDS_PLAYED // (sum(view.hand_sizes) + _SETTING_UP)
    runners = race(choices, guess, play_out, Budget(playouts, 24, 240), pulse)
    best = runners[0]
    club_card = next(runner for runner in runners if runner.choice == choices[0])
    if best is club_card or best.ahead_of(club_card) < _CONVINCING:
        return usual
    if best.choice is None:
        odds = times_in_ten(runners[1].chance_of(bid))
        return Advice(moves.CONCEDE, f"Played out, you make {bid} {odds}")
    return card_play.playing(best.choice, _gain(view, best, club_card))


def _different(memory: Memory, cards: list[Card]) -> list[Card]:
    """The cards, without those that can only do what an earlier one does."""
    points = CARD_POINTS[memory.view.rules.card_points]
    others = [
        card for seat, known in enumerate(memory.known) if seat != memory.seat for card in known
    ]
    others += memory.unseen + [card for _, card in memory.view.trick]
    first: dict[tuple[int, ...], Card] = {}
    for card in cards:
        rivals = [STRENGTH[other] for other in of_suit(others, suit_of(card))]
        above = sum(strength > STRENGTH[card] for strength in rivals)
        below = sum(strength < STRENGTH[card] for strength in rivals)
        first.setdefault((suit_of(card), points[card], above, below), card)
    return list(first.values())


def _gain(view: PinochleView, best: Runner[Card | None], usual: Runner[Card | None]) -> str:
    """What the search found, beside the card that a club player would choose."""
    assert view.bid is not None and usual.choice is not None
    ours = view.seat == view.declarer or view.declarer in view.partners
    other, deals = card_label(usual.choice), len(usual.totals)
    made, otherwise = best.chance_of(view.bid, deals), usual.chance_of(view.bid)
    if ours and made > otherwise:
        return f"You make {view.bid} {times_in_ten(made)}; less often with {other}"
    if not ours and made < otherwise:
        return f"This sets the bid more often than {other} does"
    return f"On the likely deals, this leaves you better off than {other}"
