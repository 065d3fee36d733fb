"""A message or a question, in a box over the screen."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from pygame import Rect

from handheld.art.font import BOLD, LINE, REGULAR, in_print
from handheld.art.icons import icon as icon_named
from handheld.art.theme import BLUE, BODY, NAVY, SCREEN, WHITE, gloss
from handheld.ui.app import App, Layer
from handheld.ui.canvas import Action, Canvas
from handheld.ui.controls import button, row_of

WIDTH = 224
TEXT_WIDTH = WIDTH - 42
HEAD, FOOT = 20, 34


class Dialog(Layer):
    """The last answer is the safe one: it has the focus, and Esc gives it."""

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        answers: Mapping[str, Action | None] | None = None,
        icon: str = "question",
    ) -> None:
        super().__init__(app)
        self.title, self.text, self._icon = title, text, icon
        self._answers = answers or {"OK": None}
        font = in_print(REGULAR, app.settings.large_print)
        lines = len(font.wrap(text, TEXT_WIDTH))
        height = HEAD + FOOT + min(max(lines, 2) * font.line, 14 * LINE) + 8
        self._rect = Rect(0, 0, WIDTH, height)
        self._rect.center = BODY.center
        self._placed = len(self._answers) == 1

    def draw(self, canvas: Canvas) -> None:
        rect = self._rect
        if not self._placed:
            self._placed = True
            self._stand_clear(canvas)
        canvas.shade(BODY, 170)
        canvas.shade(rect.move(3, 3), 150)
        canvas.box(rect, WHITE, NAVY)
        head = Rect(rect.x, rect.y, rect.w, HEAD)
        canvas.blit(gloss(head.size, BLUE, NAVY), head.topleft)
        canvas.label(self.title, head.inflate(-12, 0), WHITE, BOLD)
        page = Rect(rect.x + 1, head.bottom, rect.w - 2, rect.h - HEAD - FOOT)
        canvas.blit(icon_named(self._icon), (rect.x + 7, page.y + 7))
        y = self.scroller.begin(canvas, page)
        self.scroller.end(canvas, canvas.paragraph(self.text, rect.x + 30, y + 7, TEXT_WIDTH))
        foot = Rect(0, rect.bottom - 29, min(WIDTH - 12, 96 * len(self._answers)), 23)
        foot.centerx = rect.centerx
        boxes = row_of(foot, len(self._answers), 6)
        for box, (label, action) in zip(boxes, self._answers.items(), strict=True):
            button(canvas, box, label, partial(self._answer, action), first=box is boxes[-1])

    def _stand_clear(self, canvas: Canvas) -> None:
        """An answer may be one that cannot be taken back, so none lies under the last tap."""
        foot = Rect(self._rect.x, self._rect.bottom - 29, WIDTH, 23)
        for shift in sorted(range(-self._rect.top, SCREEN.bottom - self._rect.bottom), key=abs):
            if not canvas.just_tapped(foot.move(0, shift)):
                self._rect.y += shift
                return

    def _answer(self, action: Action | None) -> None:
        self.close()
        if action:
            action()


def tell(app: App, title: str, text: str, icon: str = "warning") -> None:
    app.open(Dialog(app, title, text, icon=icon))


def sentence(error: Exception) -> str:
    """An error's words, with a capital and a full stop."""
    words = str(error).removesuffix(".")
    return f"{words[:1].upper()}{words[1:]}."
