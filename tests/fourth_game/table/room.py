from handheld.tables.room import Room

ROOM = Room("Highs", "Take the most tricks", "KS AH")
