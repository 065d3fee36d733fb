"""The new-game screen, made from a game's declared forms and options."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from pygame import Rect

import engine
from engine.options import Form, choose_form
from handheld.art.faces import face
from handheld.art.font import LINE, REGULAR
from handheld.art.icons import icon
from handheld.art.theme import BODY, FAINT, MIST, RULE
from handheld.model import rule_sets
from handheld.model.rule_sets import RuleSet
from handheld.model.seating import Seating
from handheld.model.settings import LastChoice
from handheld.model.sitting import Sitting
from handheld.screens.house_rules import HouseRules
from handheld.screens.lesson_offer import LessonOffer
from handheld.screens.rule_page import ROW, RulePage
from handheld.screens.who_sits import WhoSits
from handheld.sittings import starting
from handheld.ui.app import App
from handheld.ui.canvas import Canvas
from handheld.ui.controls import button, drop_down_field, field, heading
from handheld.ui.dialog import tell
from handheld.ui.menu import Item, Menu
from handheld.ui.screen import SoftKey

FOOT = Rect(0, BODY.bottom - 33, BODY.w, 33)
PAGE = Rect(0, BODY.top, BODY.w, BODY.h - FOOT.h)
PLAYERS = {"Person": None} | {level.capitalize(): level for level in engine.LEVELS}


class NewGame(RulePage):
    closer = "x"

    def __init__(self, app: App, game: str) -> None:
        declared = engine.find_game(game)
        form = choose_form(declared.forms, declared.default_players, {})
        super().__init__(app, declared, form, rule_sets.usual(form))
        people, playing = app.store.people, app.store.playing
        self.seating = Seating([people.seat_for(playing)], people, playing)
        if last := app.settings.last_choices.get(game):
            # The file may have been edited: a choice that the game refuses is forgotten.
            with suppress(ValueError):
                form = choose_form(self.game.forms, last.players, last.options)
                self.form, self.options = form, form.settle(last.options)
                self.seating = Seating(last.seats, people, playing)
        self.seating.resize(self.form.players)
        self._offer = LessonOffer(app, game)
        self._seat_company()

    def title(self) -> str:
        return f"New {self.game.title}"

    def left_key(self) -> SoftKey:
        return SoftKey("Deal", self._start)

    def menu(self) -> list[Item]:
        return [
            Item("Play by game number…", partial(starting.ask_number, self.app, self._start)),
            Item("Lessons", partial(self.app.go.lessons, self.game.name), "hint"),
            Item("How to play", partial(self.app.go.help, self.game.name), self.game.name),
            *super().menu(),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        y, right = self.scroller.begin(canvas, PAGE) + 6, self.scroller.reach
        y = self._offer.draw(canvas, y, right)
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
        self.seating.people = self.app.store.people
        for seat in range(self.form.players):
            self._draw_seat(canvas, seat, Rect(6, y, right - 6, ROW))
            y += ROW + 3
        self.scroller.end(canvas, y + 2)
        canvas.fill(FOOT, MIST)
        canvas.fill(Rect(0, FOOT.y, FOOT.w, 1), RULE)
        how = partial(self.app.go.help, self.game.name)
        button(canvas, Rect(6, FOOT.y + 5, 104, 24), "How to play", how, picture=icon("help"))
        button(canvas, Rect(116, FOOT.y + 5, 118, 24), "Deal the cards", self._start, marked=True)

    def _draw_rules(self, canvas: Canvas, y: int, right: int) -> int:
        app, form, options = self.app, self.form, self.options
        edit = Rect(right - 92, y, 92, ROW)
        beside = Rect(6, y, edit.x - 10, ROW)
        chosen = rule_sets.set_of(self.game, form, options, app.settings)
        sets = [
            Item(it.name, partial(self._choose_set, it), ticked=it == chosen)
            for it in rule_sets.sets_for(self.game, form, app.settings)
        ]
        if sets:
            name = REGULAR.shorten(chosen.name if chosen else rule_sets.OWN, beside.w - 20)
            field(
                canvas, beside, "preset", name, lambda: app.open(Menu(app, sets, beside.bottomleft))
            )
        rules = partial(HouseRules, app, self.game, form, options)
        button(canvas, edit, "House rules…", lambda: app.open(rules()))
        about = (chosen and chosen.about) or self.changes_text()
        if chosen and (length := self.room.minutes.get((chosen.name, form.players))):
            about += f" A match takes about {length} minutes."
        return canvas.paragraph(about, 6, edit.bottom + 2, self.scroller.right - 8, FAINT)

    def _seat_company(self) -> None:
        """Those who played the last game together sit down to this one, if it has room."""
        if company := self.app.settings.company:
            roomy = [form for form in self.game.forms if form.players >= len(company)]
            if roomy and self.form not in roomy:
                self._choose_form(min(roomy, key=lambda form: form.players))
            self.seating.bring(company)

    def _draw_seat(self, canvas: Canvas, number: int, row: Rect) -> None:
        seat, sides = self.seating.seats[number], self.form.sides
        plain = icon("person" if seat.is_person else "computer")
        canvas.centred(face(seat.face) if seat.face else plain, (row.x + 9, row.centery))
        who = Rect(row.right - 60, row.y, 60, ROW)
        name = Rect(row.x + 22, row.y, who.x - row.x - 26, ROW)
        if sides < self.form.players:
            name.w -= 38
            canvas.text(
                f"Side {number % sides + 1}", Rect(name.right + 4, row.y + 5, 34, LINE), FAINT
            )
        field(
            canvas,
            name,
            f"name {number}",
            REGULAR.shorten(seat.name, name.w - 20),
            lambda: self.app.open(WhoSits(self.app, self.game.name, self.seating, number)),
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
        """House rules that the player has set stay, where the new form allows them.

        An amount does not, if the new form is on another scale.
        """
        usual = rule_sets.usual(self.form)
        kept = {
            option.name: value
            for option in form.options
            if (value := self.options[option.name]) != usual[option.name]
            and option.allows(value)
            and not (option.in_points and option.default != usual[option.name])
        }
        self.options = self.options if kept and form.proposed else rule_sets.usual(form) | kept
        self.form = form
        self.seating.resize(form.players)

    def _choose_set(self, chosen: RuleSet) -> None:
        if chosen.fault:
            tell(self.app, "These rules cannot be played", f"{chosen.name}: {chosen.fault}.")
            return
        self.form, self.options = chosen.form, dict(chosen.options)
        self.seating.resize(chosen.form.players)

    def _start(self, seed: int | None = None) -> None:
        app, name, seats = self.app, self.game.name, self.seating.seats
        app.settings.last_choices[name] = LastChoice(self.form.players, dict(self.options), seats)
        app.settings.company = tuple(it for it in seats if it.is_person) or app.settings.company
        app.store.save_settings()
        number = starting.seed_for(seats) if seed is None else seed
        match = engine.new_match(name, number, self.form.players, self.options)
        starting.begin(app, Sitting(match, seats, helped=seed is not None))
