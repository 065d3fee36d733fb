"""A whole screen: the title bar, a body, and the soft keys."""

from __future__ import annotations

import time
from functools import partial
from typing import NamedTuple

from pygame import Rect

from handheld.art.font import BOLD, REGULAR
from handheld.art.icons import icon
from handheld.art.theme import BAR, BLUE, BODY, NAVY, SKY, WHITE, WIDTH, gloss, mixed
from handheld.ui import unsaved
from handheld.ui.app import Layer
from handheld.ui.canvas import Action, Canvas, Target
from handheld.ui.dialog import tell
from handheld.ui.menu import Item, Menu

BAR_TOP, BAR_BOTTOM = (104, 164, 240), (14, 58, 158)
CLOCK = Rect(WIDTH - 60, 0, 32, BAR)
# While moves are not being kept, the title bar is red and says so in place of the time.
RED_BAR, UNSAVED = ((240, 110, 96), (140, 14, 24)), Rect(WIDTH - 78, 0, 50, BAR)


class SoftKey(NamedTuple):
    label: str
    action: Action | None
    focusable: bool = False  # for a screen on which it is the one thing to do
    repeats: bool = False


class HelpPage(NamedTuple):
    label: str
    name: str
    icon: str


class Screen(Layer):
    opaque = True
    help_page: HelpPage | None = None  # that its menu offers
    closer = "ok"  # in the corner; a screen that cannot be closed has none

    def title(self) -> str:
        raise NotImplementedError

    def subtitle(self) -> str:
        return ""

    def draw_body(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def left_key(self) -> SoftKey:
        return SoftKey("Done", self.close)

    def middle_key(self) -> SoftKey | None:
        """It has no button on the device, so what it does must be in the menu or on a key too."""
        return None

    def menu(self) -> list[Item]:
        home = "The table" if self.app.beamed else "Today"
        items = [Item(home, self.app.leaving(self.app.go_home), "today"), *self.common_items()]
        if page := self.help_page:
            items.insert(0, Item(page.label, partial(self.app.go.help, page.name), page.icon))
        return items

    def common_items(self) -> list[Item]:
        app = self.app
        own = [Item("About", app.go.about, "info"), Item("Exit", app.quit, "exit")]
        return [Item("Help", app.go.help, "help", ruled=True), *([] if app.beamed else own)]

    def right_key(self) -> SoftKey:
        return SoftKey("Menu", lambda: self.app.open(Menu(self.app, self.menu())))

    def key(self, name: str) -> bool:
        if name == "start":
            self.app.go.start_menu()
        return name == "start" or super().key(name)

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(BODY, WHITE)
        self.draw_body(canvas)
        self._draw_title_bar(canvas)
        if self.closer:
            self._draw_closer(canvas)
        canvas.blit(gloss((WIDTH, BAR), BAR_TOP, BAR_BOTTOM), BODY.bottomleft)
        keys = {"soft_left": self.left_key(), "": self.middle_key(), "soft_right": self.right_key()}
        width = WIDTH // sum(soft is not None for soft in keys.values())
        rect = Rect(0, BODY.bottom, width, BAR)
        for shortcut, soft in keys.items():
            if soft is not None:
                canvas.fill(Rect(rect.x, rect.y + 4, min(1, rect.x), BAR - 8), BAR_TOP)
                _draw_soft_key(canvas, soft, rect, shortcut)
                rect = rect.move(width, 0)

    def _draw_title_bar(self, canvas: Canvas) -> None:
        trouble = self.app.store.trouble
        canvas.blit(gloss((WIDTH, BAR), *(RED_BAR if trouble else (BAR_TOP, BAR_BOTTOM))), (0, 0))
        start = Rect(0, 0, (UNSAVED if trouble else CLOCK).left - 2, BAR)
        if canvas.pressed == "Start menu":
            canvas.shade(start, 190)
        canvas.blit(icon("start"), (5, 5))
        words = Rect(26, 0, start.right - 26, BAR)
        title = BOLD.shorten(self.title(), words.w) if trouble else self.title()
        write = canvas.text if self.subtitle() else canvas.label
        end = write(title, words, WHITE, BOLD, shadow=True).right + 5
        canvas.add(
            Target("Start menu", start, self.app.go.start_menu, label="Start", focusable=False)
        )

        if trouble:
            canvas.text("Unsaved", UNSAVED, WHITE, BOLD, "right", shadow=True)
            explain = partial(unsaved.explain, self.app)
            canvas.add(Target("Unsaved", UNSAVED, explain, focusable=False))
        else:
            canvas.text(self.subtitle(), Rect(end, 0, start.right - end, BAR), SKY)
            if not self.app.beamed:  # a phone has its own, and at rest is sent nothing
                self._draw_clock(canvas)

    def _draw_clock(self, canvas: Canvas) -> None:
        now = time.localtime()
        canvas.text(f"{now.tm_hour}:{now.tm_min:02}", CLOCK, WHITE, REGULAR, "right", shadow=True)
        canvas.add(Target("clock", CLOCK, self._tell_time, focusable=False))

    def _draw_closer(self, canvas: Canvas) -> None:
        corner = Rect(WIDTH - BAR, 0, BAR, BAR)
        face = corner.inflate(-6, -8)
        down = canvas.pressed == self.closer
        canvas.blit(gloss(face.size, *((NAVY, BLUE) if down else (WHITE, SKY)), NAVY), face.topleft)
        canvas.text(self.closer, face.move(0, -1), WHITE if down else NAVY, BOLD, "centre")
        canvas.add(Target(self.closer, corner, self.close, label="Close", focusable=False))

    def _tell_time(self) -> None:
        tell(self.app, "Time", f"{time.strftime('%H:%M')}\n{today_in_words()}", "today")


def today_in_words() -> str:
    now = time.localtime()
    return f"{time.strftime('%A, %B', now)} {now.tm_mday}, {now.tm_year}"


def _draw_soft_key(canvas: Canvas, soft: SoftKey, rect: Rect, shortcut: str) -> None:
    if not soft.label:
        return
    key = ("soft", soft.label)
    if soft.action and canvas.pressed == key:
        canvas.shade(rect, 170)
    ink = WHITE if soft.action else mixed(BAR_TOP, BAR_BOTTOM, 0.1)
    canvas.label(soft.label, rect.inflate(-4, 0), ink, BOLD, "centre", shadow=bool(soft.action))
    target = Target(key, rect, soft.action, focusable=soft.focusable, first=soft.focusable)
    target.label = soft.label
    target.repeats, target.shortcut = soft.repeats, shortcut
    canvas.add(target)
