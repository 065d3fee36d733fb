"""The Settings screen. Every change takes effect, and is stored, at once."""

from __future__ import annotations

from collections.abc import Callable, Mapping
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
from handheld.ui.app import App
from handheld.ui.canvas import Canvas, Target
from handheld.ui.controls import check_box, drop_down_field, heading, row_of
from handheld.ui.dialog import tell
from handheld.ui.screen import Screen
from handheld.ui.table_top import own_picture

ROW = 22
TURNS = {"Upright": 0, "To the right": 90, "Upside down": 180, "To the left": 270}
DROP_A_PICTURE = "For a table of your own, drop a picture file on this window."

Choices = Mapping[str, Value]  # by label


def _draw_row(
    canvas: Canvas,
    app: App,
    row: Rect,
    key: str,
    label: str,
    choices: Choices | None,
    value: Value,
    choose: Callable[[Any], None],
    font: Font = REGULAR,
) -> None:
    """A list to choose from, or with no choices a switch."""
    if not choices:
        check_box(canvas, row, label, bool(value), partial(choose, not value), font)
        return
    box = Rect(row.right - 100, row.y, 100, row.h)
    canvas.text(label, Rect(8, row.y, box.x - 8, row.h), font=font)
    drop_down_field(canvas, app, box, key, choices, value, choose)


def draw_game_setting(
    canvas: Canvas, app: App, row: Rect, setting: GameSetting[Any], font: Font = REGULAR
) -> None:
    def choose(value: Value) -> None:
        app.settings[setting] = value
        app.store.save_settings()
        app.sound("tap")

    value = app.settings[setting]
    _draw_row(canvas, app, row, setting.name, setting.label, setting.choices, value, choose, font)


class SettingsScreen(Screen):
    def title(self) -> str:
        return "Settings"

    def draw_body(self, canvas: Canvas) -> None:
        y, right = self.scroller.begin(canvas), self.scroller.reach + 6
        y = self._row(canvas, y + 2, "large_print", "Large print")
        y = heading(canvas, "Play", y, right)
        speeds = {str(speed).capitalize(): speed for speed in CHOICES["speed"]}
        y = self._row(canvas, y, "speed", "Animation", speeds)
        y = self._row(canvas, y, "sound", "Sounds")
        y = self._row(canvas, y, "table_talk", "The regulars talk")
        y = self._row(canvas, y, "raise_first", "One tap raises a card, two play it")
        y = self._row(canvas, y, "play_forced", "Play a forced move for me")
        y = self._row(canvas, y, "coach", "Coach: warn me after a mistake")
        if at_device := not self.app.beamed:
            y = self._row(canvas, y, "guest", "Guest: record no statistics")
        y = self._draw_backs(canvas, heading(canvas, "Cards", y, right))
        y = self._row(canvas, y, "four_colours", "Four-colour deck")
        y = self._draw_felts(canvas, heading(canvas, "Table", y, right))
        if at_device:
            y = canvas.paragraph(DROP_A_PICTURE, 6, y, right - 12, FAINT)
        for room in GAMES.values():
            if shown := [setting for setting in room.settings if setting.label]:
                y = heading(canvas, room.title, y, right)
            for setting in shown:
                draw_game_setting(canvas, self.app, Rect(6, y, right - 12, ROW), setting)
                y += ROW + 1
                if setting.about:
                    y = canvas.paragraph(setting.about, 28, y - 4, right - 34, FAINT) + 3
        if at_device:
            y = self._draw_rotation(canvas, heading(canvas, "Screen", y, right))
        self.scroller.end(canvas, y)

    def _draw_rotation(self, canvas: Canvas, y: int) -> int:
        """It shows how the screen is turned, which `--rotate` may have chosen for this run."""
        app, row = self.app, Rect(6, y, self.scroller.reach - 6, ROW)
        device = app.device
        assert isinstance(device, Device)

        def turn(degrees: int) -> None:
            self._set("rotate", degrees)
            device.rotate(degrees)

        _draw_row(canvas, app, row, "rotate", "Turn the screen", TURNS, device.layout.rotate, turn)
        return row.bottom + 5

    def _set(self, name: str, value: Value) -> None:
        setattr(self.app.settings, name, value)
        self.app.store.save_settings()
        self.app.sound("tap")

    def _row(
        self, canvas: Canvas, y: int, name: str, label: str, choices: Choices | None = None
    ) -> int:
        row, value = Rect(6, y, self.scroller.reach - 6, ROW), getattr(self.app.settings, name)
        _draw_row(canvas, self.app, row, name, label, choices, value, partial(self._set, name))
        return row.bottom + bool(choices)

    def _samples(self, canvas: Canvas, name: str, y: int, height: int) -> list[tuple[str, Rect]]:
        """A row of boxes to choose among, with the chosen one framed."""
        choices = [it for it in CHOICES[name] if it != "picture" or not self.app.beamed]
        boxes = row_of(Rect(6, y, self.scroller.reach - 6, height), len(choices), 0)
        samples = [(str(value), box) for value, box in zip(choices, boxes, strict=True)]
        for value, box in samples:
            if value == getattr(self.app.settings, name):
                canvas.box(box, BLUE, NAVY, 4)
            choose = partial(self._set, name, value)
            if value == "picture" and own_picture(self.app) is None:
                choose = partial(tell, self.app, "Your own picture", DROP_A_PICTURE, "info")
            canvas.add(Target((name, value), box, choose))
        return samples

    def _draw_backs(self, canvas: Canvas, y: int) -> int:
        for design, box in self._samples(canvas, "back", y, CARD[1] + 6):
            canvas.centred(back(design), box.center)
        return y + CARD[1] + 8

    def _draw_felts(self, canvas: Canvas, y: int) -> int:
        for name, box in self._samples(canvas, "felt", y, 32):
            inside = box.inflate(-6, -6)
            if name != "picture":
                canvas.box(inside, swatch(name), RULE)
            elif picture := own_picture(self.app):
                canvas.blit(transform.scale(picture, inside.size), inside.topleft)
            else:
                canvas.box(inside, MIST, RULE)
                canvas.text("Own", inside, FAINT, align="centre")
        return y + 35
