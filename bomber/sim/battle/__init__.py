"""How a round of a battle is won, and how rounds add up to a match."""
