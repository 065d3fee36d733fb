from collections import Counter
from functools import cache
from random import Random

import pytest

from engine import computer_move, parse_cards
from engine.cards import of_suit
from engine.pinochle import CardPlayed, Phase, TrickWon, moves
from engine.pinochle.deck import full_deck
from engine.pinochle.player.card_play import position_of
from engine.pinochle.player.endgame import Endgame
from engine.pinochle.player.guessing import PlayGuesser
from engine.pinochle.player.guessing_bids import AuctionGuesser
from engine.pinochle.player.memory import Memory
from engine.pinochle.player.playout import in_suits
from engine.pinochle.player.position import card_from
from engine.pinochle.player.rating import rate
from engine.pinochle.player.stock_memory import StockMemory
from engine.pinochle.tricks import beats
from tests.engine.pinochle.deals import (
    AUCTION_FORMS,
    FORMS,
    choose,
    dealt,
    declared,
    ended,
    events_of,
    match_of,
    play,
    view_of,
)
from tests.engine.pinochle.recording import recorded
from tests.engine.staging import round_of


def at_the_tricks(form, seed, cards_played, **options):
    """A round after that many random cards, or in two-handed, as many after the stock."""
    match, dice = match_of(form, seed, **options), Random(seed)
    while (view := view_of(match)).phase is not Phase.PLAYING or view.stock_size:
        match.play(computer_move(view, "easy"))
    for _ in range(cards_played):
        match.play(dice.choice([move for move in match.legal_moves() if move != "concede"]))
    return match


@pytest.mark.parametrize(
    ("form", "options"),
    [(form, {}) for form in FORMS]
    + [(form, {"must_beat": "trump", "card_points": "classic"}) for form in AUCTION_FORMS],
)
def test_a_playout_makes_legal_moves_and_counts_as_the_rules_do(form, options):
    for seed in range(20):
        match = at_the_tricks(form, seed, cards_played=seed, **options)
        before = len(events_of(match, TrickWon))
        played, points, tricks = recorded(match)
        for move in played:
            match.play(move)
        assert match.round_over
        sides = match.form.sides
        for side in range(sides):
            won = [e.points for e in events_of(match, TrickWon)[before:] if e.seat % sides == side]
            assert (points[side], tricks[side]) == (sum(won), len(won))


@pytest.mark.parametrize("form", AUCTION_FORMS)
def test_a_guess_fits_the_melds_and_would_have_allowed_every_card_played(form):
    for seed in range(12):
        match = at_the_tricks(form, seed, cards_played=3 * seed)
        view = view_of(match)
        rules, plays = view.rules, events_of(match, CardPlayed)
        guesser = PlayGuesser(Memory(view), Random(seed))
        for _ in range(4):
            deal = guesser.deal()
            hands = deal[: rules.players]
            assert tuple(map(len, hands)) == view.hand_sizes
            assert sorted(hands[view.seat]) == list(view.hand)
            for event in plays:
                hands[event.seat].append(event.card)
            buried = view.given if view.widow else ()
            cards = [card for pile in (*deal, buried) for card in pile]
            assert Counter(cards) == Counter(full_deck(rules.deck))
            assert tuple(rules.meld_in(hand, view.trump) for hand in hands) == view.meld_points
            trick = ()
            for event in plays:
                assert event.card in view.rules.playable(hands[event.seat], trick, view.trump)
                hands[event.seat].remove(event.card)
                trick = (*trick, (event.seat, event.card))[: (len(trick) + 1) % rules.players]


def test_a_guess_leaves_the_cards_given_where_they_went():
    match = declared("TH TH TD TD", "", "AS AS TS TC")
    choose(match, "give", "AS AS TS TC TH TH TD TC")
    for seat, partner, cards in [(0, 2, "TH TH TD TC"), (2, 0, "AS AS TS")]:
        guesser = PlayGuesser(Memory(match.view(seat)), Random(0))
        for _ in range(20):
            assert not Counter(parse_cards(cards)) - Counter(guesser.deal()[partner])


def test_a_guess_keeps_the_widow_with_the_declarer_or_buried():
    match = declared("TD TD TC", form="Cut-throat", rest="TH TH TC")
    choose(match, "bury", "TD TD TC")
    guesser = PlayGuesser(Memory(match.view(1)), Random(0))
    for _ in range(20):
        declarer, *_, buried = guesser.deal()
        assert not Counter(parse_cards("TH TH TC")) - Counter(declarer + buried)


def test_guesses_give_a_bidder_better_hands_than_a_player_who_passed():
    view = view_of(play(dealt(), "pass, bid 250, bid 260, bid 270, bid 350"))
    guesser = AuctionGuesser(view, Random(0))
    deals = [guesser.deal() for _ in range(400)]
    passed, bidder = (sum(rate(view.rules, deal[seat]).limit for deal in deals) for seat in (0, 1))
    assert bidder > passed + 40 * len(deals)


def test_guesses_give_the_declarer_length_in_trump():
    view = view_of(declared("", "", "9S JS AH", bid=300))
    guesser = AuctionGuesser(view, Random(0))
    deals = [guesser.deal() for _ in range(40)]
    lengths = [sum(len(of_suit(deal[seat], view.trump)) for deal in deals) for seat in (0, 1, 3)]
    assert lengths[0] > 1.3 * max(lengths[1:])


@pytest.mark.parametrize("form", ["Two-handed", "Two-handed, 64 cards"])
def test_in_two_handed_what_is_remembered_is_so(form):
    for seed in range(8):
        match = match_of(form, seed)
        while not match.round_over:
            view = view_of(match)
            memory, other = StockMemory(view), Counter(match.view(1 - view.seat).hand)
            assert not Counter(memory.known) - other
            assert Counter(memory.known + memory.unseen) == other + Counter(round_of(match).undealt)
            match.play(computer_move(view, "easy"))


def test_the_endgame_search_finds_what_trying_every_card_finds():
    @cache
    def most(leader, other, led, rules, trump):
        """The points that the hand to play takes from here."""
        hand, rest = (leader, other) if led is None else (other, leader)
        if not hand:
            return rules.last_trick
        left = rules.points_in(leader + other + (() if led is None else (led,))) + rules.last_trick
        results = []
        for card in rules.playable(hand, () if led is None else ((0, led),), trump):
            kept = tuple(sorted((Counter(hand) - Counter([card])).elements()))
            if led is None:
                results.append(left - most(kept, rest, card, rules, trump))
            elif beats(card, led, trump):
                results.append(rules.points_in([led, card]) + most(kept, rest, None, rules, trump))
            else:
                lost = rules.points_in([led, card]) + most(rest, kept, None, rules, trump)
                results.append(left - lost)
        return max(results)

    for seed in range(16):
        match = at_the_tricks("Two-handed", seed, cards_played=12 + seed % 4)
        view = view_of(match)
        theirs, led = match.view(1 - view.seat).hand, view.trick[0][1] if view.trick else None
        hands = (view.hand, theirs) if led is None else (theirs, view.hand)
        endgame = Endgame(view.rules, view.trump, 100_000, lambda: None)
        _, points, certain = endgame.best(list(view.hand), list(theirs), led)
        assert (points, certain) == (most(*hands, led, view.rules, view.trump), True)


@pytest.mark.parametrize(
    ("form", "options"),
    [(form, {}) for form in AUCTION_FORMS]
    + [("Partnership", {"must_beat": "trump", "card_points": "classic", "kitty": True})],
)
def test_a_position_offers_the_legal_cards_and_counts_as_the_rules_do(form, options):
    match, dice = at_the_tricks(form, 1, cards_played=5, **options), Random(0)
    hands = [in_suits(match.view(seat).hand) for seat in range(match.players)]
    position = position_of(Memory(view_of(match))).branch(hands)
    while not match.round_over:
        offered = [option[:2] for option in position.options()]
        assert sorted(card_from(*option) for option in offered) == list(view_of(match).playable)
        position.play(*(option := dice.choice(offered)))
        match.play(moves.play(card_from(*option)))
    sides = ended(match).sides
    assert position.taken == [side.card_points + side.last_trick for side in sides]
    assert position.tricks == [side.tricks for side in sides]


def test_a_guess_is_made_even_where_a_card_can_lower_a_meld():
    match = declared("AS AS", "AH TH KH QH JH", trump="H", pass_cards=0, melds="run 0")
    match.play("play AS")
    while match.view(1).hand_sizes[1] > 2:
        match.play(computer_move(view_of(match), "easy"))
        view = match.view(0)
        assert tuple(map(len, PlayGuesser(Memory(view), Random(0)).deal())) == view.hand_sizes
