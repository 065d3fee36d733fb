"""Expert's memory and its fast copy of the rules, held to the real game."""

from itertools import product
from random import Random

import pytest

from engine import new_match, parse_cards
from engine.pentagon.player.judgement import judge_for, merits_in
from engine.pentagon.player.memory import Memory
from engine.pentagon.player.position import LAY_NUMBERS, Position, lays_by_bit, packed, points_in
from tests.engine.pentagon.table import play, table
from tests.engine.staging import round_of

OPTIONS = ("draw_one", "queen_passes_turn", "match_rank")
EVERY_TABLE = [
    (players, dict(zip(OPTIONS, values, strict=True)))
    for players in (2, 3, 4)
    for values in product((False, True), repeat=3)
]


def position_of(round_):
    hands = [packed(hand) for hand in round_.hands]
    deck = [1 << card for card in reversed(round_.deck)]
    pile = [1 << card for card in round_.pile]
    left, draw_one = round_.turn_overs_left, round_.rules.draw_one
    return Position(hands, deck, pile, sum(pile), round_.turn, left, draw_one)


def cards_in(position):
    return position.hands, position.deck, position.pile, position.in_pile, position.turn_overs_left


@pytest.mark.parametrize(("players", "options"), EVERY_TABLE)
def test_a_position_plays_exactly_as_the_rules_do(players, options):
    for seed in range(8):
        match, dice = new_match("pentagon", seed, players, options), Random(seed)
        round_ = round_of(match)
        position = position_of(round_)
        lays = {lay.move: lay for ways in lays_by_bit(round_.rules).values() for lay in ways}
        while not match.round_over:
            move = dice.choice(match.legal_moves())
            position.lay(lays[move])
            match.play(move)
            round_.apply(move)
            while match.legal_moves() in (("draw",), ("pass",)):
                round_.apply(match.legal_moves()[0])
                match.play(match.legal_moves()[0])
            assert cards_in(position) == cards_in(position_of(round_))
            assert position.playable == packed(match.view(match.to_move).playable)
            assert match.round_over or position.turn == match.to_move
        assert tuple(map(points_in, position.hands)) == match.scores


def could_be(hand, places):
    """Whether each card can be given a place of its own that allows it."""
    holder = {}

    def place(card, tried):
        for number, allowed in enumerate(places):
            if allowed >> card & 1 and number not in tried:
                tried.add(number)
                if number not in holder or place(holder[number], tried):
                    holder[number] = card
                    return True
        return False

    return len(hand) == len(places) and all(place(card, set()) for card in hand)


@pytest.mark.parametrize(("players", "options"), EVERY_TABLE)
def test_memory_never_rules_out_the_truth_and_imagines_only_what_it_allows(players, options):
    for seed in range(2):
        match, dice = new_match("pentagon", seed, players, options), Random(seed)
        while not match.round_over and match.move_count < 120:
            view = match.view(seat := match.to_move)
            memory = Memory(view, seat)
            imagined = memory.imagine(dice)
            everywhere = [*imagined.hands, *imagined.deck, *imagined.pile]
            assert sum(everywhere).bit_count() == sum(map(int.bit_count, everywhere)) == 36
            assert tuple(map(int.bit_count, imagined.hands)) == view.hand_sizes
            for other in set(range(players)) - {seat}:
                dreamt = [card for card in range(104) if imagined.hands[other] >> card & 1]
                assert could_be(match.view(other).hand, memory.may_be[other])
                assert could_be(dreamt, memory.may_be[other])
            match.play(dice.choice(match.legal_moves()))


def ever_imagined(match, holder):
    memory, dice = Memory(match.view(0), 0), Random(0)
    held = 0
    for _ in range(200):
        held |= memory.imagine(dice).hands[holder]
    return held


def test_a_player_who_had_to_draw_holds_neither_the_suit_nor_a_queen():
    match = table("8H 8C 9C", "8S 9S", deck="TD KH …")
    play(match, "play 8H, draw, draw, play KH")
    possible = "6S 7S 8S 9S TS JS KS AS 6D 7D 8D 9D TD JD KD AD 6C 7C TC JC KC AC"
    assert ever_imagined(match, 1) == packed(parse_cards(possible))


def test_a_penalty_card_may_be_of_the_suit_that_its_holder_lacked():
    match = table("8H 7H 9C", "8S 9S", deck="KH TD …")
    play(match, "play 8H, draw, play KH, play 7H")
    hearts = packed(parse_cards("6H 9H TH JH AH"))
    memory, dice = Memory(match.view(0), 0), Random(0)
    held = {(memory.imagine(dice).hands[1] & hearts).bit_count() for _ in range(100)}
    assert held == {0, 1}


def test_after_a_turn_over_two_players_have_no_secrets():
    match = new_match("pentagon", 3)
    while match.view(0).turn_overs_left == 10:
        match.play(match.legal_moves()[0])
    for _ in range(30):
        imagined = Memory(match.view(match.to_move), match.to_move).imagine(Random(0))
        assert cards_in(imagined) == cards_in(position_of(round_of(match)))
        match.play(match.legal_moves()[0])


@pytest.mark.parametrize(("players", "options"), EVERY_TABLE[::3])
def test_a_playout_lays_what_the_listed_merits_favour(players, options):
    for seed in range(6):
        match, dice = new_match("pentagon", seed, players, options), Random(seed)
        whims = [dice.random() for _ in range(LAY_NUMBERS)]
        position = position_of(round_of(match))
        position.playable = position.hands[position.turn]
        judge_for(match.view(0).options, players).play_on(position, whims)
        while not match.round_over:
            view = match.view(match.to_move)
            merits = merits_in(view) if view.playable else {}
            best = max(merits, key=lambda lay: sum(merits[lay], whims[lay.number]), default=None)
            match.play(best.move if best else view.legal_moves[0])
        assert position.hands == [packed(hand) for hand in match.open_hands()]
