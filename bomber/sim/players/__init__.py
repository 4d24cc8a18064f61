"""How players walk, use their buttons, take items and die. Start at walking.py."""
