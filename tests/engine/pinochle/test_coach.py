"""What the coach says of a card, a pass or a meld."""

from random import Random

import pytest

from engine import advise, computer_move, new_match, parse_cards, review, summarise
from engine.computer import carry_on
from engine.pinochle.coach.cards import of_card
from engine.pinochle.coach.reasons import _of_pass
from engine.pinochle.player.calls import CallSearch
from engine.pinochle.player.hints import why_cards
from engine.reviews import Choice, choices_in, remark_on
from engine.sentences import worded
from tests.engine.pinochle.deals import FORMS, choose, dealt, declared, match_of, play, view_of


def remark(match, moves):
    return remark_on(Choice(match.move_count, view_of(match), tuple(moves.split(", "))), carry_on)


def test_the_natural_card_costs_nothing():
    hands = (
        "AH AH AS AS TS TS KS KS QS QS JS JS",
        "9H",
        "JH",
        "TH 9H AC TC KC 9C TD KD 9D 9D JD JD",
    )
    said = remark(play(declared(*hands, pass_cards=0), "AH 9H JH"), "play 9H")
    assert (said.verdict, said.best, said.cost) == ("fine", "play 9H", 0)


def test_an_ace_thrown_on_their_ace_is_a_mistake_with_its_reason():
    hands = ("AH KS QS JS TS AS", "9H", "JH", "AH 9H AC TC KC 9C TD KD 9D 9D JD JD")
    said = remark(play(declared(*hands, pass_cards=0), "AH 9H JH"), "play AH")
    assert (said.verdict, said.best, said.did, said.better) == (
        "mistake",
        "play 9H",
        "Play A♥",
        "Play 9♥",
    )
    assert (said.reason, said.kind) == ("Their A♥ has the trick, so A♥ hands them 10", "counter")


def test_the_cards_that_the_seat_could_not_see_change_nothing():
    hands = ["AH AS AS TS TS KS KS QS QS JS JS 9S", "", "", "TH 9H AC TC KC 9C TD KD 9D 9D JD JD"]
    said = []
    for one, other in (("TH KH", "TD KD"), ("TD KH", "TH KD")):
        hands[1] = f"9H {one} KH AH AD AD AC TC KC 9C JC"
        hands[2] = f"JH {other} QH QH QD QD QC QC JC JH 9S"
        said.append(remark(play(declared(*hands, pass_cards=0), "AH 9H JH"), "play TH"))
    assert said[0] == said[1]


def test_a_pass_is_one_choice_and_a_run_broken_by_it_is_a_mistake():
    match = declared("AH TH KH QH JH 9H AS AC 9S JC 9D TD", "", "AD TH 9C JS", trump="H")
    choose(match, "give", "AD TH 9C JS")
    said = remark(match, "give 9S, give JH, give JS, give 9C")
    assert said.verdict == "mistake" and said.cost > 60
    assert said.did == "Give 9♠ J♥ J♠ 9♣" and "give JH" not in said.best_moves
    assert said.reason.startswith("You broke up 110 of meld")
    assert worded(said.reason, ones=True).startswith("You broke up 11 of meld")


def test_keeping_trump_from_the_declarer_is_a_mistake():
    match = declared("", "", "TH JH AH AC 9S JS 9D TD KD 9C JC TC", trump="H", bid=300)
    said = remark(match, "give 9S, give 9D, give 9C, give JS")
    assert said.verdict == "mistake" and said.reason.startswith("The declarer needed your ")


def test_an_overbid_is_explained_by_its_own_amount():
    match = dealt("AH TH KH 9H 9H AS 9S JC 9C 9D TD TC", form="Cut-throat")
    said = remark(match, "bid 450")
    assert said.verdict == "mistake" and said.reason.endswith("450 is too risky")


def test_in_two_handed_a_meld_broken_or_left_unlaid_is_a_mistake():
    match = dealt("AS AH AD AC 9C 9C JC 9D 9D JS 9S 9S", "JC", rest="QH", form="Two-handed")
    said = remark(match, "play AC")
    assert said.verdict == "mistake" and said.reason.startswith("A♣ was part of a meld worth 100")
    assert 20 < said.cost < 200
    match = dealt("AS AH AD AC TC 9C JC 9D 9D JS 9S 9S", "JC", rest="QH", form="Two-handed")
    said = remark(play(match, "TC JC"), "draw")
    assert (said.verdict, said.best) == ("mistake", "meld AS AH AD AC")


def test_in_two_handed_the_last_tricks_are_priced_by_what_they_bring():
    match, priced = match_of("Two-handed", 1), 0
    while len(view_of(match).hand) > 4:
        match.play(computer_move(view_of(match), "easy"))
    seat, taken = match.to_move, {}
    for move in match.legal_moves():
        rest = play(match.copy(), move)
        while not rest.round_over:
            rest.play(computer_move(view_of(rest), "expert"))
        taken[move] = rest.scores[seat]
    for move, points in taken.items():
        assert remark(match, move).cost == 2 * (max(taken.values()) - points)
        priced += points < max(taken.values())
    assert priced


@pytest.mark.parametrize("form", FORMS)
def test_in_every_form_any_choice_gets_a_short_reason_and_a_legal_better_move(form):
    match, dice = match_of(form, 5), Random(5)
    while not match.round_over:
        match.play(computer_move(view_of(match), "easy"))
    choices = list(choices_in(match, match.view(None).declarer or 0, range(match.move_count)))
    for choice in [*dice.sample(choices, 2), *(c for c in choices if len(c.moves) > 1)]:
        said = remark_on(choice, carry_on)
        assert said.best in choice.view.legal_moves and said.cost >= 0
        assert 0 < len(said.reason) <= 78 and said.did and said.better


def test_a_round_s_result_is_what_it_added_to_the_lead():
    match = play(declared("", "KH QH", bid=600, pass_cards=0), "concede")
    summary = summarise(match, 0, 1, review(match, 0, 1))
    assert summary.result == match.scores[0] - match.scores[1] < -600


def test_a_hint_and_its_review_name_the_same_trump_in_the_same_words():
    match, hints = new_match("pinochle", 19, 4), {}
    while not view_of(match).playable:
        view = view_of(match)
        hint = advise(view, "expert", match.seed)
        if not view.to_choose:
            hints[match.move_count] = hint
        match.play(hint.move)
    for at, hint in hints.items():
        said = remark(match.copy(at), hint.move)
        assert (said.verdict, said.reason) == ("fine", hint.reason)


def test_to_concede_the_last_round_is_judged_by_the_match_that_it_loses():
    match = play(new_match("pinochle", 73, 4, {"rounds": 1}, dealer=3), "bid 360, pass, pass, pass")
    while not view_of(match).may_concede:
        match.play(computer_move(view_of(match), "normal", 73))
    said = remark(match, "concede")
    assert (said.verdict, said.kind) == ("mistake", "concede") and said.chance_lost > 0.1
    assert said.reason.startswith("To concede loses the match; to play wins it in ")


def test_a_ten_led_under_the_other_ace_is_told_so():
    hands = ("AH TH 9C 9C AS AS TS TS KS KS QS QS", "9H JH KH", "9H JH KH", "QH QH TH AH")
    match = play(declared(*hands, pass_cards=0), "AH 9H 9H QH")
    _, words = of_card(view_of(match), *parse_cards("TH AS"))
    assert words == "The other A♥ is still out, so your 10♥ may be lost"


@pytest.mark.parametrize(
    ("hand", "call", "words"),
    [
        (
            "9S 9H 9D 9C JS JH TD TC KS KH TS TH",
            "help",
            "Help promises 60 meld, or three aces; you",
        ),
        ("AS AH 9D 9C JS JH TD TC KS KH TS TH", "bid 260", "That promised an ace of each suit"),
    ],
)
def test_a_call_that_misleads_a_partner_says_what_it_promised(hand, call, words):
    said = remark(dealt(hand), call)
    assert said.reason.startswith(words)


def test_a_return_pass_that_lowers_the_meld_says_what_it_buys():
    match = new_match("pinochle", 23, 4)
    while len((view := view_of(match)).hand) < 16:
        match.play(computer_move(view, "normal", 23))
    words = why_cards(view, parse_cards("9H QS QH KH"))
    assert words == "Give up 60 of meld, to have no loser in spades or hearts"


def test_a_bid_that_is_made_more_often_than_not_is_declined_by_its_misses(monkeypatch):
    view = view_of(dealt("AH TH KH QH JH 9H AS AC 9S JC 9D TD"))
    bidder = CallSearch(view, carry_on).bidder
    monkeypatch.setattr(bidder.outlook, "chance", lambda _: 0.6)
    assert bidder.too_risky(250) == "Even with hearts you miss 250 in 4 deals of 10: too risky"


def test_the_figures_of_a_bid_are_its_odds():
    said = remark(dealt("AH TH KH QH JH 9H AS AC 9S JC 9D TD"), "bid 250")
    assert said.reason.startswith("Hearts (160 meld so far) should make about")
    assert said.figures == "You make 250 in nearly every deal"


def test_an_ace_that_cannot_win_is_to_be_kept_though_the_ten_counts_as_much():
    hands = ("AH KS QS JS TS AS", "9H", "JH", "AH TH AC TC KC 9C TD KD 9D 9D JD JD")
    view = view_of(play(declared(*hands, pass_cards=0), "AH 9H JH"))
    _, words = of_card(view, *parse_cards("AH TH"))
    assert words == "A♥ cannot win this trick: keep it for one of its own"


def test_a_low_trump_sent_in_place_of_an_ace_is_told_so():
    view = view_of(declared("", "", "9H TH KH AS AC 9S JS 9D TD KD 9C JC", trump="H", bid=300))
    words = _of_pass(view, parse_cards("9H TH KH AS"), parse_cards("AC TH KH AS"))
    assert words == "A♣ can take a trick and help to aces around; 9♥ is a low trump"
