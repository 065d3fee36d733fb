"""The new-game screen's second page: each option that the form allows, with a line about it."""

from __future__ import annotations

from functools import partial

from pygame import Rect

from engine.game import Game
from engine.options import Form, Option, Value
from handheld.art.font import BOLD, LINE, REGULAR
from handheld.art.theme import BODY, CREAM, FAINT, MIST, NAVY, ORANGE, RULE, SKY, WHITE
from handheld.model import rule_sets
from handheld.model.rule_sets import points_text, value_text
from handheld.screens.keeping_rules import ask_to_forget, ask_to_keep
from handheld.screens.settings import ONES
from handheld.ui.app import App
from handheld.ui.canvas import Canvas, Target
from handheld.ui.controls import button, check_box, drop_down_field, field, row_of, step_buttons
from handheld.ui.entry import ask_amount
from handheld.ui.menu import Item
from handheld.ui.screen import Screen, SoftKey

ROW = 22
TABS = Rect(0, BODY.top, BODY.w, 25)
PROPOSAL = Rect(0, BODY.bottom - 32, BODY.w, 32)
GROUPS = ("bidding", "meld", "play", "scoring")
_FIRST = ("lowest_bid", "melds", "target", "rounds")  # in their groups


def grouped(form: Form) -> dict[str, list[Option]]:
    """The options that the form allows. A game with few has them all in one group, with no name."""
    options = [option for option in form.options if not option.fixed]
    options.sort(key=lambda it: _FIRST.index(it.name) if it.name in _FIRST else len(_FIRST))
    groups = {name: [it for it in options if it.group == name] for name in ("", *GROUPS)}
    return {name: members for name, members in groups.items() if members}


def mark_changed(canvas: Canvas, rect: Rect) -> None:
    canvas.fill(rect, CREAM)
    canvas.fill(Rect(rect.x, rect.y, 3, rect.h), ORANGE)


class HouseRules(Screen):
    """It changes `options` in place."""

    def __init__(self, app: App, game: Game, form: Form, options: dict[str, Value]) -> None:
        super().__init__(app)
        self._game, self._form, self._options = game, form, options
        self._groups = grouped(form)
        self._group = next(iter(self._groups), "")

    def title(self) -> str:
        return "House rules"

    def middle_key(self) -> SoftKey:
        return SoftKey("Save as…", self._keep)

    def menu(self) -> list[Item]:
        app, game = self.app, self._game
        usual = rule_sets.usual(self._form)
        kept = [it.name for it in rule_sets.sets_for(game, self._form, app.settings) if it.kept]
        forget = [Item(name, partial(ask_to_forget, app, game, name)) for name in kept]
        return [
            Item("Back to the usual rules", lambda: self._options.update(usual)),
            Item("Save these rules as…", self._keep),
            Item("Forget a saved set", items=forget),
            Item("All on one page", partial(app.go.rules, game.name, self._form, self._options)),
            Item("Full rules", partial(app.go.help, f"{game.name}-rules"), game.name),
            *super().menu(),
        ]

    def _keep(self) -> None:
        ask_to_keep(self.app, self._game, self._form, self._options)

    @property
    def _ones(self) -> bool:
        return rule_sets.in_ones(self.app.settings, self._options)

    def draw_body(self, canvas: Canvas) -> None:
        page, changed = BODY.copy(), rule_sets.changed(self._form, self._options)
        if self._group:
            self._draw_tabs(canvas, {option.group for option in changed})
            page = Rect(0, TABS.bottom, BODY.w, BODY.h - TABS.h)
        if proposed := self._proposed_bid({option.name for option in changed}):
            page.h -= PROPOSAL.h
        y = self.scroller.begin(canvas, page)
        if self._group == "scoring":
            y = self._draw_counting(canvas, y)
        for option in self._groups.get(self._group, ()):
            y = self._draw_option(canvas, option, y, option in changed)
        self.scroller.end(canvas, y)
        if proposed:
            self._draw_proposal(canvas, proposed)

    def _draw_tabs(self, canvas: Canvas, changed: set[str]) -> None:
        canvas.fill(TABS, MIST)
        canvas.fill(Rect(0, TABS.bottom - 1, TABS.w, 1), NAVY)
        tabs = row_of(Rect(1, TABS.y + 2, TABS.w - 2, TABS.h - 2), len(self._groups), 1)
        for group, tab in zip(self._groups, tabs, strict=True):
            label, chosen = group.capitalize(), group == self._group
            canvas.box(tab, WHITE if chosen or canvas.pressed == label else SKY, NAVY)
            if chosen:
                canvas.fill(Rect(tab.x + 1, tab.bottom - 1, tab.w - 2, 1), WHITE)
            if group in changed:
                canvas.fill(Rect(tab.x + 1, tab.y + 1, tab.w - 2, 3), ORANGE)
            canvas.text(label, tab.move(0, 1), NAVY, BOLD if chosen else REGULAR, "centre")
            canvas.add(Target(label, tab, partial(self._turn_to, group), repeats=True))

    def _turn_to(self, group: str) -> None:
        self._group, self.scroller.offset = group, 0

    def _begin_row(self, canvas: Canvas, y: int, about: str, usual: str = "") -> tuple[Rect, int]:
        """Draw all but the control. Returns the box for that, and the y below the row."""
        right = self.scroller.right
        height = ROW + 9 + LINE * (len(REGULAR.wrap(about, right - 12)) + bool(usual))
        if usual:
            mark_changed(canvas, Rect(0, y, right, height))
            canvas.text(usual, Rect(6, y + height - LINE - 4, right - 12, LINE), NAVY)
        canvas.paragraph(about, 6, y + ROW + 5, right - 12, FAINT)
        canvas.fill(Rect(6, y + height, right - 12, 1), RULE)
        return Rect(6, y + 4, self.scroller.reach - 6, ROW), y + height + 1

    def _draw_counting(self, canvas: Canvas, y: int) -> int:
        def switch() -> None:
            self.app.settings.tenths = not self.app.settings.tenths
            self.app.store.save_settings()

        about = "Bid 25 and play to 150. It is the same game, shown without the last 0."
        if self._options["card_points"] != "tens":
            about = "This works only when Card points, below, is Tens."
        row, below = self._begin_row(canvas, y, about)
        check_box(canvas, row, ONES, self.app.settings.tenths, switch, BOLD)
        return below

    def _draw_option(self, canvas: Canvas, option: Option, y: int, changed: bool) -> int:
        value, choose = self._options[option.name], partial(self._choose, option)
        usual = ""
        if changed:
            was = (
                "" if option.name == "melds" else rule_sets.usually(self._form, option, self._ones)
            )
            usual = f"Changed. {was}"
        row, below = self._begin_row(canvas, y, option.explanation, usual)
        if isinstance(value, bool):
            check_box(canvas, row, option.label, value, partial(choose, not value), BOLD)
            return below
        box = Rect(row.right - 96, row.y, 96, ROW)
        canvas.text(option.label, Rect(row.x, row.y, row.w - box.w, ROW), font=BOLD)
        if option.name == "melds":
            button(canvas, box, "Edit…", self._edit_melds, key="melds")
        elif isinstance(option.values, range) and isinstance(value, int):
            less, more = Rect(box.x, box.y, 22, ROW), Rect(box.right - 22, box.y, 22, ROW)
            amounts, text = option.values[:: option.step], value_text(option, value, self._ones)
            step_buttons(canvas, less, more, option.name, amounts, value, choose)
            type_it = partial(self._type, option, option.values, value)
            field(canvas, box.inflate(-48, 0), option.name, text, type_it, drops=False)
        else:
            choices = {value_text(option, each, self._ones): each for each in option.values}
            drop_down_field(canvas, self.app, box, option.name, choices, value, choose)
        return below

    def _choose(self, option: Option, value: Value) -> None:
        self._options[option.name] = value

    def _type(self, option: Option, amounts: range, now: int) -> None:
        unit = 10 if option.in_points and self._ones else 1
        choose = partial(self._choose, option)
        ask_amount(self.app, option.label, option.explanation, now, amounts, unit, choose)

    def _edit_melds(self) -> None:
        from handheld.screens.meld_table import MeldEditor

        self.app.open(MeldEditor(self.app, self._form, self._options))

    def _proposed_bid(self, changed: set[str]) -> int | None:
        """A lowest bid to offer, where the other rules have been changed and do not suit this."""
        if "bidding" not in self._groups or not changed - {"lowest_bid"}:
            return None
        from engine.pinochle.player.lowest_bid import better_lowest_bid

        return better_lowest_bid(self._form, self._options)

    def _draw_proposal(self, canvas: Canvas, bid: int) -> None:
        canvas.fill(PROPOSAL, MIST)
        canvas.fill(Rect(0, PROPOSAL.y, PROPOSAL.w, 1), RULE)
        now = points_text(int(self._options["lowest_bid"]), self._ones)
        words = f"With these rules, few hands can bid {now}."
        canvas.paragraph(words, 6, PROPOSAL.y + 3, 134)
        use = partial(self._options.update, lowest_bid=bid)
        label = f"Open at {points_text(bid, self._ones)}"
        button(canvas, Rect(146, PROPOSAL.y + 5, 88, 23), label, use, key="proposal")
