"""Ask about a hand: cards as people type them, the answers, and where they can be sent."""

import re
from dataclasses import replace

import pytest

import engine
from engine import cards_text, parse_cards
from engine.computer import carry_on
from handheld.model.typed_cards import typed_cards, typed_hands
from handheld.tables.pinochle.adviser import PinochleAdviser
from tests.handheld.playing import play_match
from tests.handheld.test_pad import FORMS, pad_of, sit, stored

RUN = "A 10 K Q J 9 of spades, jd ad ah kh qh 9c"
POOR = "9S 9S JS 9H 9H QH 9D 9D QD 9C 9C JC"


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("A 10 K Q J of spades", "AS TS KS QS JS"),
        ("as ts ks", "AS TS KS"),
        ("AS,10h; q♦️ Ｊ♣", "AS TH QD JC"),
        ("A-10-K of Hearts. Q, J of clubs", "AH TH KH QC JC"),
        ("Ace, king and queen of spades, a jack of diamonds", "AS KS QS JD"),
        ("spades: A T K  hearts: Q J", "AS TS KS QH JH"),
        ("♠AKQ ♥J10", "AS KS QS JH TH"),
        ("S: A K H: Q", "AS KS QH"),
        ("A♠K♠ a10kqjh", "AS KS AH TH KH QH JH"),
        ("two jacks of diamonds, 2 of clubs, both aces of hearts", "JD JD 2C AH AH"),
        ("AT of spades, AT tt", "AS TS AT TT"),
        ("A ten K Q J of spades", "AS TS KS QS JS"),
        ("hearts a ten king, clubs a king and a queen", "AH TH KH KC QC"),
        ("a pair of queens of spades, K Q in hearts", "QS QS KH QH"),
        ("two 10s of hearts, both 9's of clubs, pair of Js of diamonds", "TH TH 9C 9C JD JD"),
        ("SA S10 hq", "AS TS QH"),
        ("a a k of doves 10 of t", "AV AV KV TT"),
    ],
)
def test_cards_are_read_as_people_type_them(typed, cards):
    assert cards_text(typed_cards(typed)) == cards


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("A K", "the king has no suit"),
        ("AS ZZ", "'ZZ' is not a card"),
        ("ace of cups", "'ace of cups' is not a card"),
        ("aces of spades", "'aces' is not a card"),
        ("ace of spades and hearts", "which cards are 'hearts'"),
        ("hearts A K, Q of spades", "which cards are 'spades'"),
        ("hearts A K, QS", "which cards are 's'"),
        ("1S", "'1S' is not a card"),
    ],
)
def test_what_is_not_certain_is_not_guessed(typed, why):
    with pytest.raises(ValueError, match=why):
        typed_cards(typed)


def test_every_card_is_read_back_from_its_text_and_its_name():
    for write in (engine.card_text, engine.card_name):
        assert typed_cards(" ".join(map(write, range(104)))) == list(range(104))
    assert typed_hands("AS vs KS / QS") == [[*parse_cards(it)] for it in ("AS", "KS", "QS")]


def ask(user, cards, *first):
    user.app.go.ask()
    user.check_layout = True
    user.settle()
    user.tap(*first)
    user.type(cards)
    user.tap("OK")


def said(user):
    return " ".join(f"{it.heading}. {it.note}" for it in user.app.top.parts)


def test_cards_are_tapped_in_and_taken_back(user):
    ask(user, " ")
    user.tap("queen of spades", "jack of diamonds", "queen of spades", "jack of diamonds")
    assert user.reads("4 of 12 cards. Best meld: ♠ 300")
    user.tap("Undo")
    assert user.reads("3 of 12 cards. Best meld: ♠ 40")
    user.tap("queen of spades", "Answer")
    assert user.reads("Total 0") and user.reads("For advice, give all 12 cards")


def test_after_typing_a_hand_enter_gives_the_answer(user):
    ask(user, RUN)
    user.key("enter")
    assert user.reads("With spades as trump")


def test_cards_that_nobody_could_hold_are_refused_with_the_reason(user):
    ask(user, "A A A of spades")
    assert user.reads("AS is given too often")


def test_the_meld_is_named_under_each_trump_in_the_players_scale(switch_on):
    user = switch_on(tenths=True, large_print=True)
    ask(user, "A 10 K Q J 9 of spades, jd kh qh")
    user.tap("Answer")
    assert user.reads("♠ 22 ♥ 10 ♦ 8 ♣ 8")
    assert user.reads("With spades as trump Run 15 Marriage 2 Pinochle 4")
    user.tap("♥ 10")
    assert user.reads("With hearts as trump Royal marriage 4 Marriage 2 Pinochle 4")


def test_the_coach_bids_a_run_well_past_its_meld_and_passes_trump_and_aces():
    adviser = PinochleAdviser(FORMS[0], FORMS[0].defaults)
    bid, gift = adviser.advice([typed_cards(RUN)], engine.HEARTS, carry_on)
    limit, suit = re.fullmatch(r"Bid up to (\d+), for (\w+)", bid.heading).groups()
    assert suit == "spades" and 220 + 110 <= int(limit) <= 220 + 250 + 150  # with partner's meld
    assert len(gift.rows[0].cards) == 4 and {*parse_cards("AH KH QH")} < {*gift.rows[0].cards}
    assert adviser.advice([parse_cards(POOR)], engine.HEARTS, carry_on)[0].heading == "Do not bid"


@pytest.mark.parametrize("form", [FORMS[2], FORMS[5]], ids=lambda form: form.id)
def test_no_bid_is_advised_above_what_the_hand_should_make(form):
    adviser, advised = PinochleAdviser(form, form.defaults), 0
    for seed in range(4):
        hand = engine.new_match("pinochle", seed, form.players, form.defaults).view(0).hand
        [bid] = [it for it in adviser.advice([hand], engine.SPADES, carry_on) if it.heading]
        if limit := re.search(r"\d+", bid.heading):
            assert int(limit[0]) <= int(re.search(r"make about (\d+)", bid.note)[1])
            advised += 1
    assert advised


@pytest.mark.parametrize(
    ("form", "extra", "verb", "count"),
    [(FORMS[0], "AC AC TC TS", "Pass back", 4), (FORMS[2], "AC AC TC TS JC JH", "Bury", 3)],
)
def test_a_declarer_is_told_what_to_shed_and_keeps_the_run(form, extra, verb, count):
    hand = typed_cards(f"{RUN} {extra}")
    [part] = PinochleAdviser(form, form.defaults).advice([hand], engine.SPADES, carry_on)
    assert (part.rows[0].name, len(part.rows[0].cards)) == (verb, count)
    assert not {*part.rows[0].cards} & {*parse_cards("AS KS QS JS")} and part.note


def test_partners_melds_add_up_on_the_pad_under_its_rules_and_its_trump(user):
    draft = {"declarer": 0, "bid": 400, "trump": engine.HEARTS}
    sit(user, replace(pad_of({"melds": "royal 50 100"}), draft=draft))
    user.tap("Enter deal 1", "Count the cards…")
    user.type("K Q of hearts, A 10 K Q J of spades")
    user.tap("OK", "Answer", "♠ 170", "Send to the pad", "For Cy")
    assert user.reads("The pad has hearts as trump")
    user.tap("OK", "♥ 70", "Send to the pad", "For Cy")
    assert user.reads("70 is counted. Meld of Ann?")
    user.tap(("meld", 100))
    assert stored(user).draft["meld 0"] == 170 and user.reads("needs 230")
    user.tap("Back", "Done")
    assert len(user.app.stack) == 1


def test_a_declarers_meld_is_not_sent_before_the_cards_are_passed_back(user):
    sit(user, pad_of())
    ask(user, f"{RUN} AC AC TC TS")
    assert user.reads("16 of 16 cards")
    user.tap("Answer", "Send to the pad", "For Ann")
    assert user.reads("Meld is counted from 12 cards, not 16") and not stored(user).draft
    user.tap("OK", "Back", "nine of hearts")
    assert user.reads("17 cards: nobody holds more than 16")


def test_a_pad_that_cannot_be_used_is_not_offered(user):
    user.app.store.pads.change(lambda pads: pads.with_pad("a", pad_of({"deck": 52})))
    ask(user, "QS JD")
    user.tap("Answer")
    assert user.reads("Pinochle 40") and not user.find("Send to the pad")


def test_of_several_hands_at_ponker_the_winner_is_named_with_the_reason(user):
    ask(user, "KS QS 2H 3D 5X vs 7 of hearts 7d 7c 2s 2c", "Ponker")
    user.tap("two of spades")
    assert user.reads("2S is in two hands")
    user.tap("Answer")
    assert user.reads("Hand 2 wins Hand 2's Lucky Sevens beat Hand 1's")
    chance = round(100 * engine.ponker.showdowns_won(parse_cards("7H 7D 7C 2S 2C")))
    assert f"Wins {chance}% of showdowns" in said(user)


def test_a_hand_of_ponker_is_played_as_the_only_round(user):
    ask(user, "as ks 7r 7v 7x", "Ponker")
    user.tap("Answer", "Play this hand")
    assert "Round 1 of 1" in user.texts


def test_a_hand_is_played_for_one_round_as_helped_and_restarts_with_the_same_cards(user):
    ask(user, "7S 7H 7D 2S 2C vs KS QS 2H 3D 5X", "Ponker")
    user.tap("Answer", "Play this hand")
    user.menu("Match", "Restart this match", "Restart")
    assert [sorted(user.match.view(seat).hand) for seat in (0, 1)] == [
        sorted(parse_cards(it)) for it in ("7S 7H 7D 2S 2C", "KS QS 2H 3D 5X")
    ]
    assert user.table.sitting.helped
    play_match(user)
    assert user.match.round == 1 and not user.app.store.statistics.records
    assert user.reads("Chosen cards are not recorded.")
    user.tap("Play again")
    assert (
        user.table.sitting.helped
        and len({*user.match.view(0).hand} & {*parse_cards("7S 7H 7D")}) == 3
    )


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.id)
def test_a_hand_is_dealt_to_its_player_in_every_form(form):
    hand = parse_cards("AS TS KS QS JS JD")
    match = PinochleAdviser(form, form.defaults).deal([hand], 5)
    assert match.form == form and {*hand} <= {*match.view(0).hand}
