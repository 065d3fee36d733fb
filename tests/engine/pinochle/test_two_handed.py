"""Seat 1 deals. Hearts are trump, and most hands are cut short to the cards that matter."""

import pytest

from engine import IllegalMove, parse_cards, parse_suit
from engine.pinochle import CardDrawn, CardPlayed, DixShown, Outcome, Phase
from tests.engine.pinochle.deals import dealt, ended, events_of, play, texts, view_of, words

TWO = "Two-handed"


def game(mine, theirs, rest, **options):
    return dealt(mine, theirs, rest=rest, fill=False, **{"form": TWO, **options})


def melding(hand, turned_up="JH"):
    """Seat 0 holds these cards, and has taken a trick. `again` takes it three more."""
    match = game(f"TS TS TD TD {hand}", "9C 9C 9D 9D 9S", f"{turned_up} 9S JC TC JC TC JS JS AC AC")
    return play(match, "TS 9C")


def again(match):
    """Draw, and take another trick with a card that is no meld."""
    match.play("draw")
    match.play(
        next(f"play {card}" for card in ("TS", "TD") if f"play {card}" in match.legal_moves())
    )
    match.play(next(move for move in match.legal_moves() if move in ("play 9C", "play 9D")))
    return match


def melds(match):
    return [move for move in match.legal_moves() if move.startswith("meld")]


def test_the_turned_up_card_makes_trump_and_the_dealers_opponent_leads():
    view = view_of(dealt(form=TWO, rest="KD"))
    assert (view.seat, view.trump, texts([view.turned_up])) == (0, parse_suit("D"), ["KD"])
    assert (view.stock_size, view.meld_points) == (23, (0, 0))


@pytest.mark.parametrize(
    ("form", "card", "meld"),
    [(TWO, "9D", 10), (f"{TWO}, 64 cards", "7D", 10), (f"{TWO}, 64 cards", "9D", 0)],
)
def test_a_turned_up_dix_scores_ten_for_the_dealer(form, card, meld):
    assert view_of(dealt(form=form, rest=card)).meld_points == (0, meld)


def test_while_there_is_a_stock_any_card_may_be_played():
    match = play(game("KC AS", "AC 9C 9H JD", "JH TS"), "KC")
    assert texts(view_of(match).playable) == words("AC 9C 9H JD")


def test_the_winner_draws_first_and_then_leads():
    match = play(game("KC AS", "AC JD", "JH TS TD TC"), "KC AC")
    assert (match.to_move, match.legal_moves(), view_of(match).phase) == (
        1,
        ("draw",),
        Phase.MELDING,
    )
    match.play("draw")
    assert (texts(match.view(1).hand), texts(match.view(0).hand)) == (
        words("JD TS"),
        words("AS TD"),
    )
    assert [event.card for event in events_of(match, CardDrawn, 0)] == [None, *parse_cards("TD")]
    assert match.to_move == 1


def test_only_the_winner_of_the_trick_melds():
    match = play(game("9C KS QS", "AC JD", "JH TS TD TC"), "9C AC")
    assert match.view(0).meld_offers == ()
    with pytest.raises(IllegalMove, match="KS is not in your hand"):
        match.play("meld KS QS")


def test_one_meld_may_be_laid_for_each_trick():
    match = melding("KS QS KD QD")
    assert melds(match) == ["meld KS QS", "meld KD QD"]
    match.play("meld KS QS")
    with pytest.raises(IllegalMove, match="only one meld"):
        match.play("meld KD QD")
    assert melds(again(match)) == ["meld KD QD"]


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        ("AH TH KH QH JH", 150),
        ("AH AH TH TH KH KH QH QH JH JH", 1500),
        ("KH QH", 40),
        ("KC QC", 20),
        ("QS JD", 40),
        ("QS QS JD JD", 300),
        ("KS KH KD KC", 80),
        ("KS KS KH KH KD KD KC KC", 800),
        ("QS QH QD QC", 60),
    ],
)
def test_a_meld_is_an_entry_of_the_first_two_columns(cards, points):
    match = play(melding(cards, turned_up="9H"), f"meld {cards}")
    assert match.view(None).meld_points[0] == points


@pytest.mark.parametrize("cards", ["KS KS QS QS", "9H", "KS QD", "KS QS JD"])
def test_two_marriages_the_dix_and_mixtures_are_no_meld(cards):
    with pytest.raises(IllegalMove, match="not one meld"):
        melding("KS KS QS QS 9H QD JD").play(f"meld {cards}")


def test_a_meld_is_written_by_rank_and_then_by_suit():
    with pytest.raises(IllegalMove, match="it is written 'meld QS QS JD JD'"):
        melding("QS QS JD JD").play("meld QS JD QS JD")


def test_melded_cards_lie_face_up_but_are_still_in_the_hand_and_may_be_played():
    match = play(melding("KS QS"), "meld KS QS, draw")
    assert texts(match.view(1).face_up[0]) == words("KS QS")
    assert set(parse_cards("KS QS")) <= set(match.view(0).hand) - set(match.view(0).concealed)
    match.play("play KS")
    assert texts(match.view(1).face_up[0]) == ["QS"]
    assert events_of(match, CardPlayed)[-1].face_up


def test_a_card_may_serve_again_in_another_class():
    match = again(play(melding("KS QS JD"), "meld KS QS"))
    (offer,) = view_of(match).meld_offers
    assert (offer.move, texts(offer.from_hand)) == ("meld QS JD", ["JD"])
    assert play(match, offer.move).view(0).meld_points[0] == 60


def test_a_card_may_not_serve_twice_in_one_class():
    assert melds(again(play(melding("KS KS QS"), "meld KS QS"))) == []
    assert melds(again(play(melding("KS KS QS QS"), "meld KS QS"))) == ["meld KS QS"]


def test_a_pinochle_does_not_grow_into_a_double():
    assert melds(again(play(melding("QS QS JD JD"), "meld QS JD"))) == ["meld QS JD"]


def test_a_meld_needs_a_concealed_card():
    match = play(again(play(melding("KS KH KD KC QS JD"), "meld KS KH KD KC")), "meld QS JD")
    with pytest.raises(IllegalMove, match="needs a concealed card"):
        again(match).play("meld KS QS")


def test_a_concealed_twin_stands_in_when_all_the_cards_lie_face_up():
    match = play(again(play(melding("KS KH KD KC QS JD KS"), "meld KS KH KD KC")), "meld QS JD")
    play(again(match), "meld KS QS")
    assert texts(match.view(0).face_up[0]) == words("KS KH KD KC QS JD KS")


def test_a_royal_marriage_grows_into_a_run_which_scores_in_full():
    match = again(play(melding("AH TH KH QH JH"), "meld KH QH"))
    assert play(match, "meld AH TH KH QH JH").view(0).meld_points[0] == 190
    assert melds(again(match)) == []


def test_a_run_does_not_shrink_into_a_marriage():
    assert melds(again(play(melding("AH TH KH QH JH KH"), "meld AH TH KH QH JH"))) == []


def test_a_meld_takes_as_few_concealed_cards_as_it_can():
    match = play(again(play(melding("KS QS QS JD"), "meld KS QS")), "meld QS JD")
    assert texts(match.view(0).face_up[0]) == words("KS QS JD")


def test_of_identical_cards_the_face_up_one_is_played():
    match = play(melding("KS KS QS"), "meld KS QS, draw, KS")
    assert texts(match.view(0).face_up[0]) == ["QS"]


def test_of_two_face_up_cards_the_one_that_has_served_most_is_played():
    match = play(again(play(melding("KS KS QS QS JD JD"), "meld KS QS")), "meld QS JD")
    play(again(match), "meld KS QS, draw, QS 9S")
    assert melds(match) == ["meld QS JD"]  # so the queen that is left has made no pinochle


def test_the_dix_scores_ten_and_changes_places_with_the_turned_up_card():
    match = play(melding("9H QH", turned_up="KH"), "dix")
    view = match.view(0)
    assert (view.meld_points[0], texts([view.turned_up]), view.face_up[0]) == (10, ["9H"], ())
    assert events_of(match, DixShown) == [DixShown(1, 0, *parse_cards("9H KH"), 10)]
    assert melds(match) == ["meld KH QH"]


def test_the_second_dix_stays_in_the_hand_face_up_and_scores_once():
    match = play(melding("9H 9H KS QS"), "meld KS QS, dix, dix")
    assert (match.view(0).meld_points[0], texts(match.view(0).face_up[0])) == (
        40,
        words("KS QS 9H"),
    )
    assert not view_of(again(match)).may_dix


def test_at_the_last_draw_the_winner_shows_the_card_and_the_loser_takes_the_turned_up_one():
    match = play(game("AC KS QS", "9C 9D JD", "JH TS"), "AC 9C, meld KS QS, draw")
    assert events_of(match, CardDrawn) == [
        CardDrawn(1, 0, *parse_cards("TS"), shown=True),
        CardDrawn(1, 1, *parse_cards("JH"), shown=True, turned_up=True),
    ]
    assert (match.view(0).turned_up, match.view(0).stock_size) == (None, 0)


def test_after_the_stock_there_is_no_melding():
    match = play(game("AC AD KS", "9C 9D JD", "JH QS"), "AC 9C, draw, AD 9D")
    assert match.legal_moves() == ("play QS", "play KS")


@pytest.mark.parametrize(("lead", "allowed"), [("KS", "AS 9S"), ("KD", "AH JH"), ("KH", "AH")])
def test_after_the_stock_you_follow_or_trump_and_beat_only_a_trump_lead(lead, allowed):
    match = play(game("AC KS KD KH", "9C AS 9S AH", "JH QS"), f"AC 9C, draw, {lead}")
    assert texts(view_of(match).playable) == words(allowed)


def finished(**options):
    """Seat 0 melds 20 and takes three tricks. Seat 1 trumps a ten for the last."""
    match = game("AC KS QS", "9C JS JS", "JH TC", **options)
    return play(match, "AC 9C, meld KS QS, draw, KS JS QS JS TC JH")


def test_each_scores_their_meld_and_their_tricks():
    match = finished()
    assert (ended(match).outcome, match.scores) == (Outcome.PLAYED, (20 + 11 + 6 + 5, 12 + 10))
    assert finished(card_points="tens").scores == (20 + 10 + 10, 10 + 10)


def test_the_dealers_dix_counts_even_without_a_trick():
    match = play(game("AC AD", "9C 9D", "9H AH"), "AC 9C, draw, AD 9D AH 9H")
    assert match.scores == (43, 10)


@pytest.mark.parametrize(
    ("scores", "winners"),
    [((957, 977), ()), ((958, 0), (0,)), ((958, 990), (1,)), ((960, 980), (0, 1))],
)
def test_the_higher_score_wins_once_one_reaches_the_target(scores, winners):
    assert finished(scores=scores).winners == winners
