"""The new-game screen, made from a game's declared forms and options."""

from dataclasses import replace
from functools import partial

from pygame import Rect

import engine
from engine.options import Form, Value
from handheld.art.faces import face
from handheld.art.font import REGULAR
from handheld.art.icons import icon
from handheld.art.theme import BODY, MIST, RULE
from handheld.model import rule_sets
from handheld.model.rule_sets import RuleSet
from handheld.model.seating import Seating
from handheld.model.settings import LastChoice
from handheld.model.sitting import A_PHONE, Sitting
from handheld.screens.choosing_rules import RuleChooser
from handheld.screens.lesson_offer import draw_offer, use_offer
from handheld.screens.who_sits import WhoSits
from handheld.sittings import starting
from handheld.ui.app import App
from handheld.ui.canvas import Canvas
from handheld.ui.column import ROW, Column
from handheld.ui.controls import button, drop_down_field, field
from handheld.ui.menu import Item
from handheld.ui.screen import SoftKey

FOOT = Rect(0, BODY.bottom - 33, BODY.w, 33)
PAGE = Rect(0, BODY.top, BODY.w, BODY.h - FOOT.h)
PLAYERS = {"Person": None} | {it.capitalize(): it for it in (A_PHONE.name, *engine.LEVELS)}


class NewGame(RuleChooser):
    closer = "x"

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app, game)
        self._passed_round = self.room.passed_round()
        if self._passed_round:
            self.game = replace(self.game, presets=(*self.game.presets, self._passed_round))
        people, playing = app.store.people, app.store.playing
        last = app.settings.last_choices[game].seats if self.remembered else ()
        self.seating = Seating(last or [people.seat_for(playing)], people, playing)
        self.seating.resize(self.form.players)
        self._offering = use_offer(app, game)
        self._shared = self._here > 1
        self._seat_company()

    @property
    def _here(self) -> int:
        """How many people will play on the device."""
        return sum(seat.is_person and not seat.phone for seat in self.seating.seats)

    def tick(self) -> None:
        """The rules that are proposed follow the company. Any that the player chose stay."""
        if self._passed_round and self._shared != (self._here > 1):
            alone, shared = rule_sets.usual(self.form), self.form.under(self._passed_round.options)
            old, new = (shared, alone) if self._shared else (alone, shared)
            self.options = new if self.options == old else self.options
            self._shared = not self._shared

    def title(self) -> str:
        return f"New {self.game.title}"

    def left_key(self) -> SoftKey:
        return SoftKey("How to play", partial(self.app.go.help, self.game.name))

    def menu(self) -> list[Item]:
        return [
            Item("Play by game number…", partial(starting.ask_number, self.app, self._start)),
            Item("Lessons", partial(self.app.go.lessons, self.game.name), "hint"),
            *super().menu(),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        self.seating.people = self.app.store.people
        with Column(canvas, self, PAGE, top=6) as page:
            if self._offering:
                draw_offer(page, self.game.name)
            self.draw_rules(page)
            page.heading("Seats")
            for seat in range(self.form.players):
                self._draw_seat(canvas, seat, page.row(gap=3))
        canvas.fill(FOOT, MIST)
        canvas.fill(Rect(0, FOOT.y, FOOT.w, 1), RULE)
        box = FOOT.inflate(-12, -8)
        button(canvas, box, "Deal the cards", self._start, key="Deal", marked=True)

    def about(self, known: RuleSet | None) -> str:
        minutes = {} if A_PHONE in self.seating.seats else self.room.minutes  # none is measured
        length = known and minutes.get((known.name, self.form.players, self._here))
        return super().about(known) + f" A match takes about {length} minutes." * bool(length)

    def _seat_company(self) -> None:
        """Those who played the last game together sit down to this one, if it has room."""
        if company := self.app.settings.company:
            roomy = [form for form in self.game.forms if form.players >= len(company)]
            if roomy and self.form not in roomy:
                self.choose_form(min(roomy, key=lambda form: form.players))
            self.seating.bring(company)

    def _draw_seat(self, canvas: Canvas, number: int, row: Rect) -> None:
        app, seat = self.app, self.seating.seats[number]
        plain = icon("person" if seat.is_person else "computer")
        canvas.centred(face(seat.face) if seat.face else plain, (row.x + 9, row.centery))
        who = Rect(row.right - 64, row.y, 64, ROW)
        name = Rect(row.x + 22, row.y, who.x - row.x - 26, ROW)
        self.draw_side(canvas, name, number)
        ask_who = partial(app.open, WhoSits(app, self.game.name, self.seating, number))
        field(canvas, name, f"name {number}", REGULAR.shorten(seat.name, name.w - 20), ask_who)
        player, give = A_PHONE.name if seat.phone else seat.level, partial(self._give, number)
        drop_down_field(canvas, app, who, f"seat {number}", PLAYERS, player, give)

    def _give(self, number: int, to: str | None) -> None:
        if to == A_PHONE.name:
            self.seating.give_to_phone(number)
        else:
            self.seating.give(number, to)

    def set_rules(self, form: Form, options: dict[str, Value]) -> None:
        super().set_rules(form, options)
        self.seating.resize(form.players)

    def _start(self, seed: int | None = None) -> None:
        if not self.can_be_played():
            return
        app, name, seats = self.app, self.game.name, self.seating.seats
        app.settings.last_choices[name] = LastChoice(self.form.players, dict(self.options), seats)
        app.settings.company = tuple(it for it in seats if it.is_person) or app.settings.company
        app.store.save_settings()
        number = starting.seed_for(seats) if seed is None else seed
        match = engine.new_match(name, number, self.form.players, self.options)
        starting.begin(app, Sitting(match, seats, helped=seed is not None))
