"""A table at which a match is played: a client of the referee, for none, one or several people."""

from collections.abc import Sequence
from functools import partial

from handheld.model.settings import Settings
from handheld.model.sitting import Sitting
from handheld.sittings.follower import Follower
from handheld.sittings.referee import Claim, Referee, Terms
from handheld.tables.cover import Cover, Gather
from handheld.tables.moments import Moment
from handheld.tables.scene import Scene
from handheld.tables.table import board_class
from handheld.ui.app import App
from handheld.ui.canvas import Action

PAUSE_MS, SHORT_PAUSE_MS = 420, 160  # before a move that no tap makes; short within one turn
MOST_MISSED = 60  # events on a cover
EVERY_ROUND = 1 << 30


def referee_for(app: App, sitting: Sitting, terms: Terms) -> Referee:
    return Referee(sitting, board_class(sitting.match.game).customs, app.runner, terms)


class PlayTable(Follower):
    def __init__(
        self,
        app: App,
        referee: Referee,
        seats: Sequence[int] | None = None,
        at: int | None = None,
        settings: Settings | None = None,
    ) -> None:
        """`seats` are the people at this screen: by default all, and none for an onlooker.

        It shows the match from `at` moves on. Several people's hands begin under a cover.
        """
        self.referee, self.customs = referee, referee.customs
        self.sitting = sitting = referee.sitting
        self.seats = seats = sitting.people if seats is None else seats
        match, first = sitting.match, next(iter(seats), 0)
        at = match.move_count if at is None else at
        sees = first if len(seats) == 1 or not sitting.people else None
        bottom = sitting.holder if sitting.holder in seats else first
        scene = Scene(match.copy(at).view(sees), match.form, sitting.seats, bottom or 0, here=seats)
        super().__init__(app, match, at, scene._replace(last_round=sitting.last_round), settings)
        self.skipping: int | None = None  # up to the end of this round
        self.ready = False  # its people have asked for the next round
        self.since = app.now  # when the cards last came to rest
        self._claim: Claim | None = None  # that is being played out
        self._then: Action = self.resume  # what ends the moment
        self._pause_ms = self._not_before = self._sent_until = 0
        self._news = True  # whether the last move showed anything
        self._gathered = True  # nobody has had the device to themselves since all last looked
        referee.watchers.append(app.wake)

    def start(self, fresh: bool) -> None:
        """A fresh match shows its deal."""
        if fresh:
            self.show_news(0)
        else:
            self.arrive()

    def closed(self) -> None:
        super().closed()
        self.referee.watchers.remove(self.app.wake)
        if not self.referee.watchers:
            self.referee.stop_thinking()

    @property
    def shared(self) -> bool:
        """Whether people pass this screen round."""
        return len(self.seats) > 1

    @property
    def has_everybody(self) -> bool:
        """Whether no person plays at another screen, from whom this one must hide anything."""
        return len(self.seats) == len(self.sitting.people)

    @property
    def over(self) -> bool:
        """Whether this table has shown the last move of the match."""
        return self.sitting.over and not self.behind

    # Pace

    @property
    def rushing(self) -> bool:
        return self.skipping is not None

    @property
    def paces(self) -> tuple[float, float]:
        moving, pausing = super().paces
        return (0.3 * moving, 0.15 * pausing) if self._claim else (moving, pausing)

    @property
    def thinking(self) -> bool:
        return self.referee.thinking or super().thinking

    @property
    def at_rest(self) -> bool:
        if self.moment or self.board.waiting:
            return True
        others = self.referee.unready if self.cursor.round_over else self.sitting.people
        elsewhere = self.cursor.round_over or self.cursor.to_move in others
        return self.reel.beat is None and elsewhere and not (self.has_everybody or self.coming)

    def hurry(self) -> None:
        super().hurry()
        self._pause_ms = self._not_before = 0
        if self._claim:  # nothing in it is worth a tap of its own
            self.skipping = self.skipping or self.cursor.round

    def skip(self, to_the_end: bool = False) -> None:
        """To the end of the round; or of the match, if these people will not play in it again.

        With `to_the_end` they stand idle, and the rest of the match goes by at once.
        """
        gone = all(self.customs.is_out(self.scene.view, seat) for seat in self.seats)
        self.skipping = EVERY_ROUND if gone or to_the_end else self.cursor.round
        self.hurry()
        if self.reel.beat is None:
            self.resume()
            self._stop_to_look()

    def take_back(self, at: int) -> None:
        self.referee.take_back(at)
        self.skipping, self._claim, self._news = None, None, False
        self._not_before = self._sent_until = 0
        self.resume()
        self.board.reactions.forget()
        self.jump_to(at)

    # Following the match

    @property
    def coming(self) -> bool:
        return bool(self.behind) or self.referee.has_move

    def idle(self) -> int | None:
        now = self.app.now
        if self.ready and self.coming:
            self.resume()
        if self.moment:
            return self.turn_moment()
        if not self.coming:
            due = self.attend()
            if not self.coming:
                return due
        if (claim := self.referee.claims.get(self.at)) and not self._claim:
            self._show_claim(claim)
            return now
        if now < self._not_before:
            return self._not_before
        if not self.behind:
            self.referee.advance()
        if not self.behind:
            return None  # the disk will wake us
        self._show_move()
        return now

    def attend(self) -> int | None:
        """All that has happened has been shown: see to whoever moves next."""
        self.referee.consult()
        seat = self.cursor.to_move
        if seat is None or seat not in self.seats or not self.referee.awaits(seat):
            if self.board.waiting:
                self.resume()
            return None
        if self.board.waiting:
            return None
        view, always = self.cursor.view(seat), self.board.host.settings.play_forced
        if self.skipping == EVERY_ROUND:
            self.referee.play_for(seat, self.customs.idle_move(view))
        elif seat != self.viewer and not self.customs.public_move(view):
            self._cover(seat)
        elif move := self.customs.forced_move(view, always or seat != self.viewer):
            self.referee.take(seat, self.at, [move])
        else:
            self.offer()
        return self.app.now

    def offer(self) -> None:
        """Put the controls up."""
        sure = self.customs.claim(self.scene.view)
        self.set_scene(send=self.send, claim=self._send_claim if sure else None)
        self.app.surprise()

    def send(self, *moves: str) -> None:
        seat = self.cursor.to_move
        if seat is not None and self.referee.take(seat, self.at, moves):
            self._sent_until, self._not_before = self.at + len(moves), 0
            self.resume()

    def _send_claim(self) -> None:
        if self.viewer is not None and self.referee.take_claim(self.viewer, self.at):
            self._not_before = 0
            self.resume()

    def _show_claim(self, claim: Claim) -> None:
        self._claim = claim
        if self.skipping is None and (self.shared or claim.seat != self.viewer):
            self._gather()
            self.pause_for(self.board.claimed(self.cursor.view(None), claim.leads), self.resume)

    def _show_move(self) -> None:
        cursor = self.cursor
        seat, before = cursor.to_move, cursor.view(None)
        self.resume()
        self.move_to(self.at + 1)
        self._news = len(cursor.view(None).events) > len(before.events)
        self._pause_ms = SHORT_PAUSE_MS if cursor.to_move == seat else PAUSE_MS
        if self.shared and not self._hand_stays_up():
            self.rest(before)
        if self.shared and cursor.round_over and not self._gathered and self.skipping is None:
            self._gathered = True
            self.pause_for(Gather(), self._show_to_all)
        else:
            self.show_news()

    def _show_to_all(self) -> None:
        self.resume()
        self.show_news()

    def arrive(self) -> None:
        self.since = self.app.now
        if self.at >= self._sent_until:  # the cards of a pass stay raised until all have gone
            self.rest(self.scene.view)
            self._not_before = self.app.now + round(self._pause_ms * self.paces[1])
        if self.cursor.round_over:
            self._claim = None
        self._stop_to_look()

    # Moments

    def _stop_to_look(self) -> None:
        """Show the melds, the widow or the score, if that is what has just happened."""
        cursor, news, self._news = self.cursor, self._news, False
        if self.skipping is not None and cursor.round_over:
            if self.skipping > cursor.round and not self.over:
                self.ask_for_deal()
                return
            self.skipping = None
        if (news or cursor.round_over) and (moment := self.board.moment(cursor.view(None))):
            self._gather()
            if cursor.round_over:
                self.end_round(moment)
            else:
                self.pause_for(moment, self.resume)

    def end_round(self, score: Moment) -> None:
        score.action = "Next round"
        self.pause_for(score, self.ask_for_deal)

    def ask_for_deal(self) -> None:
        """The score stays up until the others have asked too."""
        self.ready, self._not_before = True, 0
        if not self.behind:
            self.referee.ready(self.seats)
        self.app.redraw()

    def pause_for(self, moment: Moment, then: Action) -> None:
        self.resume()
        self.put_up(moment)
        self._then, self._not_before, self.since = then, 0, self.app.now
        if self.cursor.round_over and (self.has_everybody or self.over):
            self.set_scene(all_views=[*map(self.cursor.view, range(self.cursor.players))])
        self.app.surprise()

    def go_on(self) -> None:
        if self.moment:
            self._then()

    def resume(self) -> None:
        """Put away any moment, control or message."""
        self.ready = False
        self.put_up(None)
        self.set_scene(send=None, hint=None, claim=None, marked=None, message="", all_views=())

    # Passing the screen round

    def _gather(self) -> None:
        if self.shared:
            self._gathered = True
            self.look_as(None)  # so the next hand needs a cover

    def _hand_stays_up(self) -> bool:
        """It is covered as the move is made, unless the screen will not change hands."""
        cursor, viewer = self.cursor, self.viewer
        others = (seat for seat in self.seats if seat != viewer)
        alone = all(self.customs.sits_out(self.scene.view, seat) for seat in others)
        return not cursor.round_over and (cursor.to_move == viewer or alone)

    def _cover(self, seat: int) -> None:
        self.set_scene(bottom=seat)
        self.look_as(None)
        missed = self.scene.view.events[self.sitting.told.get(seat, 0) :][-MOST_MISSED:]
        story = self.board.story(missed)
        cover = Cover(seat, self.board.names[seat], story, self.go_on, self.app.guard)
        self.pause_for(cover, partial(self._hand_over, seat))
        self.app.sound("turn")

    def _hand_over(self, seat: int) -> None:
        self.referee.hand_over(seat)
        self._gathered = False
        self.resume()
        self.look_as(seat)
