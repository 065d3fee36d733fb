import re
from random import Random

import pytest

from engine import IllegalMove, computer_move
from engine.pinochle import GAME, Phase
from engine.sentences import worded
from tests.engine.pinochle.deals import FORMS, dealt, declared, match_of, play, view_of

NAMES = ["You", *"BCDEFGH"]


def auction():
    return play(dealt(), "bid 260")


def tricks():
    return declared("AS KH 9C", pass_cards=0)


def two_handed():
    return play(dealt("AS KS QS", "9C", rest="JH TS", form="Two-handed", fill=False), "AS 9C")


@pytest.mark.parametrize(
    ("position", "move", "cause"),
    [
        (dealt, "bid 240", "the lowest bid is 250"),
        (dealt, "bid -5", "the lowest bid is 250"),
        (auction, "bid 260", "higher than 260"),
        (auction, "bid 275", "a multiple of 10"),
        (auction, "bid 3010", "the highest bid is 3000"),
        (auction, "bid " + "9" * 5000, "the highest bid is 3000"),
        (auction, "bid ２７０", "a whole number"),
        (auction, "bid", "a whole number"),
        (auction, " BID  0270", "it is written 'bid 270'"),
        (auction, "pass now", "it is written 'pass'"),
        (auction, "play AS", "the auction is not over"),
        (auction, "misdeal", "the option 'misdeal' is off"),
        (auction, "concede", "only the declarer"),
        (auction, "draw", "has no move 'draw'"),
        (auction, "fold", "the legal moves are"),
        (auction, "", "the legal moves are"),
        (lambda: dealt(form="Double deck"), "bid 610", "a multiple of 50"),
        (lambda: dealt(form="Cut-throat"), "help", "no partner"),
        (lambda: play(auction(), "pass, pass, pass"), "trump R", "'R' is not a suit of Pinochle"),
        (lambda: play(auction(), "pass, pass, pass"), "trump hearts", "it is written 'trump H'"),
        (declared, "bury AS", "cards must be given now"),
        (tricks, "play ZZ", "'ZZ' is not a card"),
        (tricks, "play 2S", "2S is not in your hand"),
        (tricks, "play AS KH", "takes one card"),
        (tricks, "play a♠", "it is written 'play AS'"),
        (tricks, "bid 300", "a card must be played now"),
        (two_handed, "play KS", "draw before you lead"),
        (two_handed, "dix", r"no concealed dix \(9H\)"),
        (two_handed, "meld KS KS", "KS is not in your hand that often"),
        (two_handed, "meld", "not one meld"),
        (two_handed, "bid 250", "has no move 'bid'"),
    ],
)
def test_a_refusal_names_its_cause(position, move, cause):
    match = position()
    before = view_of(match)
    with pytest.raises(IllegalMove, match=cause):
        match.play(move)
    assert view_of(match) == before


@pytest.mark.parametrize("form", FORMS)
def test_the_words_fit_the_screen_and_leave_digits_to_points(form):
    match, dice = match_of(form, 2), Random(2)
    while not match.round_over:
        view = view_of(match)
        assert re.fullmatch(r"[^\d.]{1,40}", view.prompt)
        for card in view.hand:
            rule = view.why_not(card)
            assert rule is None if card in view.playable else re.fullmatch(r"\D{1,60}", rule)
        playing = view.phase is Phase.PLAYING and not view.may_concede
        match.play(dice.choice(view.legal_moves) if playing else computer_move(view, "easy"))
    for event in match.view(0).events:
        told = re.sub(r"\d+[♠♥♦♣]", "", event.tell(NAMES))
        in_ones = re.sub(r"\d+[♠♥♦♣]", "", worded(event.tell(NAMES), True))
        assert told.endswith(".")
        if match.options["card_points"] == "tens":
            assert in_ones == re.sub(r"(\d)0\b", r"\1", told)


def test_the_forms_and_options_fit_the_new_game_screen():
    for form in GAME.forms:
        assert len(form.name) <= 24 and len(form.summary) <= 44
        assert all(len(o.label) <= 18 and len(o.explanation) <= 75 for o in form.options)
