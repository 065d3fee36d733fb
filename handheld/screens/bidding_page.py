"""The help page on bidding. Its promises are made from the system that the computer plays."""

from collections.abc import Iterable, Mapping

from engine.options import Form, Value
from engine.pinochle.forms import FORMS, rules_for
from engine.pinochle.signal_words import explained
from engine.sentences import worded
from handheld.screens.help_page import Page, read_markdown

NAME = "pinochle-bidding"
_AFTER = "## Good manners"  # the promises go before this heading


def page_for(tables: Iterable[tuple[Form, Mapping[str, Value]]], ones: bool) -> Page:
    blocks = []
    for form, options in tables:
        blocks.append(f"## {form.name}")
        for call, promise in explained(rules_for(form, options)):
            blocks.append(f"**{worded(call, ones)}** {worded(promise, ones)}")
    return Page(read_markdown(NAME).replace(_AFTER, "\n\n".join([*blocks, _AFTER])))


def usual_page(ones: bool) -> Page:
    shown = [form for form in FORMS if form.name in ("Partnership", "Double deck")]
    return page_for([(form, form.defaults) for form in shown], ones)
