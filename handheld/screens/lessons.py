"""The list of lessons, and what comes after one."""

from functools import partial

from pygame import Rect

from handheld.art.font import BOLD, REGULAR
from handheld.art.icons import icon
from handheld.art.theme import FAINT, GREEN, INK, NAVY
from handheld.sittings.lesson import LessonTable
from handheld.sittings.lesson_file import Lesson, lessons_of
from handheld.tables.games import GAMES
from handheld.ui.app import App
from handheld.ui.canvas import Action, Canvas, Target
from handheld.ui.controls import list_row
from handheld.ui.dialog import Dialog
from handheld.ui.screen import Screen

ROW = 22


class Lessons(Screen):
    def __init__(self, app: App, first: str | None = None) -> None:
        super().__init__(app)
        games = sorted(GAMES, key=lambda game: game != first)
        self._lessons = {game: lessons for game in games if (lessons := lessons_of(game))}

    def title(self) -> str:
        return "Lessons"

    def draw_body(self, canvas: Canvas) -> None:
        y, right, done = self.scroller.begin(canvas), self.scroller.right, self.app.settings.lessons
        about = "Each is played at the table. A game's first takes about three minutes."
        y = canvas.paragraph(about, 6, y + 3, right - 12, FAINT)
        for game, lessons in self._lessons.items():
            canvas.blit(icon(game), (6, y + 5))
            canvas.text(GAMES[game].title, Rect(27, y + 2, right - 27, ROW), NAVY, BOLD)
            y += ROW + 1
            for number, lesson in enumerate(lessons, 1):
                row = Rect(0, y, right, ROW)
                begin, new = partial(take_lesson, self.app, lesson), lesson.id not in done
                list_row(canvas, Target(lesson.id, row, begin, first=new), ruled=False)
                mark = ("✓", GREEN, BOLD) if lesson.id in done else (str(number), FAINT, REGULAR)
                canvas.text(mark[0], Rect(6, y, 16, ROW), mark[1], mark[2], "centre")
                canvas.text(lesson.title, Rect(27, y, right - 27, ROW), INK)
                y = row.bottom
        self.scroller.end(canvas, y + 4)


def begin_lessons(app: App, game: str) -> None:
    take_lesson(app, lessons_of(game)[0])


def take_lesson(app: App, lesson: Lesson, play: Action | None = None) -> None:
    """`play` begins the match that the lesson is taken for: by default, any new one."""
    play = play or partial(app.go.new_game, lesson.game)
    LessonTable(app, lesson, partial(_finish, app, lesson, play)).begin()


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
