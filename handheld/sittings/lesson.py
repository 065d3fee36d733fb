"""A lesson at the real table: given cards, one sentence at a time, and nothing stored."""

from collections import deque
from dataclasses import replace
from functools import partial

from pygame import Rect

from engine import Advice, advise, card_text, computer_move, parse_cards
from engine.cards import Card, card_name
from engine.games import part_of
from engine.reviews import FINE, Choice, Remark, choice_length, remark_on
from engine.sentences import say
from handheld.art.theme import BODY, GREEN, ORANGE, RED
from handheld.model.sitting import YOU, Seat, Sitting, usual_seats
from handheld.sittings.balloon import card_places, draw_balloon, draw_lights, places_of
from handheld.sittings.lesson_file import Lesson, Step, dealt, moves_in
from handheld.sittings.play_table import PlayTable, referee_for
from handheld.sittings.referee import Terms
from handheld.ui.app import App
from handheld.ui.canvas import Action, Canvas, Target
from handheld.ui.menu import Item
from handheld.ui.screen import SoftKey

_WAITING = Step("say", "", [])  # for the tap that puts a moment away
_ON_SHOW = ("say", "find")  # the steps that leave the table, or a moment, as it is
_GOOD = "Yes, that is good too"


def begin_lesson(app: App, lesson: Lesson, finished: Action, first: int = 0) -> None:
    """At the step `first`, which deals."""
    app.open_afresh(LessonTable(app, lesson, finished, first))


class LessonTable(PlayTable):
    def __init__(self, app: App, lesson: Lesson, finished: Action, first: int) -> None:
        match, pupil = dealt(lesson.game, lesson.steps[first]), app.store.people[app.store.playing]
        seats = (Seat(YOU, face=pupil.face), *usual_seats(match.players)[1:])
        referee = referee_for(app, Sitting(match, seats), Terms(hints=False, undo=False))
        super().__init__(app, referee, settings=replace(app.settings, table_talk=False))
        self.lesson, self._finished = lesson, finished
        self._steps = deque(lesson.steps[first + 1 :])
        self.step: Step | None = None  # the one that waits for the pupil
        self.reason = ""  # why their last answer was wrong
        self._praise: Step | None = None
        self.set_scene(tips=False)
        self.start(fresh=not match.move_count)

    def subtitle(self) -> str:
        return "" if self.moment else "lesson"

    def left_key(self) -> SoftKey:
        reading = self.step is not None and self.step.kind == "say"
        return SoftKey("Next", self.go_on if reading else None, focusable=reading)

    def menu(self) -> list[Item]:
        again = partial(begin_lesson, self.app, self.lesson, self._finished)
        return [
            *self.board.menu_items(),
            Item("Begin again", again, ruled=True),
            Item("Leave the lesson", self.close),
            Item("How to play", partial(self.app.go.help, self.game), "help"),
        ]

    @property
    def at_rest(self) -> bool:
        return self.step is not None and not self.thinking

    def go_on(self) -> None:
        if self.step and self.step.kind == "say":
            if self.step is _WAITING or not self._steps or self._steps[0].kind not in _ON_SHOW:
                self.resume()
            self._advance()

    def idle(self) -> int | None:
        if self.step is None and (self.moment or not self.coming):
            self._advance()
            return self.app.now
        return super().idle()

    def attend(self) -> None:
        """The steps say who moves, and how."""

    def _advance(self) -> None:
        """Take up the next step."""
        self.step, self.reason = None, ""
        self.set_scene(send=None, marked=None)
        upcoming = self._steps[0] if self._steps else None
        if upcoming and upcoming.kind == "guide" and self.match.round_over:
            self._steps.popleft()
            self._advance()
        elif self.moment and not (upcoming and upcoming.kind in _ON_SHOW):
            self._wait_for(_WAITING)
        elif self.coming and not self.moment:
            return
        elif upcoming is None:
            self.close()
            self._finished()
        elif upcoming.kind == "guide":
            self._guide()
        elif upcoming.kind == "deal":
            first = len(self.lesson.steps) - len(self._steps)
            begin_lesson(self.app, self.lesson, self._finished, first)
        elif upcoming.kind == "play":
            self.referee.dictate(moves_in(self._steps.popleft().text))
        else:
            self._wait_for(self._steps.popleft())

    def _guide(self) -> None:
        """To the end of the round the computer plays, and shows the pupil what it would do."""
        view = self.match.view(self.match.to_move)
        if view.seat:
            self.referee.dictate([computer_move(view)])
        elif forced := self.customs.forced_move(view, always=False):
            self.referee.dictate([forced])
        else:
            advice = advise(view, "normal")
            self._wait_for(Step("guide", say("{}.", advice.reason), [("move", advice.move)]))

    def _wait_for(self, step: Step) -> None:
        self.step = step
        if step.answers:
            move = step.answers[0][0]
            amount = move.rpartition(" ")[2]
            marked = Advice(move, "", amount=int(amount) if amount.isdigit() else None)
            self.set_scene(send=self._take, marked=marked)
        self.app.surprise()

    def _take(self, *moves: str) -> None:
        step = self.step
        assert step is not None
        if step.kind == "guide" or sorted(moves) in map(sorted, step.answers):
            self.step, self.reason = None, ""
            self.send(*moves)
        elif choice_length(view := self.scene.view):
            self.set_scene(send=None)
            self.background.start(partial(remark_on, Choice(self.at, view, moves)), self._hear)
        else:
            self._accept(_GOOD)

    def _hear(self, remark: Remark) -> None:
        """No lesson refuses what the coach calls fine."""
        assert self.step is not None
        if remark.verdict == FINE:
            self._accept("That will do" if remark.cost else _GOOD)
            return
        astray = next((it for it in remark.moves if it not in self.step.answers[0]), remark.move)
        self.set_scene(send=self._take)
        self._correct(self.step.why_not(astray) or say("{}.", remark.reason))

    def _accept(self, praise: str) -> None:
        """What the lesson says next is true only after its own move, so that is the one made."""
        assert self.step is not None
        own, self.reason = tuple(self.step.answers[0]), ""
        did = part_of(self.game, "coach").describe(self.scene.view, own)
        self._steps.appendleft(Step("play", ", ".join(own), []))
        self._praise = Step("say", say("{}. The lesson goes on this way: {}.", praise, did), [])
        self.set_scene(send=None, marked=None)
        self.rest(self.scene.view)
        self._wait_for(self._praise)

    def _pick(self, card: Card) -> None:
        assert self.step is not None
        if any(card in parse_cards(text) for text in self.step.every("card")):
            self.app.sound("tap")
            self._advance()
        else:
            self._correct(self.step.why_not(card_text(card)))

    def _correct(self, reason: str) -> None:
        self.reason = reason
        self.rest(self.scene.view)
        if self.scene.marked:
            self.board.take_advice(self.scene.marked)
        self.app.sound("refuse")

    def draw_strip(self, canvas: Canvas, top: int) -> None:
        if self.step is None:
            super().draw_strip(canvas, top)

    def draw_body(self, canvas: Canvas) -> None:
        super().draw_body(canvas)
        step = self.step
        if step is None:
            return
        if step.kind in _ON_SHOW:
            canvas.cover_targets()
        if step.kind == "say":
            key = "next", len(self._steps)
            canvas.add(Target(key, BODY, self.go_on, label="Next", focusable=False))
        elif step.kind == "find":
            for card in dict.fromkeys(face.card for face in canvas.faces):
                rect = card_places(canvas, card)[0]
                pick = partial(self._pick, card)
                canvas.add(Target(("card", card), rect, pick, label=card_name(card), ring=rect))
        lit = self.lit(canvas)
        for target in canvas.targets if lit else ():
            target.first = target.rect.topleft in (rect.topleft for rect in lit)
        draw_lights(canvas, lit)
        correction = self.board.refusal or self.reason
        if words := correction or step.text:
            strip = None if self.moment else self.board.strip_top()
            edge = RED if correction else GREEN if step is self._praise else ORANGE
            draw_balloon(canvas, self.board.words(words), lit, strip, edge)

    def lit(self, canvas: Canvas) -> list[Rect]:
        """What the step names, and its move. A card to find is lit only after a wrong try."""
        assert self.step is not None
        things = self.step.every("light") + (self.step.every("card") if self.reason else [])
        lit = [rect for thing in things for rect in places_of(canvas, thing)]
        moves = [move.split() for answer in self.step.answers for move in answer]
        named = [word for _, *words in moves for word in words if not word.isdigit()]
        cards = set(parse_cards(" ".join(word for word in named if len(word) == 2)))
        held = [it.rect.topleft for it in canvas.targets if it.ring]
        lit += [it for card in cards for it in card_places(canvas, card) if it.topleft in held]
        return lit + [it.rect for it in canvas.targets if it.marked]
