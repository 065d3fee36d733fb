import re

import pytest

from engine import LEVELS, advise, computer_move
from engine.pinochle import Phase, count_meld
from tests.engine.pinochle.deals import FORMS, dealt, declared, match_of, play, texts, view_of
from tests.engine.staging import round_of, staged

HOUSE_RULES = {
    "stick_dealer": False,
    "extra_royals": True,
    "must_beat": "trump",
    "card_points": "fives",
}


def hints(match, level_of):
    while not match.round_over:
        view = view_of(match)
        advice = advise(view, level_of(view))
        yield view, advice
        match.play(advice.move)


@pytest.mark.parametrize(
    ("form", "options"),
    [(form, {}) for form in FORMS]
    + [
        ("Partnership", {"pass_cards": 3, "misdeal": True, **HOUSE_RULES}),
        ("Double deck", {"pass_cards": 4, **HOUSE_RULES}),
    ],
)
def test_every_level_gives_a_legal_move_with_a_short_reason(form, options):
    def level_of(view):
        """Expert takes every third turn, for speed."""
        return LEVELS[len(view.events) % 3]

    for view, advice in hints(match_of(form, 3, **options), level_of):
        assert advice.move in view.legal_moves
        assert 0 < len(advice.reason) <= 72
        verb, _, rest = advice.move.partition(" ")
        assert advice.amount == (int(rest) if verb == "bid" else None)
        if verb in ("give", "bury"):
            assert len(advice.cards) == view.to_choose and rest in texts(advice.cards)
        elif verb in ("play", "meld"):
            assert texts(advice.cards) == sorted(rest.split())


def test_a_hint_to_bid_says_what_the_hand_should_make():
    match = play(dealt("", "", "", "AH AH TH KH QH 9H AS AC 9S JC 9D TD"), "pass, pass, bid 310")
    found = re.match(
        r"Hearts \(\d+ meld so far\) should make about (\d+)", advise(view_of(match)).reason
    )
    assert 350 <= int(found[1]) <= 500


def test_expert_names_the_suit_of_its_run():
    match = play(dealt("AD TD KD QD JD 9S 9S JS JS TS 9C JH"), "bid 250, pass, pass, pass")
    assert computer_move(view_of(match), "expert") == "trump D"


def test_expert_concedes_a_bid_that_is_possible_only_on_paper():
    hand = "9S 9S JS 9H 9H JH 9D 9D JD 9C 9C QC"
    match = declared(hand, "", "JS JH JD JC QH QH QD QD TH TD TC TC", bid=290, pass_cards=0)
    assert view_of(match).needed == 230
    assert computer_move(view_of(match), "expert") == "concede"


@pytest.mark.parametrize("form", ["Partnership", "Cut-throat", "Two-handed"])
def test_a_search_can_be_stopped_by_its_pulse(form):
    def stop():
        raise InterruptedError

    match = dealt("AH AH TH KH QH 9H AS AC 9S JC 9D TD", form=form)
    with pytest.raises(InterruptedError):
        advise(view_of(match), "expert", pulse=stop)


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_gives_back_trump_or_breaks_a_run(level):
    match = declared("AH TH KH QH JH 9H AS AC 9S JC 9D TD", trump="H")
    while view_of(match).phase is Phase.GIVING:
        match.play(computer_move(view_of(match), level))
    view = match.view(0)
    assert not any(card.endswith("H") for card in texts(view.given))
    assert count_meld(view.hand, view.trump) >= 160


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_in_two_handed_the_last_trick_with_a_stock_is_taken_for_a_meld(level):
    match = dealt("9C", "QS QS JD JD JH 9S 9S 9D 9D JS JS 9C", rest="QH", form="Two-handed")
    match = staged(match, undealt=round_of(match).undealt[-1:])
    advice = advise(view_of(play(match, "9C")), level)
    assert advice.move == "play JH" and advice.reason.endswith("and lets you meld 300")


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_in_two_handed_a_royal_marriage_is_laid_before_its_run_while_there_is_time(level):
    match = play(dealt("AH TH KH QH JH AS", "9S", rest="JH", form="Two-handed"), "AS 9S")
    if view_of(match).may_dix:
        match.play("dix")
    assert computer_move(view_of(match), level) == "meld KH QH"
