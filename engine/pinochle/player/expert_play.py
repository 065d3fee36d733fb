"""Expert's card in a form with an auction: the one that does best on many guessed deals."""

from random import Random

from engine.cards import Card, card_label, of_suit, suit_of
from engine.computer import Pulse
from engine.game import Advice
from engine.pinochle.deck import CARD_POINTS, STRENGTH
from engine.pinochle.player import moon
from engine.pinochle.player.card_play import judged, playing, position_of
from engine.pinochle.player.etiquette import mannerly
from engine.pinochle.player.guessing import PlayGuesser
from engine.pinochle.player.memory import Memory
from engine.pinochle.player.playout import Suits, in_suits
from engine.pinochle.player.reasons import why_card
from engine.pinochle.player.trials import Candidate, Ending, Endings, Trials
from engine.pinochle.view import PinochleView
from engine.regulars import NO_MANNER, Manner
from engine.sentences import Points, say

# The budget for a move, in cards played. A playout and a guess are charged for being set up.
_CARDS, _SETTING_UP, _GUESSING = 9_000, 5, 0.5
_DOUBT = 3.0  # points by which the tables may misjudge one card beside another
_WORTH_TRYING, _MOST_TRIED = 2.0, 4  # doubts behind the club player's card; and cards
_NATURAL = 0.3  # points: another card must gain this much to displace the club player's
_TELLING = 0.08  # a difference in the chance of making the bid, or of saving the meld


def choose_card(view: PinochleView, dice: Random, pulse: Pulse, manner: Manner) -> Advice:
    search = CardSearch(view, dice, pulse, manner)
    candidates = search.trials.run(search.likely)
    usual = next(candidate for candidate in candidates if candidate.choice == search.usual)
    return playing(candidates[0].choice, search.why(candidates[0], usual))


class CardSearch:
    def __init__(
        self, view: PinochleView, dice: Random, pulse: Pulse, manner: Manner = NO_MANNER
    ) -> None:
        self.view, self.memory, self._dice = view, Memory(view), dice
        self._position, self._endings = position_of(self.memory), Endings(view)
        self._guesser: PlayGuesser | None = None
        self._melds = view.side_meld
        self.expected = judged(self._position, manner)  # of every playable card
        cards = mannerly(self.memory)
        if moon.is_at_stake(view):
            card, _ = moon.choose_card(self.memory)
            cards = moon.worth_trying(self.memory, card)
            self.expected = {c: _DOUBT * (c == card) + it / 100 for c, it in self.expected.items()}
        cards.sort(key=lambda card: -self.expected[card])
        self.usual, least = cards[0], self.expected[cards[0]] - _WORTH_TRYING * _DOUBT
        # Near the end the tables are furthest out, and a playout costs least.
        cards = [card for card in cards if self.expected[card] >= least or len(view.hand) < 5]
        best_of_kind: dict[tuple[int, ...], Card] = {}
        for card in cards:
            best_of_kind.setdefault(self.kind_of(card), card)
        cards = list(best_of_kind.values())[:_MOST_TRIED]
        self.likely = {
            card: self.expected[card] + _NATURAL * (card == self.usual) for card in cards
        }
        playouts = _CARDS // (sum(view.hand_sizes) + _SETTING_UP)
        self.trials = Trials(self._guess, self._play_out, playouts, _GUESSING, _DOUBT, pulse)

    def kind_of(self, card: Card) -> tuple[int, ...]:
        """Cards of one kind can only do the same."""
        memory, view = self.memory, self.view
        others = [c for seat, known in enumerate(memory.known) if seat != view.seat for c in known]
        others += memory.unseen + [each for _, each in view.trick]
        rivals = [STRENGTH[other] for other in of_suit(others, suit_of(card))]
        above = sum(strength > STRENGTH[card] for strength in rivals)
        below = sum(strength < STRENGTH[card] for strength in rivals)
        return suit_of(card), CARD_POINTS[view.rules.card_points][card], above, below

    def why(self, best: Candidate[Card], other: Candidate[Card]) -> str:
        """What the search plainly found beside the other card, or else what the card does."""
        if edge := self.edge(best, other):
            return say("This {} than {}", edge, card_label(other.choice))
        if moon.is_at_stake(self.view):
            card, reason = moon.choose_card(self.memory)
            return reason if card == best.choice else "Only tricks count, and this plays for them"
        return why_card(self.memory, best.choice)

    def edge(self, best: Candidate[Card], other: Candidate[Card]) -> str:
        """What the best card does more than the other, beyond taking points; or nothing."""
        view = self.view
        assert view.bid is not None
        made = best.gain(other, "made")
        if view.declarer not in self.memory.opponents:
            aim = "the moon" if view.shooting else Points(view.bid)
            return say("makes {} more often", aim) if made > _TELLING else ""
        if made < -_TELLING:
            return f"{'stops the moon' if view.shooting else 'sets the bid'} more often"
        return "saves your meld more often" if best.gain(other, "kept_meld") > _TELLING else ""

    def _guess(self) -> tuple[list[Suits], int]:
        """The hands, and the points buried."""
        rules = self.view.rules
        self._guesser = self._guesser or PlayGuesser(self.memory, self._dice)
        deal = self._guesser.deal()
        buried = sum(map(rules.points_in, (self.view.buried, *deal[rules.players :])))
        return list(map(in_suits, deal[: rules.players])), buried

    def _play_out(self, card: Card, guessed: tuple[list[Suits], int]) -> Ending:
        assert self.view.declarer is not None
        position = self._position.branch(guessed[0])
        position.play(suit_of(card), STRENGTH[card])
        position.play_out()
        position.taken[self.view.declarer % position.sides] += guessed[1]
        return self._endings.of(self._melds, position.taken, position.tricks)
