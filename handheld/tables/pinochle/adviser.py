"""Asking about Pinochle: the meld under each trump, and the coach on what to bid and to pass."""

import argparse

from engine import Match, advise, new_match, parse_cards
from engine.cards import FOUR_SUITS, SUIT_NAMES, SUIT_SYMBOLS, Card, Suit, cards_text, quoted
from engine.computer import Pulse
from engine.options import Form
from engine.pinochle import GAME, moves
from engine.pinochle.deck import COPIES, DECK_RANKS, by_rank
from engine.pinochle.forms import rules_for
from engine.sentences import listed
from handheld.model.typed_cards import typed_suit
from handheld.tables.adviser import Adviser, Cards, Hands, Part, Row
from handheld.tables.room import Options, words


class PinochleAdviser(Adviser):
    """A case is a suit, as trump. A declarer's hand may have the cards that came to it, last."""

    by_rules = 'extra_royals=true or melds="run 250"'
    suits = FOUR_SUITS

    def __init__(self, form: Form, options: Options, unit: int = 1) -> None:
        super().__init__(form, options, unit)
        self._rules = rules = rules_for(form, options)
        self.ranks, self.copies = DECK_RANKS[rules.deck], COPIES[rules.deck]
        self._most = rules.hand_size + rules.widow_size + rules.pass_cards
        self._bids: dict[tuple[Card, ...], Part] = {}  # the same in every case

    @staticmethod
    def add_arguments(parser: argparse.ArgumentParser) -> None:
        parser.add_argument("--trump", metavar="SUIT", help="S, H, D, C, or a name (default: each)")
        decks = "48, 64, 80 or 96 cards (default: %(default)s)"
        parser.add_argument("--deck", metavar="N", type=int, default=48, help=decks)

    @classmethod
    def from_flags(cls, flags: argparse.Namespace, options: Options) -> tuple[Adviser, int | None]:
        trump = None if flags.trump is None else typed_suit(flags.trump)
        if flags.trump is not None and trump not in FOUR_SUITS:
            raise ValueError(f"--trump must be S, H, D or C, not {quoted(flags.trump)}")
        # Every deck has a form for four, and those forms take every house rule about meld.
        forms = {form.defaults["deck"]: form for form in GAME.forms if form.players == 4}
        if (size := options.get("deck", flags.deck)) not in forms:
            decks = listed(map(str, forms))
            raise ValueError(f"there is no deck of {quoted(size)} cards; a deck has {decks}")
        return cls(forms[size], forms[size].settle(options)), trump

    def check(self, hands: Hands) -> None:
        if len(hands) > 1:
            raise ValueError("give one hand at a time")
        self._rules.melds_in(hands[0], FOUR_SUITS[0])

    def glance(self, hand: Cards) -> str:
        label, _ = max(self.cases([hand]), key=lambda case: case[1])
        usual, count = self._rules.hand_size, len(hand)
        if count > self._most and not self._rules.two_handed:
            return f"{count} cards: nobody holds more than {self._most}"
        return f"{count} of {usual if count <= usual else self._most} cards. Best meld: {label}"

    def cases(self, hands: Hands) -> list[tuple[str, int]]:
        melds = [self._rules.meld_in(hands[0], suit) for suit in FOUR_SUITS]
        return [(f"{SUIT_SYMBOLS[suit]} {it // self.unit}", it) for suit, it in enumerate(melds)]

    def facts(self, hands: Hands, case: int) -> list[Part]:
        rules, unit = self._rules, self.unit
        melds = rules.melds_in(hands[0], case)
        rows = [Row(meld.name, meld.cards, str(meld.points // unit)) for meld in melds]
        rows.append(Row("Total", points=str(sum(meld.points for meld in melds) // unit)))
        return [Part(f"With {SUIT_NAMES[case]} as trump", rows)]

    def advice(self, hands: Hands, case: int, pulse: Pulse) -> list[Part]:
        rules, hand = self._rules, tuple(hands[0])
        if rules.two_handed:
            return [Part("For two", note="Each meld is laid after a trick of its own.")]
        notes = []
        if case not in rules.trump_choices(hand):
            notes.append(f"You have no marriage in {SUIT_NAMES[case]}, so could not name them.")
        if rules.meld_in(hand, case) < rules.meld_minimum:
            notes.append(f"A side's meld counts only from {rules.meld_minimum // self.unit}.")
        return [*(Part("", note=note) for note in notes), *self._coach(hand, case, pulse)]

    def _coach(self, hand: tuple[Card, ...], case: int, pulse: Pulse) -> list[Part]:
        rules = self._rules
        if len(hand) == rules.hand_size:
            if hand not in self._bids:
                self._bids[hand] = self._bid(hand, pulse)
            passing = self._pass(hand, case, 2, pulse) if rules.pass_cards else []
            return [self._bids[hand], *passing]
        if len(hand) == self._most:
            return self._pass(hand, case, 0, pulse)
        more = f", or the declarer's {self._most}" * (self._most > rules.hand_size)
        return [Part("The coach", note=f"For advice, give all {rules.hand_size} cards{more}.")]

    def _bid(self, hand: Cards, pulse: Pulse) -> Part:
        from engine.pinochle.player.bidding import worth_bidding  # loads the whole player

        limit, suit, reason = worth_bidding(self._rules, hand, pulse)
        how_high = f"Bid up to {(limit or 0) // self.unit}, for {SUIT_NAMES[suit]}"
        return Part(how_high if limit else "Do not bid", note=f"{words(reason, self.unit)}.")

    def _pass(self, hand: Cards, trump: Suit, declarer: int, pulse: Pulse) -> list[Part]:
        """The hand is played up to the exchange, after an auction with one bid in it."""
        rules = self._rules
        gift = hand[rules.hand_size + rules.widow_size :]
        marriage = parse_cards(f"K{SUIT_SYMBOLS[trump]} Q{SUIT_SYMBOLS[trump]}")
        needed = declarer and rules.trump_marriage  # by the partner, to name that suit
        spare = [card for card in marriage if needed and hand.count(card) < self.copies]
        match = self._dealt(hand, 0, (declarer - 1) % rules.players, spare)
        for call in (moves.bid(rules.lowest_bid), *[moves.PASS] * (rules.players - 1)):
            match.play(call)
        if moves.trump(trump) not in match.view(declarer).legal_moves:
            return []
        for move in (moves.trump(trump), *map(moves.give, gift)):
            match.play(move)
        advice = advise(match.view(0), pulse=pulse)
        named = f"If {'your partner names' if declarer else 'you name'} {SUIT_NAMES[trump]}"
        verb = "Pass" if declarer else "Pass back" if gift else "Bury"
        cards = Row(verb, by_rank(advice.cards))
        return [Part(named, [cards], f"{words(advice.reason, self.unit)}.")]

    def deal(self, hands: Hands, seed: int) -> Match:
        if len(hands[0]) > self._most:
            raise ValueError(f"nobody holds more than {self._most} cards in this game")
        return self._dealt(hands[0], seed, None, ())

    def _dealt(self, hand: Cards, seed: int, dealer: int | None, partners: Cards) -> Match:
        """Cards beyond the hand as it was dealt lie in the widow, and then with the partner."""
        rules = self._rules
        own, extra = hand[: rules.hand_size], hand[rules.hand_size :]
        widow, gift = extra[: rules.widow_size], extra[rules.widow_size :]
        held = {0: own, 2: [*gift, *partners]}
        texts = [cards_text(held.get(seat, ())) for seat in range(rules.players)]
        game, rest = GAME.name, cards_text(widow)
        return new_match(
            game, seed, rules.players, self.options, hands=texts, rest=rest, dealer=dealer
        )


ADVISER = PinochleAdviser
