"""The course of a sitting: whose turn it is, who may see what, and when to store it."""

from __future__ import annotations

from collections import deque
from importlib import import_module
from typing import TYPE_CHECKING, Any

from engine import Advice, View
from engine.game import DEAL
from handheld.sitting import YOU, Sitting
from handheld.tables import undo
from handheld.tables.moments import Cover, Moment, Result
from handheld.tables.motion import PACES, Reel, Script
from handheld.tables.thinker import Thought
from handheld.widgets.dialog import Dialog

if TYPE_CHECKING:
    from handheld.app import App
    from handheld.tables.board import Board

BREATH, SHORT_BREATH = 420, 160  # the second is between one seat's moves
LONG_THINK, THINKING_DOT = 600, 300
DEMO_LOOK = 4000
# Taps that hurry the table along must pause this long before one can dismiss what they led to.
LULL, LONGEST_GUARD = 1500, 4000
RECAP_EVENTS = 60


class Play:
    def __init__(self, app: App, sitting: Sitting, fresh: bool, rushed: bool = False) -> None:
        """A `fresh` match shows its deal. A `rushed` one has no animation and no pauses."""
        self.app, self.sitting, self.match = app, sitting, sitting.match
        self.names = sitting.names
        self.shared = len(sitting.people) > 1
        # Whose cards are face up. With several people that is nobody's, until a cover is lifted.
        self.viewer = None if self.shared else next(iter(sitting.people), 0)
        self.view = self.match.view(self.viewer)
        self.reel = Reel()
        self.moment: Moment | None = None
        self.waiting = False  # for the viewer's move
        self.finished = False  # the demo has shown its result
        self.advice: Advice | None = None
        self.message = ""  # an answer to the player, which stays until their next tap
        self.telling = ""  # the event that is being animated
        self.thinking_dots = 0
        self.thought: Thought | None = None
        self._thought_since = 0
        self._queue: deque[str] = deque()
        self._breath = 0  # the pause after the script, before a move that no tap makes
        self._not_before = 0
        self._hurried_at = -LULL
        self._rushed = rushed
        self._skipping: int | None = None  # up to the end of this round
        self._news = True  # whether the last event has yet to have its public moment
        self.board: Board[Any] = import_module(f"handheld.tables.{self.match.game}").BOARD(self)
        self.can_undo = not fresh and undo.possible(sitting, self.board)
        if fresh:
            self._animate(0)
        self._keep()

    @property
    def bottom(self) -> int:
        """The seat at the bottom of the screen."""
        known = (self.viewer, self.sitting.holder, *self.sitting.people)
        return next(seat for seat in known if seat is not None)

    @property
    def moving(self) -> bool:
        return self.reel.beat is not None and bool(self.reel.beat.flights)

    @property
    def rushing(self) -> bool:
        return self._rushed or self._skipping is not None

    @property
    def can_skip(self) -> bool:
        people = self.sitting.people
        playing = bool(people) and not self.match.round_over and self._skipping is None
        return playing and all(self.board.sits_out(self.view, seat) for seat in people)

    def whose(self, seat: int) -> str:
        return "Your" if self.names[seat] == YOU else f"{self.names[seat]}'s"

    def send(self, *moves: str) -> None:
        """The viewer's moves. They are made as soon as the last one has been stored."""
        if self.waiting:
            self.can_undo = self.can_undo or len(self.view.legal_moves) > 1
            self._interrupt()
            self._queue.extend(moves)

    def refuse(self, reason: str | None) -> None:
        self.message = reason or ""
        self.app.sound("refuse")

    def hurry(self) -> None:
        self.reel.hurry(self.app.now)
        self._breath = self._not_before = 0
        self._hurried_at = self.app.now

    def skip(self) -> None:
        """Go to the end of the round; or of the match, if no person will play in it again."""
        gone = all(self.board.is_out(self.view, seat) for seat in self.sitting.people)
        self._skipping = 1 << 30 if gone else self.match.round
        self.reel.hurry(self.app.now)
        self._not_before = 0

    def hint(self) -> None:
        if self.waiting and self.thought is None:
            self._think(self.view, "expert")

    def undo(self) -> None:
        if not self.can_undo:
            return
        self._interrupt()
        self.reel.stop()
        self.moment, self._skipping, self._news = None, None, False
        round_ = self.match.round
        if undo.take_back(self.sitting, self.board):
            if self.match.round != round_ and not self.shared:
                self.message = f"Back to your last choice, in round {self.match.round}"
            self.sitting.helped = True
            self.app.sound("card")
        self.can_undo = undo.possible(self.sitting, self.board)
        self._look_again()
        self._keep()

    def leave(self) -> None:
        self._drop_thought()

    def tick(self) -> int | None:
        """Take the next step that is due. Returns when another will be, if time alone decides."""
        now = self.app.now
        if self.reel.beat is not None:
            self._turn_reel()
        if self.reel.beat is not None:
            return self.reel.ends
        if self.moment:
            return self._show_moment(self.moment)
        if self._queue:
            if self.app.store.busy:
                return None
            self._make(self._queue.popleft())
            return now
        if self._news or self.match.round_over:
            self._news = False
            if self._begin_moment():
                return now
        seat = self.match.to_move
        assert seat is not None
        if level := self.sitting.seats[seat].level:
            return self._computer_turn(seat, level)
        return self._person_turn(seat)

    @property
    def _paces(self) -> tuple[float, float]:
        return (0, 0) if self.rushing else PACES[self.app.settings.speed]

    def _turn_reel(self) -> None:
        begun = self.reel.advance(self.app.now, self._paces)
        sounds = [beat.sound for beat in begun if beat.sound]
        if sounds and self._paces[1]:
            self.app.sound(sounds[-1])
        if self.reel.beat is None:
            self.telling = ""
            self._not_before = self.app.now + round(self._breath * self._paces[1])
            if not self._queue:  # the cards of a pass stay raised until all have gone
                self.board.rest(self.view)
        if begun or self.reel.beat is None:
            self.app.redraw()

    def _make(self, move: str) -> None:
        seat, seen = self.match.to_move, len(self.view.events)
        self.match.play(move)
        self.view = self.match.view(self.viewer)
        self._news = len(self.view.events) > seen
        if seat is not None and seat == self.viewer and self.shared and move != DEAL:
            self.sitting.told[seat] = len(self.view.events)
        if self.match.to_move is None:
            self.can_undo = False  # the statistics have it now
            self.sitting.guest |= self.app.settings.guest
        self._breath = SHORT_BREATH if self.match.to_move == seat else BREATH
        self._animate(seen)
        self._keep()

    def _animate(self, seen: int) -> None:
        def script() -> Script:
            for event in self.view.events[seen:]:
                self.telling = self.board.tell(event)
                yield from self.board.animate(event, self.view)

        self.reel.load(script(), self.app.now)
        self._turn_reel()

    def _keep(self) -> None:
        self.app.store.keep(self.sitting, self.board.summary(self.view))

    def _look_again(self) -> None:
        self.view = self.match.view(self.viewer)
        self.board.rest(self.view)
        self.app.redraw()

    def _interrupt(self) -> None:
        self._drop_thought()
        self._queue.clear()
        self.waiting, self.advice, self.message, self.telling = False, None, "", ""
        self.app.top.focus = None

    def _begin_moment(self) -> bool:
        """Show everybody the melds, the widow or the score, if that is what has just happened."""
        over = self.match.round_over
        if self._skipping is not None and over:
            if self._skipping > self.match.round and self.match.to_move is not None:
                self._queue.append(DEAL)
                return True
            self._skipping = None
        moment = self.board.moment(self.match.view(None))
        if moment is None:
            return False
        if self.shared:
            self.viewer = None  # all have gathered round, so the next hand needs a cover
            self._look_again()
        if over:
            last = self.match.to_move is None
            moment.action = "Result" if last else "Next round"
            moment.then = self._show_result if last else lambda: self._queue.append(DEAL)
            self.app.sound("round")
        self._put_up(moment)
        return True

    def _put_up(self, moment: Moment) -> None:
        self.moment = moment
        moment.since = self.app.now
        self.app.top.focus = None
        self.app.redraw()

    def _show_moment(self, moment: Moment) -> int | None:
        if self.sitting.people or self.finished:
            return None
        due = moment.since + round(DEMO_LOOK * self._paces[1])
        if self.app.now >= due:
            self._end_moment(moment)
        return max(due, self.app.now)

    def go_on(self) -> None:
        """The tap that a moment waits for."""
        moment, now = self.moment, self.app.now
        if moment is None or now < moment.since + moment.guard * bool(self.sitting.people):
            return
        if now < self._hurried_at + LULL and now < moment.since + LONGEST_GUARD:
            self._hurried_at = now
        else:
            self._end_moment(moment)

    def _end_moment(self, moment: Moment) -> None:
        self.moment = moment if isinstance(moment, Result) else None
        moment.then()
        self.app.redraw()

    def _show_result(self) -> None:
        people = self.sitting.people
        won = not people or any(seat in self.match.winners for seat in people)
        self.app.sound("win" if won else "lose")
        self._put_up(Result(self, won))

    def _person_turn(self, seat: int) -> int | None:
        if seat != self.viewer:
            self.viewer = None
            self._look_again()
            self._hurried_at = -LULL  # the cover has a button, and a guard of its own
            self._put_up(Cover(self, seat, lambda: self._hand_over(seat)))
            self.app.sound("turn")
            return None
        if self.app.settings.play_forced and self.board.is_forced(self.view):
            if self.app.now >= self._not_before:
                self._interrupt()
                self._queue.append(self.view.legal_moves[0])
            return max(self._not_before, self.app.now)
        if not self.waiting:
            self.waiting = True
            self.app.redraw()
        if self.thought is None:
            return None
        if advice := self.thought.answer():
            self._drop_thought()
            self.advice, self.message = advice, self.board.in_scale(advice.reason)
            self.board.take_advice(advice)
            self.app.top.focus = None
            self.sitting.helped = True
            self._keep()
            return None
        return self._show_thinking()

    def _hand_over(self, seat: int) -> None:
        sitting = self.sitting
        if sitting.holder != seat:
            sitting.holder, sitting.undo_floor = seat, self.match.move_count
            self.can_undo = False
            self._keep()
        self.viewer = seat
        self._look_again()
        if missed := self.view.events[sitting.told.get(seat, 0) :][-RECAP_EVENTS:]:
            text = "\n".join(self.board.story(missed))
            recap = Dialog(self.app, "Since your last turn", text, icon="info", passing=True)
            recap.scroller.start_at_end()
            self.app.open(recap)

    def _computer_turn(self, seat: int, level: str) -> int | None:
        if self.thought is None:
            self._think(self.match.view(seat), level)
        assert self.thought is not None
        advice = self.thought.answer()
        if advice is None:
            return self._show_thinking()
        if self.app.now >= self._not_before:
            self._drop_thought()
            self._queue.append(advice.move)
        return max(self._not_before, self.app.now)

    def _think(self, view: View, level: str) -> None:
        self.thought = Thought(view, level, self.match.seed, self.app.asleep, self.app.device.wake)
        self._thought_since = self.app.now

    def _drop_thought(self) -> None:
        if self.thought:
            self.thought.cancel()
            self.app.redraw()
        self.thought, self.thinking_dots = None, 0

    def _show_thinking(self) -> int:
        start = self._thought_since + (0 if self.waiting else LONG_THINK)
        steps = max(-1, (self.app.now - start) // THINKING_DOT)
        dots = 0 if steps < 0 else steps % 3 + 1
        if dots != self.thinking_dots:
            self.thinking_dots = dots
            self.app.redraw()
        return start + (steps + 1) * THINKING_DOT
