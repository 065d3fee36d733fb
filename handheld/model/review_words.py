"""A review in a player's words, for the screen and the command line."""

from collections.abc import Sequence
from contextlib import suppress

from engine import Advice, parse_cards
from engine.reviews import DOUBTFUL, FINE, MISTAKE, Remark, Summary
from engine.sentences import say


def headline(remarks: Sequence[Remark]) -> str:
    if not remarks:
        return "You had no choice to make"
    verdicts = [remark.verdict for remark in remarks]
    mistakes, none = verdicts.count(MISTAKE), "No clear" if DOUBTFUL in verdicts else "No"
    among = "your one choice" if len(remarks) == 1 else f"{len(remarks)} choices"
    return f"{mistakes or none} mistake{'s' * (mistakes > 1)} in {among}"


def sums(summary: Summary, unit: int = 1) -> dict[str, int]:
    """In whole units, rounded so that the first three make the last."""
    par, cost = (unit * round(amount / unit) for amount in (summary.par, summary.cost))
    result = round(summary.result)
    if summary.declined:
        cost = par - result  # to keep out of a gamble is no luck
    promise = "Gambling to win promised" if summary.gamble else "The deal promised"
    choices = "Your choices" if summary.worst or cost <= 0 else "Small slips"
    return {promise: par, choices: -cost, "Luck": result - par + cost, "Result": result}


def title_of(remark: Remark) -> str:
    return say("{}: {}", "Good" if remark.praised else remark.verdict.capitalize(), remark.did)


def better_line(remark: Remark) -> str:
    return "" if remark.verdict == FINE else say("Better: {}", remark.better)


def chance_line(remark: Remark) -> str:
    if remark.verdict == FINE:
        return ""
    before, after = remark.chance, remark.chance - remark.chance_lost
    places = int(round(100 * before) == round(100 * after))
    return f"Chance to win: {before:.{places}%} → {after:.{places}%}"


def explanation(remark: Remark, chances: bool = True) -> str:
    lines = title_of(remark), better_line(remark), remark.reason, chance_line(remark) * chances
    said = [line for line in lines if line]
    return say("\n".join(["{}."] * len(said)), *said)


def advice_of(remark: Remark) -> Advice:
    """The best choice, for the board to mark."""
    cards: list[int] = []
    words = [word for move in remark.best_moves for word in move.split()[1:]]
    for word in words:
        with suppress(ValueError):
            cards += parse_cards(word)
    amount = next((int(word) for word in words if word.isdigit()), None)
    return Advice(remark.best, remark.reason, tuple(cards), amount)
