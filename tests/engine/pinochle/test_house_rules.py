"""Each house rule by itself. `test_mixtures.py` mixes them."""

import pytest

from engine import IllegalMove, new_match, parse_cards, parse_suit
from engine.pinochle import GAME, AuctionWon, Forfeit, Meld, MoonShot, Outcome, Phase, list_melds
from engine.pinochle.meld_table import parse_melds
from tests.engine.pinochle.deals import (
    FORMS,
    choose,
    dealt,
    declared,
    ended,
    events_of,
    match_of,
    play,
    texts,
    view_of,
    words,
)

HEARTS = parse_suit("H")
# Seat 0 takes both tricks, for 50; or, led the other way, only the first, for 10.
SWEEP = ("AS AH", "9S 9H", "KS KH", "JS JH")
SPLIT = ("AS 9H", "9S AH", "QS KH", "JS JH")


def short(hands, **options):
    return declared(*hands, trump="C", fill=False, pass_cards=0, **options)


def swept(**options):
    return play(short(SWEEP, **options), "AS 9S KS JS AH 9H KH JH")


def conceded(match):
    while not match.round_over:
        moves = match.legal_moves()
        match.play(next((move for move in ("concede", "pass") if move in moves), moves[0]))
    return match


@pytest.mark.parametrize(
    ("form", "lowest", "ladder"),
    [
        ("Partnership", 100, [*range(100, 3001, 10)]),
        ("Double deck", 250, [*range(250, 600, 10), *range(600, 6001, 50)]),
        ("Six-handed", 550, [*range(550, 600, 10), *range(600, 6001, 50)]),
    ],
)
def test_the_lowest_bid_leaves_the_steps_and_the_top_as_they_are(form, lowest, ladder):
    assert list(view_of(match_of(form, lowest_bid=lowest)).bids) == ladder


def test_only_a_stuck_dealer_gets_the_discount():
    stuck = play(dealt(lowest_bid=200, dealer_discount=30), "pass, pass, pass")
    assert events_of(stuck, AuctionWon) == [AuctionWon(1, 3, 170, True)]
    free = play(dealt(dealer_discount=30, stick_dealer=False), "pass, pass, pass")
    assert view_of(free).bids[0] == 250


@pytest.mark.parametrize(
    ("calls", "seat", "bid"),
    [
        ("bid 250, bid 300, pass, pass", 1, 300),
        ("bid 250, pass, bid 260, bid 270", 3, 270),
        ("bid 250, pass, help, pass", 0, 250),
        ("pass, pass, pass", 3, 250),
    ],
)
def test_with_one_call_each_the_highest_bid_wins(calls, seat, bid):
    view = view_of(play(dealt(one_call=True), calls))
    assert (view.phase, view.seat, view.declarer, view.bid) == (Phase.NAMING_TRUMP, seat, seat, bid)


def test_the_kitty_is_taken_first_and_buried_after_the_exchange():
    match = declared("9C 9C 9D 9D", "", "AS AS TS TS", rest="AH AH TH TH", kitty=True)
    assert view_of(match).hand_sizes == (15, 11, 11, 11)
    choose(match, "give", "AS AS TS TS")
    choose(match, "give", "9C 9C 9D 9D")
    assert view_of(match).prompt == "Bury four cards"
    choose(match, "bury", "AH TH TH TS")
    view, partner = match.view(0), match.view(2)
    assert (view.phase, view.hand_sizes) == (Phase.PLAYING, (11,) * 4)
    assert (texts(view.buried), partner.buried) == (words("AH TH TH TS"), ())
    assert (view.side_points, partner.side_points) == ((40, 0), (0, 0))


def test_the_widow_counts_towards_the_marriage_in_trump():
    hands = ("KS 9H", "QH KH", "QD KD")
    match = dealt(*hands, form="Cut-throat", rest="QS 9C 9D", fill=False, trump_marriage=True)
    assert play(match, "bid 250, pass, pass").legal_moves() == ("trump S",)


def test_a_double_deck_may_do_without_the_marriage():
    match = dealt(*SWEEP, form="Double deck with nines", fill=False, trump_marriage=False)
    assert len(play(match, "bid 500, pass, pass, pass").legal_moves()) == 4


@pytest.mark.parametrize(("least", "counts"), [(20, 20), (30, 0)])
def test_meld_under_the_minimum_is_none(least, counts):
    match = play(short(("AS AH", "KH QH", "KS 9H", "JS JH"), meld_minimum=least), "concede")
    assert match.scores[1] == counts


@pytest.mark.parametrize(("least", "scored"), [(30, 30), (40, 0)])
def test_too_little_in_tricks_is_nothing(least, scored):
    match = play(short(SPLIT, trick_minimum=least), "AS 9S QS JS 9H AH KH JH")
    assert match.scores[1] == scored
    assert ended(match).sides[1].forfeit is (None if scored else Forfeit.TOO_FEW_POINTS)


def test_the_moon_makes_the_bid_whatever_the_total():
    match = play(short(SWEEP, moon=500), "shoot")
    assert match.legal_moves() == tuple(f"play {card}" for card in ("AS", "AH"))
    assert events_of(match, MoonShot) == [MoonShot(1, 0, 500)]
    play(match, "AS 9S KS JS AH 9H KH JH")
    assert (ended(match).outcome, match.scores[:2]) == (Outcome.MADE, (550, 0))


@pytest.mark.parametrize(("set_scoring", "scores"), [("lose", (-750, 30)), ("give", (0, 780))])
def test_a_missed_moon_costs_the_bid_too(set_scoring, scores):
    match = play(short(SPLIT, moon=500, set_scoring=set_scoring), "shoot, AS 9S QS JS 9H AH KH JH")
    assert (ended(match).outcome, match.scores[:2]) == (Outcome.SET, scores)


def test_every_trick_without_shooting_is_no_moon():
    assert swept(moon=500).scores[0] == -250


@pytest.mark.parametrize(
    ("moon", "before", "move", "cause"),
    [
        (0, "AS", "shoot", "'moon' is off"),
        (250, "AS", "shoot", "only the declarer may shoot"),
        (250, "shoot", "concede", "every trick must be played"),
    ],
)
def test_the_moon_is_shot_once_before_the_first_lead(moon, before, move, cause):
    with pytest.raises(IllegalMove, match=cause):
        play(short(SWEEP, moon=moon), before).play(move)


def test_a_failed_bid_may_be_given_to_every_other_side():
    match = dealt("AS", "KH", "9C", form="Cut-throat", fill=False, set_scoring="give")
    play(match, "bid 300, pass, pass, trump C, concede")
    assert match.scores == (0, 300, 310)


@pytest.mark.parametrize(
    ("scores", "moves", "winners"),
    [
        ((1000, 1600), "shoot, AS 9S KS JS AH 9H KH JH", (0, 2)),
        ((0, 1600), "shoot, AS 9S KS JS AH 9H KH JH", ()),
        ((1900, 1600), "concede", ()),
        ((1900, 3000), "concede", (1, 3)),
        ((-1250, 0), "concede", (1, 3)),
    ],
)
def test_with_bid_to_win_a_side_goes_out_on_its_own_bid(scores, moves, winners):
    assert play(short(SWEEP, bid_to_win=True, moon=500, scores=scores), moves).winners == winners


def test_a_match_of_rounds_ignores_the_target_and_deals_that_are_thrown_in():
    match = match_of("Partnership", rounds=2, target=100, stick_dealer=False)
    conceded(play(match, "bid 250")).play("deal")
    conceded(match).play("deal")
    assert (match.round, view_of(match).rounds_scored) == (3, 1)
    conceded(play(match, "bid 900"))
    assert match.winners == tuple(s for s in range(4) if match.scores[s] == max(match.scores))


def test_a_changed_row_keeps_the_values_that_are_not_given():
    table = parse_melds(" pinochle 50  300 450,run 250")
    assert (table.pinochle, table.run) == ((0, 50, 300, 450, 900), (0, 250, 1500, 2250, 3000))
    assert table.text == "run 250, pinochle 50 300 450"


def test_marriages_are_counted_suit_by_suit_and_nothing_is_shown_for_nothing():
    cards = parse_cards("KS KS QS QS KC QC 9H")
    assert list_melds(cards, HEARTS, melds="marriage 20 300 300 300, dix 0") == (
        Meld("Double marriage", 300, parse_cards("KS KS QS QS")),
        Meld("Marriage", 20, parse_cards("KC QC")),
    )


def test_two_handed_offers_no_meld_that_is_worth_nothing():
    hands = ("AS KS QS JD 9H", "9C")
    melds = "marriage 0, pinochle 150, dix 20"
    match = dealt(*hands, rest="JH TS", form="Two-handed", fill=False, melds=melds)
    assert play(match, "AS 9C").legal_moves() == ("meld QS JD", "dix", "draw")
    assert play(match, "meld QS JD, dix").view(0).meld_points == (170, 0)


@pytest.mark.parametrize(
    ("form", "option", "value", "cause"),
    [
        ("Partnership", "lowest_bid", 310, "a multiple of 10 from 100 to 300"),
        ("Double deck", "lowest_bid", 255, "a multiple of 10 from 100 to 550"),
        ("Two-handed", "lowest_bid", 250, "it must be 0"),
        ("Cut-throat", "kitty", True, "it must be False"),
        ("Partnership", "moon", 100, "0, 250, 500, 1000 or 1500"),
        ("Partnership", "rounds", 25, "from 0 to 24"),
        ("Partnership", "melds", 250, "a text such as"),
        ("Partnership", "melds", "flush 250", "there is no row 'flush'"),
        ("Partnership", "melds", "run 250,", "there is no row ''"),
        ("Partnership", "melds", "run", "run has no values"),
        ("Partnership", "melds", "dix 10 20 30 40 50", "dix has 5 values"),
        ("Partnership", "melds", "run 250, run 250", "run is given twice"),
        ("Partnership", "melds", "run 255", "'255' is no value"),
        ("Partnership", "melds", "run -10", "'-10' is no value"),
        ("Partnership", "melds", "run 0 0 0 5010", "'5010' is no value"),
        ("Two-handed", "melds", "run 2000", "run would fall: 2000, 1500, 2250 and 3000"),
    ],
)
def test_a_wrong_value_is_named_with_what_is_allowed(form, option, value, cause):
    with pytest.raises(ValueError, match=f"option '{option}' cannot be {value!r}.*{cause}"):
        match_of(form, **{option: value})


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_every_preset_can_be_played_in_every_form(form):
    for preset in GAME.presets:
        match = new_match("pinochle", 1, form.players, form.under(preset.options))
        assert match.form == form
        assert form.suits(preset) == (preset.options.items() <= match.options.items())
    assert sum(map(form.suits, GAME.presets)) >= 2
