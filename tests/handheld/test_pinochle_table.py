"""What Pinochle's table tells a player, and what it saves them."""

from collections import Counter
from itertools import combinations_with_replacement, product

import pytest

import engine
from engine import cards_text, parse_cards, suit_of
from engine.pinochle import Phase
from engine.pinochle.player.claim import sure_leads
from engine.pinochle.signals import Meaning
from handheld.art.font import REGULAR
from handheld.tables.cover import Cover
from handheld.tables.pinochle.places import Places
from handheld.tables.suit_rows import PER_ROW, lengths_of, suit_rows
from tests.engine.pinochle.deals import dealt, declared, play
from tests.handheld.playing import match_where, play_round, take_turn
from tests.handheld.user import PAUSE

WINNERS = ("AS AS TS TS KS KS QS QS AH AH TH TH", "JS", "JS 9S", "9S")


@pytest.fixture
def user(switch_on):
    user = switch_on(speed="none")
    user.check_layout = True
    return user


def faces(user):
    return Counter(face.card for face in user.app.canvas.faces)


def hand_rows(user):
    rows = {}
    for target in user.app.canvas.targets:
        if target.ring:
            rows.setdefault(target.rect.y, []).append(target.key[2])
    return [cards_text(row) for row in rows.values()]


def test_one_tap_plays_out_a_sure_hand_and_one_undo_takes_it_back(user):
    match = declared(*WINNERS, pass_cards=0, rounds=2)
    before = match.move_count
    user.sit_at(match)
    user.tap("Continue", "Claim the rest")
    assert match.round_over and match.view(0).side_points == (250, 0)
    assert [move.split()[0] for move in match.moves[before:]] == ["play"] * 48
    user.ask_for("Undo")
    assert match.move_count == before and user.find("Claim the rest")


def test_a_tap_skips_all_that_is_left_of_a_claim(switch_on):
    user = switch_on()
    user.sit_at(declared(*WINNERS, pass_cards=0, rounds=2))
    user.tap("Continue")
    user.step(PAUSE)
    user.click(user.spot(user.find("Claim the rest")))
    user.step(PAUSE)
    assert not user.match.round_over
    start = user.time
    user.click((120, 100))
    user.settle()
    assert user.match.round_over and user.time - start < 3000


def test_there_is_no_claim_while_an_unseen_card_can_win(user):
    user.sit_at(declared(WINNERS[0][:-2] + "KH", "JS TH", *WINNERS[2:], pass_cards=0))
    user.tap("Continue")
    assert user.waiting and not user.find("Claim the rest")


def test_the_computer_shows_its_cards_before_its_claim_is_played_out(user):
    match = match_where("pinochle", lambda view: len(sure_leads(view)) > 2, seat=1)
    hand, before = match.view(1).hand, match.move_count
    user.sit_at(match)
    assert (faces(user), match.move_count) == (Counter(hand), before)
    user.tap("Play them out")
    assert match.round_over


def test_a_claim_among_people_needs_no_hand_over(user):
    match = declared(*WINNERS, pass_cards=0, rounds=2)
    user.sit_at(match, people=range(4))
    take_turn(user)
    while not user.waiting:
        take_turn(user)
    user.tap("Claim the rest", "Play them out")
    assert match.round_over and not isinstance(user.moment, Cover)


def test_a_lone_draw_needs_no_tap(user):
    match = dealt("AS KH 9D", "9S JC 9C", rest="JH TS TC TD", form="Two-handed", fill=False)
    user.sit_at(match)
    user.use(user.cards("AS")[0])
    assert match.moves[2:] == ("draw",) and user.reads("Lead any card")


@pytest.mark.parametrize(
    ("options", "figures", "news"),
    [
        ({}, "Meld 100, tricks 0", "Take a trick to save your meld"),
        ({"trick_minimum": 130}, "Meld 100, tricks 0", "130 more to save your meld"),
        ({"meld_minimum": 200}, "Meld under 200, tricks 0", "They need 250 more"),
    ],
)
def test_meld_is_not_shown_as_won_until_it_counts(user, options, figures, news):
    hands = ("TS TS TH TH", "AS AH AD AC", "JS JS JH JH", "9H 9H 9D 9D")
    match = declared(*hands, trump="C", pass_cards=0, fill=False, **options)
    user.sit_at(play(match, "TS"), people=(1,))
    assert {figures, news} <= set(user.texts)
    assert not user.reads("You have")


def test_the_auction_is_a_tap_away_once_trump_is_to_be_named(user):
    user.sit_at(play(dealt(form="Double deck"), "bid 540, bid 550, pass, pass, bid 560, pass"))
    user.tap("Bids", "540 ▲")
    assert {"550", "560", "Pass"} <= set(user.texts)
    assert user.reads("Shows 400 meld")


def test_a_bid_says_what_it_will_be_taken_to_mean_and_a_plate_what_it_promised(user):
    user.sit_at(dealt(form="Double deck"))
    user.tap("more bid", "more bid")
    assert user.reads("Shows 200 meld")
    user.sit_at(play(dealt(form="Double deck"), "bid 510"), people=(1,))
    user.tap(("call of", 0))
    assert user.reads("aces around")


@pytest.mark.parametrize("meaning", Meaning)
def test_every_meaning_fits_under_the_bid(meaning):
    caption = meaning.value.format("1000", "three")
    assert len(REGULAR.wrap(caption, Places(4, 2).middle.w + 2)) <= 2


def test_an_easy_player_is_not_said_to_signal(user):
    user.sit_at(play(dealt(form="Double deck"), "bid 510"), people=(1,), level="easy")
    user.tap(("call of", 0))
    assert user.reads("reads no signals") and user.reads("promises nothing")


def test_help_is_offered_only_to_a_partner_who_can_use_it(user):
    user.sit_at(play(dealt(), "bid 250, bid 260"), people=(2,))
    assert user.find("Pass with help")
    user.sit_at(play(dealt(), "pass, bid 260"), people=(2,))
    assert user.find("Pass") and not user.find("Pass with help")


def test_the_cards_gone_are_counted_by_suit(user):
    hands = ("AS AH KD", "9S 9H KS", "JS JH QD", "QS QH JD")
    user.sit_at(play(declared(*hands, trump="C", pass_cards=0, fill=False), "AS 9S JS QS"))
    user.tap("Gone")
    assert {"4 gone, 8 still out", "0 gone, 11 still out"} <= set(user.texts)


def test_all_hands_and_what_was_passed_are_shown_after_conceding(user):
    match = declared(kitty=True)
    while (view := match.view(match.to_move)).phase is not Phase.PLAYING:
        match.play(view.legal_moves[0])
    views = [match.view(seat) for seat in range(4)]
    user.sit_at(match)
    user.tap("Continue", "Concede", "Concede", "All hands")
    piles = [view.hand + view.given for view in views]
    assert faces(user) == Counter(sum(piles, view.widow))


def test_meld_is_marked_while_passing_and_what_a_pass_would_cost_is_said(user):
    user.sit_at(declared("", "", "KC QC QS JD AH AH TH TH TD TD 9C 9D", trump="H"), people=(2,))
    assert sorted(user.board.melded) == sorted(parse_cards("KC QC QS JD"))
    user.use(user.cards("QS")[0])
    assert user.reads("cost you 40 in meld")


def test_no_suit_is_split_when_some_order_lets_all_fit():
    for lengths in combinations_with_replacement(range(1, 14), 4):
        held = Counter(dict(enumerate(lengths)))
        if held.total() not in (20, 24):
            continue
        parts = [sum(n * held[s] for s, n in enumerate(p)) for p in product((0, 1), repeat=4)]
        fits = any(max(part, held.total() - part) <= PER_ROW for part in parts)
        assert bool(lengths_of(suit_rows(held, range(4), None), held)) == fits


def test_the_order_of_the_hand_can_be_chosen_and_is_kept(switch_on):
    hand = "AS AS TS TS KS KS QS AH AH TH TH KH KH QH AC TC JC AD TD JD"
    user = switch_on(speed="none")
    user.sit_at(declared(hand, form="Double deck", trump="H"))
    user.tap("Continue")
    assert [len({suit_of(it) for it in parse_cards(row)}) for row in hand_rows(user)] == [2, 2]
    user.menu("Order of the hand", "Low to high")
    user.menu("Order of the hand", "Trump on the left")
    assert hand_rows(user)[0].startswith("QH KH KH TH TH AH AH J")
    settings = switch_on().app.settings
    assert settings.of_games == {"low_first": True, "trump_at": "left"}


def test_the_moon_is_shot_after_a_question_and_scored_in_ones(switch_on):
    user = switch_on(speed="none", tenths=True)
    user.check_layout = True
    user.sit_at(declared(*WINNERS, pass_cards=0, moon=500, rounds=3))
    user.tap("Continue", "Shoot the moon")
    assert user.reads("50 more") and user.reads("You lose 75")
    user.tap("Shoot", "Claim the rest")
    assert {"The moon is made", "50", "Rounds played: 1 of 3."} <= set(user.texts)


def test_a_kitty_is_played_by_keys_alone(user):
    user.keys_only = True
    user.sit_at(engine.new_match("pinochle", 3, 4, {"kitty": True, "one_call": True}))
    play_round(user)
    user.tap("All hands")
    assert user.reads("Buried")
