"""The texts of Ponker's moves."""

CHECK = "check"
CALL = "call"
FOLD = "fold"
RAISE = "raise"


def raise_to(amount: int) -> str:
    """Bet or raise, to this many dollars in this round of betting."""
    return f"{RAISE} {amount}"


def amount_of(move: str) -> int | None:
    """What a move raises to, if it is a raise."""
    word, _, amount = move.partition(" ")
    return int(amount) if word == RAISE else None
