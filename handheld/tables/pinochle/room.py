"""Pinochle, away from its table: its settings, and what it adds to the rules pages and the help."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from handheld.model.settings import GameSetting, Settings
from handheld.tables.room import Options, Proposal, Room, words

if TYPE_CHECKING:
    from engine.options import Form

IN_ONES = GameSetting(
    "tenths",
    False,
    label="Count in ones",
    about="Bid 25 and play to 150: the same game without the last 0. Card points must be Tens.",
    group="scoring",
)
DEAL_BY = GameSetting("deal_by", 3, {f"{n} at a time": n for n in (1, 3, 4)}, "Deal the cards")
LOW_FIRST = GameSetting("low_first", False, {"High to low": False, "Low to high": True})
TRUMP_AT = GameSetting(
    "trump_at",
    "any",
    {"Trump stays in place": "any", "Trump on the left": "left", "Trump on the right": "right"},
)
_PROMISES_GO_BEFORE = "## Good manners"


class PinochleRoom(Room):
    def unit(self, settings: Settings, options: Options) -> int:
        return 10 if settings[IN_ONES] and options.get("card_points", "tens") == "tens" else 1

    def proposal(self, form: Form, options: Options, unit: int) -> Proposal | None:
        """A lower opening bid, where the other rules have been changed and do not suit this."""
        from handheld.model.rule_sets import changed

        if form.players == 2 or all(it.name == "lowest_bid" for it in changed(form, options)):
            return None
        from engine.pinochle.player.lowest_bid import better_lowest_bid

        if not (bid := better_lowest_bid(form, options)):
            return None
        now = self.amount(int(options["lowest_bid"]), unit)
        why = f"With these rules, few hands can bid {now}."
        return Proposal(why, f"Open at {self.amount(bid, unit)}", {"lowest_bid": bid})

    def help_on(self, group: str, form: Form) -> Mapping[str, str]:
        signals = group == "bidding" and form.sides < form.players
        return {"What the bids mean": "pinochle-bidding"} if signals else {}

    def fill_help(self, text: str, settings: Settings, table: tuple[Form, Options] | None) -> str:
        """The page on bidding gets its promises from the system that the computer plays."""
        if _PROMISES_GO_BEFORE not in text:
            return text
        from engine.pinochle.forms import FORMS, rules_for
        from engine.pinochle.signal_words import explained

        usual = [(it, it.defaults) for it in FORMS if it.name in ("Partnership", "Double deck")]
        blocks = []
        for form, options in [table] if table else usual:
            unit = self.unit(settings, options)
            blocks.append(f"## {form.name}")
            for call, promise in explained(rules_for(form, options)):
                blocks.append(f"**{words(call, unit)}** {words(promise, unit)}")
        return text.replace(_PROMISES_GO_BEFORE, "\n\n".join([*blocks, _PROMISES_GO_BEFORE]))


ROOM = PinochleRoom(
    "Pinochle",
    "Bid, meld and take tricks",
    "QS JD",
    settings=(IN_ONES, DEAL_BY, LOW_FIRST, TRUMP_AT),
    has_pad=True,
    answers="each meld, and the total",
    own_pages=("melds",),
    switched_off=("moon", "rounds"),
    first_lesson="3 minutes",
)
