"""What a reason says of the other hands is held to the cards that are really in them."""

import re
from collections import Counter
from itertools import product
from random import Random

from engine import parse_cards
from engine.cards import SUIT_NAMES, of_suit, suit_of
from engine.pinochle.coach.cards import of_card
from engine.pinochle.deck import STRENGTH
from engine.pinochle.tricks import beats
from tests.engine.pinochle.deals import FORMS, match_of, view_of

CARD = r"((?:10|[7-9JQKA])[♠♥♦♣])"
WHO = "(The declarer|Your partner|A partner|The next player|An opponent|They) ha(?:s|ve)"


def claims(view, hands):
    """By the pattern of a claim, whether it holds for what the pattern finds."""
    others = [seat for seat in range(view.players) if seat != view.seat]
    against = [seat for seat in others if seat not in view.partners]
    theirs = [card for seat in against for card in hands[seat]]
    played = Counter(it.card for it in view.events.this_round if type(it).__name__ == "CardPlayed")
    seats = {
        "The declarer": [view.declarer],
        "Your partner": view.partners,
        "A partner": view.partners,
        "The next player": [(view.seat + 1) % view.players],
        "An opponent": against,
        "They": against,
    }

    def out(card):
        return (2 if view.rules.deck < 80 else 4) - played[card] - view.hand.count(card)

    def unbeaten(card):
        return all(STRENGTH[it] <= STRENGTH[card] for it in of_suit(theirs, suit_of(card)))

    def takers(card):
        trick = ((view.seat, card),)
        replies = (view.rules.playable(hands[seat], trick, view.trump) for seat in against)
        return [it for cards in replies for it in cards if beats(it, card, view.trump)]

    return {
        f"{WHO} no (spades|hearts|diamonds|clubs)": lambda who, suit: any(
            not of_suit(hands[seat], SUIT_NAMES.index(suit)) for seat in seats[who]
        ),
        f"{WHO} shown {CARD}": lambda who, card: any(card in hands[it] for it in seats[who]),
        f"{WHO} the ace of (\\w+)": lambda who, suit: any(
            parse_cards(f"A{suit[0]}")[0] in hands[seat] for seat in seats[who]
        ),
        f"{CARD} is still out": lambda card: out(card) > 0,
        f"The other {CARD}": lambda card: out(card) == 1,
        f"(?:No opponent can beat|cash|no trump above|Only a trump beats) {CARD}": unbeaten,
        f"(?:can beat or trump|nothing that may take|Nothing beats) {CARD}": lambda card: (
            not takers(card)
        ),
        "No opponent has a trump": lambda: not of_suit(theirs, view.trump),
        f"You cannot beat {CARD}": lambda card: (
            not any(beats(it, card, view.trump) for it in view.playable)
        ),
        f"Your partner's {CARD}": lambda card: view.winning in product(view.partners, [card]),
        f"Their {CARD} has": lambda card: view.winning in product(against, [card]),
        f"keep {CARD}": lambda card: card in view.hand,
        f"{CARD} is your last": lambda card: len(of_suit(view.hand, suit_of(card))) == 1,
    }


def test_every_claim_about_the_cards_is_true_in_every_form():
    checked = Counter()
    for seed, form in product(range(3), FORMS):
        match, dice = match_of(form, seed), Random(seed)
        while not match.round_over:
            view = view_of(match)
            if len(view.playable) > 1:
                known, one, other = claims(view, match.open_hands()), *dice.sample(view.playable, 2)
                for _, words in (of_card(view, one, one), of_card(view, one, other)):
                    assert len(words) <= 78
                    for pattern, holds in known.items():
                        if found := re.search(pattern, words):
                            facts = (
                                parse_cards(it)[0] if re.fullmatch(CARD, it) else it
                                for it in found.groups()
                            )
                            assert holds(*facts), (form, seed, words)
                            checked[pattern] += 1
            moves = [move for move in view.legal_moves if move != "concede"] or view.legal_moves
            match.play("pass" if view.may_pass else dice.choice(moves))
    assert set(checked) == set(known)
