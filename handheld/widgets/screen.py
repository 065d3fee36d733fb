"""A whole screen: the title bar, a body, and the soft keys."""

from __future__ import annotations

import time
from typing import NamedTuple

from pygame import Rect

from handheld.art.font import BOLD, REGULAR
from handheld.art.icons import icon
from handheld.canvas import Action, Canvas, Target
from handheld.layer import Layer
from handheld.theme import BAR, BLUE, BODY, NAVY, SKY, WHITE, WIDTH, gloss, mixed
from handheld.widgets.menu import Item, Menu

BAR_TOP, BAR_BOTTOM = (104, 164, 240), (14, 58, 158)
CLOCK = Rect(WIDTH - 60, 0, 32, BAR)


class SoftKey(NamedTuple):
    label: str
    action: Action | None
    focusable: bool = False  # for a screen on which it is the one thing to do


class Screen(Layer):
    opaque = True
    closer = "ok"

    def title(self) -> str:
        raise NotImplementedError

    def subtitle(self) -> str:
        return ""

    def draw_body(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def left_key(self) -> SoftKey:
        return SoftKey("Done", self.close)

    def menu(self) -> list[Item]:
        from handheld import start

        return [Item("Today", self.app.go_home, "today"), *start.common_items(self.app)]

    def right_key(self) -> SoftKey:
        return SoftKey("Menu", lambda: self.app.open(Menu(self.app, self.menu())))

    def open_start(self) -> None:
        from handheld import start

        self.app.open(Menu(self.app, start.start_items(self.app), BODY.topleft))

    def key(self, name: str) -> bool:
        if name == "start":
            self.open_start()
        elif name in ("soft_left", "soft_right"):
            soft = self.left_key() if name == "soft_left" else self.right_key()
            if soft.action:
                soft.action()
        else:
            return super().key(name)
        return True

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(BODY, WHITE)
        self.draw_body(canvas)
        self._draw_title_bar(canvas)
        canvas.blit(gloss((WIDTH, BAR), BAR_TOP, BAR_BOTTOM), BODY.bottomleft)
        canvas.fill(Rect(WIDTH // 2, BODY.bottom + 4, 1, BAR - 8), BAR_TOP)
        _draw_soft_key(canvas, self.left_key(), 0)
        _draw_soft_key(canvas, self.right_key(), WIDTH // 2)

    def _draw_title_bar(self, canvas: Canvas) -> None:
        canvas.blit(gloss((WIDTH, BAR), BAR_TOP, BAR_BOTTOM), (0, 0))
        start = Rect(0, 0, CLOCK.left - 2, BAR)
        if canvas.pressed == "Start menu":
            canvas.shade(start, 190)
        canvas.blit(icon("start"), (5, 5))
        words = Rect(26, 0, start.right - 26, BAR)
        end = canvas.text(self.title(), words, WHITE, BOLD, shadow=True).right + 5
        canvas.text(self.subtitle(), Rect(end, 0, start.right - end, BAR), SKY)
        canvas.add(Target("Start menu", start, self.open_start, focusable=False))

        now = time.localtime()
        canvas.text(f"{now.tm_hour}:{now.tm_min:02}", CLOCK, WHITE, REGULAR, "right", shadow=True)
        canvas.add(Target("clock", CLOCK, self._tell_time, focusable=False))

        corner = Rect(WIDTH - BAR, 0, BAR, BAR)
        face = corner.inflate(-6, -8)
        down = canvas.pressed == self.closer
        canvas.blit(gloss(face.size, *((NAVY, BLUE) if down else (WHITE, SKY)), NAVY), face.topleft)
        canvas.text(self.closer, face.move(0, -1), WHITE if down else NAVY, BOLD, "centre")
        canvas.add(Target(self.closer, corner, self.close, focusable=False))

    def _tell_time(self) -> None:
        self.app.tell("Time", f"{time.strftime('%H:%M')}\n{today_in_words()}", "today")


def today_in_words() -> str:
    now = time.localtime()
    return f"{time.strftime('%A, %B', now)} {now.tm_mday}, {now.tm_year}"


def _draw_soft_key(canvas: Canvas, soft: SoftKey, x: int) -> None:
    rect = Rect(x, BODY.bottom, WIDTH // 2, BAR)
    key = ("soft", soft.label)
    if soft.action and canvas.pressed == key:
        canvas.shade(rect, 170)
    ink = WHITE if soft.action else mixed(BAR_TOP, BAR_BOTTOM, 0.1)
    canvas.text(soft.label, rect, ink, BOLD, "centre", shadow=bool(soft.action))
    canvas.add(Target(key, rect, soft.action, focusable=soft.focusable, first=soft.focusable))
