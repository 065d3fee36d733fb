"""From New game to Play again."""

import errno

import pygame
import pytest

import engine
from engine.shuffle import MAX_GAME_NUMBER
from handheld.beam.reading import spoken
from handheld.beam.server import CannotBeam
from handheld.model.people import Person
from tests.handheld.beam.conftest import Network
from tests.handheld.beam.pages import CARD
from tests.handheld.beam.test_addresses import have_addresses


def test_a_seat_can_be_a_phone_and_dealing_then_shows_the_link(room):
    room.user.app.go.new_game("pentagon")
    room.settle()
    room.host_taps("seat 1", "A phone")
    assert room.user.reads("You") and not room.user.reads("P1")
    assert room.party is None and pygame.display.get_allow_screensaver()
    assert not room.user.reads("passing round") and not room.user.reads("minutes")
    room.host_taps("Deal")
    assert room.party.link().partition("#")[2] in "".join(room.user.texts)
    assert room.match.seed > MAX_GAME_NUMBER and not pygame.display.get_allow_screensaver()
    page = room.visit()
    assert page.told["invitation"]["name"] == "Robin"
    page.say("sit", name=" Ann ")
    room.settle()
    assert room.user.reads("Ann") and page.reads("Welcome, Ann.") and not room.faults()
    assert page.reads("Host device Ann phone"), "a name is read before what is said of it"
    server = room.party.server
    room.host_taps("Deal", "Close", "Stop")
    assert server.closed and room.party is None and pygame.display.get_allow_screensaver()
    assert "comes back" in page.told["pause"]["words"]


@pytest.mark.parametrize("way", ["Today", "Ladder", "Deal of the day"])
def test_start_asks_before_it_takes_the_guests_tables_away(room, way):
    room.deal("ponker", 2, 1)
    room.host_taps("Start", way, "Cancel")
    assert not room.party.server.closed
    room.host_taps("Start", way, "Stop")
    assert room.party is None


def test_a_match_is_played_reviewed_and_played_again_in_the_same_seats(room):
    ann, ben = pages = room.deal("ponker", 2, 2, options={"rounds": 1})
    assert room.user.view.seat is None
    assert not ann.button("Hint") and not ann.button("Undo")
    room.play_until(lambda: all(it.button("Play again") for it in pages))
    assert not room.faults()
    first = room.match
    room.tap(ben, "Review")
    assert ben.reads("Round") and not ben.reads("Ann:")
    room.tap(ann, "Play again")
    assert room.match is first and ann.reads("Waiting for Ben")
    room.host_taps("Play again")
    assert room.match is not first and room.match.seed > MAX_GAME_NUMBER
    assert room.party.sitting.names == ["Ann", "Ben"] and room.phone_of(ann).table.viewer == 0
    assert ben.reads("Round"), "a review is not snatched away"


def test_eight_phones_each_hold_their_own_cards(room):
    room.gather("pinochle", 8, 8)
    pages = [room.join("Robin") for _ in range(8)]
    assert "Every seat" in room.visit().told["goodbye"]["words"] and not room.faults()
    room.host_taps("Deal")
    assert len(set(room.party.sitting.names)) == 8
    for seat, page in enumerate(pages):
        cards = [name for name in page.names if CARD.fullmatch(name)]
        assert sorted(cards) == sorted(map(engine.card_name, room.match.view(seat).hand))
        assert page.turn == (seat == room.match.to_move)


def test_the_next_round_waits_for_all_or_for_the_host(room):
    ann, ben = room.deal("ponker", 2, 2)
    for round_, go_on in (
        (1, lambda: room.tap(ben, "Next round")),
        (2, lambda: room.host_taps("Deal now")),
    ):
        room.play_until(lambda: room.match.round_over)
        room.tap(ann, "Next round")
        assert room.match.round == round_ and ann.reads("Waiting for Ben")
        go_on()
        assert room.match.round == round_ + 1


def test_nobody_waits_for_a_guest_who_is_out_of_cash(room):
    ann, ben, cleo = room.deal("ponker", 3, 3)
    while not room.match.round_over:
        moves = ["fold"] if room.match.to_move == 2 else room.match.legal_moves()
        room.party.referee.dictate(moves[-1:])
        room.settle()
    assert room.match.scores[1] == 0
    room.tap(ben, "Next round")
    room.leave(ben)
    room.play_until(lambda: room.match.round == 3, [ann, cleo])


def test_a_menu_holds_up_nobody_and_its_guest_is_told_of_their_turn(room):
    pages = room.deal("ponker", 3, 3)
    last = pages[room.match.to_move - 1]
    room.tap(last, "Menu")
    room.host_taps("Menu")
    room.play_until(lambda: last.turn, [it for it in pages if it is not last])
    assert room.match.move_count == 2 and last.button("Settings")


def test_the_host_changes_seats_and_gives_one_to_a_regular(room):
    room.gather("pentagon", 3, 2)
    ann = room.join("Ann")
    room.host_taps("Seat 2", "Change seats with", "Seat 1: Host")
    room.host_taps("Seat 3", "Give it to a regular", "Gus", "Allow hints", "Deal")
    assert room.party.sitting.names == ["Ann", "Host", "Gus"]
    assert (room.phone_of(ann).table.viewer, room.user.view.seat) == (0, 1)
    assert room.party.referee.terms.hints and not room.party.referee.terms.undo


@pytest.mark.parametrize(("answer", "counts"), [("Yes", True), ("No", False)])
def test_a_match_counts_for_a_guest_only_if_the_host_agrees(room, answer, counts):
    id_ = room.user.app.store.add_person(Person("Ann"))
    room.gather("pentagon", 2, 1)
    room.join("ann")
    room.host_taps(answer, "Deal")
    assert (room.party.sitting.counts_for.get(1) == id_) == counts


def test_under_guest_nobody_is_told_that_the_match_counts_for_them(new_room):
    room = new_room(guest=True)
    room.user.app.store.add_person(Person("Ann"))
    room.gather("pentagon", 2, 1)
    room.join("Ann")
    room.host_taps("Seat 2", "Counts for")
    assert not room.user.reads("Nobody")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "can be seen"),
        ("Host", "already"),
        ("x" * 13, "12"),
        ("a\0b", "shown"),
        ("\ud800", "shown"),
    ],
)
def test_a_name_that_will_not_do_is_refused_with_its_cause(room, name, cause):
    room.gather("pentagon", 2, 1)
    assert cause in room.join(name).told["complaint"]["words"]
    assert room.party.vacant == [1]


@pytest.mark.parametrize("hosts", [False, True])
def test_guests_stay_for_a_match_of_another_game_and_keep_their_settings(new_room, hosts):
    room = new_room(large_print=hosts)
    ann, ben = room.deal("pentagon", 3, 2)
    room.tap(ann, "Menu", "Settings", "Large print", "Done")
    assert not room.phone_of(ben).app.settings.large_print and not room.faults()
    room.gather("ponker", 2, 1)
    assert ann.reads("Welcome, Ann.") and "no seat" in ben.told["goodbye"]["words"]
    assert room.phone_of(ann).app.settings.large_print and not room.faults()
    assert room.user.app.settings.large_print == hosts


def test_guests_stay_when_a_new_match_replaces_theirs(room):
    (ann,) = room.deal("ponker", 2, 1)
    room.host_taps("Menu", "Match", "New match", "seat 1", "A phone", "Deal", "Replace")
    assert ann.reads("Welcome, Ann.") and not room.user.app.store.unfinished


def test_no_person_and_no_name_has_two_seats(room):
    room.user.app.store.add_person(Person("Ada"))
    room.gather("ponker", 2, 2)
    room.join("Ann")
    room.host_taps("Seat 2", "Give it to a regular", "Ada")
    room.host_taps("Seat 1", "Counts for")
    room.party.count_for(0, room.user.app.store.people.by_name["Ada"])
    assert room.party.sitting.names == ["Ann", "Ada"]
    room.host_taps("Owner")
    room.gather("ponker", 2, 1)
    assert room.party.sitting.counts_for == {0: "owner"}


def test_a_guest_cannot_claim_a_person_who_has_a_seat_under_another_name(room):
    room.gather("ponker", 3, 2)
    room.join("Owner")
    assert not room.user.reads("Is it") and not room.party.claimable(1)


def test_what_happens_is_announced(room):
    ann, _ = pages = room.deal("ponker", 2, 2)
    mover = pages[room.match.to_move]
    assert mover.news[-1].startswith("Your turn.") and "turn" in mover.sounds
    room.tap(mover, "Check")
    name = "Ann" if mover is ann else "Ben"
    assert all(any(it.startswith(f"{name} check") for it in page.news) for page in pages)


def test_a_cards_short_name_is_read_aloud_in_full():
    assert spoken("Bo drew 10♥, J♦ and 5R; ♠40") == (
        "Bo drew ten of hearts, jack of diamonds and five of roses; spades 40"
    )


def test_a_long_page_can_be_read_to_its_end_by_name_alone(room):
    ann, _ = room.deal("pentagon", 2, 2)
    room.tap(ann, "Menu", "Settings")
    top, pages = ann.names, []
    while not pages or ann.names != top:
        room.tap(ann, "Scroll")
        pages.append(ann.names)
        assert len(pages) < 9
    assert "Count in ones" not in top and any("Count in ones" in names for names in pages)


def test_with_no_network_the_host_is_told_what_to_do(room, monkeypatch):
    room.user.app.listen = None
    room.gather("pentagon", 2, 1)
    assert room.user.reads("Join the Wi-Fi") and room.party is None
    have_addresses(monkeypatch, docker="172.17.0.1", wifi="192.168.1.20")
    room.host_taps("Try again")
    assert room.party.link().startswith("http://192.168.1.20:8240/#")
    ann = room.join("Ann")
    room.host_taps("Address", "172.17.0.1", "Move")
    assert "Scan the new code" in ann.told["goodbye"]["words"]
    assert room.party.link().startswith("http://172.17.0.1:8240/#")


def test_a_port_in_use_can_be_changed(room, monkeypatch):
    def serve(place, wake):
        if place.port == 9000:
            raise CannotBeam("Port 9000 is in use.", errno.EADDRINUSE)
        return Network(place, wake)

    monkeypatch.setattr("handheld.beam.start.Server", serve)
    room.user.app.listen = "127.0.0.1:9000"
    room.gather("pentagon", 2, 1)
    room.host_taps("New port")
    assert room.party.server.place.port == 8240


@pytest.mark.parametrize("large_print", [False, True])
def test_if_nobody_comes_the_usual_causes_are_named(new_room, large_print):
    room = new_room(large_print=large_print)
    room.gather("pinochle", 8, 7)
    assert not room.user.reads("firewall")
    room.user.step(30_000)
    assert all(map(room.user.reads, ("another Wi-Fi", "guest network", "firewall")))
    assert not room.faults()
