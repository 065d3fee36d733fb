from collections import Counter

import pytest

from engine import new_match
from engine.pinochle import Cut, Dealt, DrewForDealer
from tests.engine.pinochle.deals import FORMS, events_of, match_of, texts
from tests.engine.pinochle.piles import all_cards
from tests.engine.staging import round_of


@pytest.mark.parametrize(
    ("players", "deck", "name", "ranks", "copies", "hand", "sides", "lowest", "target", "passed"),
    [
        (4, 48, "Partnership", "ATKQJ9", 2, 12, 2, 250, 1500, 4),
        (4, 64, "Partnership, 64 cards", "ATKQJ987", 2, 16, 2, 250, 1500, 4),
        (3, 48, "Cut-throat", "ATKQJ9", 2, 15, 3, 250, 1500, 0),
        (4, 80, "Double deck", "ATKQJ", 4, 20, 2, 500, 5000, 0),
        (4, 96, "Double deck with nines", "ATKQJ9", 4, 24, 2, 500, 5000, 0),
        (6, 96, "Six-handed", "ATKQJ9", 4, 16, 2, 500, 5000, 0),
        (8, 96, "Eight-handed", "ATKQJ9", 4, 12, 4, 250, 1500, 0),
        (2, 48, "Two-handed", "ATKQJ9", 2, 12, 2, None, 1000, 0),
        (2, 64, "Two-handed, 64 cards", "ATKQJ987", 2, 16, 2, None, 1000, 0),
    ],
)
def test_the_forms(players, deck, name, ranks, copies, hand, sides, lowest, target, passed):
    match = new_match("pinochle", 1, players, {"deck": deck})
    view = match.view(match.to_move)
    assert match.form.name == name
    assert Counter(texts(all_cards(round_of(match)))) == {
        r + s: copies for r in ranks for s in "SHDC"
    }
    assert view.hand_sizes == (hand,) * players
    assert view.sides == tuple(tuple(range(side, players, sides)) for side in range(sides))
    assert view.bids[:1] == ((lowest,) if lowest else ())
    assert (match.options["target"], match.options["pass_cards"]) == (target, passed)
    assert match.options["card_points"] == ("classic" if players == 2 else "tens")


def test_the_deck_defaults_to_48_or_to_96_at_the_large_tables():
    decks = [new_match("pinochle", 1, players).options["deck"] for players in (2, 3, 4, 6, 8)]
    assert decks == [48, 48, 48, 96, 96]
    assert new_match("pinochle").form.name == "Partnership"


@pytest.mark.parametrize(("players", "deck"), [(5, 48), (3, 64), (6, 80), (2, 96), (4, 52)])
def test_a_form_that_does_not_exist_is_refused_with_those_that_do(players, deck):
    with pytest.raises(ValueError, match=r"Cut-throat \(players 3, deck 48\)"):
        new_match("pinochle", 1, players, {"deck": deck})


@pytest.mark.parametrize(
    ("form", "option", "value"),
    [
        ("Partnership", "target", 99),
        ("Partnership", "target", 10_001),
        ("Partnership", "pass_cards", 2),
        ("Partnership", "card_points", "sixes"),
        ("Partnership", "must_beat", "never"),
        ("Cut-throat", "pass_cards", 3),
        ("Six-handed", "pass_cards", 4),
        ("Partnership, 64 cards", "misdeal", True),
        ("Double deck with nines", "misdeal", True),
        ("Two-handed", "misdeal", True),
        ("Two-handed", "stick_dealer", False),
        ("Two-handed", "extra_royals", True),
        ("Two-handed", "must_beat", "trump"),
    ],
)
def test_a_form_refuses_an_option_that_it_does_not_allow(form, option, value):
    with pytest.raises(ValueError, match=f"{option}.*it must be"):
        match_of(form, **{option: value})


@pytest.mark.parametrize("form", FORMS)
def test_the_highest_card_drawn_deals_and_the_first_on_a_tie(form):
    for seed in range(20):
        match = match_of(form, seed)
        draw, cut, deal = match.view(None).events[:3]
        assert (type(draw), type(cut), type(deal)) == (DrewForDealer, Cut, Dealt)
        ranks = ["ATKQJ987".index(texts([card])[0][0]) for card in draw.cards]
        assert draw.dealer == deal.dealer == match.view(0).dealer == ranks.index(min(ranks))
        assert (cut.seat + 1) % match.players == deal.dealer
        assert match.to_move == (deal.dealer + 1) % match.players


def test_the_deal_passes_left_with_no_second_draw():
    match = match_of("Partnership", 5, stick_dealer=False)
    dealer = match.view(0).dealer
    for _ in range(4):
        match.play("pass")
    assert (match.to_move, match.legal_moves()) == ((dealer + 1) % 4, ("deal",))
    match.play("deal")
    assert match.view(0).dealer == (dealer + 1) % 4
    assert [len(events_of(match, kind)) for kind in (DrewForDealer, Cut)] == [1, 2]
