"""Entering a deal of Pinochle: its figures above, and below a button for each likely next one."""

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
from handheld.ui.column import Column
from handheld.ui.controls import button, row_of
from handheld.ui.entry import Entry
from handheld.ui.foot import draw_foot

_CONTRACT = {"declarer": (4, 122), "bid": (129, 52), "trump": (184, 52)}  # left, and width
_QUESTIONS = {
    "declarer": "{} dealt. Who took the bid?",
    "bid": "What was the bid?",
    "trump": "What is trump?",
    "meld": "Meld of {}?",
    "tricks": "Points in tricks for {}?",
    "took": "Did {} take a trick at all?",
}
_AMOUNTS = ("bid", "meld", "tricks")
MOST_BUTTONS = 60  # a higher figure is typed
KEY = 23  # the height of a row of them


class PinochleDeal(DealScreen[PinochleScorer]):
    _chosen = ""  # the figure that has been tapped, to be entered out of its turn
    _tens: int | None = None  # points that do not go by tens take two taps, and this is the first

    @property
    def _asked(self) -> str:
        missing = (name for name in self.scorer.wanted(self.deal) if name not in self.deal)
        return self._chosen or next(missing, "")

    @property
    def _kind(self) -> str:
        return self._asked.partition(" ")[0]

    def draw_body(self, canvas: Canvas) -> None:
        y = self._draw_figures(canvas, BODY.top + 3)
        words, ink = self.complaint or self._question(), RED if self.complaint else NAVY
        y = canvas.paragraph(words, 5, y, BODY.w - 10, ink, BOLD, room=34) + 2
        bottom = draw_foot(canvas, self._others(), marked=WRITE).bottom
        with Column(canvas, self, Rect(0, y, BODY.w, bottom - y)) as page:
            if self._asked:
                self._draw_choices(page)
            elif not self.scorer.fault(self.before, self.deal):
                self._draw_result(page)

    def _draw_figures(self, canvas: Canvas, y: int) -> int:
        scorer = self.scorer
        deal = {name: self.deal[name] for name in scorer.wanted(self.deal) if name in self.deal}
        deal |= {f"tricks {side}": points for side, points in enumerate(scorer.taken(deal))}
        if not scorer.rules.two_handed:
            for name, (left, width) in _CONTRACT.items():
                self._draw_figure(canvas, Rect(left, y, width, 22), name, deal)
            y += 23
        columns = row_of(Rect(42, y, 194, 15), len(scorer.sides))
        for name, column in zip(scorer.side_names, columns, strict=True):
            canvas.text(label_for(name, column.w, REGULAR), column, NAVY, align="centre")
        for kind, top in (("meld", y + 16), ("tricks", y + 39)):
            canvas.text(kind.capitalize(), Rect(4, top, 38, 22), FAINT)
            for side, column in enumerate(columns):
                self._draw_figure(canvas, Rect(column.x, top, column.w, 22), f"{kind} {side}", deal)
        return y + 64

    def _text(self, name: str, value: int) -> str:
        if name == "declarer":
            return dict(enumerate(self.scorer.names)).get(value, "Nobody")
        if name == "trump":
            return dict(enumerate(SUIT_SYMBOLS)).get(value, "None")
        return self.scorer.amount(value)

    def _draw_figure(self, canvas: Canvas, box: Rect, name: str, deal: Figures) -> None:
        kind, _, side = name.partition(" ")
        text = self._text(name, deal[name]) if name in deal else ""
        asked, wanted = name == self._asked, self.scorer.wanted(self.deal)
        open_ = name in wanted or (kind == "tricks" and f"meld {side}" in wanted)
        canvas.box(box, CREAM if asked else WHITE, ORANGE if asked else NAVY if open_ else RULE)
        inside, ink = box.inflate(-4, 0), INK if name in wanted else FAINT
        if text:
            canvas.label(BOLD.shorten(text, inside.w), inside, ink, BOLD, "centre")
        elif not side:
            canvas.text(name.capitalize(), inside, FAINT, align="centre")
        label = f"{kind} of {self.scorer.side_names[int(side)]}" if side else kind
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
        question = _QUESTIONS[kind].format(label_for(scorer.side_names[int(side)], 100))
        needs = "" if any(name.startswith("tricks") for name in deal) else scorer.needs(deal)
        return f"{question}\nThe bid {needs}." if needs else question

    def _choices(self) -> dict[int, str]:
        """The label of each likely answer."""
        scorer, rules, kind = self.scorer, self.scorer.rules, self._kind
        if kind == "declarer":
            return dict(enumerate(scorer.names))
        if kind == "trump":
            return {it: f"{SUIT_SYMBOLS[it]} {SUIT_NAMES[it].capitalize()}" for it in FOUR_SUITS}
        if kind == "took":
            return {1: "Yes", 0: "No"}
        amounts: Sequence[int] = range(0, 10 * MOST_BUTTONS, 10)
        if kind == "bid":
            may_be_stuck = self.deal.get("declarer") == self.before.dealer
            amounts = scorer.bids() if may_be_stuck else rules.bids_above(0)
        elif kind == "tricks":
            others = (it for name, it in self._kept().items() if name.startswith("tricks"))
            amounts = range(0, (left := rules.trick_points - sum(others)) + 1, 10)
            if self._tens is not None:
                amounts = range(self._tens, min(self._tens + 9, left) + 1, scorer.step)
        return {it: scorer.amount(it) + "+" * self._halfway for it in amounts[:MOST_BUTTONS]}

    @property
    def _halfway(self) -> bool:
        """Whether the next tap gives only the tens."""
        return self._kind == "tricks" and self.scorer.step < 10 and self._tens is None

    def _draw_choices(self, page: Column) -> None:
        choices, kind = self._choices(), self._kind
        across, height = (6, KEY) if kind in _AMOUNTS else (2, 32)
        for place, (value, label) in enumerate(choices.items()):
            if place % across == 0:
                boxes = row_of(page.row(height - 2), across, 2)
            box, tap = boxes[place % across], partial(self._tap, value)
            label = BOLD.shorten(label, box.w - 4)
            button(page.canvas, box, label, tap, key=(kind, value), first=not place)

    def _draw_result(self, page: Column) -> None:
        canvas, scorer = page.canvas, self.scorer
        scores = scorer.after(self.before, self.deal).scores
        for side, (was, now) in enumerate(zip(self.before.scores, scores, strict=True)):
            name, change, total = row_of(page.row(gap=0), 3, 0)
            name.w += 30
            canvas.label(label_for(scorer.side_names[side], name.w, REGULAR), name)
            gain = "+" * (now > was) + scorer.amount(now - was)
            canvas.label(gain, change.move(14, 0), RED if now < was else GREEN, BOLD, "right")
            canvas.label(scorer.amount(now), total, INK, BOLD, "right")
            if why := scorer.why_not_counted(self.deal, side):
                page.paragraph(why, FAINT)

    def _others(self) -> dict[str, Action]:
        """What may be done in place of the usual answer."""
        rules, kind, others = self.scorer.rules, self._kind, dict[str, Action]()
        if kind == "declarer" and not rules.stick_dealer:
            others["All passed"] = partial(self._tap, NONE)
        if kind == "trump" and rules.trump_marriage:
            others["No marriage"] = partial(self._tap, NONE)
        if kind in _AMOUNTS:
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

        if self._kind in _AMOUNTS and (text.isdecimal() or not text):
            entry = Entry(self.app, self._kind.title(), self._question(), "", 5, accept, True)
            self.app.open(entry)
            entry.typed(text)

    def _choose(self, name: str) -> None:
        """Where a declarer's tricks have more buttons than fit, the lowest are the least likely."""
        self._chosen, self._tens, self.complaint = name, None, ""
        declarers = self._asked == f"tricks {self.scorer.declaring(self.deal)}"
        rules = self.scorer.rules
        self.scroller.offset = 2 * KEY * (declarers and rules.deck > 64 and rules.sides == 2)

    def _tap(self, value: int) -> None:
        if self._halfway:
            self._tens = value
            return
        try:
            self.enter(self._with(value))
        except ValueError as error:
            self._tens = None
            self.complain(error)

    def _kept(self) -> Figures:
        """The deal without the figure that is asked for, and without those that it outdates."""
        name, deal = self._asked, self.deal
        kind, _, side = name.partition(" ")
        outdated = [name]
        if kind == "meld":
            outdated += [f"hand {seat}" for seat in self.scorer.hands_counted(deal, int(side))]
        elif kind == "tricks":
            others = [it for it in deal if it.startswith("tricks") and it != name]
            outdated += others[self.scorer.rules.sides - 2 :]  # one side's are worked out
            outdated += [it for it in deal if it.startswith(("took", "conceded"))]
        return {other: it for other, it in deal.items() if other not in outdated}

    def _with(self, value: int) -> Figures:
        name, rules, deal = self._asked, self.scorer.rules, self._kept()
        kind, _, side = name.partition(" ")
        if kind == "meld" and name not in self.deal:
            value += sum(self.scorer.hands_counted(self.deal, int(side)).values())
        if kind == "trump" and self.deal.get(name) != value and any("hand" in it for it in deal):
            deal = {other: it for other, it in deal.items() if other[:4] not in ("hand", "meld")}
        deal[name] = value
        low = "bid" in self.scorer.figures(deal) and deal["bid"] < rules.lowest_bid
        if low and name in ("bid", "declarer") and deal.get("declarer") != self.before.dealer:
            lowest = self.scorer.amount(rules.lowest_bid)
            raise ValueError(f"Only a dealer who is stuck bids under {lowest}.")
        return deal

    def enter(self, deal: Figures) -> None:
        super().enter(deal)
        self._choose("")
        self.focus = None


SCORER, DEAL_SCREEN = PinochleScorer, PinochleDeal
