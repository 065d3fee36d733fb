"""Somebody at the device: they see what is drawn, and tap and type through pygame's own queue."""

# First, because it sets up what must be in place before pygame is imported.
from handheld.device.window import Device

# isort: split
import time

import pygame

import engine
from handheld.launch import switch_on
from handheld.model.sitting import Seat, Sitting, usual_seats
from handheld.sittings.live_table import LiveTable
from handheld.storage import Store
from handheld.tables.games import GAME_SETTINGS
from handheld.tables.table import Table
from handheld.ui import focus
from handheld.ui.guard import REACTION
from handheld.ui.jobs import inline
from tests.handheld.device import player as mouse
from tests.handheld.layout import faults_in

KEYS = {
    "up": pygame.K_UP,
    "down": pygame.K_DOWN,
    "left": pygame.K_LEFT,
    "right": pygame.K_RIGHT,
    "tab": pygame.K_TAB,
    "enter": pygame.K_RETURN,
    "f1": pygame.K_F1,
    "f2": pygame.K_F2,
    "esc": pygame.K_ESCAPE,
    "home": pygame.K_HOME,
    "backspace": pygame.K_BACKSPACE,
    "page up": pygame.K_PAGEUP,
    "page down": pygame.K_PAGEDOWN,
}
PAUSE = 700  # between one deliberate tap and the next


class User:
    """Time is the test's own, so nothing here waits for an animation or depends on the machine."""

    def __init__(self, folder, bare=True, **settings):
        self.time = 0
        self.keys_only = False
        self.check_layout = False
        self.frame = 100  # ms between the frames of an animation
        self.on_frame = None
        self.device = Device(scale=1, bare=bare)
        store = Store(str(folder), self.device.wake, game_settings=GAME_SETTINGS)
        self.loop = switch_on(self.device, store, inline, clock=lambda: self.time)
        self.app = self.loop.app
        self.app.listen = "127.0.0.1:0"  # whatever is tapped, no test listens on the network
        for name, value in ({"lesson_offered": engine.GAMES} | settings).items():
            if hasattr(self.app.settings, name):
                setattr(self.app.settings, name, value)
            else:
                self.app.settings[{it.name: it for it in GAME_SETTINGS}[name]] = value
        self.step()

    def switch_off(self):
        self.loop.shut_down()

    # Time

    def step(self, ms=0):
        self.time += ms
        self.loop.turn(sleep=False)
        if self.on_frame:
            self.on_frame()

    def let_work_finish(self):
        """Wait for the disk, which takes real time."""
        while self.app.store.busy:
            time.sleep(0.0002)

    def settle(self):
        """Watch until the screen waits for the player."""
        self.step()
        for _ in range(200_000):
            self.let_work_finish()
            if not self.app.top.moving:
                self.step()
            demo = isinstance(self.table, LiveTable) and not self.table.sitting.people
            if self.app.top.at_rest and (self.loop.due is None or demo):
                break
            due = max(0, (self.loop.due or 0) - self.time)
            self.step(self.frame if self.app.top.moving else due)
        else:
            raise AssertionError("the screen never came to rest")
        self.time += REACTION  # to take in what is there
        if self.check_layout:
            assert not (faults := faults_in(self.app.canvas)), faults

    # Eyes

    @property
    def table(self):
        return next((it for it in reversed(self.app.stack) if isinstance(it, Table)), None)

    @property
    def live(self):
        return self.table

    @property
    def board(self):
        return self.table.board

    @property
    def view(self):
        return self.table.scene.view

    @property
    def moment(self):
        return self.table.moment

    @property
    def waiting(self):
        return self.board.waiting

    @property
    def match(self):
        return self.table.match

    @property
    def texts(self):
        return [text.text for text in self.app.canvas.texts]

    def reads(self, words):
        return words in " ".join(self.texts)

    def find(self, label):
        """The target with that key, or else the one under that text; None if there is neither."""
        canvas = self.app.canvas
        found = [it for it in canvas.targets if it.key in (label, ("soft", label))]
        found += [canvas.target_at(it.rect.center) for it in canvas.texts if it.text == label]
        return next((target for target in found if target), None)

    def cards(self, text):
        """The targets of that card in the hand, where its face is drawn."""
        (card,) = engine.parse_cards(text)
        drawn = [face.rect for face in self.app.canvas.faces if face.card == card]
        return [it for it in self.app.canvas.targets if it.ring and it.rect in drawn]

    def spot(self, target):
        """A pixel at which the stylus meets that target."""
        area = target.ring or target.visible
        spots = (area.center, area.move(4, 4).topleft, area.move(-4, -4).bottomright)
        return next(pos for pos in spots if self.app.canvas.target_at(pos) is target)

    def screenshot(self, path, scale=1):
        pygame.image.save(pygame.transform.scale_by(self.device.screen, scale), str(path))

    # Hands

    def click(self, pos, button=1):
        """One click, with no time after it."""
        mouse.click(self.device.to_window(pos), button)
        self.step()

    def press(self, pos):
        mouse.press(self.device.to_window(pos))
        self.step()

    def slide(self, pos):
        mouse.move(self.device.to_window(pos))
        self.step(16)

    def lift(self, pos):
        mouse.release(self.device.to_window(pos))
        self.step()

    def drag(self, start_, end):
        self.step(PAUSE)
        self.press(start_)
        self.slide(((start_[0] + end[0]) // 2, (start_[1] + end[1]) // 2))
        self.slide(end)
        self.lift(end)
        self.settle()

    def key(self, name, settle=True):
        """A deliberate press; or without `settle`, one with no time before or after it."""
        self.step(PAUSE * settle)
        mouse.post(pygame.KEYDOWN, key=KEYS[name], mod=0)
        mouse.post(pygame.KEYUP, key=KEYS[name], mod=0)
        self.settle() if settle else self.step()

    def type(self, text):
        mouse.post(pygame.TEXTINPUT, text=text)
        self.settle()

    def tap(self, *labels):
        for label in labels:
            target = self.find(label)
            assert target, f"no {label!r} among {self.texts}"
            self.use(target)

    def use(self, target):
        """Tap it; or, with `keys_only`, bring the focus to it and press Enter."""
        self.step(PAUSE)
        key = target.key
        if self.keys_only:
            self._use_by_keys(target)
            return
        for _ in range(200):
            target = next(it for it in self.app.canvas.targets if it.key == key)
            if target.visible == target.rect:
                break
            down = target.rect.bottom > self.app.canvas.scroller.area.bottom
            mouse.post(
                pygame.MOUSEWHEEL,
                x=0,
                y=-1 if down else 1,
                flipped=False,
                precise_y=-1.0 if down else 1.0,
            )
            self.step()
        self.click(self.spot(target))
        self.settle()

    def _use_by_keys(self, target):
        if isinstance(target.key, tuple) and target.key[0] == "soft":
            self.key("f2" if target.rect.x else "f1")
            return
        for _ in self.app.canvas.targets:
            if focus.focused(self.app.canvas, self.app.top).key == target.key:
                self.key("enter")
                return
            self.key("right", settle=False)
        raise AssertionError(f"the focus never reaches {target.key!r}")

    def menu(self, *labels):
        self.tap("Menu", *labels)

    def ask_for(self, help_):
        """A Hint or an Undo, agreeing that the match is helped if the table asks."""
        self.menu(help_)
        if self.reads("will count as helped"):
            self.tap(help_)

    # Sitting down

    def sit(self, game, seed=1, players=None, options=None, **seating):
        """Go straight to a new match, as the command line does."""
        self.sit_at(engine.new_match(game, seed, players, options), fresh=True, **seating)

    def sit_at(self, match, people=(0,), names=None, level="normal", fresh=False):
        usual = [seat.name for seat in usual_seats(match.players)]
        if len(people) > 1:
            usual[0] = "Zoe"
        seats = tuple(
            Seat(name, None if seat in people else level)
            for seat, name in zip(range(match.players), names or usual, strict=False)
        )
        sitting = Sitting(match, seats, undo_floor=match.move_count)
        self.app.go.table(sitting, fresh)
        self.table.referee.keep()  # as if it had been stored
        self.settle()
