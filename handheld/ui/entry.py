"""Typing one line, on the input panel or on the real keyboard."""

import unicodedata
from collections.abc import Callable
from functools import partial
from itertools import count

from pygame import Rect

from handheld.art.font import BOLD
from handheld.art.theme import BODY, FAINT, INK, NAVY, RED, RULE, WHITE
from handheld.ui.app import App
from handheld.ui.canvas import Action, Canvas
from handheld.ui.controls import button, row_of
from handheld.ui.dialog import sentence
from handheld.ui.screen import Screen, SoftKey

LETTERS = ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm-._")
ACCENTS = ("áàâäãåæçćč", "éèêëęěíìîï", "łñńóòôöõøő", "řśšßúùûüýž")
DIGITS = ("123", "456", "789")
KEY = 24


class Entry(Screen):
    """`accept` takes the text, or raises ValueError to have its message shown."""

    def __init__(
        self,
        app: App,
        title: str,
        request: str,
        text: str,
        limit: int,
        accept: Callable[[str], None],
        digits: bool = False,
    ) -> None:
        super().__init__(app)
        self._title, self._request, self._limit = title, request, limit
        self._accept, self._digits = accept, digits
        self.text = text
        self._selected = bool(text)  # as in any field, typing replaces what was there
        self._shift = not digits
        self._accents = False
        self._complaint = ""

    def title(self) -> str:
        return self._title

    def left_key(self) -> SoftKey:
        return SoftKey("OK", self.close, focusable=True)

    def right_key(self) -> SoftKey:
        return SoftKey("Cancel", super().close)

    def close(self) -> None:
        try:
            self._accept(self.text)
        except ValueError as error:
            self._complain(sentence(error))
        else:
            super().close()

    def key(self, name: str) -> bool:
        if name == "erase":
            self._erase()
        elif name == "back":
            super().close()
        return name in ("erase", "back") or super().key(name)

    def typed(self, text: str) -> None:
        self.focus = None  # so that Enter, after the real keyboard, is OK
        self._insert(text)

    def _insert(self, text: str) -> None:
        for letter in text:
            kept = "" if self._selected else self.text
            if unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp"):
                continue
            if self._digits and letter not in "0123456789":
                self._complain("Only digits fit here.")
            elif len(kept) >= self._limit:
                self._complain(f"There is room for {self._limit}, and no more.")
            else:
                self.text, self._selected = kept + letter, False
                self._shift, self._complaint = False, ""

    def _erase(self) -> None:
        self.text = "" if self._selected else self.text[:-1]
        self._selected, self._complaint = False, ""
        self._shift = not self.text and not self._digits

    def _complain(self, complaint: str) -> None:
        self._complaint = complaint
        self.app.sound("refuse")

    def draw_body(self, canvas: Canvas) -> None:
        canvas.paragraph(self._request, 8, BODY.top + 8, 224, FAINT, room=44)
        box = Rect(8, BODY.top + 54, 224, 25)
        canvas.box(box, WHITE, NAVY)
        inside, font = box.inflate(-10, -8), canvas.font(BOLD)
        if self._selected:
            canvas.fill(Rect(inside.x - 1, inside.y, font.width(self.text) + 2, inside.h), NAVY)
        tail = next(self.text[at:] for at in count() if font.width(self.text[at:]) < inside.w)
        end = canvas.text(tail, inside, WHITE if self._selected else INK, font).right
        canvas.fill(Rect(end + 1, inside.y + 1, 1, inside.h - 2), INK)
        canvas.paragraph(self._complaint, 8, box.bottom + 5, 224, RED, room=48)
        self._draw_panel(canvas)

    def _draw_panel(self, canvas: Canvas) -> None:
        rows = DIGITS if self._digits else ACCENTS if self._accents else LETTERS
        panel = Rect(0, 0, BODY.w, (len(rows) + 1) * (KEY + 1) + 3)
        panel.bottom = BODY.bottom
        canvas.fill(panel, RULE)
        line = Rect(1, panel.y + 2, BODY.w - 2, KEY)
        for row in rows:
            for box, letter in zip(row_of(line, len(row), 1), row, strict=True):
                shown = letter.upper() if self._shift and letter != "ß" else letter
                button(canvas, box, shown, partial(self._insert, shown), key=letter, repeats=True)
            line = line.move(0, KEY + 1)
        last: dict[str, Action] = {
            "Shift": partial(setattr, self, "_shift", not self._shift),
            "áü": partial(setattr, self, "_accents", not self._accents),
            "Erase": self._erase,
            "Space": partial(self._insert, " "),
        }
        if self._digits:
            last = {"Erase": self._erase, "0": partial(self._insert, "0")}
        for box, (label, action) in zip(row_of(line, len(last), 1), last.items(), strict=True):
            button(canvas, box, label, action, repeats=True)


def ask_amount(
    app: App,
    title: str,
    request: str,
    now: int,
    amounts: range,
    unit: int,
    choose: Callable[[int], None],
) -> None:
    """One of `amounts`, typed as so many of `unit`."""

    def accept(text: str) -> None:
        if not text or int(text) * unit not in amounts:
            steps = ", in tens" if amounts.step > unit else ""
            raise ValueError(f"It must be from {amounts[0] // unit} to {most}{steps}.")
        choose(int(text) * unit)

    most = amounts[-1] // unit
    app.open(Entry(app, title, request, str(now // unit), len(str(most)), accept, digits=True))
