"""The course of a live match: whose turn it is, who may see what, and when to store it."""

from __future__ import annotations

from collections import deque
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING

from engine.game import DEAL
from handheld.model.people import Person
from handheld.model.sitting import Sitting
from handheld.sittings.counting import ask_before_help, cost_of_help
from handheld.sittings.set_tables import news_of
from handheld.sittings.thinking import Thinking
from handheld.sittings.undo import last_decision
from handheld.sittings.warnings import Warnings
from handheld.tables.board import Claim
from handheld.tables.cover import Cover, Gather
from handheld.tables.ending import Ending
from handheld.tables.moments import Moment
from handheld.tables.scene import Scene
from handheld.tables.table import Table
from handheld.ui.canvas import Action

if TYPE_CHECKING:
    from engine.reviews import Remark

PAUSE_MS, SHORT_PAUSE_MS = 420, 160  # before a move that no tap makes; short within one turn
LONG_THINK = 600
DEMO_LOOK = 4000
MOST_MISSED = 60  # events on a cover
EVERY_ROUND = 1 << 30


class State(Enum):
    ANIMATING = auto()
    MOMENT = auto()  # a page waits for a tap
    SAVING = auto()  # the next move is chosen, and waits until the last is on the disk
    THINKING = auto()  # for a computer's seat
    AWAITING = auto()  # a person
    DONE = auto()


def opening_scene(sitting: Sitting) -> Scene:
    """With several people, no hand is face up until a cover has been lifted."""
    first = next(iter(sitting.people), 0)
    view = sitting.match.view(None if len(sitting.people) > 1 else first)
    bottom = first if sitting.holder is None else sitting.holder
    return Scene(view, sitting.match.form, sitting.seats, bottom)


class LiveMatch:
    def __init__(
        self, table: Table, sitting: Sitting, play_again: Action, stored: bool = True
    ) -> None:
        self._table, self._board, self._app = table, table.board, table.app
        self.sitting, self.match = sitting, sitting.match
        self._play_again, self._stored = play_again, stored
        self._warnings = Warnings(self._app.runner)
        self.state = State.ANIMATING
        self.thinking = Thinking(self._app)
        self.skipping: int | None = None  # up to the end of this round
        self.claiming = False  # the moves that wait play out a claim
        self._moves: deque[str] = deque()
        self._then: Action = self._next  # what ends the moment
        self._pause_ms = self._not_before = 0
        self._news = True  # whether the last event has yet to have its public moment
        self._undo_to: int | None = None
        self._declined = False  # the coach asks once
        self._gathered = True  # nobody has had the device to themselves since all last looked

    def start(self, fresh: bool) -> None:
        """A fresh match shows its deal, and is stored. One that is only opened is not."""
        self._table.set_scene(
            to_end=self.go_to_end if self.sitting.people and self._stored else None
        )
        if fresh:
            self._change()
            self._animate(0)
        else:
            self._undo_to = last_decision(self.sitting, self._board)

    @property
    def viewer(self) -> int | None:
        """Whose cards are face up."""
        return self._table.scene.view.seat

    @property
    def shared(self) -> bool:
        return len(self.sitting.people) > 1

    @property
    def can_undo(self) -> bool:
        in_reach = self._undo_to is not None and self._undo_to >= self.sitting.undo_floor
        # With no hand up, the device may be in other hands than those that made the move.
        return in_reach and self.viewer is not None and not (self.sitting.over and self._stored)

    @property
    def can_skip(self) -> bool:
        people, view = self.sitting.people, self._table.scene.view
        playing = bool(people) and not self.match.round_over and self.skipping is None
        return playing and all(self._board.sits_out(view, seat) for seat in people)

    def send(self, *moves: str) -> None:
        """The viewer's moves. They are made as soon as the last one has been stored."""
        if self.state is State.AWAITING:
            if self._board.is_decision(self._table.scene.view):
                self._undo_to = self.match.move_count
                hinted = self._table.scene.marked
                if self._app.settings.coach and not (hinted and (hinted.move,) == moves):
                    self._warnings.watch(self._undo_to, self._table.scene.view, moves)
            self._make_soon(*moves)

    def claim(self) -> None:
        """The viewer takes the rest of the round."""
        if self.state is State.AWAITING and (claim := self._board.claim(self._table.scene.view)):
            self._undo_to = self.match.move_count
            self._claim(claim, shown=self.shared)

    def hint(self) -> None:
        ask_before_help(self._app, self.sitting, "Take a hint?", "Hint", self._begin_hint)

    def _begin_hint(self) -> None:
        if self.state is State.AWAITING and self.thinking.job is None:
            self.thinking.begin(self.match, "expert")

    def hurry(self) -> None:
        self._pause_ms = self._not_before = 0
        if self.claiming:  # nothing in it is worth a tap of its own
            self.skipping = self.skipping or self.match.round

    def skip(self) -> None:
        """Go to the end of the round; or of the match, if no person will play in it again."""
        view = self._table.scene.view
        gone = all(self._board.is_out(view, seat) for seat in self.sitting.people)
        self.skipping = EVERY_ROUND if gone else self.match.round
        self._table.hurry()

    def go_to_end(self) -> None:
        """The people stand idle, and the rest of the match goes by at once."""
        self.skipping = EVERY_ROUND
        self._table.hurry()
        if self.state in (State.MOMENT, State.AWAITING, State.THINKING):
            self._next()

    def undo(self) -> None:
        if self.can_undo and self._undo_to is not None:
            back = partial(self._take_back, self._undo_to)
            ask_before_help(self._app, self.sitting, "Undo your last choice?", "Undo", back)

    def note_copy(self) -> None:
        self.sitting.copied = True
        self._change(helped=True)

    def _take_back(self, to: int) -> None:
        round_ = self.match.round
        self._warnings.forget(since=to)
        self._moves.clear()
        self.skipping, self._news, self.claiming = None, False, False
        self._enter(State.ANIMATING)
        self._change(back_to=to)
        self._undo_to = last_decision(self.sitting, self._board)
        self._board.reactions.forget()
        self._look_as(self.viewer)
        self._app.sound("card")
        self._next()
        if self.match.round != round_ and not self.shared:
            self._table.set_scene(message=f"Back to your last choice, in round {self.match.round}")

    def go_on(self) -> None:
        """The tap that a moment waits for."""
        if self._table.moment:
            self._then()

    def leave(self) -> None:
        self._warnings.forget()
        self.thinking.drop()

    def tick(self) -> int | None:
        """Take the next step that is due. Returns when another will be, if time alone decides."""
        if self.state is not State.ANIMATING and self._warn():
            return None
        before = self.state
        due = self._step()
        return due if self.state is before else self._app.now

    def _change(
        self,
        move: str | None = None,
        *,
        back_to: int | None = None,
        holder: int | None = None,
        helped: bool = False,
    ) -> None:
        """The one way in which the sitting changes, so that none is left unstored."""
        sitting, match = self.sitting, self.match
        if move is not None:
            seat, seen = match.to_move, len(match.view(None).events)
            match.play(move)
            if self.shared:
                self._note_what_was_seen(seat if move != DEAL else None, seen)
            sitting.guest |= sitting.over and self._app.settings.guest
            if match.round_over and not sitting.guest:
                self._note_hands_held()
        if back_to is not None:
            while match.move_count > back_to:
                match.undo()
            events = len(match.view(None).events)
            sitting.told = {seat: min(count, events) for seat, count in sitting.told.items()}
        if holder is not None:
            sitting.holder, sitting.undo_floor = holder, match.move_count
            return  # it is stored with the holder's move, since to look is to write nothing
        sitting.helped |= helped or back_to is not None
        if self._stored:
            self._app.store.keep(sitting, self._board.summary(match.view(None)))

    def _note_what_was_seen(self, mover: int | None, seen: int) -> None:
        """Part of a change. Undo stops at whatever showed the holder a card that was hidden."""
        sitting, holder = self.sitting, self.sitting.holder
        events = self.match.view(holder).events
        if mover == holder and holder is not None:
            sitting.told[holder] = len(events)
        if not all(self._board.shows_no_card(event, holder) for event in events[seen:]):
            sitting.undo_floor = self.match.move_count

    def _note_hands_held(self) -> None:
        for seat, person in self.sitting.counts_for.items():
            if kinds := tuple(self._board.kinds_held(self.match.view(seat))):
                holding = partial(Person.holding, game=self.match.game, kinds=kinds)
                self._app.store.change_person(person, holding)

    def _enter(self, state: State, moment: Moment | None = None) -> None:
        self.thinking.drop()
        self.state, self._table.notice = state, ""
        self._table.put_up(moment)
        send, hint = (self.send, self.hint) if state is State.AWAITING else (None, None)
        claim = self.claim if send and self._board.claim(self._table.scene.view) else None
        seats = range(self.match.players if moment and self.match.round_over else 0)
        self._table.set_scene(send=send, hint=hint, claim=claim, marked=None, message="")
        self._table.set_scene(all_views=[self.match.view(seat) for seat in seats])
        if send or moment:
            self._app.surprise()

    def _step(self) -> int | None:
        if self.state is State.ANIMATING:
            return self._turn_reel()
        if self.state is State.SAVING:
            return self._make_move()
        if self.state is State.THINKING:
            return self._await_computer()
        if self.state is State.AWAITING:
            return self._await_hint()
        return self._table.turn_moment() or (None if self.sitting.people else self._watch_demo())

    def _next(self) -> None:
        """Nothing moves any more: go to whatever comes now."""
        seat = self.match.to_move
        self.claiming &= bool(self._moves)
        if self._moves:
            self._enter(State.SAVING)
        elif not self._begin_moment():
            assert seat is not None
            level = self.sitting.seats[seat].level
            if level and (claim := self._board.claim(self.match.view(seat))):
                self._claim(claim, shown=self.skipping is None)
            elif level:
                self._enter(State.THINKING)
                self.thinking.begin(self.match, level, self.sitting.seats[seat].regular)
            elif unseen := self._board.public_move(self.match.view(seat)):
                self._make_soon(unseen, pause=True)
            elif self.skipping == EVERY_ROUND:
                self._make_soon(self._board.idle_move(self.match.view(seat)))
            elif seat != self.viewer:
                self._cover(seat)
            elif forced := self._board.forced_move(self._table.scene.view):
                self._make_soon(forced, pause=True)
            else:
                self._enter(State.AWAITING)

    def _claim(self, claim: Claim, shown: bool) -> None:
        """A claim is made of ordinary moves. Which ones the others make changes nothing."""
        trial, seat, own = self.match.copy(), self.match.to_move, iter(claim.moves)
        while not trial.round_over:
            trial.play(next(own) if trial.to_move == seat else trial.legal_moves()[0])

        def play_out() -> None:
            self.claiming = True
            self._make_soon(*trial.moves[self.match.move_count :])

        if not shown:
            play_out()
            return
        if self.shared:
            self._gathered = True
            self._look_as(None)
        self._put_up(claim.moment, play_out)

    def _make_soon(self, *moves: str, pause: bool = False) -> None:
        self._moves.extend(moves)
        self._not_before = self._not_before if pause else 0
        self._enter(State.SAVING)

    def _make_move(self) -> int | None:
        if self._app.store.busy:
            return None
        if self._app.now < self._not_before:
            return self._not_before
        match = self.match
        seat, before = match.to_move, match.view(None)
        self._change(self._moves.popleft())
        self._pause_ms = SHORT_PAUSE_MS if match.to_move == seat else PAUSE_MS
        if self.shared and not self._hand_stays_up():
            self._table.rest(before)
        show = partial(self._animate, len(before.events))
        if self.shared and match.round_over and not self._gathered and self.skipping is None:
            self._gathered = True
            self._put_up(Gather(self.go_on), show)
        else:
            show()
        return self._app.now

    def _hand_stays_up(self) -> bool:
        """It is covered as the move is made, unless the device will not change hands."""
        match, viewer, view = self.match, self.viewer, self._table.scene.view
        others = (seat for seat in self.sitting.people if seat != viewer)
        alone = all(self._board.sits_out(view, seat) for seat in others)
        return not match.round_over and (match.to_move == viewer or alone)

    def _animate(self, seen: int) -> None:
        view = self.match.view(self.viewer)
        self._news = len(view.events) > seen
        self._enter(State.ANIMATING)
        self._table.animate(view, seen)
        self._turn_reel()

    def _turn_reel(self) -> int | None:
        table = self._table
        if table.turn_reel():
            return table.reel.ends
        if self.claiming or not self._moves:  # the cards of a pass stay raised until all have gone
            table.rest(table.scene.view)
            self._not_before = self._app.now + round(self._pause_ms * table.paces[1])
        self._next()
        return self._app.now

    def _look_as(self, seat: int | None) -> None:
        if seat is not None:
            self._table.set_scene(bottom=seat)
        self._table.rest(self.match.view(seat))

    def _begin_moment(self) -> bool:
        """Show everybody the melds, the widow or the score, if that is what has just happened."""
        match, news, self._news = self.match, self._news, False
        if self.skipping is not None and match.round_over:
            if self.skipping > match.round and not self.sitting.over:
                self._make_soon(DEAL)
                return True
            self.skipping = None
        moment = self._board.moment(match.view(None)) if news or match.round_over else None
        if moment is None:
            return False
        if self.shared:
            self._gathered = True
            self._look_as(None)  # so the next hand needs a cover
        then: Action = self._next
        if match.round_over:
            last = self.sitting.over
            moment.action = "Result" if last else "Next round"
            then = self._end if last else partial(self._make_soon, DEAL)
            self._app.sound("round")
        self._put_up(moment, then)
        return True

    def _put_up(self, moment: Moment, then: Action, state: State = State.MOMENT) -> None:
        self._enter(state, moment)
        self._then = then
        self._not_before = self._app.now + round(
            DEMO_LOOK * self._table.paces[1] * (not self.sitting.people)
        )

    def _watch_demo(self) -> int:
        if self._app.now >= self._not_before:
            self.go_on()
        return max(self._not_before, self._app.now)

    def _end(self) -> None:
        app, sitting = self._app, self.sitting
        notes = []
        if sitting.people and sitting.guest:
            notes.append("A guest's match is not recorded.")
        elif sitting.people and sitting.helped and sitting.day is None:
            notes.append("Counted as a helped match.")
        notes += news_of(app, sitting)
        bests = app.store.new_bests(sitting)
        ending = Ending(self._board, sitting.winners, bests, notes, self.go_on, app.go_home)
        if sitting.day is not None or sitting.rung is not None:
            ending.action = "Ladder" if sitting.day is None else "And expert?"
        app.sound("win" if ending.won else "lose")
        self._put_up(ending, self._play_again, State.DONE)

    def _cover(self, seat: int) -> None:
        self._look_as(None)
        missed = self._table.scene.view.events[self.sitting.told.get(seat, 0) :][-MOST_MISSED:]
        cover = Cover(seat, self._board.names[seat], self._board.story(missed), self.go_on)
        self._put_up(cover, partial(self._hand_over, seat))
        self._app.sound("turn")

    def _hand_over(self, seat: int) -> None:
        if self.sitting.holder != seat:
            self._change(holder=seat)
        self._gathered = False
        self._look_as(seat)
        self._next()

    def _await_computer(self) -> int | None:
        if advice := self.thinking.answer():
            self._make_soon(advice.move, pause=True)
            return None
        return self.thinking.show(LONG_THINK)

    def _await_hint(self) -> int | None:
        if self.thinking.job is None:
            return None
        if (advice := self.thinking.answer()) is None:
            return self.thinking.show(0)
        self.thinking.drop()
        self._change(helped=True)
        self._table.set_scene(marked=advice, message=advice.reason)
        self._table.focus = None
        return None

    def _warn(self) -> bool:
        """The coach's word on a clear mistake, once it is ready. A finished match has no help."""
        if self.sitting.over:
            return False
        remark = self._warnings.warning(self._table.scene.view, self.match.move_count)
        if remark is None or self._declined:
            return False
        if cost := cost_of_help(self.sitting):
            self._declined = True
            answers = {"Hear it": partial(self._hear, remark), "Play on": None}
            self._board.host.ask("The coach has a word for you", cost, answers)
        else:
            self._hear(remark)
        self._app.surprise()
        return True

    def _hear(self, remark: Remark) -> None:
        from handheld.model.verdict import explanation

        self._declined = False
        self._change(helped=True)
        text = self._board.words(explanation(self.match.game, remark))
        back = {"Take it back": partial(self._take_back, remark.index)}
        answers = (back if remark.index >= self.sitting.undo_floor else {}) | {"Play on": None}
        self._board.host.ask("The coach", text, answers)
