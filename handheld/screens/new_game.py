"""The new-game screen, made from a game's declared forms and options."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

import engine
from engine.options import Form, Preset, Value, choose_form
from handheld import start
from handheld.art.font import LINE, REGULAR
from handheld.art.icons import icon
from handheld.canvas import Canvas
from handheld.screens.house_rules import HouseRules
from handheld.screens.seating import Seating
from handheld.settings import LastChoice
from handheld.sitting import MAX_NAME, Sitting
from handheld.theme import BODY, FAINT, MIST, RULE
from handheld.widgets.controls import button, drop_down_field, field, heading
from handheld.widgets.entry import Entry
from handheld.widgets.menu import Item
from handheld.widgets.screen import Screen, SoftKey

if TYPE_CHECKING:
    from handheld.app import App

ROW = 22
FOOT = Rect(0, BODY.bottom - 33, BODY.w, 33)
PAGE = Rect(0, BODY.top, BODY.w, BODY.h - FOOT.h)
PLAYERS = {"Person": None} | {level.capitalize(): level for level in engine.LEVELS}


class NewGame(Screen):
    closer = "x"

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game = engine.find_game(game)
        self.form = choose_form(self.game.forms, self.game.default_players, {})
        self.options = _proposed(self.form)
        self.seating = Seating()
        if last := app.settings.last_choices.get(game):
            # The file may have been edited: a choice that the game refuses is forgotten.
            with suppress(ValueError):
                form = choose_form(self.game.forms, last.players, last.options)
                self.form, self.options = form, form.settle(last.options)
                self.seating = Seating(last.seats)
        self.seating.resize(self.form.players)

    def title(self) -> str:
        return f"New {self.game.title}"

    def left_key(self) -> SoftKey:
        return SoftKey("Deal", self._start)

    def menu(self) -> list[Item]:
        return [
            Item("Play by game number…", partial(start.ask_number, self.app, self._start)),
            Item("How to play", partial(start.open_help, self.app, self.game.name), self.game.name),
            *super().menu(),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        y, right = self.scroller.begin(canvas, PAGE) + 6, self.scroller.reach
        forms = {form.name: form for form in self.game.forms}
        drop_down_field(
            canvas,
            self.app,
            Rect(6, y, right - 6, ROW),
            "form",
            forms,
            self.form,
            self._choose_form,
        )
        y = canvas.paragraph(self.form.summary, 6, y + ROW + 2, self.scroller.right - 8, FAINT) + 4
        y = self._draw_rules(canvas, y, right)
        y = heading(canvas, "Seats", y, right + 6)
        for seat in range(self.form.players):
            self._draw_seat(canvas, seat, Rect(6, y, right - 6, ROW))
            y += ROW + 2
        self.scroller.end(canvas, y + 2)
        canvas.fill(FOOT, MIST)
        canvas.fill(Rect(0, FOOT.y, FOOT.w, 1), RULE)
        how = partial(start.open_help, self.app, self.game.name)
        button(canvas, Rect(6, FOOT.y + 5, 104, 24), "How to play", how, picture=icon("help"))
        button(canvas, Rect(116, FOOT.y + 5, 118, 24), "Deal the cards", self._start, marked=True)

    def _draw_rules(self, canvas: Canvas, y: int, right: int) -> int:
        rules = Rect(right - 96, y, 96, ROW)
        beside = Rect(6, y, rules.x - 12, ROW)
        preset = next((it for it in self.game.presets if dict(it.options) == self.options), None)
        if self.game.presets:
            presets: dict[str, Preset | None] = {it.name: it for it in self.game.presets}
            drop_down_field(
                canvas,
                self.app,
                beside,
                "preset",
                presets,
                preset,
                self._choose_preset,
                "Your own rules",
            )
        else:
            changed = sum(value != self.options[name] for name, value in self.form.defaults.items())
            canvas.text(f"{changed} changed" if changed else "The usual rules", beside, FAINT)
        button(
            canvas,
            rules,
            "House rules…",
            lambda: self.app.open(HouseRules(self.app, self.game, self.form, self.options)),
        )
        if preset:
            return canvas.paragraph(
                preset.explanation, 6, rules.bottom + 2, self.scroller.right - 8, FAINT
            )
        return rules.bottom

    def _draw_seat(self, canvas: Canvas, number: int, row: Rect) -> None:
        seat, sides = self.seating.seats[number], self.form.sides
        canvas.blit(icon("person" if seat.is_person else "computer"), (row.x, row.y + 3))
        who = Rect(row.right - 60, row.y, 60, ROW)
        name = Rect(row.x + 20, row.y, who.x - row.x - 24, ROW)
        if sides < self.form.players:
            name.w -= 38
            canvas.text(
                f"Side {number % sides + 1}", Rect(name.right + 4, row.y + 5, 34, LINE), FAINT
            )
        rename = partial(self.seating.rename, number)
        entry = partial(
            Entry,
            self.app,
            "Name",
            f"A name for seat {number + 1}, of up to {MAX_NAME} letters.",
            seat.name,
            MAX_NAME,
            rename,
        )
        field(
            canvas,
            name,
            f"name {number}",
            REGULAR.shorten(seat.name, name.w - 8),
            lambda: self.app.open(entry()),
            drops=False,
        )
        drop_down_field(
            canvas,
            self.app,
            who,
            f"seat {number}",
            PLAYERS,
            seat.level,
            partial(self.seating.give, number),
        )

    def _choose_form(self, form: Form) -> None:
        """House rules that the player has set stay, where the new form allows them."""
        usual = _proposed(self.form)
        kept = {
            option.name: value
            for option in form.options
            if (value := self.options[option.name]) != usual[option.name] and option.allows(value)
        }
        self.options = self.options if kept and form.proposed else _proposed(form) | kept
        self.form = form
        self.seating.resize(form.players)

    def _choose_preset(self, preset: Preset | None) -> None:
        self.options |= preset.options if preset else {}

    def _start(self, seed: int | None = None) -> None:
        app, name, seats = self.app, self.game.name, self.seating.seats
        app.settings.last_choices[name] = LastChoice(self.form.players, dict(self.options), seats)
        app.store.save_settings()
        number = start.random_number() if seed is None else seed
        match = engine.new_match(name, number, self.form.players, self.options)
        start.begin(app, Sitting(match, seats, helped=seed is not None))


def _proposed(form: Form) -> dict[str, Value]:
    return form.settle(form.proposed.options if form.proposed else {})
