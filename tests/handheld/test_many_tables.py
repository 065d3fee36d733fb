"""One match on four apps in one process, each on its own surface and at its own speed."""

import pytest

import engine
from handheld.model.sitting import Seat, Sitting
from handheld.sittings.live_table import LiveTable
from handheld.sittings.play_table import referee_for
from handheld.sittings.referee import Terms
from handheld.tables.ending import Ending
from tests.handheld.beside import Beside
from tests.handheld.playing import always_calls, make_move, sensible
from tests.handheld.test_hand_over import faces_in

QUICK = {"draw_one": True, "queen_passes_turn": True, "match_rank": True, "target": 20}
MATCHES = [("pentagon", QUICK), ("pinochle", {"rounds": 1}), ("ponker", {"rounds": 2})]


def sit_round(host, game, options):
    users = [host, *(Beside(host, speed=speed) for speed in ("fast", "normal", "slow"))]
    seats = tuple(map(Seat, ("Ann", "Bob", "Cat", "Dan")))
    sitting = Sitting(engine.new_match(game, 7, 4, options), seats)
    referee = referee_for(host.app, sitting, Terms(host.app.store, hints=False, undo=False))
    for seat, user in enumerate(users):
        user.frame = 400
        LiveTable(user.app, referee, [seat]).sit_down(fresh=True)
    return users


def act(user, choose):
    """Do what the table waits for, if it waits for this person."""
    user.settle()
    if user.waiting:
        make_move(user, choose)
    elif user.moment and not (user.table.ready or isinstance(user.moment, Ending)):
        user.tap(user.moment.action)


@pytest.mark.parametrize(("game", "options"), MATCHES)
def test_four_tables_play_one_match_and_each_shows_only_its_own_cards(user, game, options):
    users, places, private = sit_round(user, game, options), set(), set()

    def known(match, seat):
        return {card for event in match.view(seat).events.this_round for card in faces_in(event)}

    def look():
        places.add(len({it.table.at for it in users}))
        for seat, it in enumerate(users):
            drawn = {face.card for face in it.app.canvas.faces}
            assert drawn <= known(it.table.cursor, seat)
            private.update([seat] if drawn - known(it.table.cursor, None) else [])

    user.on_frame = look
    while not all(isinstance(it.moment, Ending) for it in users):
        for it in users:
            act(it, always_calls if game == "ponker" else sensible)
    assert private == {0, 1, 2, 3}
    assert max(places) > 1, "the tables never fell apart"
    assert len(user.app.store.finished) == 1


def test_a_table_left_on_a_menu_holds_up_nobody_until_it_is_its_turn(user):
    away, *others = sit_round(user, "ponker", {"rounds": 2})
    away.settle()
    away.tap("Menu")
    for it in others * 2:
        act(it, always_calls)
    assert (away.match.moves, away.table.at) == (("check",) * 3, 0)
    assert all(it.reads("Ann's turn") for it in others)
    away.key("esc")
    assert away.waiting and away.table.at == 3


def test_the_score_stays_up_until_everybody_has_asked_for_the_next_round(user):
    *early, late = users = sit_round(user, "ponker", {"rounds": 2})
    while not user.match.round_over:
        for it in users:
            it.settle()
            if it.waiting:
                make_move(it, always_calls)
    for it in early:
        act(it, always_calls)
        assert it.moment and it.reads("Waiting") and not it.find("Review")
    assert user.match.round == 1
    act(late, always_calls)
    assert user.match.round == 2 and not user.moment
