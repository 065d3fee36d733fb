"""The same moves, with the hidden cards dealt otherwise: a phone is sent the very same bytes."""

from random import Random

import pytest

import engine
from engine import Advice
from engine.shuffle import Shuffler

SEED, OTHER_SEED = 2**63 + 1, 2**63 + 2


class Deals:
    """Whatever the seed, it deals as SEED does; but with some places in each deck exchanged."""

    def __init__(self, monkeypatch):
        self.swaps = []
        start, shuffled = Shuffler.__init__, Shuffler.shuffled

        def otherwise(shuffler, cards):
            deck = shuffled(shuffler, cards)
            for one, other in self.swaps:
                one, other = one % len(deck), other % len(deck)
                deck[one], deck[other] = deck[other], deck[one]
            return deck

        monkeypatch.setattr(Shuffler, "__init__", lambda it, _, round_: start(it, SEED, round_))
        monkeypatch.setattr(Shuffler, "shuffled", otherwise)

    def stir(self, played, seat):
        """Keep each exchange after which the moves are legal still, and that seat saw the same."""
        dice = Random(0)
        for _ in range(150):
            self.swaps.append(dice.sample(range(104), 2))
            try:
                match = replayed(played)
                if match.view(seat).events == played.view(seat).events:
                    continue
            except ValueError:
                pass
            self.swaps.pop()


def next_move(match):
    """In Ponker the first seat folds whenever it can, so a round ends with its cards unseen."""
    legal = match.legal_moves()
    if match.game != "ponker":
        return engine.computer_move(match.view(match.to_move), "easy")
    if "fold" in legal:
        return "call" if match.to_move else "fold"
    return next((it for it in legal if it.startswith("raise")), legal[0])


def replayed(played):
    match = engine.new_match(played.game, SEED, played.players)
    for move in played.moves:
        match.play(move)
    return match


def all_that_is_sent(room, played, seat, seed, monkeypatch):
    """To that seat, while the moves are made and it then looks at every page that it has."""
    moves = played.moves

    def scripted(view, *_, **__):
        return Advice(moves[room.match.move_count], "")

    monkeypatch.setattr("handheld.sittings.referee.advise", scripted)
    (page,) = room.deal(played.game, played.players, 1, speed="fast", seed=seed)
    while room.match.move_count < len(moves) or not page.turn:
        for table in (room.user.table, room.phone_of(page).table):
            if table.moment:
                table.go_on()
            elif table.board.waiting and room.match.move_count < len(moves):
                table.send(moves[room.match.move_count])
        room.settle(step=500)
    room.tap(page, "Menu")
    for name in [it["name"] for it in page.buttons if not it["off"]]:
        room.tap(page, name)
        room.phone_of(page).app.go_home()
        room.settle()
        room.tap(page, "Menu")
    assert room.match.moves == moves
    return [data for data in page.received if page.token not in str(data)]


@pytest.mark.parametrize(
    ("game", "players", "length"),
    [("pentagon", 3, 5), ("pinochle", 4, 16), ("ponker", 3, 9)],
)
def test_nothing_sent_depends_on_a_hidden_card(new_room, monkeypatch, game, players, length):
    deals, seat = Deals(monkeypatch), players - 1
    played = engine.new_match(game, SEED, players)
    while played.move_count < length or played.to_move != seat or len(played.legal_moves()) < 2:
        played.play(next_move(played))
    first = all_that_is_sent(new_room(), played, seat, SEED, monkeypatch)
    deals.stir(played, seat)
    assert any(replayed(played).view(it).hand != played.view(it).hand for it in range(seat))
    assert all_that_is_sent(new_room(), played, seat, OTHER_SEED, monkeypatch) == first
