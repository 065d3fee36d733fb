"""How the computer plays Pinochle. `engine.pinochle.player` chooses among these by level."""
