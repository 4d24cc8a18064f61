"""Ways to play. Each decides which screen follows which, and what is saved."""
