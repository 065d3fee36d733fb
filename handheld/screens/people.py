"""The people on the device: their names and faces, and who is playing."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from pygame import Rect

from handheld.art.faces import PEOPLE, face
from handheld.art.font import LINE
from handheld.art.theme import BLUE, BODY, FAINT, NAVY
from handheld.model.names import checked_name
from handheld.model.people import MAX_PEOPLE, Person
from handheld.model.sitting import MAX_NAME, OWNER
from handheld.ui.app import App
from handheld.ui.canvas import Canvas, Target
from handheld.ui.controls import button, drop_down_field, field, heading, row_of
from handheld.ui.dialog import Dialog
from handheld.ui.entry import Entry
from handheld.ui.screen import HelpPage, Screen

ROW = 22
ASK = f"A name of up to {MAX_NAME} letters."


def ask_name(
    app: App, id_: str | None, then: Callable[[str], None], taken: Iterable[str] = ()
) -> None:
    """Rename that person; or with None, add one. `then` is given their id."""
    store = app.store

    def accept(typed: str) -> None:
        store.catch_up()
        people = store.people
        others = [name for name, other in people.by_name.items() if other != id_]
        name = checked_name(typed, [*others, *taken])
        if id_ is None and people.full:
            raise ValueError(f"There is room for {MAX_PEOPLE} people.")
        worn = [person.face for person in people.people.values()]
        look = min(PEOPLE, key=worn.count)
        if id_ is None:
            then(store.add_person(Person(name, look)))
        else:
            store.change_person(id_, lambda it: replace(it, name=name, face=it.face or look))
            then(id_)

    app.open(Entry(app, "Name", ASK, store.people[id_].name if id_ else "", MAX_NAME, accept))


class PeopleScreen(Screen):
    help_page = HelpPage("About people", "people", "person")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._id = app.store.playing

    def title(self) -> str:
        return "People"

    def draw_body(self, canvas: Canvas) -> None:
        app, people = self.app, self.app.store.people
        id_ = self._id = self._id if self._id in people else OWNER
        person, playing = people[id_], id_ == app.store.playing
        top = Rect(6, BODY.top + 5, 164, ROW)
        drop_down_field(canvas, app, top, "who", people.by_name, id_, self._show)
        add = None if people.full else partial(ask_name, app, None, self._show)
        button(canvas, Rect(top.right + 4, top.y, 60, ROW), "Add…", add)

        canvas.blit(face(person.face, "pleased" if playing else "plain", "large"), (6, top.y + 29))
        name = Rect(52, top.y + 29, 182, ROW)
        rename = partial(ask_name, app, id_, self._show)
        field(canvas, name, "name", person.name or "Tap to give your name", rename, drops=False)
        standing = ("The owner. " if id_ == OWNER else "") + ("Playing now." if playing else "")
        canvas.text(standing, Rect(name.x + 2, name.bottom + 6, name.w - 2, LINE), FAINT)

        y = heading(canvas, "Face", name.y + 49, BODY.w)
        for place, look in enumerate(PEOPLE):
            box = row_of(Rect(6, y + 54 * (place // 4), 228, 54), 4, 0)[place % 4]
            if look == person.face:
                canvas.box(box.inflate(-9, 0), BLUE, NAVY, 4)
            canvas.centred(face(look, size="large"), box.center)
            canvas.add(Target(look, box, partial(self._wear, look)))
        play, remove = row_of(Rect(6, BODY.bottom - 29, 228, 24), 2, 6)
        button(canvas, play, "Let them play", None if playing else self._hand_over)
        button(canvas, remove, "Remove…", self._ask_to_remove)

    def _show(self, id_: str) -> None:
        self._id = id_

    def _wear(self, look: str) -> None:
        self.app.store.change_person(self._id, lambda person: replace(person, face=look))
        self.app.sound("tap")

    def _hand_over(self) -> None:
        self.app.go_home()  # from the last person's table too
        self.app.store.hand_to(self._id)

    def _ask_to_remove(self) -> None:
        lost = "Their matches, statistics, ladders and streak will be erased."
        lost += " A match with other people goes on without them."
        lost += " The device starts afresh with an owner who has no name." * (self._id == OWNER)
        answers = {"Remove": self._remove, "Cancel": None}
        title = f"Remove {self.app.store.people.name_of(self._id)}?"
        self.app.open(Dialog(self.app, title, f"{lost} This cannot be undone.", answers, "warning"))

    def _remove(self) -> None:
        self.app.go_home()  # a table would store their name again
        self.app.store.remove_person(self._id)
        self.app.go.people()
