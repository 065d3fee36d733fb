"""The list of lessons, and what comes after one."""

from functools import partial

from pygame import Rect

from handheld.art.font import BOLD, REGULAR
from handheld.art.icons import icon
from handheld.art.theme import FAINT, GREEN, NAVY
from handheld.sittings.lesson import begin_lesson
from handheld.sittings.lesson_file import Lesson, lessons_of
from handheld.tables.games import GAMES
from handheld.ui.app import App
from handheld.ui.canvas import Action, Canvas, Target
from handheld.ui.column import Column
from handheld.ui.controls import list_row
from handheld.ui.dialog import Dialog
from handheld.ui.screen import Screen


class Lessons(Screen):
    def __init__(self, app: App, first: str | None = None) -> None:
        super().__init__(app)
        games = sorted(GAMES, key=lambda game: game != first)
        self._lessons = {game: lessons for game in games if (lessons := lessons_of(game))}

    def title(self) -> str:
        return "Lessons"

    def draw_body(self, canvas: Canvas) -> None:
        with Column(canvas, self, top=2) as page:
            for game, lessons in self._lessons.items():
                row = page.row(gap=0)
                canvas.blit(icon(game), (row.x, row.y + 3))
                canvas.text(GAMES[game].title, row.move(21, 0), NAVY, BOLD)
                for number, lesson in enumerate(lessons, 1):
                    self._draw_lesson(canvas, page.row(gap=0), number, lesson)

    def _draw_lesson(self, canvas: Canvas, row: Rect, number: int, lesson: Lesson) -> None:
        done, begin = lesson.id in self.app.settings.lessons, partial(take_lesson, self.app, lesson)
        list_row(canvas, Target(lesson.id, row, begin, first=not done), ruled=False)
        mark, ink, font = ("✓", GREEN, BOLD) if done else (str(number), FAINT, REGULAR)
        canvas.text(mark, Rect(row.x, row.y, 16, row.h), ink, font, "centre")
        canvas.text(lesson.title, row.move(21, 0))
        if number == 1:
            canvas.text(GAMES[lesson.game].first_lesson, row, FAINT, align="right")


def take_lesson(app: App, lesson: Lesson, play: Action | None = None) -> None:
    """`play` begins the match that the lesson is taken for: by default, any new one."""
    play = play or partial(app.go.new_game, lesson.game)
    begin_lesson(app, lesson, partial(_finish, app, lesson, play))


def _finish(app: App, lesson: Lesson, play: Action) -> None:
    app.settings.lessons = tuple(dict.fromkeys((*app.settings.lessons, lesson.id)))
    app.store.save_settings()
    later = [it for it in lessons_of(lesson.game) if it.id > lesson.id]
    answers: dict[str, Action | None] = {"Play": play}
    text = f"That was the last lesson in {GAMES[lesson.game].title}. Enjoy your match!"
    if later:
        answers["Go on"] = partial(take_lesson, app, later[0], play)
        text = f"You can play a match now, or go on to the lesson:\n{later[0].title}"
    app.sound("round")
    app.open(Dialog(app, "Lesson done", text, answers | {"Close": None}, "info"))
    app.surprise()
