"""The Settings screen. Every change takes effect, and is stored, at once."""

from __future__ import annotations

from functools import partial

from pygame import Rect, transform

from engine.options import Value
from handheld.art.cards import CARD, back
from handheld.art.felt import swatch
from handheld.art.theme import BLUE, FAINT, MIST, NAVY, RULE
from handheld.device.window import Device
from handheld.model.settings import CHOICES
from handheld.ui.canvas import Canvas, Target
from handheld.ui.controls import check_box, drop_down_field, heading, row_of
from handheld.ui.dialog import tell
from handheld.ui.screen import Screen
from handheld.ui.table_top import own_picture

ROW = 22
TURNS = {"Upright": 0, "To the right": 90, "Upside down": 180, "To the left": 270}
ONES = "Count in ones"
_ONES_ABOUT = "Bid 25 and play to 150, where aces, tens and kings are worth one each."
DROP_A_PICTURE = "For a table of your own, drop a picture file on this window."


class SettingsScreen(Screen):
    def title(self) -> str:
        return "Settings"

    def draw_body(self, canvas: Canvas) -> None:
        y, right = self.scroller.begin(canvas), self.scroller.reach + 6
        y = heading(canvas, "Play", y, right)
        speeds = {str(speed).capitalize(): speed for speed in CHOICES["speed"]}
        y = self._list(canvas, y, "speed", "Animation", speeds)
        y = self._switch(canvas, y, "sound", "Sounds")
        y = self._switch(canvas, y, "table_talk", "The regulars talk")
        y = self._switch(canvas, y, "raise_first", "One tap raises a card, two play it")
        y = self._switch(canvas, y, "play_forced", "Play a forced move for me")
        y = self._switch(canvas, y, "coach", "Coach: warn me after a mistake")
        y = self._switch(canvas, y, "guest", "Guest: record no statistics")
        y = self._draw_backs(canvas, heading(canvas, "Cards", y, right))
        y = self._switch(canvas, y, "four_colours", "Four-colour deck")
        y = self._draw_felts(canvas, heading(canvas, "Table", y, right))
        y = canvas.paragraph(DROP_A_PICTURE, 6, y, right - 12, FAINT)
        y = heading(canvas, "Pinochle", y, right)
        y = self._switch(canvas, y, "tenths", ONES)
        y = canvas.paragraph(_ONES_ABOUT, 28, y - 3, right - 34, FAINT) + 3
        packets = {f"{count} at a time": count for count in CHOICES["deal_by"]}
        y = self._list(canvas, y, "deal_by", "Deal the cards", packets)
        self.scroller.end(canvas, self._draw_rotation(canvas, heading(canvas, "Screen", y, right)))

    def _draw_rotation(self, canvas: Canvas, y: int) -> int:
        """It shows how the screen is turned, which `--rotate` may have chosen for this run."""
        device, box = self.app.device, Rect(self.scroller.reach - 100, y, 100, ROW)
        assert isinstance(device, Device)

        def turn(degrees: int) -> None:
            self._set("rotate", degrees)
            device.rotate(degrees)

        canvas.text("Turn the screen", Rect(8, y, box.x - 8, ROW))
        drop_down_field(canvas, self.app, box, "rotate", TURNS, device.layout.rotate, turn)
        return y + ROW + 5

    def _set(self, name: str, value: Value) -> None:
        setattr(self.app.settings, name, value)
        self.app.store.save_settings()
        self.app.sound("tap")

    def _switch(self, canvas: Canvas, y: int, name: str, label: str) -> int:
        on = getattr(self.app.settings, name)
        check_box(
            canvas,
            Rect(6, y, self.scroller.reach - 6, ROW),
            label,
            on,
            partial(self._set, name, not on),
        )
        return y + ROW

    def _list(
        self, canvas: Canvas, y: int, name: str, label: str, choices: dict[str, Value]
    ) -> int:
        box = Rect(self.scroller.reach - 100, y, 100, ROW)
        canvas.text(label, Rect(8, y, box.x - 8, ROW))
        drop_down_field(
            canvas,
            self.app,
            box,
            name,
            choices,
            getattr(self.app.settings, name),
            partial(self._set, name),
        )
        return y + ROW + 1

    def _samples(self, canvas: Canvas, name: str, y: int, height: int) -> list[tuple[str, Rect]]:
        """A row of boxes to choose among, with the chosen one framed."""
        boxes = row_of(Rect(6, y, self.scroller.reach - 6, height), len(CHOICES[name]), 0)
        samples = [(str(value), box) for value, box in zip(CHOICES[name], boxes, strict=True)]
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
