"""The list of score pads, and beginning a new one."""

from functools import partial

from pygame import Rect

from handheld.art.font import BOLD, REGULAR
from handheld.art.icons import icon
from handheld.art.theme import BODY, FAINT, INK, RULE, SKY
from handheld.model.names import alike, checked_name
from handheld.model.pads import Pad
from handheld.model.sitting import MAX_NAME, Seat
from handheld.screens.choosing_rules import RuleChooser
from handheld.screens.pad import begin_pad, open_pad
from handheld.screens.people import ASK
from handheld.screens.rule_page import ROW
from handheld.screens.settings import draw_game_setting
from handheld.tables.games import GAMES
from handheld.tables.pad import with_names
from handheld.ui.app import App
from handheld.ui.canvas import Canvas, Target
from handheld.ui.controls import button, field, heading, row_of
from handheld.ui.entry import Entry
from handheld.ui.menu import Item, Menu
from handheld.ui.screen import Screen, SoftKey


class PadList(Screen):
    def title(self) -> str:
        return "Score pad"

    def menu(self) -> list[Item]:
        return [Item("About the pad", partial(self.app.go.help, "pad"), "pad"), *super().menu()]

    def draw_body(self, canvas: Canvas) -> None:
        app, pads = self.app, self.app.store.pads.value
        y, right = self.scroller.begin(canvas), self.scroller.right
        y = (
            canvas.paragraph("Playing with real cards? Keep the score here.", 6, y + 5, right - 12)
            + 4
        )
        games = [game for game, room in GAMES.items() if room.has_pad]
        for box, game in zip(
            row_of(Rect(6, y, self.scroller.reach - 6, 30), len(games)), games, strict=True
        ):
            new = partial(self._new, game)
            button(canvas, box, f"New {GAMES[game].title}", new)
        y += 32
        finished = {id_: pad for id_, pad in pads.pads.items() if pad.winners}
        for title, some in (("Open", pads.open), ("Finished", finished)):
            y = heading(canvas, title, y, right) if some else y
            for id_, pad in some.items():
                row, line = Rect(0, y, right, 37), Rect(28, y + 2, right - 32, 16)
                if canvas.pressed == id_:
                    canvas.fill(row, SKY)
                canvas.blit(icon(pad.game), (6, y + 10))
                names = with_names(app, pad).names
                canvas.label(BOLD.shorten(", ".join(names), line.w), line, INK, BOLD)
                winners = "+".join(names[seat] for seat in pad.winners)
                state = f"Won by {winners}" if winners else f"Deal {len(pad.deals) + 1}"
                canvas.label(
                    REGULAR.shorten(f"{GAMES[pad.game].title}. {state}", line.w),
                    line.move(0, 16),
                    FAINT,
                )
                canvas.fill(Rect(0, row.bottom - 1, right, 1), RULE)
                canvas.add(Target(id_, row, partial(open_pad, app, id_)))
                y = row.bottom
        self.scroller.end(canvas, y)

    def _new(self, game: str) -> None:
        self.app.show_wheel()
        self.app.open(NewPad(self.app, game))


class NewPad(RuleChooser):
    """It begins with the people of the last pad, and the rules of the game's last."""

    closer = "x"

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app, game)
        pads, people = [*app.store.pads.value.pads.values()], app.store.people.people
        if last := next((pad for pad in pads if pad.game == game), None):
            self.take(len(last.seats), last.options)
        known = [Seat(it.name, person=id_) for id_, it in people.items() if it.name]
        self._seats = dict(enumerate(with_names(app, last or pads[0]).seats if pads else known))

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(self._seats.get(at, Seat("")) for at in range(self.form.players))

    def title(self) -> str:
        return f"{self.game.title} pad"

    def left_key(self) -> SoftKey:
        return SoftKey("Cancel", self.close)

    def draw_body(self, canvas: Canvas) -> None:
        app, page = self.app, Rect(0, BODY.top, BODY.w, BODY.h - 32)
        y, right = (
            self.draw_rules(canvas, self.scroller.begin(canvas, page) + 6),
            self.scroller.reach,
        )
        for setting in self.room.settings:
            if setting.group:
                draw_game_setting(canvas, app, Rect(4, y, right - 6, ROW), setting)
                y += ROW
        y = heading(canvas, "Round the table, to the left", y - 2, right + 6)
        pad, sides = Pad(self.game.name, self.options, self.seats), self.form.sides
        people = {it.name: id_ for id_, it in app.store.people.people.items() if it.name}
        for at, name in enumerate(pad.names):
            box = Rect(6, y, right - 6 - 42 * (sides < self.form.players), ROW)
            if sides < self.form.players:
                canvas.text(f"Side {at % sides + 1}", Rect(box.right + 5, y, 37, ROW), FAINT)
            if people:
                box.w -= 26
                items = [
                    Item(it, partial(self._seat, at, Seat(it, person=id_)))
                    for it, id_ in people.items()
                ]
                menu = partial(app.open, Menu(app, items, box.bottomleft))
                button(
                    canvas,
                    Rect(box.right + 2, y, 24, ROW),
                    "▼",
                    menu,
                    key=f"people {at}",
                    spoken=f"Choose player {at + 1}",
                )
            field(
                canvas,
                box,
                f"name {at}",
                REGULAR.shorten(name, box.w - 8),
                partial(self._type, at),
                drops=False,
            )
            y += ROW + 2
        self.scroller.end(canvas, y)
        box = Rect(6, page.bottom + 3, BODY.w - 12, 26)
        button(canvas, box, "Start the pad", partial(self._begin, pad), marked=True)

    def _begin(self, pad: Pad) -> None:
        if self.can_be_played():
            begin_pad(self.app, pad, self)

    def _seat(self, at: int, seat: Seat) -> None:
        """Somebody who is seated already changes places."""
        seats = self.seats
        self._seats = {n: it for n, it in self._seats.items() if not alike(it.name, seat.name)}
        self._seats |= {n: seats[at] for n, it in enumerate(seats) if alike(it.name, seat.name)}
        self._seats[at] = seat

    def _type(self, at: int) -> None:
        def accept(typed: str) -> None:
            unnamed = (f"Player {n + 1}" for n in range(self.form.players) if n != at)
            name, people = checked_name(typed, unnamed), self.app.store.people.people
            known = (
                Seat(it.name, person=id_) for id_, it in people.items() if alike(it.name, name)
            )
            self._seat(at, next(known, Seat(name)))

        request = f"{ASK} Only those in People get a record."
        self.app.open(
            Entry(self.app, f"Player {at + 1}", request, self.seats[at].name, MAX_NAME, accept)
        )
