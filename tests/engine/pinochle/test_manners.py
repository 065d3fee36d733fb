"""Cards that no partner would forgive, and passes that every partner expects."""

import pytest

from engine import advise, computer_move
from engine.pinochle import Phase
from tests.engine.pinochle.deals import (
    choose,
    declared,
    match_of,
    play,
    texts,
    view_of,
    words,
)

pytestmark = pytest.mark.parametrize("level", ["normal", "expert"])


def card_of(match, level):
    return computer_move(view_of(match), level).removeprefix("play ")


def parted_with(match, level):
    seat, phase = match.to_move, view_of(match).phase
    cards = []
    while match.to_move == seat and view_of(match).phase is phase:
        match.play(move := computer_move(view_of(match), level))
        cards.append(move.split()[1])
    return sorted(cards)


def won_by(seat, trump, form, seed, **options):
    """That game number, once the seat has the lowest bid and has named trump."""
    match = match_of(form, seed, **options)
    while view_of(match).phase is Phase.BIDDING:
        match.play(match.legal_moves()[0] if match.to_move == seat else "pass")
    return play(match, f"trump {trump}")


def test_last_to_play_it_gives_their_trick_no_counter(level):
    match = match_of("Partnership", 42)
    play(match, ", ".join(f"bid {amount}" for amount in range(250, 370, 10)))
    play(match, "pass, help, bid 370, bid 380, pass, trump S")
    choose(match, "give", "JS JD QS KS TH TD 9H 9H")
    play(match, "9C KC AC QC AD 9D JD")
    assert texts(view_of(match).hand) == words("9S 9D 9C TC TC JH QD KD KC AS AD")
    assert card_of(match, level) == "9D"


def test_out_of_the_suit_and_of_trump_it_throws_their_trick_no_counter(level):
    hands = ("AH", "9H", "JH", "AD AD TD TD KD KD AC AC TC TC KC QC")
    assert card_of(play(declared(*hands, pass_cards=0), "AH 9H JH"), level) == "QC"


def test_of_two_worthless_cards_it_gives_the_lower(level):
    hands = ("AH", "QH JH 9H AS AS TS AD AD TD AC AC TC")
    advice = advise(view_of(play(declared(*hands, pass_cards=0), "AH")), level)
    assert (advice.move, advice.reason) == (
        "play 9H",
        "You cannot beat A♥, and 9♥ gives them nothing",
    )


def test_it_cashes_a_bare_ace_before_it_leads_a_ten(level):
    match = match_of("Partnership", 23)
    play(match, "bid 250, bid 260, bid 290, bid 300, pass, pass, bid 310, bid 320, pass, trump H")
    choose(match, "give", "JH AC TH KH TS JC KS KD")
    play(match, "AS 9S KS QS AC 9C KC 9C AD 9D KD QD AH KH 9H 9H 9D QD JD TD")
    assert texts(view_of(match).hand) == words("TC QH QC AS AH AD AC")
    assert card_of(match, level) in (("AS", "AD") if level == "normal" else ("AS", "AD", "QC"))


@pytest.mark.parametrize("lead", ["QS", "9S"])
def test_with_no_trump_it_throws_a_counter_when_the_declarer_leads_for_the_other_ace(level, lead):
    match = declared(
        "AS TS KS QS JS 9S AH AD 9D 9D JD JD",
        "TH KH QH JH 9H TD KD QD TC KC QC JC",
        "TS KS QS JS AH TH KH QH JH 9H 9C 9C",
        "AS 9S AD TD KD QD AC AC TC KC QC JC",
    )
    choose(match, "give", "TS KS QS JS 9D 9D JD JD")
    play(match, f"AS 9H 9C 9S {lead}")
    assert card_of(match, level)[0] in "TK"


def test_with_hearts_the_declarer_gives_back_both_queens_of_spades(level):
    match = won_by(1, "H", "Partnership", 690)
    choose(match, "give", "AS 9H TS TC")
    assert texts(view_of(match).hand) == words("9H TH TH TD JH QS QS QH KH KC AD AC AS 9H TS TC")
    assert parted_with(match, level).count("QS") == 2
    assert match.view(1).side_meld[1] >= 380


def test_the_declarer_keeps_a_queen_of_spades_that_is_in_a_meld_and_gives_back_the_other(level):
    match = declared("AC TC KC QC JC KS QS QS KH QH KD QD", "", "9H 9H 9D 9D", trump="C")
    choose(match, "give", "9H 9H 9D 9D")
    assert parted_with(match, level).count("QS") == 1


def test_a_double_pinochle_is_kept_whole_or_sent_whole(level):
    match = won_by(0, "S", "Double deck", 2230, pass_cards=4)
    hand = "TS TH TD TD JD JD JC JC QS QS QH QD KS KD AS AS AH AD AC AC"
    assert texts(view_of(match).hand) == words(hand)
    sent = [card for card in parted_with(match, level) if card in ("QS", "JD")]
    assert sent in ([], words("QS QS JD JD"))


def test_spare_kings_and_queens_go_to_the_declarer_before_nines(level):
    match = won_by(0, "C", "Partnership", 20)
    assert texts(view_of(match).hand) == words("9S 9D JS JS JH JD QS QH QD QD KD KD")
    sent = parted_with(match, level)
    assert "QH" in sent and not {"9S", "9D"} & set(sent)


@pytest.mark.parametrize("passing", [0, 4])
def test_a_kitty_is_buried_without_trump_aces_or_meld(level, passing):
    hand, kitty = "AH TH KH QH JH KS QS AC TC KC 9D", "9H TD JS AD"
    match = declared(hand, "", "9C 9C JC JC", rest=kitty, trump="H", kitty=True, pass_cards=passing)
    choose(match, "give", "9C 9C JC JC 9C 9C JC JC" if passing else "")
    buried = parted_with(match, level)
    assert len(buried) == 4 and set(buried) <= {"TC", "KC", "9D", "TD", "JS"}


def test_it_keeps_what_is_meld_by_the_table_s_own_values(level):
    hand = "AH TH KH QH JH JS JD JC AS AC 9S 9C"
    match = declared(hand, "", "9D 9D TC TC", trump="H", melds="jacks 500 600 700 800")
    choose(match, "give", "9D 9D TC TC")
    assert not {"JS", "JD", "JC"} & set(parted_with(match, level))


def test_a_hint_goes_on_from_the_cards_that_a_person_has_chosen(level):
    match = declared("", "", "KH QH AS AC 9S JS 9D TD KD 9C JC TC", trump="H")
    choose(match, "give", "9S")
    assert set(texts(advise(view_of(match), level).cards)) < {"KH", "QH", "AS", "AC"}


def test_shooting_the_moon_it_draws_trump_first_and_takes_every_trick(level):
    hands = ("AS AS TS TS KS KS QS QS AH AH AD AC", "JS 9S TD TD KD KD QD QD JD JD 9D 9D")
    match = play(declared(*hands, pass_cards=0, moon=500), "shoot")
    assert card_of(match, level).endswith("S")
    while not match.round_over:
        match.play(computer_move(view_of(match), "normal" if match.to_move == 0 else "easy"))
    assert match.view(0).side_tricks == (12, 0)


def test_against_the_moon_it_keeps_the_guards_of_its_one_winner(level):
    hands = ("AS AS TS TS KS KS QS QS JS AH AH 9H", "TH QH JH TC TC KC KC AC AC AD AD TD")
    match = play(declared(*hands, pass_cards=0, moon=500), "shoot, AS")
    assert not card_of(match, level).endswith("H")


def test_a_pass_that_gives_up_meld_says_what_that_buys(level):
    match = play(
        match_of("Partnership", 23), "pass, bid 250, bid 260, bid 270, pass, bid 360, pass"
    )
    choose(play(match, "trump C"), "give", "9C JC QC KH")
    reason = advise(view_of(match), level).reason
    assert reason.startswith("Give up 60 of meld, to have no loser in spades or ")
