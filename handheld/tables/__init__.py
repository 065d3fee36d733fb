"""All that the shell knows of a game: a board for each, which draws a scene and animates events."""
