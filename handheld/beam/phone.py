"""One guest's app, and its traffic with their page: input in, and frames out."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from handheld.beam.messages import Message, written
from handheld.beam.picture import Picture
from handheld.beam.reach import GuestStore, GuestWays
from handheld.beam.reading import Element, Reading, spoken
from handheld.beam.server import Connection
from handheld.device import inputs
from handheld.device.sound import SOUNDS
from handheld.model.settings import Settings
from handheld.sittings.play_table import PlayTable
from handheld.ui.app import App, Layer, Ways
from handheld.ui.dialog import tell
from handheld.ui.frames import Frames
from handheld.ui.offscreen import Offscreen

FRAME_MS = 40
IN_FLIGHT = 2  # frames that a page has not yet shown. A slower one is sent fewer.
FOR_A_TAP = 2  # more, so that neither the finger's coming down nor its lifting waits for those
MOST_MISSED = 80  # events
NEVER = 60_000


class Phone:
    def __init__(
        self, host: App, ways: Callable[[App], Ways], store: GuestStore, settings: Settings
    ) -> None:
        self.device = device = Offscreen()
        self.app = App(device, store, partial(GuestWays, ways), host.runner, device, settings)
        self.app.beamed = True
        self.app.open(Layer(self.app))  # until `show` is called
        self._frames = Frames(self.app, lambda: host.now, FRAME_MS)
        self._reading, self._picture = Reading(), Picture()
        self.connection: Connection | None = None
        self.news: list[str] = []  # to be read aloud
        self._elements: list[Element] = []
        self.touched = False  # in this turn of the loop, so it is answered first and at once
        self._too_soon, self._next_frame = False, 0
        self._turn, self._said = False, ""
        self._inputs = self._pressed = self._frame = 0
        self._in_flight: dict[int, int] = {}  # by each frame's number, how many events it showed
        self._events_sent = self._events_seen = 0

    @property
    def table(self) -> PlayTable | None:
        bottom = self.app.stack[0]
        return bottom if isinstance(bottom, PlayTable) else None

    def show(self, screen: Layer, fresh: bool = False) -> None:
        """In place of the table, or the wait for one. A review or a page of help stays open."""
        app = self.app
        if len(app.stack) > 1 and not app.stack[1].opaque:
            app.go_home()
        old, app.stack[0] = app.stack[0], screen
        old.closed()
        app.wake()
        app.now, seen = self._frames.clock(), 0
        if isinstance(screen, PlayTable):
            seen = 0 if fresh else len(screen.scene.view.events)
            screen.start(fresh)
        self._events_sent = self._events_seen = seen
        self._in_flight = dict.fromkeys(self._in_flight, seen)

    def connect(self, connection: Connection, token: str) -> None:
        self.connection, self._picture, self._elements = connection, Picture(), []
        self._inputs, self._in_flight, self._said = 0, {}, ""
        self.app.stylus.cancel()
        self.app.redraw()
        connection.send(written("seated", token=token, sounds=SOUNDS))

    def catch_up(self, new_table: Callable[[App], PlayTable]) -> None:
        """Go to where the match is now, and tell what happened since the last frame it showed."""
        if (old := self.table) is None:
            return
        if missed := old.match.view(old.viewer).events[self._events_seen :]:
            self.app.go_home()
            self.show(table := new_table(self.app))
            story = "\n".join(table.board.story(missed[-MOST_MISSED:]))
            tell(self.app, "While you were away", story, "info")

    def dismiss(self, words: str) -> None:
        """The page says this, and stops trying to connect."""
        if self.connection:
            self.connection.send(written("goodbye", words=words))
            self.connection.close()
        self.connection = None

    def close(self) -> None:
        self.app.go_home()
        self.app.stack[0].closed()

    # Input

    def hear(self, message: Message) -> None:
        if message["is"] == "shown":
            self._events_seen = self._in_flight.pop(message["frame"], self._events_seen)
        elif message.get("n", 0) > self._inputs:
            self._inputs, self.touched = message["n"], message["is"] != "move" or self.touched
            self._read()
            self._frames.advance(self._meant_by(message))
        self.app.woken = True  # it may have had its turn of the loop already

    def _meant_by(self, message: Message) -> list[inputs.Input]:
        """Nothing, unless what the guest saw under their finger is there still."""
        kind, reading = message["is"], self._reading
        if kind in ("key", "typed"):
            if message["newest"] != reading.newest:
                return []
            return [inputs.Key(message["name"]) if kind == "key" else inputs.Typed(message["text"])]
        if kind == "press":
            scroller, target = self.app.canvas.scroller, reading.targets.get(message["target"])
            if scroller and target and target.key == "scroll bar":  # it cannot be dragged by name
                to_top = inputs.Wheel(-scroller.offset)
                return [inputs.Key("page_down") if scroller.can_scroll(1) else to_top]
            spot = reading.spot(message["target"])
            return [] if spot is None else [inputs.StylusDown(spot), inputs.StylusUp(spot)]
        if kind == "lost":
            return [inputs.StylusLost()]
        pos = message["x"], message["y"]
        if kind == "move":
            return [inputs.StylusMove(pos)]
        if kind == "held":
            holding = self.app.stylus.hold_due is not None and self._pressed in reading.targets
            return [inputs.Hold(pos)] if holding else []
        if kind == "down":
            self._pressed = message["target"]
            meant = reading.number_at(pos) == self._pressed
            return [inputs.StylusDown(pos) if meant else inputs.StylusLost()]
        return [inputs.StylusUp(pos) if self._pressed in reading.targets else inputs.StylusLost()]

    def _read(self) -> None:
        """Number the targets as they are now."""
        self._frames.compose()
        table, top = self.table, self.app.top
        turn = (table.moment, table.board.waiting and table.at) if table and table is top else None
        self._reading.take(self.app.canvas, (self.connection, top, turn))

    # Output

    def turn(self) -> None:
        """The app of a guest who is away stands still."""
        if self.connection is None:
            return
        now = self._frames.clock()
        self._too_soon = now < self._next_frame and not self.touched
        room = len(self._in_flight) < IN_FLIGHT + FOR_A_TAP * self.touched
        self.device.visible = room and not self._too_soon
        self._frames.turn()
        self.app.chores.clear()
        if self.device.visible and (self.device.fresh or self._has_turn != self._turn):
            self._send_frame(self.connection)
            # All phones keep the same beat, so that the loop wakes once for them.
            self._next_frame = now - now % FRAME_MS + FRAME_MS
        self.touched = False

    def longest_sleep(self) -> int:
        if self.connection is None:
            return NEVER
        next_frame = self._next_frame - self._frames.clock() if self._too_soon else NEVER
        return max(0, min(next_frame, self._frames.longest_sleep()))

    @property
    def _has_turn(self) -> bool:
        table = self.table
        if table is None or table.viewer is None:
            return False
        elsewhere = self.app.top is not table or table.moment is not None
        return table.referee.awaits(table.viewer) and (table.board.waiting or elsewhere)

    def _send_frame(self, connection: Connection) -> None:
        device = self.device
        self._read()
        boxes, pixels = self._picture.changes(device.screen)
        elements = self._reading.elements
        self._gather_news(elements)
        changes = None if elements == self._elements else elements
        if boxes or changes or device.sounds or self.news or self._has_turn != self._turn:
            self._frame += 1
            self._in_flight[self._frame] = self._events_sent
            self._elements, self._turn = elements, self._has_turn
            description = written(
                "frame",
                frame=self._frame,
                boxes=[tuple(box) for box in boxes],
                elements=changes,
                newest=self._reading.newest,
                sounds=device.sounds[-2:],
                news=[spoken(words) for words in self.news[-MOST_MISSED:]],
                turn=self._turn,
            ).encode()
            connection.send(len(description).to_bytes(4, "big") + description + pixels)
        device.fresh, device.sounds, self.news = False, [], []

    def _gather_news(self, elements: list[Element]) -> None:
        """What has happened, and then whatever the screen has newly come to ask or say."""
        table, top = self.table, self.app.top
        if table:
            events = table.scene.view.events
            self.news += table.board.story(events[self._events_sent :])
            self._events_sent = len(events)
        if table and table is top and not table.moment:
            board = table.board
            prompt = f"Your turn. {board.prompt()}" * board.waiting
            said = words = board.refusal or board.words(table.scene.message) or prompt
        elif table and table is top and table.moment and table.moment.progress < 1:
            return
        else:
            said = str(id(table.moment if table and table is top else top))
            words = ", ".join(it["name"].rstrip(".") for it in elements if it["role"] == "text")
        if words and said != self._said:
            self.news.append(words)
        self._said = said
