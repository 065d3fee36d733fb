"""Entering a deal of Pinochle: its figures above, and below a button for each likely next one."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from engine.cards import FOUR_SUITS, SUIT_NAMES, SUIT_SYMBOLS
from handheld.art.font import BOLD, REGULAR
from handheld.art.theme import BODY, CREAM, FAINT, GREEN, INK, NAVY, ORANGE, RED, RULE, WHITE
from handheld.model.pads import Figures
from handheld.tables.pad import WRITE, DealScreen
from handheld.tables.pinochle.scorer import NONE, PinochleScorer
from handheld.tables.plates import label_for
from handheld.ui.canvas import Action, Canvas, Target
from handheld.ui.controls import button, row_of
from handheld.ui.entry import Entry
from handheld.ui.foot import draw_foot

_CONTRACT = {"declarer": (4, 122), "bid": (129, 52), "trump": (184, 52)}  # left, and width
_QUESTIONS = {
    "declarer": "{} dealt. Who took the bid?",
    "bid": "What was the bid?",
    "trump": "What is trump?",
    "meld": "Meld of {}?",
    "tricks": "Tricks of {}?",
    "took": "Did {} take a trick at all?",
}
MOST_BUTTONS = 60  # a higher figure is typed


class PinochleDeal(DealScreen[PinochleScorer]):
    _chosen = ""  # the figure that has been tapped, to be entered out of its turn
    _tens: int | None = None  # points that do not go by tens take two taps, and this is the first

    @property
    def _asked(self) -> str:
        missing = (name for name in self.scorer.wanted(self.deal) if name not in self.deal)
        return self._chosen or next(missing, "")

    def draw_body(self, canvas: Canvas) -> None:
        y, kind = self._draw_figures(canvas, BODY.top + 3), self._asked.partition(" ")[0]
        words, ink = self.complaint or self._question(), RED if self.complaint else NAVY
        y = canvas.paragraph(words, 5, y, BODY.w - 10, ink, BOLD, room=34) + 2
        bottom = draw_foot(canvas, self._others(kind), marked=WRITE).bottom
        y = self.scroller.begin(canvas, Rect(0, y, BODY.w, bottom - y))
        y = self._draw_choices(canvas, y, kind) if kind else self._draw_result(canvas, y)
        self.scroller.end(canvas, y)

    def _draw_figures(self, canvas: Canvas, y: int) -> int:
        scorer = self.scorer
        deal = {name: self.deal[name] for name in scorer.wanted(self.deal) if name in self.deal}
        deal |= {f"tricks {side}": points for side, points in enumerate(scorer.taken(deal))}
        texts = {name: self._text(name, value) for name, value in deal.items()}
        if not scorer.rules.two_handed:
            for name, (left, width) in _CONTRACT.items():
                self._draw_figure(canvas, Rect(left, y, width, 22), name, texts.get(name, ""))
            y += 23
        columns = row_of(Rect(42, y, 194, 15), len(scorer.sides))
        for side, column in enumerate(columns):
            name = label_for(scorer.side_name(side), column.w, REGULAR)
            canvas.text(name, column, NAVY, align="centre")
        for kind, top in (("meld", y + 16), ("tricks", y + 39)):
            canvas.text(kind.capitalize(), Rect(4, top, 38, 22), FAINT)
            for side, column in enumerate(columns):
                name, box = f"{kind} {side}", Rect(column.x, top, column.w, 22)
                self._draw_figure(canvas, box, name, texts.get(name, ""))
        return y + 64

    def _text(self, name: str, value: int) -> str:
        if name == "declarer":
            return dict(enumerate(self.scorer.names)).get(value, "Nobody")
        if name == "trump":
            return dict(enumerate(SUIT_SYMBOLS)).get(value, "None")
        return self.scorer.amount(value)

    def _draw_figure(self, canvas: Canvas, box: Rect, name: str, text: str) -> None:
        kind, _, side = name.partition(" ")
        asked, wanted = name == self._asked, self.scorer.wanted(self.deal)
        open_ = name in wanted or (kind == "tricks" and f"meld {side}" in wanted)
        canvas.box(box, CREAM if asked else WHITE, ORANGE if asked else NAVY if open_ else RULE)
        inside, ink = box.inflate(-4, 0), INK if name in wanted else FAINT
        if text:
            canvas.label(BOLD.shorten(text, inside.w), inside, ink, BOLD, "centre")
        elif not side:
            canvas.text(name.capitalize(), inside, FAINT, align="centre")
        label = f"{kind} of {self.scorer.side_name(int(side))}" if side else kind
        choose = partial(self._choose, name) if open_ else None
        canvas.add(Target(name, box, choose, label=f"{label}: {text or 'empty'}", chosen=asked))

    def _question(self) -> str:
        scorer, deal, (kind, _, side) = self.scorer, self.deal, self._asked.partition(" ")
        if not kind:
            return scorer.fault(self.before, deal) or scorer.after(self.before, deal).note
        if not side:
            return _QUESTIONS[kind].format(scorer.names[self.before.dealer])
        hands = scorer.hands_counted(deal, int(side))
        if kind == "meld" and hands and self._asked not in deal:
            rest = [scorer.names[it] for it in scorer.rules.seats_of(int(side)) if it not in hands]
            counted = scorer.amount(sum(hands.values()))
            return f"{counted} is counted.\nMeld of {label_for('+'.join(rest), 150)}?"
        question = _QUESTIONS[kind].format(label_for(scorer.side_name(int(side)), 110))
        needs = scorer.needs(deal) if kind != "took" and not self._chosen else ""
        return f"{question}\nThe bid {needs}." if needs else question

    def _choices(self, kind: str) -> dict[int, str]:
        """The label of each likely answer."""
        scorer, rules = self.scorer, self.scorer.rules
        if kind == "declarer":
            return dict(enumerate(scorer.names))
        if kind == "trump":
            return {it: f"{SUIT_SYMBOLS[it]} {SUIT_NAMES[it].capitalize()}" for it in FOUR_SUITS}
        if kind == "took":
            return {1: "Yes", 0: "No"}
        amounts: Sequence[int] = range(0, 10 * MOST_BUTTONS, 10)
        if kind == "bid":
            amounts = scorer.bids() if self._stuck else rules.bids_above(0)
        elif self._tens is not None:
            amounts = range(self._tens, min(self._tens + 9, rules.trick_points) + 1, scorer.step)
        elif kind == "tricks":
            amounts = range(0, rules.trick_points + 1, 10)
        return {it: scorer.amount(it) + "+" * self._halfway for it in amounts[:MOST_BUTTONS]}

    @property
    def _halfway(self) -> bool:
        """Whether the next tap gives only the tens."""
        return self._asked.startswith("tricks") and self.scorer.step < 10 and self._tens is None

    @property
    def _stuck(self) -> bool:
        """Whether the declarer may have been."""
        return self.deal.get("declarer") == self.before.dealer

    def _draw_choices(self, canvas: Canvas, y: int, kind: str) -> int:
        choices = self._choices(kind)
        across, height = (6, 23) if len(choices) > 10 else (5, 40) if kind == "tricks" else (2, 32)
        boxes = row_of(Rect(4, y, self.scroller.reach - 4, height - 2), across, 2)
        for place, (value, label) in enumerate(choices.items()):
            box = boxes[place % across].move(0, place // across * height)
            label, tap = BOLD.shorten(label, box.w - 4), partial(self._tap, value)
            button(canvas, box, label, tap, key=(kind, value), first=not place)
        return box.bottom

    def _draw_result(self, canvas: Canvas, y: int) -> int:
        scorer, before = self.scorer, self.before
        scores = () if scorer.fault(before, self.deal) else scorer.after(before, self.deal).scores
        for side, (was, now) in enumerate(zip(before.scores, scores, strict=False)):
            canvas.label(label_for(scorer.side_name(side), 110, REGULAR), Rect(5, y, 110, 22))
            gain = "+" * (now > was) + scorer.amount(now - was)
            canvas.label(gain, Rect(115, y, 58, 22), RED if now < was else GREEN, BOLD, "right")
            canvas.label(scorer.amount(now), Rect(175, y, 60, 22), INK, BOLD, "right")
            y += 22
        return y

    def _others(self, kind: str) -> dict[str, Action]:
        """What may be done in place of the usual answer."""
        rules, others = self.scorer.rules, dict[str, Action]()
        if kind == "declarer" and not rules.stick_dealer:
            others["All passed"] = partial(self._tap, NONE)
        if kind == "trump" and rules.trump_marriage:
            others["No marriage"] = partial(self._tap, NONE)
        if kind in ("bid", "meld", "tricks"):
            others["Type…"] = partial(self.typed, "")
        if kind == "meld" and self.old is None and not rules.two_handed:
            others["Count the cards…"] = partial(self.app.go.ask, self.id)
        if kind == "tricks" and not rules.two_handed:
            others["Conceded"] = partial(self.enter, self.deal | {"conceded": 1})
            if rules.moon:
                shot = self.deal.get("moon", 0)
                turned = self.deal | {"moon": int(not shot)}
                others["✓ Moon" if shot else "Moon"] = partial(self.enter, turned)
        return others if kind else {WRITE: self.write_down}

    def typed(self, text: str) -> None:
        def accept(digits: str) -> None:
            if not digits:
                raise ValueError("Type the figure, or tap Cancel.")
            self.enter(self._with(int(digits) * self.scorer.unit))

        kind = self._asked.partition(" ")[0]
        if kind in ("bid", "meld", "tricks") and (text.isdecimal() or not text):
            entry = Entry(self.app, kind.title(), self._question(), "", 5, accept, digits=True)
            self.app.open(entry)
            entry.typed(text)

    def _choose(self, name: str) -> None:
        self._chosen, self._tens, self.complaint, self.scroller.offset = name, None, "", 0

    def _tap(self, value: int) -> None:
        if self._halfway:
            self._tens = value
            return
        try:
            self.enter(self._with(value))
        except ValueError as error:
            self._tens = None
            self.complain(error)

    def _with(self, value: int) -> Figures:
        """The deal with the figure that is asked for, and without those that it outdates."""
        name, rules, deal = self._asked, self.scorer.rules, dict(self.deal)
        kind, _, side = name.partition(" ")
        outdated: list[str] = []
        if kind == "trump" and deal.get(name) != value and any("hand" in it for it in deal):
            outdated = [it for it in deal if it.startswith(("hand", "meld"))]
        elif kind == "meld":
            hands = self.scorer.hands_counted(deal, int(side))
            value += 0 if name in deal else sum(hands.values())
            outdated = [f"hand {seat}" for seat in hands]
        elif kind == "tricks":
            others = [it for it in deal if it.startswith("tricks") and it != name]
            outdated = [it for it in deal if it.startswith(("took", "conceded"))]
            outdated += others[rules.sides - 2 :]  # one side's are worked out
        deal = {other: it for other, it in deal.items() if other not in outdated} | {name: value}
        self.scorer.figures(deal)
        if name == "bid" and value < rules.lowest_bid and not self._stuck:
            lowest = self.scorer.amount(rules.lowest_bid)
            raise ValueError(f"Only a dealer who is stuck bids under {lowest}.")
        return deal

    def enter(self, deal: Figures) -> None:
        super().enter(deal)
        self._choose("")
        self.focus = None


SCORER, DEAL_SCREEN = PinochleScorer, PinochleDeal
