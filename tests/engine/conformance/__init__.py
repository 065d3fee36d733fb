"""What must hold of every game, in every form.

A game in `engine.GAMES` is picked up unasked. It needs only `tests/engine/<game>/piles.py`, with
`all_cards(round)`, `full_deck(round)` and `scramble(round, seat, rng)`.
"""
