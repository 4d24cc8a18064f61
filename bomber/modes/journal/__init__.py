"""Follows play for the journal: feats, challenges, and what the player has met."""
