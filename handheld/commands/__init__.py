"""The commands that need no display. Nothing here imports pygame.

Each has `add_arguments(parser)` and `run(arguments)`, which returns the exit status, or raises
`ValueError` for bad input.
"""

from engine.cards import SUIT_LETTERS, SUIT_SYMBOLS

INTERRUPTED = 130  # as shells report a program that Ctrl-C ended
_IN_LETTERS = str.maketrans(SUIT_SYMBOLS, SUIT_LETTERS[: len(SUIT_SYMBOLS)])


class CannotShow(OSError):
    """Standard output is closed or full."""


def show(*lines: str) -> None:
    """Cards are printed as they are typed, QS and not Q♠, so that any console can show them."""
    try:
        print("".join(f"{line}\n" for line in lines).translate(_IN_LETTERS), end="", flush=True)
    except OSError as error:
        raise CannotShow(*error.args) from None
