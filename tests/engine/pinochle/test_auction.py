import pytest

from engine import IllegalMove, parse_cards, parse_suit
from engine.pinochle import (
    AuctionWon,
    Bid,
    CardsBuried,
    CardsGiven,
    MeldShown,
    Outcome,
    Passed,
    Phase,
    WidowTaken,
)
from tests.engine.pinochle.deals import (
    choose,
    dealt,
    declared,
    ended,
    events_of,
    play,
    texts,
    view_of,
    words,
)

FIVE_NINES = "9S 9S 9H 9H 9D AS AS AH AH AD AD AC"
NO_MARRIAGE = "AS AS AS AH AH AH AD AD AD AC KS KS KS KH KH KH KD KD KD KC"


def test_bids_rise_by_tens_from_250_to_3000():
    match = dealt()
    assert view_of(match).bids == tuple(range(250, 3001, 10))
    match.play("bid 300")
    assert view_of(match).bids == tuple(range(310, 3001, 10))
    match.play("bid 3000")
    assert match.legal_moves() == ("pass", "help")


@pytest.mark.parametrize("form", ["Double deck", "Double deck with nines", "Six-handed"])
def test_where_bids_start_at_500_they_go_by_fifties_above_600(form):
    assert view_of(dealt(form=form)).bids == (*range(500, 601, 10), *range(650, 6001, 50))


def test_any_bid_above_the_lowest_legal_one_is_a_jump():
    match = play(dealt(form="Double deck"), "bid 510, bid 520, bid 600, bid 650, bid 750")
    assert [bid.jump for bid in events_of(match, Bid)] == [True, False, True, False, True]


def test_a_pass_is_for_good_and_the_last_player_left_declares():
    match = play(dealt(), "pass, bid 250, help, bid 260")
    assert match.to_move == 1
    assert view_of(match).calls == (
        *(Passed(1, 0, help=False), Bid(1, 1, 250, False)),
        *(Passed(1, 2, help=True), Bid(1, 3, 260, False)),
    )
    view = view_of(play(match, "bid 270, pass"))
    assert (view.seat, view.declarer, view.bid, view.phase) == (1, 1, 270, Phase.NAMING_TRUMP)


def test_help_needs_a_partner():
    assert not view_of(dealt(form="Cut-throat")).may_help
    assert view_of(dealt(form="Eight-handed")).may_help


def test_the_dealer_is_stuck_with_the_lowest_bid_without_a_move():
    match = play(dealt(), "pass, help, pass")
    assert events_of(match, AuctionWon) == [AuctionWon(1, 3, 250, stuck=True)]
    assert match.legal_moves() == ("trump S", "trump H", "trump D", "trump C")


def test_a_dealer_who_is_not_stuck_may_bid():
    match = play(dealt(stick_dealer=False), "pass, pass, pass, bid 280")
    assert events_of(match, AuctionWon) == [AuctionWon(1, 3, 280, stuck=False)]


def test_when_all_pass_nobody_scores_and_the_deal_moves_on():
    match = play(dealt(stick_dealer=False), "pass, pass, pass, pass")
    assert (ended(match).outcome, match.scores) == (Outcome.PASSED_OUT, (0, 0, 0, 0))
    assert play(match, "deal").view(0).dealer == 0


def test_after_a_misdeal_nobody_scores_and_the_same_dealer_deals_a_new_round():
    match = play(dealt("", FIVE_NINES, misdeal=True), "bid 250, misdeal")
    assert (ended(match).outcome, match.scores, match.to_move) == (Outcome.MISDEAL, (0,) * 4, 3)
    match.play("deal")
    assert (match.round, match.view(0).dealer) == (2, 3)


def test_a_misdeal_needs_the_option_five_nines_and_a_first_turn():
    assert view_of(dealt(FIVE_NINES, misdeal=True)).may_misdeal
    assert not view_of(dealt(FIVE_NINES)).may_misdeal
    assert not view_of(dealt(FIVE_NINES.replace("9D", "JD"), misdeal=True)).may_misdeal
    assert not view_of(
        play(dealt(FIVE_NINES, misdeal=True), "bid 250, bid 260, pass, pass")
    ).may_misdeal


def test_with_a_double_deck_trump_needs_a_marriage():
    match = play(
        dealt(NO_MARRIAGE.replace("AC", "QH"), form="Double deck"), "bid 500, pass, pass, pass"
    )
    assert match.legal_moves() == ("trump H",)
    assert view_of(match).trump_choices == (parse_suit("H"),)
    with pytest.raises(IllegalMove, match="no marriage in spades"):
        match.play("trump S")


def test_with_no_marriage_the_declarer_concedes_and_nobody_scores_meld():
    hands = (NO_MARRIAGE, "QS QS JD JD")
    match = play(dealt(*hands, form="Double deck"), "bid 520, pass, pass, pass")
    assert match.legal_moves() == ("concede",)
    match.play("concede")
    assert (ended(match).outcome, match.scores) == (Outcome.NO_MARRIAGE, (-520, 0, -520, 0))


def test_six_players_need_no_marriage():
    assert declared("AS AH AD AC " * 4, form="Six-handed").view(0).trump == parse_suit("S")


def test_the_cards_given_reach_the_declarer_together_and_may_come_back():
    match = declared("9H 9H 9D", "", "AS AS TS JC")
    choose(match, "give", "AS AS TS")
    giver = view_of(match)
    assert (giver.seat, giver.to_choose, texts(giver.chosen)) == (2, 1, words("AS AS TS"))
    assert (len(match.view(0).hand), match.view(0).chosen, match.view(0).received) == (12, (), ())
    match.play("give JC")
    taker = view_of(match)
    assert (taker.seat, len(taker.hand), texts(taker.received)) == (0, 16, words("AS AS TS JC"))
    choose(match, "give", "9H 9H 9D JC")
    assert texts(match.view(2).received) == words("9H 9H 9D JC")
    assert (match.to_move, view_of(match).hand_sizes) == (0, (12,) * 4)
    assert view_of(match).phase is Phase.PLAYING


def test_only_the_two_partners_see_the_exchange():
    match = declared("", "", "AS AS TS", pass_cards=3)
    choose(match, "give", "AS AS TS AS AS TS")
    for seat in (0, 2):
        assert [e.cards for e in events_of(match, CardsGiven, seat)] == [
            parse_cards("AS AS TS")
        ] * 2
    for seat in (1, 3, None):
        assert [e.cards for e in events_of(match, CardsGiven, seat)] == [(None,) * 3] * 2
        assert match.view(seat).received == match.view(seat).given == ()


def test_meld_is_counted_after_the_exchange_and_shown_to_all():
    match = declared("AS TS KS QS 9H 9H 9D 9D 9C 9C TH TH", "", "JS TC TC TD")
    choose(match, "give", "JS TC TC TD 9H 9H 9D 9D")
    shown = events_of(match, MeldShown, seat=1)
    assert [event.seat for event in shown] == [0, 1, 2, 3]
    assert (shown[0].points, texts(shown[0].cards)) == (150, words("AS TS KS QS JS"))
    assert [meld.name for meld in match.view(None).melds[0]] == ["Run"]


@pytest.mark.parametrize(("extra_royals", "meld"), [(False, 190), (True, 230)])
def test_the_option_extra_royals_counts_at_the_table(extra_royals, meld):
    match = declared("AS TS KS QS JS KS QS 9H 9H 9D 9D 9C", pass_cards=0, extra_royals=extra_royals)
    view = match.view(0)
    assert view.meld_points[0] == sum(each.points for each in view.melds[0]) == meld
    assert view.meld_by_trump == (meld, 60, 60, 50)


def test_the_widow_is_shown_to_all_and_joins_the_declarer_before_trump():
    match = dealt(form="Cut-throat", rest="AS TS JD")
    assert (match.view(0).widow, match.view(0).widow_size) == ((), 3)
    play(match, "pass, bid 250, pass")
    assert events_of(match, WidowTaken) == [WidowTaken(1, 1, parse_cards("AS TS JD"))]
    view = view_of(match)
    assert (view.phase, view.hand_sizes, view.widow_size) == (Phase.NAMING_TRUMP, (15, 18, 15), 0)


def test_buried_cards_are_unseen_and_are_no_meld():
    hand = "9H 9H 9D 9D 9C 9C TH TH TD TD TC TC JH JH JC"
    match = declared(hand, form="Cut-throat", rest="KS QS AS")
    choose(match, "bury", "KS TH TH")
    assert match.view(0).meld_points[0] == 0
    assert events_of(match, CardsBuried, seat=1)[0].cards == (None,) * 3
    assert (match.view(0).side_points, match.view(0).needed) == ((30, 0, 0), 220)
    assert (match.view(1).side_points, match.view(1).needed) == ((0, 0, 0), 250)
