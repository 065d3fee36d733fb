"""The commands that need no display. Nothing here imports pygame.

Each has `add_arguments(parser)` and `run(arguments)`, which returns the exit status, or raises
`ValueError` for bad input.
"""

INTERRUPTED = 130  # as shells report a program that Ctrl-C ended
