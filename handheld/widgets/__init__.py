"""The parts that screens are made of. Each is drawn afresh, with its targets, on a canvas."""
