"""Matches whose cards are written out."""

from collections import Counter
from dataclasses import replace
from random import Random

from engine import card_text, new_match, parse_cards
from engine.pinochle import GAME, Phase
from engine.pinochle.deck import full_deck
from tests.engine.staging import staged

FORMS = {form.name: form for form in GAME.forms}
AUCTION_FORMS = [name for name, form in FORMS.items() if form.players > 2]


def match_of(name, seed=0, **options):
    form = FORMS[name]
    return new_match("pinochle", seed, form.players, {"deck": form.defaults["deck"], **options})


def dealt(*hands, form="Partnership", rest="", scores=None, fill=True, **options):
    """A match whose last seat deals these hands, so that seat 0 speaks first.

    `rest` is the widow, or the turned-up card and then the stock from the top. With `fill`, the
    cards not written go wherever there is room; without, the round has only those written.
    """
    sample = match_of(form, **options)
    rules = sample.view(None).rules
    piles = [list(parse_cards(hand)) for hand in hands]
    piles += [[] for _ in range(rules.players - len(hands))]
    undealt = list(parse_cards(rest))
    if fill:
        spare = Counter(full_deck(rules.deck))
        spare.subtract(card for pile in [*piles, undealt] for card in pile)
        cards = sorted(spare.elements())
        Random(0).shuffle(cards)
        for pile in piles:
            pile += [cards.pop() for _ in range(rules.hand_size - len(pile))]
        undealt += cards
    *held, rest = (" ".join(map(card_text, pile)) for pile in [*piles, undealt])
    arguments = ("pinochle", sample.seed, rules.players, sample.options)
    given = (
        {"hands": held, "rest": rest} if fill else {"rest": rest[:2] if rules.two_handed else None}
    )
    match = new_match(*arguments, **given, dealer=rules.players - 1)

    def change(round_):
        _cut, deal, *later = round_.events
        round_.events[:] = [replace(deal, hands=tuple(map(tuple, piles))), *later]
        if not fill:
            round_.hands = [pile[:] for pile in piles]
            round_.undealt = undealt[:0:-1] if rules.two_handed else undealt[:]

    scores = [scores[seat % len(scores)] if scores else 0 for seat in range(rules.players)]
    return staged(match, change, scores=scores)


def declared(*hands, trump="S", bid=None, **rest):
    """The same, once seat 0 has won the auction and named trump."""
    match = dealt(*hands, **rest)
    match.play(f"bid {bid}" if bid else match.legal_moves()[0])
    while match.view(None).phase is Phase.BIDDING:
        match.play("pass")
    match.play(f"trump {trump}")
    return match


def play(match, moves):
    """Make moves, which commas part. Words that are only cards are played in turn."""
    for move in moves.split(", "):
        for each in [f"play {word}" for word in move.split()] if move.isupper() else [move]:
            match.play(each)
    return match


def choose(match, verb, cards):
    for word in cards.split():
        match.play(f"{verb} {word}")


def view_of(match):
    return match.view(match.to_move)


def texts(cards):
    return sorted(map(card_text, cards))


def words(text):
    return sorted(text.split())


def events_of(match, kind, seat=None):
    return [event for event in match.view(seat).events if isinstance(event, kind)]


def ended(match):
    assert match.round_over
    return match.view(None).events[-1]
