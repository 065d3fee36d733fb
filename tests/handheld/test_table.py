"""What every table offers: undo, hints, restarting, the records, and its settings."""

import threading

import pytest

import engine
from engine.pinochle import Phase
from handheld.sittings import referee
from handheld.tables.ponker.hands import beats
from handheld.ui.jobs import on_threads
from tests.engine.pentagon.table import table
from tests.handheld.playing import (
    always_calls,
    checked_down,
    match_where,
    outbids_everybody,
    play_match,
    play_round,
    play_until,
    take_turn,
)


def to_decision(user):
    play_until(user, lambda: user.waiting and len(user.view.legal_moves) > 1)


@pytest.mark.parametrize("game", engine.GAMES)
def test_undo_goes_back_decision_by_decision_across_rounds(user, game):
    user.sit(game, 4)
    decisions = []
    while user.match.round < 3:
        to_decision(user)
        decisions.append(user.match.moves)
        take_turn(user)
    for moves in reversed(decisions):
        user.ask_for("Undo")
        assert user.match.moves == moves
        assert user.waiting
    assert not user.live.assistance.undo
    assert user.live.sitting.helped


def test_undo_takes_back_a_whole_pass_of_cards(user):
    user.sit_at(match_where("pinochle", lambda view: view.to_choose == 4))
    before = user.match.moves
    take_turn(user)
    user.ask_for("Undo")
    assert user.match.moves == before


def test_undo_is_still_there_after_switching_off(switch_on):
    user = switch_on(speed="none")
    user.sit("pinochle", 4)
    before = user.match.moves
    take_turn(user)
    user = switch_on(speed="none")
    user.tap("Pinochle")
    user.ask_for("Undo")
    assert user.match.moves == before


@pytest.mark.parametrize("game", engine.GAMES)
def test_a_hint_marks_experts_move_gives_its_reason_and_counts_as_help(user, game):
    user.sit(game, 4)
    to_decision(user)
    advice = engine.advise(user.view, "expert", 4)
    before = user.match.move_count
    assert not user.live.sitting.helped
    user.ask_for("Hint")
    assert user.reads(advice.reason)
    assert user.live.sitting.helped
    while user.match.move_count == before:
        user.key("enter")
    assert user.match.moves[before] == advice.move


def test_a_hint_raises_all_the_cards_to_pass(user):
    user.sit_at(match_where("pinochle", lambda view: view.to_choose == 4))
    advice = engine.advise(user.view, "expert", user.match.seed)
    user.tap("Hint", "Hint", "Give these")
    assert sorted(user.match.view(0).given) == sorted(advice.cards)


@pytest.fixture
def endless_search(monkeypatch):
    """A computer that thinks until it is cancelled. The event is set when it has been."""
    stopped = threading.Event()

    def think(view, level, seed, pulse, **manner):
        try:
            while True:
                pulse()
        finally:
            stopped.set()

    def begin(user):
        user.app.runner = on_threads(user.device.asleep, user.device.wake)
        user.sit_at(table("9H 8H KC", "TH JH 6D", pile="KH"))
        monkeypatch.setattr(referee, "advise", think)
        user.click(user.spot(user.cards("9H")[0]))
        while not user.table.thinking:
            user.loop.turn(sleep=False)
            user.step(100)
        user.device.asleep.set()
        assert not stopped.wait(0.02)
        return stopped

    return begin


@pytest.mark.parametrize("way_out", ["Undo", "x"])
def test_a_long_think_shows_and_is_cancelled_by_undo_or_by_leaving(user, endless_search, way_out):
    stopped = endless_search(user)
    user.table.sitting.helped = True
    user.step(1000)
    assert user.reads("Ada is thinking")
    user.click(user.find(way_out).rect.center)
    user.device.asleep.set()
    assert stopped.wait(30)


def test_the_menu_opens_while_the_computer_thinks(user, endless_search):
    endless_search(user)
    user.click(user.find("Menu").rect.center)
    assert user.find("Score sheet")


def test_restarting_asks_and_deals_the_same_cards_again(user):
    user.sit("ponker", 9)
    hand = user.view.hand
    play_round(user, always_calls)
    user.menu("Match", "Restart this match", "Cancel")
    assert user.match.round_over
    user.menu("Match", "Restart this match", "Restart")
    assert (user.view.hand, user.live.sitting.helped) == (hand, True)
    assert len(user.app.store.unfinished) == 1


def test_the_game_number_is_on_show_and_one_too_large_is_refused(user):
    user.sit("pentagon", 2147483647)
    assert user.reads("#2147483647")
    user.menu("Match", "Play by game number…")
    user.type("2147483648")
    user.key("enter")
    assert user.reads("from 0 to 2147483647")
    user.key("backspace")
    user.tap("OK", "Keep both")
    assert user.reads("#214748364")
    assert len(user.app.store.unfinished) == 2


def test_the_score_sheet_has_every_round_and_the_log_tells_this_one(user):
    user.sit("pentagon", 3)
    play_round(user)
    first = user.match.scores
    take_turn(user)
    play_round(user)
    user.menu("Score sheet")
    assert {str(score) for score in (*first, *user.match.scores)} <= set(user.texts)
    user.tap("Done")
    user.menu("Log of the round")
    assert user.reads(user.view.events[-1].tell(["You", "Ada"]))


def test_the_melds_wait_for_a_tap_and_can_be_seen_again_with_the_last_trick(user):
    user.sit("pinochle", 3)
    play_until(user, lambda: user.reads("The melds"))
    moves = user.match.moves
    shown = {card for melds in user.view.melds for meld in melds for card in meld.cards}
    user.step(60_000)
    assert user.match.moves == moves
    play_until(user, lambda: user.view.last_trick and user.waiting)
    user.tap("Last")
    played = [card for _, card in user.view.last_trick]
    assert [face.card for face in user.app.canvas.faces] == played
    user.tap("Done")
    user.tap("Melds")
    assert {face.card for face in user.app.canvas.faces} == shown


def test_the_nineteen_hands_are_one_tap_from_the_table(user):
    user.sit("ponker")
    user.tap("Hands")
    assert user.view.layout[0].name in user.texts
    read = set()
    for key in ["page up"] * 6 + ["page down"] * 7:
        read |= set(user.texts)
        user.key(key)
    assert {words for kind in engine.ponker.HANDS for words in (kind.name, beats(kind))} <= read


def test_forced_moves_are_played_for_you_up_to_the_next_choice(switch_on):
    user = switch_on(speed="none", play_forced=True)
    user.sit_at(table("6C", "6S 7S", pile="TH", deck="7C 8C QD …"))
    assert user.match.moves == ("draw",) * 3
    assert user.waiting


def test_conceding_and_dealing_are_never_played_for_you(switch_on):
    user = switch_on(speed="none", play_forced=True)
    hands = ["AS AH AD AC TS " * 4, None, None, None]
    match = engine.new_match("pinochle", 1, 4, {"deck": 80}, hands=hands)
    while match.view(0).phase is Phase.BIDDING:
        match.play("pass" if match.to_move else "bid 500")
    user.sit_at(match)
    assert match.legal_moves() == ("concede",)
    user.tap("Concede", "Concede")
    user.step(60_000)
    assert match.legal_moves() == ("deal",)


def test_tenths_change_the_points_on_show_but_no_card_and_no_name(switch_on):
    user = switch_on(speed="none", tenths=True)
    user.sit("pinochle", 3, names=["Agent 007", "R2 20", "Bo", "Cy"])
    play_until(user, lambda: user.view.trump is not None, outbids_everybody)
    assert f"Bid {user.view.bid // 10}" in user.texts
    board, ten = user.board, engine.parse_cards("TH")[0]
    assert board.tell(engine.pinochle.Bid(1, 1, 250, jump=False)) == "R2 20 bid 25."
    assert board.tell(engine.pinochle.CardPlayed(1, 1, ten)) == "R2 20 played 10♥."
    user.sit("pinochle", 3, options={"card_points": "classic"})
    assert user.board.amount(250) == "250"


@pytest.mark.parametrize("packet", [1, 3, 4])
def test_cards_are_seen_to_be_dealt_in_packets_and_the_deal_is_the_same(switch_on, packet):
    user = switch_on(deal_by=packet)
    beats, words = [], set()

    def note():
        if user.table:
            beats.append(user.table.reel.beat)
            words.update(user.texts)

    user.on_frame = note
    user.sit("pinochle", 3)
    deal = next(beat for beat in beats if beat and len(beat.flights) == 48)
    assert len({flight.delay for flight in deal.flights}) == 48 // packet
    assert {"Deals first", "Cuts"} <= words
    assert user.view.hand == engine.new_match("pinochle", 3).view(0).hand


def test_a_guest_leaves_no_statistics(switch_on):
    user = switch_on(speed="none", guest=True)
    user.sit("ponker", 1, 2, {"rounds": 1})
    play_match(user)
    assert user.reads("not recorded")
    assert not user.app.store.statistics.records


def test_becoming_a_guest_in_the_middle_of_a_match_dodges_no_result(user):
    user.sit("ponker", 1, 2, {"rounds": 1})
    user.app.settings.guest = True
    play_match(user)
    assert user.app.store.statistics.records


def test_statistics_show_a_finished_match_and_ask_before_a_reset(user):
    user.sit("ponker", 1, 2, {"rounds": 1})
    play_match(user)
    cash = f"${user.match.scores[0]:,}"
    user.tap("Today", "Statistics", "Ponker", "form", "2 players")
    assert cash in user.texts
    user.menu("Reset statistics…")
    user.key("enter")
    assert cash in user.texts
    user.menu("Reset statistics…", "Reset")
    assert cash not in user.texts


def test_the_suits_keep_their_places_when_one_runs_out(user):
    def suits():
        return [engine.card_text(it.key[2])[1] for it in user.app.canvas.targets if it.ring]

    user.sit_at(table("8S AH 8C 8D", "TH JH", pile="KH"))
    assert suits() == ["S", "H", "C", "D"]
    user.use(user.cards("AH")[0])
    assert suits() == ["S", "C", "D"]
    user.sit_at(table("8S 8C 8D", "TH JH", pile="KH"))
    assert suits() == ["S", "D", "C"]


def test_pentagon_says_which_card_cost_whom_a_turn(user):
    user.sit_at(table("9H 8C", "6H 6C 9C TS", pile="KH"))
    user.use(user.cards("9H")[0])
    assert user.match.moves == ("play 9H", "play 6H", "play 6C", "play 9C")
    assert user.reads("The 6♣ cost you two cards and a turn")


def test_a_bid_that_the_tricks_cannot_reach_is_said_to_be_so(user):
    match = match_where("pinochle", lambda view: view.bids)
    while match.view(0).phase is Phase.BIDDING:
        match.play("pass" if match.to_move else "bid 3000")
    user.sit_at(match)
    play_until(user, lambda: user.reads("The melds"))
    assert user.reads("But there is only 250 to take.")
    take_turn(user)
    assert user.reads("Too little is left to make the bid")


def test_the_last_round_can_be_seen_again_from_the_result(user):
    user.sit("ponker", 1, 2, {"rounds": 1})
    play_match(user, always_calls)
    user.menu("The last round")
    assert user.reads(" won the pot") or user.reads(" beat")


def test_a_round_that_the_antes_decide_is_dealt_and_shown_down(switch_on):
    user = switch_on()
    match = engine.new_match("ponker", 1, 2)
    match = checked_down(match, scores=[10, 1990])
    user.sit_at(match)
    user.check_layout = True
    user.tap("Next round")
    assert (match.round, match.moves[-1]) == (2, "deal")
    assert user.reads("Showdown")


def test_a_hint_is_stored_as_help_before_any_move_is_made(switch_on):
    user = switch_on(speed="none")
    user.sit("pentagon", 4)
    to_decision(user)
    user.ask_for("Hint")
    user = switch_on(speed="none")
    user.tap("Pentagon")
    assert user.live.sitting.helped


def test_a_last_queen_goes_out_without_asking_for_a_suit(user):
    user.sit_at(table("QC", "TH JH", pile="KH"))
    user.use(user.cards("QC")[0])
    assert user.reads("You went out")


@pytest.mark.parametrize(
    ("card", "does"),
    [
        ("6H", "takes two cards and misses their turn"),
        ("7H", "takes a card and misses their turn"),
        ("AH", "The next player misses their turn"),
        ("QH", "She covers anything"),
    ],
)
def test_about_a_card_says_what_it_does(user, card, does):
    user.sit_at(table("6H 7H AH QH", "TH JH", pile="KH"))
    user.click(user.spot(user.cards(card)[0]), button=3)
    user.tap("About this card")
    assert user.reads(does)


def test_a_pass_in_pentagon_needs_no_tap(user):
    user.sit_at(table("6C", "TH JH", pile="KH", deck="7C …", draw_one=True))
    user.tap("Draw")
    assert user.match.moves[:2] == ("draw", "pass")


def test_pentagon_shows_what_the_hand_would_cost_and_who_has_one_card(user):
    user.sit_at(table("QH AH 9C", "TH", pile="KH", scores=[80, 12]))
    assert {"80 of 100", "12 of 100", "Last card!"} <= set(user.texts)
    assert user.reads("+31 if caught")


def test_a_win_is_celebrated_until_a_tap_and_a_best_score_is_named(switch_on):
    user = switch_on()
    for score, best in ((40, False), (20, True)):
        user.sit_at(table("9H", "QH", pile="KH", scores=[score, 90]))
        user.use(user.cards("9H")[0])
        user.step(1000)
        user.click(user.find("Result").rect.center)
        user.step(700)
        assert user.reads("You win!")
        assert user.loop.due is not None
        assert "110" not in user.texts  # the score is still counting up
        user.click((120, 200))
        assert user.loop.due is None
        assert "110" in user.texts
        assert user.reads("New best") == best


def test_a_queen_that_is_drawn_asks_for_her_suit_at_once(user):
    user.sit_at(table("6C", "TH JH", pile="KH", deck="7C QD …"))
    user.tap("Draw", "clubs")
    assert user.match.moves == ("draw", "draw", "play QD C")
