"""For the programs that fit Pinochle's players: random contracts, and a place for results."""

from __future__ import annotations

import argparse
import re
import textwrap
from collections import Counter
from collections.abc import Collection, Mapping
from pathlib import Path
from random import Random

from engine import new_match
from engine.cards import ACE, FOUR_SUITS, Card, Suit, of_suit, rank_of
from engine.match import Match
from engine.pinochle import PinochleView
from engine.pinochle.deck import full_deck, without
from engine.pinochle.named_melds import cards_shown, list_melds
from engine.pinochle.player import weights
from engine.pinochle.player.card_tables import Tables
from engine.pinochle.player.passing import BURIAL, for_declarer, to_shed
from engine.pinochle.player.position import Position
from engine.pinochle.rules import Rules

Hands = list[list[Card]]


def view_of(match: Match, seat: int | None) -> PinochleView:
    view = match.view(seat)
    assert isinstance(view, PinochleView)
    return view


def rules_for(players: int, deck: int, pass_cards: int = 0, kitty: bool = False) -> Rules:
    options = {"deck": deck, "pass_cards": pass_cards, "kitty": kitty}
    return view_of(new_match("pinochle", 0, players, options), 0).rules


def random_deal(rules: Rules, dice: Random) -> tuple[Hands, int, Suit]:
    """The hands, the declarer and trump. A rough count with some whim stands for the auction."""
    cards, size = list(full_deck(rules.deck)), rules.hand_size
    dice.shuffle(cards)
    hands = [cards[seat * size : (seat + 1) * size] for seat in range(rules.players)]

    def promise(contract: tuple[int, Suit]) -> float:
        hand, trump = hands[contract[0]], contract[1]
        aces = sum([rank_of(card) == ACE for card in hand])
        meld = min(250, rules.meld_in(hand, trump))
        return 30 * len(of_suit(hand, trump)) + 12 * aces + 0.4 * meld + 45 * dice.random()

    declarer, trump = max(((s, t) for s in range(rules.players) for t in FOUR_SUITS), key=promise)
    hands[declarer] += cards[rules.players * size :]
    return hands, declarer, trump


def random_contract(rules: Rules, dice: Random) -> tuple[Hands, int, Suit, Hands]:
    """The same at the first lead, and by seat the cards that its partner knows it was passed."""
    hands, declarer, trump = random_deal(rules, dice)
    return hands, declarer, trump, exchange(rules, hands, declarer, trump)


def exchange(rules: Rules, hands: Hands, declarer: int, trump: Suit) -> Hands:
    """Pass and bury in these hands. Returns what `random_contract` does of the cards passed."""
    passed: Hands = [[] for _ in hands]
    if count := rules.pass_cards:
        (partner,) = rules.partners_of(declarer)
        gift = for_declarer(rules, hands[partner], trump, count)
        back = to_shed(rules, hands[declarer] + gift, trump, count)
        hands[partner] = without(hands[partner], gift) + back
        hands[declarer] = without(hands[declarer] + gift, back)
        passed[partner], passed[declarer] = back, without(gift, back)
    if count := rules.widow_size:
        buried = to_shed(rules, hands[declarer], trump, count, BURIAL)
        hands[declarer] = without(hands[declarer], buried)
    return passed


def first_lead(
    rules: Rules, tables: Tables, hands: Hands, declarer: int, trump: Suit, passed: Hands
) -> Position:
    shown = [cards_shown(list_melds(hand, trump, rules.deck)) for hand in hands]
    told = [list((Counter(a) | Counter(b)).elements()) for a, b in zip(shown, passed, strict=True)]
    return Position(rules, trump, declarer, tables, hands, shown, told)


def write_weights(name: str, values: Mapping[str, object]) -> None:
    """Put these in place of one table of `weights.py`."""
    lines = [
        textwrap.fill(f'"{key}": {value},', 100, initial_indent=" " * 4, subsequent_indent=" " * 8)
        for key, value in values.items()
    ]
    path, table = Path(weights.__file__), "\n".join([f"{name} = {{", *lines, "}"])
    path.write_text(re.sub(rf"(?ms)^{name} = \{{.*?^\}}", table, path.read_text()))
    print(table)


def families_and_share(description: str, known: Collection[str]) -> tuple[list[str], float]:
    """From the command line: the families to fit, and the share of their deals to play."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("families", nargs="*", metavar="FAMILY", help=", ".join(known))
    parser.add_argument("--share", type=float, default=1, help="of the deals, for a quick try")
    arguments = parser.parse_args()
    if unknown := set(arguments.families) - set(known):
        parser.error(f"there is no family {min(unknown)!r}; they are {', '.join(known)}")
    return arguments.families or list(known), arguments.share
