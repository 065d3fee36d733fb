"""Twenty thousand random taps, holds, drags, keys, resizes and losses of focus raise nothing."""

import random

import pygame
import pytest

import engine
from engine import shuffle
from handheld.sittings import starting
from handheld.sittings.live_table import LiveTable
from tests.handheld.device import player as mouse
from tests.handheld.user import KEYS

RUNS, ACTIONS = 8, 2500
BACK_TO_A_TABLE = 125  # actions; it soon strays among the other screens
SETTINGS = [{"speed": "none"}, {"speed": "fast", "raise_first": True, "play_forced": True}]
OTHER_EVENTS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWEXPOSED)
SCREENS = {"Today", "LiveTable", "Menu", "Dialog", "Help", "NewGame", "SettingsScreen"}


class Monkey:
    def __init__(self, user, dice):
        self.user, self.dice = user, dice

    def anywhere(self):
        return self.dice.randrange(-20, 260), self.dice.randrange(-20, 340)

    def somewhere(self):
        """Mostly on a target, or it would seldom get past the first screen."""
        targets = [it.ring or it.visible for it in self.user.app.canvas.targets if it.tap]
        in_body = [area for area in targets if area.y >= 26] or targets
        area = self.dice.choice(targets if self.dice.random() < 0.1 else in_body)
        return area.center if self.dice.random() < 0.9 else self.anywhere()

    def tap(self):
        self.user.click(self.somewhere())

    def hold(self):
        if self.dice.random() < 0.5:
            self.user.click(self.somewhere(), button=3)
        else:
            self.user.press(pos := self.somewhere())
            self.user.step(self.dice.choice([300, 900]))
            self.user.lift(pos)

    def drag(self):
        """The stylus may stay down, through whatever comes next."""
        self.user.press(self.somewhere())
        self.user.slide(pos := self.anywhere())
        if self.dice.random() < 0.7:
            self.user.lift(pos)

    def key(self):
        self.user.key(self.dice.choice([*KEYS, "enter", "enter"]), settle=False)

    def go_back(self):
        """Or it would seldom return from the help and the menus."""
        if not isinstance(self.user.app.top, LiveTable):
            self.user.key("esc", settle=False)

    def type(self):
        mouse.post(pygame.TEXTINPUT, text=self.dice.choice(["a", "7", " ", "名", "\u202e", "٣"]))

    def wheel(self):
        steps = self.dice.randint(-9, 9)
        mouse.post(pygame.MOUSEWHEEL, x=0, y=steps, flipped=False, precise_y=float(steps))

    def resize(self):
        self.user.device.resize((self.dice.randint(100, 600), self.dice.randint(100, 700)))

    def lose_focus(self):
        mouse.post(self.dice.choice(OTHER_EVENTS))

    def act(self):
        deeds = (
            self.tap,
            self.key,
            self.go_back,
            self.drag,
            self.hold,
            self.type,
            self.wheel,
            self.lose_focus,
            self.resize,
        )
        self.dice.choices(deeds, (55, 22, 10, 8, 5, 3, 3, 3, 1))[0]()
        self.user.let_work_finish()
        self.user.step(self.dice.choice([0, 30, 700, 1500]))


@pytest.mark.parametrize("seed", range(RUNS))
def test_random_input_raises_nothing(switch_on, monkeypatch, seed):
    dice = random.Random(seed)
    monkeypatch.setattr(starting, "random_number", lambda: dice.randrange(1000))
    monkeypatch.setattr(shuffle, "SystemRandom", lambda: dice)
    user = switch_on(bare=bool(seed % 4), **SETTINGS[seed % 2])
    monkey, visited, matches = Monkey(user, dice), set(), set()
    for action in range(ACTIONS):
        if action % BACK_TO_A_TABLE == 0:
            game = dice.choice(engine.GAMES)
            form = dice.choice(engine.find_game(game).forms)
            people = dice.choice([(0,), (0,), (0, 1)])
            user.sit(game, action, form.players, form.defaults, people=people)
        monkey.act()
        visited.add(type(user.app.top).__name__)
        matches |= {it.match for it in user.app.stack if isinstance(it, LiveTable)}
    assert visited >= SCREENS
    assert sum(match.move_count for match in matches) > 100
    for match in matches:
        assert engine.load_match(match.save()).view(None) == match.view(None)
