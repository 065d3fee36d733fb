"""Looking back at a round: the coach's verdict, the round move by move, and another try at it."""
