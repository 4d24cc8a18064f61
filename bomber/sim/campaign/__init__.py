"""How a level is won or lost, and how a run goes on from one level to the next."""
