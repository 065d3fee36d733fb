"""What all tables share, and a board for each game.

`play` runs a match and `table` puts it on the screen. A game's own module has its `BOARD`, which
draws a view and animates events.
"""
