"""Ways to play. Each decides which game comes next and what is saved, with no window. Start at mode.py."""
