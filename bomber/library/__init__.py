"""The packs and replays that a player has, with no window. Start at shelf.py."""
