"""What a match counts for is on the table, and nothing changes that, or shows a card, unasked."""

import json

import pytest

import engine
from engine.shuffle import MAX_GAME_NUMBER
from handheld.model.sitting import Sitting, usual_seats
from handheld.sittings import starting
from handheld.sittings.review.trial import Trial
from tests.handheld.playing import always_calls, play_round, play_until, take_turn


def sit_for(user, **what):
    user.app.go.table(Sitting(engine.new_match("ponker", 4321, 2), usual_seats(2), **what))
    user.settle()
    return user.table.sitting


@pytest.mark.parametrize(
    ("what", "title", "cost"),
    [
        ({}, "#4321", "Statistics keeps those apart"),
        ({"rung": 1}, "ladder 2", "will not climb the ladder"),
        ({"day": 20_000, "last_round": 3}, "daily 1/3", "will get no score"),
    ],
)
@pytest.mark.parametrize("help_", ["Hint", "Undo"])
def test_the_table_asks_once_before_a_match_stops_counting(user, help_, what, title, cost):
    sitting = sit_for(user, **what)
    take_turn(user, always_calls)
    moves = user.match.moves
    assert title in user.texts
    user.menu(help_)
    assert user.reads(cost)
    user.key("enter")  # a stray press gives the safe answer
    assert (sitting.helped, user.match.moves) == (False, moves)
    user.menu(help_, help_)
    assert sitting.helped and user.reads("helped")
    user.menu("Hint")
    assert user.app.top is user.table


def test_a_guest_has_nothing_to_lose_and_is_not_asked(user):
    sit_for(user, guest=True)
    user.menu("Hint")
    assert user.app.top is user.table and "guest #4321" in user.texts


@pytest.mark.parametrize("what", [{"rung": 0}, {"day": 20_000}, None])
def test_a_game_number_is_kept_back_while_anything_hangs_on_it(user, what):
    if what is None:
        user.sit("ponker", 4321, 2, people=(0, 1))
        user.tap("Show my cards")
    else:
        sit_for(user, **what)
    assert not user.reads("4321")
    user.menu("Score sheet")
    assert not user.reads("4321")


def test_a_copy_in_the_middle_of_a_match_asks_marks_it_and_tells_the_table(switch_on, tmp_path):
    user = switch_on(speed="none")
    user.sit("ponker", 3, 2, people=(0, 1))
    user.tap("Show my cards")
    user.menu("Match", "Save a copy to share", "Cancel")
    assert not user.table.sitting.helped and not list(tmp_path.rglob("ponker*"))
    user.menu("Match", "Save a copy to share", "Save")
    assert list(tmp_path.rglob("ponker*"))
    user = switch_on(speed="none")
    user.tap("Ponker", "Show my cards")
    assert user.table.sitting.helped and "cards copied" in user.texts


def test_a_try_never_reaches_a_deal_that_the_match_has_still_to_play(user):
    sitting = sit_for(user)
    play_round(user, always_calls)
    take_turn(user)
    Trial(user.app, sitting, 0, 0).begin()
    user.settle()
    assert user.table.scene.to_end is None
    user.table.skip(to_the_end=True)
    user.settle()
    play_until(user, lambda: user.find("Back to review"), always_calls)
    assert user.match.round == 1


def test_a_match_between_people_is_dealt_from_a_secret_unless_a_number_is_asked_for(user):
    user.tap("Ponker", "seat 1", "Person", "Deal the cards")
    first = user.match.seed
    starting.play_again(user.app, user.table.sitting)
    assert min(first, user.match.seed) > MAX_GAME_NUMBER and first != user.match.seed
    user.settle()
    user.menu("Match", "Play by game number…")
    user.type("77")
    user.tap("OK", "Keep both")
    assert user.match.seed == 77


def test_a_restart_deals_given_cards_again(user):
    match = engine.new_match("ponker", 1, 2, hands=["AS KD 7R 7S 7H", None])
    user.sit_at(match)
    user.menu("Match", "Restart this match", "Restart")
    assert user.match is not match and set(user.view.hand) == {
        *engine.parse_cards("AS KD 7R 7S 7H")
    }


def test_a_stored_match_that_can_never_end_opens_but_no_other_is_dealt_like_it(user):
    rows = ("run", "royal", "marriage", "dix", "pinochle", "aces", "kings", "queens", "jacks")
    saved = json.loads(engine.new_match("pinochle", 1).save())
    saved["options"] |= {"stick_dealer": False, "melds": ", ".join(f"{it} 0 0 0 0" for it in rows)}
    user.sit_at(match := engine.load_match(json.dumps(saved)))
    user.menu("Match", "Play by game number…")
    user.type("7")
    user.tap("OK")
    assert user.reads("These rules cannot be played") and user.match is match


def test_an_undo_ends_the_coachs_work_on_the_move_that_was_undone(switch_on, monkeypatch):
    judged = []
    monkeypatch.setattr("handheld.sittings.warnings._mistake", lambda *it: judged.append(it))
    user = switch_on(speed="none", coach=True)
    run, slow = user.app.runner, []
    user.app.runner = lambda job: run(job) if slow else slow.append(job)
    quick = engine.find_game("pentagon").presets[1].options
    hands = ["6H 7H AH QS 9C", "8D 9D TD JD 8C"]
    user.sit_at(engine.new_match("pentagon", 1, 2, quick, hands=hands, dealer=1))
    user.use(*user.cards("9C"))
    user.ask_for("Undo")
    run(slow[0])
    assert not judged
    user.use(*user.cards("9C"))
    assert judged
