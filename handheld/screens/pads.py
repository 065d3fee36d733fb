"""The list of score pads, and beginning a new one."""

from functools import partial

from pygame import Rect

from handheld.art.font import REGULAR
from handheld.model.names import alike, checked_name
from handheld.model.pads import Pad
from handheld.model.sitting import MAX_NAME, Seat
from handheld.screens.choosing_rules import RuleChooser
from handheld.screens.list_screen import Line, ListScreen
from handheld.screens.pad import begin_pad, open_pad
from handheld.screens.people import ASK
from handheld.screens.settings import draw_game_setting
from handheld.tables.games import GAMES
from handheld.tables.pad import with_names
from handheld.ui.app import App
from handheld.ui.canvas import Action, Canvas
from handheld.ui.column import ROW, Column
from handheld.ui.controls import button, field
from handheld.ui.entry import Entry
from handheld.ui.foot import draw_foot
from handheld.ui.menu import Item, Menu
from handheld.ui.screen import HelpPage, SoftKey

START = "Start the pad"


class PadList(ListScreen):
    help_page = HelpPage("About the pad", "pad", "pad")

    def title(self) -> str:
        return "Score pad"

    def lines(self) -> list[Line]:
        """The open ones first."""
        pads, lines = self.app.store.pads.value, []
        for id_, pad in (pads.open | pads.pads).items():
            names = with_names(self.app, pad).names
            winners = "+".join(names[seat] for seat in pad.winners)
            state = f"Won by {winners}" if winners else f"Open, at deal {len(pad.deals) + 1}"
            tap = partial(open_pad, self.app, id_)
            lines.append(Line(id_, pad.game, ", ".join(names), state, pad.begun, tap))
        return lines

    def note(self) -> str:
        return "" if self.app.store.pads.value.pads else "Playing with real cards? Keep score here."

    def buttons(self) -> dict[str, Action]:
        rooms = GAMES.items()
        return {f"New {it.title}": partial(self._new, game) for game, it in rooms if it.has_pad}

    def _new(self, game: str) -> None:
        self.app.show_wheel()
        self.app.open(NewPad(self.app, game))


class NewPad(RuleChooser):
    """It begins with the people of the last pad, and the rules of the game's last."""

    closer = "x"

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app, game)
        pads = [*app.store.pads.value.pads.values()]
        if last := next((pad for pad in pads if pad.game == game), None):
            self.take(len(last.seats), last.options)
        self._people = [it.name for it in app.store.people.people.values() if it.name]
        seats = with_names(app, last or pads[0]).seats if pads else map(Seat, self._people)
        self._names = dict(enumerate(seat.name for seat in seats))

    @property
    def _pad(self) -> Pad:
        seats = (Seat(self._names.get(at, "")) for at in range(self.form.players))
        return Pad(self.game.name, dict(self.options), tuple(seats))

    def title(self) -> str:
        return f"{self.game.title} pad"

    def left_key(self) -> SoftKey:
        return SoftKey("Cancel", self.close)

    def draw_body(self, canvas: Canvas) -> None:
        area = draw_foot(canvas, {START: self._begin}, marked=START)
        with Column(canvas, self, area, top=6) as page:
            self.draw_rules(page)
            for setting in self.room.settings:
                if setting.group:
                    draw_game_setting(page, setting)
            page.heading("Round the table, to the left")
            for at, name in enumerate(self._pad.names):
                self._draw_seat(canvas, page.row(), at, name)

    def _draw_seat(self, canvas: Canvas, box: Rect, at: int, name: str) -> None:
        self.draw_side(canvas, box, at)
        if items := [Item(it, partial(self._seat, at, it)) for it in self._people]:
            box.w -= 26
            menu = partial(self.app.open, Menu(self.app, items, box.bottomleft))
            beside = Rect(box.right + 2, box.y, 24, ROW)
            button(canvas, beside, "▼", menu, key=f"people {at}", spoken=f"Choose player {at + 1}")
        name = REGULAR.shorten(name, box.w - 8)
        field(canvas, box, f"name {at}", name, partial(self._type, at), drops=False)

    def _begin(self) -> None:
        if self.can_be_played():
            begin_pad(self.app, self._pad, self)

    def _seat(self, at: int, name: str) -> None:
        """Somebody who is seated already changes places."""
        old = self._names.get(at, "")
        self._names = {n: old if alike(it, name) else it for n, it in self._names.items()}
        self._names[at] = name

    def _type(self, at: int) -> None:
        def accept(typed: str) -> None:
            # Typed in an empty seat, a name that is at the table must be a second person's.
            names = enumerate(self._pad.names)
            taken = [name for n, name in names if n != at and not (now and self._names.get(n))]
            self._seat(at, checked_name(typed, taken))

        request, now = f"{ASK} Only those in People get a record.", self._names.get(at, "")
        self.app.open(Entry(self.app, f"Player {at + 1}", request, now, MAX_NAME, accept))
