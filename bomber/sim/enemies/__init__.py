"""How enemies appear, move, attack and are defeated. Start at movement.py."""
