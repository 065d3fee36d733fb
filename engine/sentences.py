"""Sentences that remember their facts, so that a table can say them again on its own scale."""

from __future__ import annotations

from collections.abc import Iterable


class Points(int):
    """An amount that a table counting in ones shows as a tenth: a bid, a meld, a score."""

    __slots__ = ()


class Sentence(str):
    """The text on the engine's scale, and what it was made from."""

    template: str
    facts: tuple[object, ...]

    def __reduce__(self) -> tuple[object, ...]:
        return say, (self.template, *self.facts)


def say(template: str, *facts: object) -> Sentence:
    """As `template.format(*facts)`. A name is a fact, never part of the template."""
    sentence = Sentence(template.format(*facts))
    sentence.template, sentence.facts = template, facts
    return sentence


def say_all(facts: Iterable[object], last: str = "and") -> Sentence:
    """Facts as a sentence lists them: "a, b and c"."""
    facts = tuple(facts)
    return say(listed(["{}"] * len(facts), last), *facts)


def in_points(amount: float) -> Sentence:
    whole = round(amount)
    return say("{:,} point" + "s" * (whole != 1), Points(whole))


def worded(text: str, ones: bool) -> str:
    """The text, with its points as a tenth if the table counts in ones."""
    if not ones or not isinstance(text, Sentence):
        return text
    return text.template.format(*map(_in_ones, text.facts))


def _in_ones(fact: object) -> object:
    if isinstance(fact, Points):
        return fact / 10 if fact % 10 else fact // 10
    return worded(fact, True) if isinstance(fact, Sentence) else fact


def listed(words: Iterable[str], last: str = "or") -> str:
    """Words as a sentence lists them: "a, b or c"."""
    *most, final = words
    return f"{', '.join(most)} {last} {final}" if most else final
