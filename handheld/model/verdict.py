"""A review's summary in a player's words, for the screen and the command line."""

from engine import find_game
from engine.reviews import FINE, Remark, Summary
from engine.sentences import say


def amount_of(game: str, amount: float) -> str:
    return find_game(game).amount(abs(amount))


def headline(summary: Summary, choices: int) -> str:
    if not choices:
        return "You had no choice to make."
    among = f"{choices} choices" if choices > 1 else "your one choice"
    if not summary.mistakes:
        return f"No {'clear ' * bool(summary.worst)}mistake in {among}."
    return f"{summary.mistakes} mistake{'s' * (summary.mistakes > 1)} in {among}."


def luck_line(game: str, summary: Summary) -> str:
    """How the round went, and how much of that the seat had no say in."""
    result, luck = summary.result, summary.luck
    went = "You came out {} behind" if result < 0 else "You came out {} ahead"
    outcome = say(went, amount_of(game, result)) if round(result) else "You broke even"
    if summary.only_unlucky:
        return say("{}, but you were only unlucky.", outcome)
    if luck is None or abs(luck) <= max(summary.cost, abs(result) / 4, 2):
        if summary.cost >= 1:
            return say("{}. Better play was worth {}.", outcome, amount_of(game, summary.cost))
        return say("{}, much as the cards promised." if luck is not None else "{}.", outcome)
    how = "{}. Luck gave you about {}." if luck > 0 else "{}. Bad luck cost you about {}."
    return say(how, outcome, amount_of(game, luck))


def title_of(remark: Remark) -> str:
    good = remark.verdict == FINE and remark.saved > 0
    return say("{}: {}", "Good" if good else remark.verdict.capitalize(), remark.did)


def better_line(game: str, remark: Remark) -> str:
    if remark.verdict != FINE:
        return say("Better: {}, by about {}", remark.better, amount_of(game, remark.cost))
    if remark.saved > 0:
        return say("It was worth about {}", amount_of(game, remark.saved))
    return "" if remark.best == remark.move else say("Perhaps better: {}", remark.better)


def explanation(game: str, remark: Remark) -> str:
    lines = [line for line in (title_of(remark), better_line(game, remark), remark.reason) if line]
    return say("\n".join(["{}."] * len(lines)), *lines)
