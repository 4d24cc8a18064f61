"""The player's packs, replays and level codes."""
