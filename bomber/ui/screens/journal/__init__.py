"""The journal: challenges, what the player has met, secrets and statistics."""
