"""Pentagon's rules, one by one."""

import pytest

from engine import IllegalMove, new_match, parse_cards, parse_suit
from engine.pentagon import (
    GAME,
    CardDrawn,
    CardLaid,
    Passed,
    PileTurnedOver,
    RoundEnded,
    TurnMissed,
)
from tests.engine.pentagon.table import card, cards, play, table

POINTS = {"6": 0, "7": 0, "8": 0, "9": 0, "T": 10, "J": 2, "Q": 20, "K": 4, "A": 11}


def queen(text):
    return {f"play {text} {suit}" for suit in "SHDC"}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_five_cards_each_and_the_rest_are_the_deck(players):
    view = new_match("pentagon", 7, players).view(0)
    assert view.hand_sizes == (5,) * players
    assert (view.deck_size, view.pile) == (36 - 5 * players, ())


def test_two_play_by_default_without_house_rules():
    match = new_match("pentagon")
    assert match.players == 2
    assert match.options == {
        "draw_one": False,
        "queen_passes_turn": False,
        "match_rank": False,
        "target": 100,
    }


def test_classic_is_proposed_for_two_and_quick_for_more():
    assert [(form.name, form.proposed.name) for form in GAME.forms] == [
        ("2 players", "Classic"),
        ("3 players", "Quick"),
        ("4 players", "Quick"),
    ]
    classic, quick = GAME.presets
    assert list(classic.options.values()) == [False] * 3
    assert list(quick.options.values()) == [True] * 3


@pytest.mark.parametrize("rank", POINTS)
def test_card_points(rank):
    match = table("8S", f"{rank}H {rank}D")
    match.play("play 8S")
    assert match.scores == (0, 2 * POINTS[rank])


def test_the_most_points_lead_and_the_lowest_seat_on_a_tie():
    ties = 0
    for seed in range(150):
        match = new_match("pentagon", seed, 4)
        points = [match.view(seat).points for seat in range(4)]
        ties += points.count(max(points)) > 1
        assert match.to_move == min(seat for seat in range(4) if points[seat] == max(points))
    assert ties


def test_the_winner_deals_and_leads_the_next_round():
    match = table("8S 8H", "9S 9D", "TS")
    play(match, "play 8S, play 9S, play TS")
    assert (match.round_over, match.to_move, match.legal_moves()) == (True, 2, ("deal",))
    match.play("deal")
    points = [match.view(seat).points for seat in range(3)]
    assert points[2] < max(points)
    assert (match.round, match.to_move) == (2, 2)


def test_the_lead_is_any_card_and_has_its_effect():
    match = table("7S 8H QD", "9C")
    assert set(match.legal_moves()) == {"play 7S", "play 8H"} | queen("QD")
    match.play("play 7S")
    assert (match.to_move, match.view(0).hand_sizes) == (0, (2, 2))


def test_a_card_is_covered_by_its_suit_or_any_queen_but_not_by_its_rank():
    match = table("8H 9S KC QD", "TC", pile="9H")
    assert set(match.legal_moves()) == {"play 8H"} | queen("QD")


def test_a_six_is_also_covered_by_any_six():
    assert set(table("6S 8H 7C", "TC", pile="6H").legal_moves()) == {"play 6S", "play 8H"}


def test_a_six_of_another_suit_covers_nothing_but_a_six():
    assert table("6S 7S", "TC", pile="7H").legal_moves() == ("draw",)


def test_a_queen_is_covered_by_the_suit_she_ordered_or_any_queen_and_not_by_her_own():
    match = table("QS 8S 9H QD 6C", "TC")
    match.play("play QS H")
    assert set(match.legal_moves()) == {"play 9H"} | queen("QD")


def test_an_order_lasts_until_the_queen_is_covered():
    match = table("QS 9H 9C", "TC", "8H 8S", deck="KD …", draw_one=True)
    play(match, "play QS D, draw, play KD")
    view = match.view(0)
    assert (view.ordered, view.ordered_by, view.suit) == (None, None, parse_suit("D"))


def test_an_order_outlasts_draws_and_a_turn_over():
    match = table("QS 9C", "TC", pile="8S 8H 9S", deck="")
    play(match, "play QS H, draw")
    view = match.view(1)
    assert (view.pile, view.ordered, view.ordered_by) == (cards("QS"), parse_suit("H"), 0)
    assert match.legal_moves() == ("draw",)
    match.play("draw")
    assert match.legal_moves() == ("play 8H",)


def test_an_ordered_suit_does_not_outlive_its_round():
    match = table("QS", "TC")
    play(match, "play QS H, deal")
    view = match.view(0)
    assert (view.ordered, view.ordered_by, view.top, view.suit) == (None, None, None, None)
    assert view.playable == view.hand


@pytest.mark.parametrize(
    ("move", "taken"), [("play 6S", "8D 9D"), ("play 7S", "8D"), ("play AS", ""), ("play QS C", "")]
)
@pytest.mark.parametrize(("players", "next_to_move"), [(2, 0), (3, 2), (4, 2)])
def test_sixes_sevens_aces_and_queens_take_the_next_turn(move, taken, players, next_to_move):
    match = table(*["6S 7S AS QS", "6H 7H QH", "TC", "JC"][:players], deck="8D 9D TD")
    events = play(match, move)
    drawn = [CardDrawn(1, 1, each, penalty=True) for each in parse_cards(taken)]
    assert events[1:] == [*drawn, TurnMissed(1, 1)]
    assert match.view(1).hand == cards(f"6H 7H QH {taken}")
    assert match.to_move == next_to_move


@pytest.mark.parametrize("rank", "89TJK")
def test_other_cards_pass_the_turn_to_the_left(rank):
    match = table(f"{rank}S 8H", "TC", "JC")
    assert play(match, f"play {rank}S") == [CardLaid(1, 0, card(f"{rank}S"), None)]
    assert match.to_move == 1


def test_a_player_who_can_cover_must_even_with_a_queen():
    assert set(table("QS 8C", "TC", pile="9H").legal_moves()) == queen("QS")


def test_a_player_who_cannot_cover_draws_one_card_a_move_until_they_can():
    match = table("8C", "TC", pile="9H", deck="8S 9D KH AH")
    for drawn in parse_cards("8S 9D KH"):
        assert (match.to_move, match.legal_moves()) == (0, ("draw",))
        assert play(match, "draw") == [CardDrawn(1, 0, drawn, penalty=False)]
    assert match.legal_moves() == ("play KH",)


def test_a_draw_from_an_empty_deck_turns_the_pile_over_unshuffled():
    match = table("8C", "TC", pile="KS 8S JS 9H", deck="")
    assert play(match, "draw, draw") == [
        PileTurnedOver(1, parse_cards("KS 8S JS"), 9),
        CardDrawn(1, 0, card("KS"), penalty=False),
        CardDrawn(1, 0, card("8S"), penalty=False),
    ]
    view = match.view(0)
    assert (view.pile, view.deck_size, view.turn_overs_left) == (cards("9H"), 1, 9)


def test_the_pile_is_not_turned_over_until_a_card_is_needed():
    match = table("8C", "TC", pile="KS 9H", deck="8H")
    play(match, "draw, play 8H")
    view = match.view(0)
    assert (view.pile, view.deck_size, view.turn_overs_left) == (parse_cards("KS 9H 8H"), 0, 10)


def test_with_only_the_top_card_left_a_player_passes():
    match = table("8C", "TH", pile="9H", deck="")
    assert match.legal_moves() == ("pass",)
    assert play(match, "pass") == [Passed(1, 0, nothing_to_draw=True)]
    assert (match.to_move, match.view(0).turn_overs_left) == (1, 10)


def test_a_penalty_turns_the_pile_over_between_its_cards():
    match = table("6H 8C", "TC", pile="KH 9H", deck="8S")
    assert play(match, "play 6H")[1:] == [
        CardDrawn(1, 1, card("8S"), penalty=True),
        PileTurnedOver(1, parse_cards("KH 9H"), 9),
        CardDrawn(1, 1, card("KH"), penalty=True),
        TurnMissed(1, 1),
    ]


def test_a_penalty_is_cut_short_and_the_turn_is_still_missed():
    match = table("6H 8H", "TC", pile="9H", deck="")
    match.play("play 6H")
    assert (match.view(1).hand, match.view(1).pile) == (cards("TC 9H"), cards("6H"))
    assert match.to_move == 0


def test_the_rest_of_a_penalty_that_was_cut_short_is_not_owed():
    match = table("6H 8H 8C", "TC", pile="9H", deck="")
    play(match, "play 6H, play 8H")
    assert (match.view(1).hand, match.legal_moves()) == (cards("TC 9H"), ("play 9H",))


def test_after_the_last_turn_over_an_empty_deck_stays_empty():
    match = table("8C", "7H TC", pile="KS 9H", deck="", turn_overs_left=1)
    play(match, "draw, pass")
    assert play(match, "play 7H")[1:] == [TurnMissed(1, 0)]
    assert (match.view(0).pile, match.legal_moves()) == (parse_cards("9H 7H"), ("pass",))


def test_the_pile_is_turned_over_ten_times_at_most():
    counts = []
    for seed in range(12):
        match = new_match("pentagon", seed, 3)
        while not match.round_over:
            match.play(match.legal_moves()[0])
        counts.append(sum(isinstance(event, PileTurnedOver) for event in match.view(0).events))
    assert max(counts) == 10


def test_the_first_with_no_cards_wins_and_the_others_add_their_points():
    match = table("8S", "QH AC 6D", "TD KD JD", scores=(5, 6, 7))
    hands = ((), cards("QH AC 6D"), cards("TD KD JD"))
    result = RoundEnded(1, 0, hands, (0, 31, 16), (5, 37, 23))
    assert play(match, "play 8S")[-1] == result == match.view(None).result
    assert (match.scores, match.winners, match.view(1).hand) == ((5, 37, 23), (), hands[1])


@pytest.mark.parametrize(("last", "score"), [("6S", 31), ("7S", 20), ("AS", 0)])
def test_a_last_six_or_seven_still_makes_the_next_player_draw(last, score):
    match = table(last, "8H", deck="QH AH")
    events = play(match, f"play {last}")
    assert match.scores == (0, score)
    assert TurnMissed(1, 1) not in events


def test_the_round_is_blocked_when_all_in_a_row_have_passed():
    match = table("8H JC", "KC", "TD", pile="9H", deck="", turn_overs_left=0)
    play(match, "play 8H, pass, pass")
    assert not match.round_over
    (_, result) = play(match, "pass")
    assert result.blocked
    assert match.scores == (2, 4, 10)


def test_a_card_laid_starts_the_count_of_passes_again():
    match = table("JC", "KC", "8H TD", pile="9H", deck="", turn_overs_left=0)
    play(match, "pass, pass, play 8H, pass, pass")
    assert (match.round_over, match.view(0).passes) == (False, 2)


def test_a_missed_turn_is_no_pass():
    match = table("AH JC", "KH KC", pile="9H", deck="", turn_overs_left=0)
    play(match, "play AH, pass")
    assert match.legal_moves() == ("play KH",)


def test_after_a_blocked_round_seat_0_deals_and_the_most_points_lead():
    match = table("8H JC", "KC", "TD", pile="9H", deck="", turn_overs_left=0)
    play(match, "play 8H, pass, pass, pass")
    assert (match.to_move, match.legal_moves()) == (0, ("deal",))
    match.play("deal")
    points = [match.view(seat).points for seat in range(3)]
    assert match.to_move == points.index(max(points)) != 0
    assert match.view(0).turn_overs_left == 10


@pytest.mark.parametrize(
    ("scores", "winners"),
    [
        ((0, 89, 0), ()),
        ((0, 90, 0), (0,)),
        ((50, 90, 10), (2,)),  # the round's winner need not win the match
        ((14, 90, 10), (0, 2)),
    ],
)
def test_the_match_ends_at_100_and_the_lowest_score_wins(scores, winners):
    match = table("8S", "TH", "KH", scores=scores)
    match.play("play 8S")
    assert match.winners == winners
    assert match.legal_moves() == (() if winners else ("deal",))


@pytest.mark.parametrize(("target", "winners"), [(40, (0,)), (50, ()), (300, ())])
def test_the_match_ends_at_its_own_target(target, winners):
    match = table("8S", "TH", scores=(0, 30), target=target)
    match.play("play 8S")
    assert (match.winners, match.view(0).losing_score) == (winners, target)


def test_the_lowest_score_wins_even_if_it_too_has_reached_100():
    match = table("AC", "TC", pile="9H", deck="", scores=(95, 95))
    play(match, "pass, pass")
    assert (match.scores, match.winners, match.to_move) == ((106, 105), (1,), None)


def test_with_draw_one_a_card_that_covers_must_be_laid():
    match = table("8C", "TC", pile="9H", deck="KH 8S", draw_one=True)
    match.play("draw")
    assert match.legal_moves() == ("play KH",)


def test_with_draw_one_a_card_that_does_not_cover_is_followed_by_a_pass():
    match = table("8C", "TC", pile="9H", deck="8S KH", draw_one=True)
    match.play("draw")
    assert match.legal_moves() == ("pass",)
    assert play(match, "pass") == [Passed(1, 0, nothing_to_draw=False)]
    assert (match.to_move, match.legal_moves()) == (1, ("draw",))


def test_with_draw_one_a_player_who_moves_again_may_draw_again():
    match = table("8C", "TC", pile="9H", deck="AH 8S", draw_one=True)
    play(match, "draw, play AH")
    assert (match.to_move, match.legal_moves()) == (0, ("draw",))


def test_with_draw_one_the_pass_after_the_last_card_does_not_count_towards_a_block():
    match = table("8C", "TC", pile="9H", deck="8S", draw_one=True)
    play(match, "draw, pass, pass")
    assert not match.round_over
    match.play("pass")
    assert match.view(0).result.blocked


def test_with_queen_passes_turn_the_next_player_must_follow_her_order():
    match = table("QS 8C", "8S 9H", queen_passes_turn=True)
    assert play(match, "play QS H") == [CardLaid(1, 0, card("QS"), parse_suit("H"))]
    assert (match.to_move, match.legal_moves()) == (1, ("play 9H",))


def test_with_match_rank_any_card_is_covered_by_its_rank():
    match = table("8H 9S 6C KC", "TC", pile="9H", match_rank=True)
    assert set(match.legal_moves()) == {"play 8H", "play 9S"}


@pytest.mark.parametrize(
    ("hand", "move", "cause"),
    [
        ("8H 8C QS", "play 8C", "only a heart or a queen covers 9♥"),
        ("8H 8C QS", "play KH", "KH is not in your hand"),
        ("8H 8C QS", "play 2H", "2H is not in your hand"),
        ("8H 8C QS", "play ZZ", "'ZZ' is not a card"),
        ("8H 8C QS", "play QS", "a queen orders S, H, D or C"),
        ("8H 8C QS", "play QS R", "a queen orders S, H, D or C"),
        ("8H 8C QS", "play 8H S", "only a queen orders a suit"),
        ("8H 8C QS", "play 8h", "the move is written 'play 8H'"),
        ("8H 8C QS", "draw", "you have a card to lay"),
        ("8H 8C QS", "pass", "you have a card to lay"),
        ("8H 8C QS", "deal", "the round is not over"),
        ("8H 8C", "fold", "the legal moves are 'play 8H'"),
        ("8C", "pass", "you must draw"),
    ],
)
def test_a_refusal_names_its_cause(hand, move, cause):
    with pytest.raises(IllegalMove, match=cause):
        table(hand, "TC", pile="9H").play(move)


def test_a_refused_draw_says_why_there_is_none():
    match = table("8C", "TC", pile="9H", deck="8S", draw_one=True)
    with pytest.raises(IllegalMove, match="you have drawn your one card"):
        play(match, "draw, draw")
    with pytest.raises(IllegalMove, match="there is nothing to draw"):
        play(match, "pass, draw")
