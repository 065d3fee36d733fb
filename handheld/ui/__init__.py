"""The loop and its layers, and the parts that screens are made of."""
