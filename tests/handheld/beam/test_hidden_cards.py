"""The same moves, with the hidden cards dealt otherwise: a phone is sent the very same bytes,
and the table in the middle shows the very same pixels.

Nearly every card is seen in the end, so no one other deal fits a whole match. Each move therefore
has a `World` of its own, which fits all that has been seen up to it. The second time that the
match is played, the referee and the tables are put in that world just before the move is made.
"""

from contextlib import suppress
from random import Random
from typing import NamedTuple
from zlib import crc32

import pytest

import engine
from engine import Advice
from engine.shuffle import Shuffler
from handheld.model.sitting import A_PHONE, Sitting, regular_seat
from handheld.sittings.referee import Referee
from handheld.tables.pinochle.customs import PinochleCustoms
from tests.handheld.beam.pages import CARD

SEED, OTHER_SEED = 2**63 + 1, 2**63 + 2
UNSEEN = ("give", "bury")  # moves whose card the others do not see
ADVANCE, CLAIM = Referee.advance, PinochleCustoms.claim


class World(NamedTuple):
    moves: tuple
    swaps: tuple = ()  # each has a round's number, and two places in its deck


class Dealer:
    """Whatever the seed, it deals as SEED does; but with a world's places exchanged."""

    def __init__(self, monkeypatch, game, players, options):
        self.game, self._rules, self._swaps = game, (players, options), ()
        self.seat = min(2, players - 1)  # the guest's: the device shows seat 0 at the bottom
        start, shuffled = Shuffler.__init__, Shuffler.shuffled
        decks = {}

        def begin(shuffler, _, round_):
            start(shuffler, SEED, round_)
            shuffler.round = round_

        def otherwise(shuffler, cards):
            if (state := shuffler._state) not in decks:
                decks[state] = shuffled(shuffler, cards), shuffler._state
            deck, shuffler._state = [*decks[state][0]], decks[state][1]
            for round_, one, other in self._swaps:
                if round_ == shuffler.round:
                    one, other = one % len(deck), other % len(deck)
                    deck[one], deck[other] = deck[other], deck[one]
            return deck

        monkeypatch.setattr(Shuffler, "__init__", begin)
        monkeypatch.setattr(Shuffler, "shuffled", otherwise)

    def play(self, world, count=None, seed=SEED):
        self._swaps = world.swaps
        match = engine.new_match(self.game, seed, *self._rules)
        for move in world.moves[:count]:
            gone = move.startswith(UNSEEN) and move not in match.legal_moves()
            match.play(match.legal_moves()[-1] if gone else move)
        return match

    def whole_match(self):
        """In Ponker each round has a fold, and every other one no showdown."""
        match = self.play(World(()))
        while not match.winners:
            view = match.view(match.to_move)
            if self.game != "ponker" or match.round_over:
                match.play(engine.computer_move(view, "easy"))
            elif view.can_fold and (view.seat == 1 or match.round % 2 == 0):
                match.play("fold")
            else:
                raises = (it for it in view.legal_moves if it.startswith("raise"))
                match.play("call" if view.can_call else next(raises))
        return match

    def worlds(self, moves):
        """One for each moment. What fits a later one fits an earlier, so the last is first."""
        dice, world, worlds = Random(0), World(moves), []
        for count in reversed(range(len(moves))):
            match = self.play(world, count)
            seen, world = self._seen(match), world._replace(moves=match.moves)
            earlier = [*range(1, match.round)] * 20 * (not worlds)
            unseen = [at for at, move in enumerate(world.moves) if move.startswith(UNSEEN)]
            for round_ in (*earlier, *[match.round] * 3, *[None] * bool(unseen)):
                trial, swaps = [*world.moves], world.swaps
                if round_:
                    swaps += ((round_, *dice.sample(range(720), 2)),)
                else:
                    trial[dice.choice(unseen[-4:])] += " another"
                with suppress(engine.IllegalMove):
                    if self._seen(other := self.play(World(trial, swaps))) == seen:
                        world = World(other.moves, swaps)
            worlds.append(world)
        return worlds[::-1]

    def _seen(self, match):
        view = match.view(self.seat)
        return view.events, view.hand


class Watched:
    """A match of one phone and some regulars, with the device in the middle."""

    def __init__(self, room, monkeypatch, dealer, worlds, seed):
        self.room, self._dealer, self._worlds, self._seed = room, dealer, worlds, seed
        self._ended = False
        monkeypatch.setattr(Referee, "advance", lambda referee: self._advance(referee))
        match = dealer.play(World(()), seed=seed)
        seats = [regular_seat(name, "easy") for name in engine.REGULARS][: match.players - 1]
        seats.insert(dealer.seat, A_PHONE)
        room.user.app.go.table(Sitting(match, tuple(seats)))
        self._page = room.join("Ann", speed="fast")
        self._phone = room.phone_of(self._page)

    def _advance(self, referee):
        """Whatever was chosen, the world's move is made. The last is not, for it shows all."""
        room, count = self.room, referee.match.move_count
        if count + 1 == len(self._worlds):
            self._ended, referee.consult = True, list
            referee._moves.clear()
        elif referee.has_move and not room.user.app.store.busy:
            world = self._worlds[count + 1]
            for match in (referee.match, room.user.table.cursor, self._phone.table.cursor):
                if world.swaps:
                    vars(match).update(vars(self._dealer.play(world, match.move_count, self._seed)))
            referee._moves[0] = world.moves[count]
            ADVANCE(referee)

    def all_that_is_shown(self):
        """The messages to the phone, and the device's frames."""
        room, frames, looked = self.room, [], set()
        room.host_taps("Allow hints", "Deal")
        device = room.user.device
        device.show = lambda: frames.append(crc32(device.screen.get_buffer()))
        while not self._ended:
            table, match = self._phone.table, room.match
            late = table.board.waiting and match.move_count > len(self._worlds) // 2
            occasion = "score" if match.round_over else "turn" if late else None
            if looks := occasion and occasion not in looked:
                looked.add(occasion)
                self._look_at_everything()
            if table.moment:
                table.go_on()
            elif table.board.waiting:
                table.send(match.legal_moves()[0])
            if looks and late:
                room.leave(self._page)
                self._page = room.visit(token=self._page.token)
                room.tap(self._page, "OK")
            room.settle(step=500)
        assert len(looked) == min(2, room.match.round)
        sent = [data for page in room.pages for data in page.received]
        return [it for it in sent if isinstance(it, bytes) or self._page.token not in it], frames

    def _look_at_everything(self):
        """Each item of the menu, and each button on the table. No move is taken meanwhile."""
        room, page, referee = self.room, self._page, self.room.party.referee
        referee.take = referee.take_claim = lambda *_: False
        for way in (["Menu"], []):
            room.tap(page, *way)
            for name in dict.fromkeys(it["name"] for it in page.buttons if not it["off"]):
                assert name not in ("Review", "All hands")
                if page.button(name) and name != "Next round" and not CARD.fullmatch(name):
                    room.tap(page, name)
                    room.tap(page, *["Hint"] * page.reads("Take a hint?"))
                    self._back_to_the_table()
                    room.tap(page, *way)
            self._back_to_the_table()
        del referee.take, referee.take_claim

    def _back_to_the_table(self):
        self._phone.app.go_home()
        self.room.settle()


@pytest.fixture(autouse=True)
def no_thinking(monkeypatch):
    """The computer's moves are given, and so it claims nothing. A hint is normal's, for speed."""

    def claim(customs, view, computer=False):
        return () if computer else CLAIM(customs, view)

    def hint(view, level, seed, pulse):
        return engine.advise(view, "normal")

    monkeypatch.setattr(PinochleCustoms, "claim", claim)
    monkeypatch.setattr("handheld.sittings.referee.advise", lambda *_, **__: Advice("", ""))
    monkeypatch.setattr("handheld.sittings.assistance.advise", hint)


@pytest.mark.parametrize(
    ("game", "players", "options", "unseen"),
    [
        pytest.param("pentagon", 3, {"target": 40}, False, id="pentagon"),
        pytest.param("pinochle", 4, {"rounds": 1}, True, id="the exchange"),
        pytest.param("pinochle", 3, {"rounds": 2}, True, id="the widow"),
        pytest.param("pinochle", 2, {"rounds": 1}, False, id="the stock"),
        pytest.param("ponker", 4, {"rounds": 4}, False, id="ponker"),
    ],
)
def test_nothing_shown_depends_on_a_hidden_card(
    new_room, monkeypatch, game, players, options, unseen
):
    dealer = Dealer(monkeypatch, game, players, options)
    moves = dealer.whole_match().moves
    real, other = [World(moves)] * len(moves), dealer.worlds(moves)
    hands = [
        [dealer.play(it[at], at).open_hands() for it in (real, other)]
        for at in range(0, len(moves), 5)
    ]
    assert sum(one != two for one, two in hands) > 0.7 * len(hands)
    assert any(it.moves != moves[: len(it.moves)] for it in other) == unseen
    first = Watched(new_room(), monkeypatch, dealer, real, SEED).all_that_is_shown()
    assert Watched(new_room(), monkeypatch, dealer, other, OTHER_SEED).all_that_is_shown() == first
