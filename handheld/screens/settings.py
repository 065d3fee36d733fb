"""The Settings screen. Every change takes effect, and is stored, at once."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from pygame import Rect, transform

from engine.options import Value
from handheld.art.cards import CARD, back
from handheld.art.felt import swatch
from handheld.art.font import REGULAR, Font
from handheld.art.theme import BLUE, FAINT, MIST, NAVY, RULE
from handheld.device.window import Device
from handheld.model.settings import CHOICES, GameSetting
from handheld.tables.games import GAMES
from handheld.ui.canvas import Canvas, Target
from handheld.ui.column import Column
from handheld.ui.controls import row_of
from handheld.ui.dialog import tell
from handheld.ui.screen import Screen
from handheld.ui.table_top import own_picture

SPEEDS = {str(speed).capitalize(): speed for speed in CHOICES["speed"]}
TURNS = {"Upright": 0, "To the right": 90, "Upside down": 180, "To the left": 270}
DROP_A_PICTURE = "For a table of your own, drop a picture file on this window."


def draw_game_setting(page: Column, setting: GameSetting[Any], font: Font = REGULAR) -> None:
    app = page.app

    def choose(value: Value) -> None:
        app.settings[setting] = value
        app.store.save_settings()
        app.sound("tap")

    page.choice(setting.name, setting.label, setting.choices, app.settings[setting], choose, font)


class SettingsScreen(Screen):
    def title(self) -> str:
        return "Settings"

    def draw_body(self, canvas: Canvas) -> None:
        device = self.app.device
        with Column(canvas, self, top=2) as page:
            self._switch(page, "large_print", "Large print")
            page.heading("Play")
            speed = self.app.settings.speed
            page.choice("speed", "Animation", SPEEDS, speed, partial(self._set, "speed"))
            self._switch(page, "sound", "Sounds")
            self._switch(page, "table_talk", "The regulars talk")
            self._switch(page, "raise_first", "One tap raises a card, two play it")
            self._switch(page, "play_forced", "Play a forced move for me")
            self._switch(page, "coach", "Coach: warn me after a mistake")
            if not self.app.beamed:
                self._switch(page, "guest", "Guest: record no statistics")
            page.heading("Cards")
            for design, box in self._samples(page, "back", CARD[1] + 6):
                canvas.centred(back(design, CARD), box.center)
            self._switch(page, "four_colours", "Four-colour deck")
            page.heading("Table")
            self._draw_felts(page)
            self._draw_games(page)
            if isinstance(device, Device):  # `--rotate` may have turned it for this run
                page.heading("Screen")
                turn = partial(self._turn, device)
                page.choice("rotate", "Turn the screen", TURNS, device.layout.rotate, turn)

    def _switch(self, page: Column, name: str, label: str) -> None:
        page.choice(name, label, {}, getattr(self.app.settings, name), partial(self._set, name))

    def _samples(self, page: Column, name: str, height: int) -> Iterator[tuple[str, Rect]]:
        """A row of boxes to choose among, with the chosen one framed."""
        choices = [str(it) for it in CHOICES[name] if it != "picture" or not self.app.beamed]
        for value, box in zip(choices, row_of(page.row(height), len(choices), 0), strict=True):
            if value == getattr(self.app.settings, name):
                page.canvas.box(box, BLUE, NAVY, 4)
            choose = partial(self._set, name, value)
            if value == "picture" and own_picture(self.app) is None:
                choose = partial(tell, self.app, "Your own picture", DROP_A_PICTURE, "info")
            page.canvas.add(Target((name, value), box, choose))
            yield value, box

    def _draw_felts(self, page: Column) -> None:
        for name, box in self._samples(page, "felt", 32):
            inside = box.inflate(-6, -6)
            if name != "picture":
                page.canvas.box(inside, swatch(name), RULE)
            elif picture := own_picture(self.app):
                page.canvas.blit(transform.scale(picture, inside.size), inside.topleft)
            else:
                page.canvas.box(inside, MIST, RULE)
                page.canvas.text("Own", inside, FAINT, align="centre")
        if not self.app.beamed:
            page.paragraph(DROP_A_PICTURE, FAINT)

    def _draw_games(self, page: Column) -> None:
        for room in GAMES.values():
            if shown := [setting for setting in room.settings if setting.label]:
                page.heading(room.title)
            for setting in shown:
                draw_game_setting(page, setting)
                if setting.about:
                    page.paragraph(setting.about, FAINT)
                    page.y += 3

    def _set(self, name: str, value: Value) -> None:
        setattr(self.app.settings, name, value)
        self.app.store.save_settings()
        self.app.sound("tap")

    def _turn(self, device: Device, degrees: int) -> None:
        self._set("rotate", degrees)
        device.rotate(degrees)
