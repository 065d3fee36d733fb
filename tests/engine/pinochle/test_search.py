from collections import Counter
from functools import cache
from random import Random

import pytest
from hypothesis import given

from engine import computer_move, parse_cards
from engine.cards import suit_of
from engine.computer import carry_on
from engine.pinochle import CardPlayed, Phase, TrickWon, moves
from engine.pinochle.deck import STRENGTH, full_deck
from engine.pinochle.player import inference, table_for
from engine.pinochle.player.card_play import at_first_lead, position_of
from engine.pinochle.player.endgame import Endgame
from engine.pinochle.player.guess import PlayGuesser
from engine.pinochle.player.guess_calls import CallGuesser
from engine.pinochle.player.memory import Memory
from engine.pinochle.player.playout import ANY, Playout, card_from, copied, in_suits
from engine.pinochle.player.stock import StockMemory
from engine.pinochle.tricks import beats
from tests.engine.conformance.tables import random_move
from tests.engine.pinochle.deals import (
    AUCTION_FORMS,
    choose,
    dealt,
    declared,
    events_of,
    match_of,
    play,
    view_of,
)
from tests.engine.pinochle.test_mixtures import examples, matches
from tests.engine.staging import round_of


def at_the_tricks(form, seed, cards_played, **options):
    """A round after that many random cards, or in two-handed, as many after the stock."""
    match, dice = match_of(form, seed, **options), Random(seed)
    while (view := view_of(match)).phase is not Phase.PLAYING or view.stock_size:
        match.play(computer_move(view, "easy"))
    for _ in range(cards_played):
        match.play(dice.choice([move for move in match.legal_moves() if move != "concede"]))
    return match


@examples(40)
@given(matches())
def test_a_playout_allows_and_counts_what_the_rules_do_under_any_house_rules(match):
    dice = Random(match.seed)
    while not match.round_over and (not (view := view_of(match)).playable or view.stock_size):
        match.play(random_move(match, dice))
    if match.round_over:
        return
    hands = [in_suits(match.view(seat).hand) for seat in range(match.players)]
    quick = Playout(view.rules, view.trump, view.seat, copied(hands))
    position = None if view.rules.two_handed else position_of(Memory(view)).branch(hands)
    before, count = len(events_of(match, TrickWon)), quick.play

    def play_it(suit, strength):
        legal, hand = list(view_of(match).playable), quick.hands[quick.turn]
        only, allowed, _ = quick.allowed(hand)
        cards = (
            match.view(quick.turn).hand if only == ANY else [card_from(only, s) for s in allowed]
        )
        assert sorted(set(cards)) == legal
        if position:
            assert sorted(card_from(*option) for option in position.worths(hand)) == legal
            position.play(suit, strength)
        match.play(moves.play(card_from(suit, strength)))
        count(suit, strength)

    quick.play = play_it
    for _ in range(dice.randrange(sum(view.hand_sizes))):
        card = dice.choice(view_of(match).playable)
        play_it(suit_of(card), STRENGTH[card])
    quick.play_quickly(view.declarer)
    assert match.round_over
    sides = match.form.sides
    for side in range(sides):
        won = [e.points for e in events_of(match, TrickWon)[before:] if e.seat % sides == side]
        assert (quick.taken[side], quick.tricks[side]) == (sum(won), len(won))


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
    guesser = CallGuesser(view, Random(0), [0, 1, 3])
    deals = [guesser.deal().ratings for _ in range(100)]
    passed, bidder = (sum(deal[seat].limit for deal in deals) for seat in (0, 1))
    assert bidder > passed + 40 * len(deals)


def test_guesses_give_the_declarer_length_in_trump():
    view = view_of(declared("", "", "9S JS AH", bid=300))
    guesser = CallGuesser(view, Random(0), [0, 1, 3])
    deals = [guesser.deal().ratings for _ in range(40)]
    lengths = [sum(deal[seat].suits[view.trump].length for deal in deals) for seat in (0, 1, 3)]
    assert lengths[0] > 1.3 * max(lengths[1:])


def test_a_seat_that_gave_their_ace_a_counter_is_guessed_to_have_had_nothing_lower():
    match = play(declared("AH AS", "9H", "JH", "TH", pass_cards=0), "AH 9H JH TH")
    memory = Memory(view_of(match))
    evidence = inference.Evidence(memory, at_first_lead(memory))
    read = inference.weighed_guesses(memory, evidence, Random(0), carry_on)
    guesser, low = PlayGuesser(memory, Random(0)), set(parse_cards("9H JH QH"))
    guesses = [next(read) for _ in range(100)]
    share = sum(it.weight for it in guesses if low & {*it.deal[3]}) / sum(
        it.weight for it in guesses
    )
    assert share < 0.6 * sum(bool(low & {*guesser.deal()[3]}) for _ in range(100)) / 100


def test_a_search_finds_the_same_whether_or_not_it_has_kept_the_last_cards_guesses():
    match, reused = at_the_tricks("Partnership", 3, cards_played=32), 0
    while not match.round_over:
        view = view_of(match)
        if view.seat == 0 and len(view.playable) > 1:
            kept = table_for(view, carry_on)
            inference._kept_guesses.cache_clear()
            assert table_for(view, carry_on) == kept
        reused += len(list(inference._still_possible(Memory(view))))
        match.play(computer_move(view, "normal"))
    assert reused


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


def test_a_guess_is_made_even_where_a_card_can_lower_a_meld():
    match = declared("AS AS", "AH TH KH QH JH", trump="H", pass_cards=0, melds="run 0")
    match.play("play AS")
    while match.view(1).hand_sizes[1] > 2:
        match.play(computer_move(view_of(match), "easy"))
        view = match.view(0)
        assert tuple(map(len, PlayGuesser(Memory(view), Random(0)).deal())) == view.hand_sizes
