"""The bidding system, and how the computer keeps to it."""

import json
from pathlib import Path
from random import Random

import pytest

from engine import LEVELS, advise, computer_move, new_match, parse_cards
from engine.cards import HEARTS
from engine.computer import carry_on
from engine.pinochle import Bid
from engine.pinochle.player.bidding import NORMAL_WORK, Bidder, worth_bidding
from engine.pinochle.player.guess_calls import CallGuesser
from engine.pinochle.player.lowest_bid import proposed_lowest_bid
from engine.pinochle.player.rating import rate
from engine.pinochle.signals import SHOWING, Auction, Meaning, meaning_of, promises, system_for
from engine.regulars import NO_MANNER
from engine.reviews import Choice, remark_on
from engine.sentences import worded
from tests.benchmarks.auctions_pinochle import auction, raises_of_partner
from tests.engine.pinochle.deals import FORMS, dealt, declared, match_of, play, view_of

DOUBLE = "Double deck"
BLUNDERS = json.loads((Path(__file__).parent / "blunders.json").read_text(encoding="utf-8"))
searching = pytest.mark.parametrize("level", ["normal", "expert"])

# Hands of twenty cards.
NOTHING = "TS TS TS JS JS TH TH TH JH JH TD TD TD KD KD TC TC TC KC KC"
MELD_200 = "KS QS KH QH KD QD KC QC TS TS TS TH TH TH TD TD TD TC TC TC"  # a roundhouse: 220
MELD_400 = "JS JS JH JH JD JD JC JC TS TS TS TH TH TH TD TD TD TC TC TC"
ACES = "AS AH AD AC JS JS JH JH TS TS TS TH TH TH TD TD TD TC TC TC"
SEVEN_HEARTS = "KH QH TH TH TH JH JH TS TS TS JS JS TD TD TD KD TC TC TC KC"
ELEVEN_HEARTS = "AH AH AH AH TH TH KH KH QH JH JH AS AS AS TS AD AD AD TD TD"
# Hands of twelve.
POOR = "9S 9S JS 9H JH TH 9D TD KD 9C JC TC"
RUN = "AH TH KH QH JH 9H AS AC 9S JC 9D TD"
EVERY_TRICK = "AH AH TH TH KH KH QH QH JH AS AS AC"


def call(match, level="normal", **manner):
    return computer_move(view_of(match), level, **manner)


def after(calls, *hands, **options):
    match = dealt(*hands, **options)
    return play(match, calls) if calls else match


@pytest.mark.parametrize(
    ("calls", "move", "meaning"),
    [
        ("", "bid 500", "Asks to name trump"),
        ("", "bid 510", "Shows aces around"),
        ("", "bid 520", "Shows 200 meld or more"),
        ("", "bid 540", "Shows 400 meld or more"),
        ("", "bid 600", "Wants the contract: a strong hand"),
        ("", "help", "Has 150 meld, or six aces"),
        ("", "pass", "Has little meld, and few aces"),
        ("pass", "bid 500", "Saves the dealer: may be a weak hand"),
        ("bid 500", "bid 510", "Asks to name trump"),
        ("bid 500", "bid 520", "Shows 200 meld or more"),
        ("bid 540", "bid 570", "Shows 300 meld or more"),
        ("bid 580", "bid 600", "Wants the contract: a strong hand"),
        ("bid 500, bid 510, pass, pass", "bid 540", "Wants the contract: a strong hand"),
        ("pass, bid 520, pass", "bid 530", "Takes over, with a suit to name"),
        ("pass, bid 520, pass", "pass", "Has no suit to name"),
        ("bid 500, pass, bid 510, pass", "bid 520", "Insists, with a far better suit"),
        ("pass, bid 500", "pass", "Drops out, and promises nothing"),
    ],
)
def test_a_call_in_double_deck_means_what_players_mean_by_it(calls, move, meaning):
    match = after(calls, form=DOUBLE)
    assert meaning_of(view_of(match), move) == meaning
    match.play(move)
    assert promises(match.view(None))[-1][1] == meaning


@pytest.mark.parametrize(
    ("options", "move", "meaning"),
    [
        ({}, "bid 270", "Shows 80 meld or more"),
        ({}, "bid 300", "Wants the contract: a strong hand"),
        ({"lowest_bid": 150}, "bid 160", "Shows aces around"),
        ({"lowest_bid": 150}, "bid 200", "Wants the contract: a strong hand"),
        ({"melds": "marriage 40 80 120 160, pinochle 150"}, "bid 270", "Shows 160 meld or more"),
        ({"one_call": True}, "bid 270", "Asks to name trump"),
        ({"form": "Cut-throat"}, "bid 270", "Wants the contract: a strong hand"),
        ({"form": DOUBLE, "lowest_bid": 550}, "bid 600", "Wants the contract: a strong hand"),
    ],
)
def test_the_system_scales_with_the_house_rules(options, move, meaning):
    assert meaning_of(view_of(dealt(**options)), move) == meaning


def test_a_promise_can_be_counted_in_ones():
    assert worded(meaning_of(view_of(dealt(form=DOUBLE)), "bid 540"), True).startswith("Shows 40 ")


@searching
@pytest.mark.parametrize(
    ("hand", "opening", "over_500"),
    [
        (NOTHING, "pass", "pass"),
        (MELD_200, "bid 520", "bid 520"),
        (MELD_400, "bid 540", "bid 540"),
        (ACES, "bid 510", "pass"),
        (ELEVEN_HEARTS, "bid 600", "bid 600"),
    ],
)
def test_the_computer_sends_the_system(level, hand, opening, over_500):
    assert call(dealt(hand, form=DOUBLE), level) == opening
    assert call(after("bid 500", "", hand, form=DOUBLE), level) == over_500


@searching
def test_no_meld_bid_reaches_600(level):
    assert call(after("bid 560", "", MELD_400, form=DOUBLE), level) == "bid 590"
    assert call(after("bid 580", "", MELD_400, form=DOUBLE), level) == "help"


@searching
@pytest.mark.parametrize("regular", [None, "Ed", "Hal"])
def test_a_meld_bid_is_taken_over_with_a_suit_and_only_then(level, regular):
    for hand, answer in (SEVEN_HEARTS, "bid 530"), (NOTHING, "pass"):
        match = after("pass, bid 520, pass", "", "", "", hand, form=DOUBLE)
        assert call(match, level, regular=regular) == answer


@searching
@pytest.mark.parametrize(
    ("blunder", "right"),
    list(
        zip(
            BLUNDERS,
            ["bid 530", "pass", "bid 560", "bid 550", "bid 500", "concede", "pass", "pass"],
            strict=False,
        )
    ),
    ids=lambda value: value["fault"] if isinstance(value, dict) else "",
)
def test_a_known_blunder_is_not_made(level, blunder, right):
    match = new_match("pinochle", blunder["seed"], 4, blunder["options"])
    assert call(play(match, ", ".join(blunder["moves"])), level) == right


@pytest.mark.parametrize(
    ("form", "options", "regular"),
    [
        ("Partnership", {}, None),
        ("Partnership", {"lowest_bid": 100, "kitty": True}, "Hal"),
        (DOUBLE, {}, "Ed"),
        ("Six-handed", {}, None),
    ],
)
def test_auctions_are_short_and_keep_their_promises(form, options, regular):
    lengths = []
    for seed in range(10):
        match = match_of(form, seed, **options)
        views = [match.view(seat) for seat in range(match.players)]
        calls = auction(match, "normal", regular)
        lengths.append(len(calls))
        assert raises_of_partner(calls, match.players, match.form.sides) <= 2
        for made in Auction(match.view(None)).calls:
            rules = views[0].rules
            rating = rate(rules, views[made.seat].hand)
            if made.meaning in SHOWING:
                assert rating.plain_meld >= made.meld
            elif made.meaning in (Meaning.HELP, Meaning.NO_HELP):
                helps = system_for(rules).is_help(rating.plain_meld, rating.aces)
                assert helps == (made.meaning is Meaning.HELP)
    assert sum(lengths) <= 10 * len(lengths)


@pytest.mark.parametrize(("bid", "least", "below"), [(520, 200, 300), (540, 400, 500)])
def test_expert_guesses_the_meld_that_a_jump_showed(bid, least, below):
    view = view_of(after(f"bid {bid}, pass", "", "", SEVEN_HEARTS, form=DOUBLE))
    guesser = CallGuesser(view, Random(0), [0, 1, 3])
    deals = [guesser.deal() for _ in range(20)]
    melds = [deal.ratings[0].plain_meld + deal.owed[0] for deal in deals]
    assert sum(least <= meld < below for meld in melds) >= 15


@searching
def test_more_meld_from_a_partner_is_worth_a_higher_bid(level):
    def answer(shown):
        return call(after(f"bid {shown}, bid 750", "", "", SEVEN_HEARTS, form=DOUBLE), level)

    assert (answer(520), answer(580)) == ("pass", "bid 800")


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_bids_to_the_tables_own_scale(level):
    marriage = "KH QH TH 9H JH 9S 9S JS 9D TD 9C TC"

    def answer(**options):
        return call(after("pass, pass, bid 400", "", "", "", marriage, **options), level)

    assert answer() == "pass"
    assert answer(melds="royal 600 600 600 600").startswith("bid")


@pytest.mark.parametrize("level", LEVELS)
def test_with_one_call_a_good_hand_bids_high_unless_it_speaks_last(level):
    assert int(call(dealt(RUN, one_call=True), level).split()[1]) >= 290
    last = after("pass, pass, bid 250", "", "", "", RUN, one_call=True)
    assert call(last, level) == "bid 260"


@pytest.mark.parametrize("level", LEVELS)
def test_the_moon_is_shot_with_every_trick_and_not_with_a_mere_run(level):
    assert call(declared(EVERY_TRICK, trump="H", pass_cards=0, moon=500), level) == "shoot"
    assert call(declared(RUN, trump="H", pass_cards=0, moon=500), level).startswith("play")


@searching
def test_a_bid_that_needs_nearly_every_trick_is_conceded_with_a_poor_hand(level):
    match = declared(POOR, "", "9H 9D 9C JS JH JC TS TS TH TD TC KS", bid=260, pass_cards=0)
    assert 200 < view_of(match).needed <= 250
    assert call(match, level) == "concede"


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_boldest_regular_bids_far_more_often_than_the_most_careful(level):
    views = [view_of(play(match_of("Partnership", seed), "bid 310")) for seed in range(30)]
    bold, careful = (
        sum(computer_move(view, level, regular=name).startswith("bid") for view in views)
        for name in ("Ed", "Hal")
    )
    assert bold - careful >= 0.08 * len(views)


def test_the_lowest_bid_proposed_falls_without_an_exchange():
    form = FORMS["Partnership"]
    assert proposed_lowest_bid(form, {}) == 250
    options = {"pass_cards": 0, "stick_dealer": False}
    options["lowest_bid"] = proposed_lowest_bid(form, options)
    assert 150 <= options["lowest_bid"] < 250
    auctions = [auction(match_of("Partnership", seed, **options), "normal") for seed in range(20)]
    assert sum(not any(isinstance(each, Bid) for each in calls) for calls in auctions) <= 5


def remark(match, move):
    return remark_on(Choice(match.move_count, view_of(match), (move,)))


@pytest.mark.parametrize(
    ("match", "move", "best"),
    [
        (lambda: after("pass, pass, bid 250", "", "", "", RUN), "pass", "bid"),
        (lambda: after("pass, pass, bid 400", "", "", "", POOR), "bid 410", "pass"),
        (lambda: dealt(NOTHING, form=DOUBLE), "bid 540", "pass"),
        (lambda: after("bid 300, pass, pass, pass", RUN), "trump D", "trump H"),
        (lambda: declared(RUN, trump="H", pass_cards=0), "concede", "play"),
        (lambda: declared(RUN, trump="H", pass_cards=0, moon=500), "shoot", "play"),
        (lambda: declared(EVERY_TRICK, trump="H", pass_cards=0, moon=500), "play AH", "shoot"),
    ],
)
def test_the_coach_finds_a_plain_mistake(match, move, best):
    found = remark(match(), move)
    assert found.verdict == "mistake" and found.best.startswith(best) and len(found.reason) <= 78


DUEL = "bid 250, bid 260, pass, pass, bid {}"
GOOD_DIAMONDS = "9S 9H TS TH JD JC QD KH KD KD AS AD"


def test_expert_pushes_a_cheap_bid_that_normal_leaves():
    match = after(DUEL.format(280), "", "9H 9D TD JS JD JC QD QC KS KS KH AS")
    assert (call(match, "expert"), call(match)) == ("bid 290", "pass")


@searching
def test_a_good_hand_bids_over_a_low_bid_and_starts_no_war_over_a_high_one(level):
    hint = advise(view_of(after(DUEL.format(280), "", GOOD_DIAMONDS)), level)
    assert hint.amount >= 290
    if level == "normal":  # expert jumps only where its search finds that cheap
        assert hint.reason.endswith(f": go straight to {hint.amount}")
    assert call(after(DUEL.format(440), "", GOOD_DIAMONDS), level) == "pass"


@searching
def test_a_hand_with_little_meld_is_not_bid_up_to_what_it_would_concede(level):
    calls = "bid 250, pass, pass, bid 260, bid 300, bid 330, bid 340, bid 350, bid 360, bid 370"
    assert call(play(match_of("Partnership", 8), calls), level) == "pass"


def test_experts_leave_game_8_to_the_hand_that_can_make_it():
    match = match_of("Partnership", 8)
    auction(match, "expert")
    assert match.view(None).declarer == 0


def test_among_four_sides_a_bid_must_be_made_more_often_than_not():
    view = match_of("Eight-handed", 1).view(1)
    assert Bidder(view, Random(0), carry_on, NO_MANNER, NORMAL_WORK).needed > 0.5


def test_a_hand_alone_is_worth_more_with_a_run_and_nothing_without_a_marriage():
    def worth(hand, **options):
        return worth_bidding(view_of(dealt(**options)).rules, parse_cards(hand), carry_on)

    most, suit, _ = worth(RUN)
    assert 350 <= most <= 470 and suit == HEARTS
    assert worth(POOR, pass_cards=0)[0] is None
    assert worth(NOTHING, form=DOUBLE)[::2] == (None, "You have no marriage to name as trump")


def test_from_the_start_that_is_proposed_for_cut_throat_most_deals_are_fought_for():
    options = FORMS["Cut-throat"].proposed.options
    auctions = [auction(match_of("Cut-throat", seed, **options), "normal") for seed in range(20)]
    assert sum(sum(isinstance(each, Bid) for each in calls) > 1 for calls in auctions) > 12
