"""Reading plists, with mistakes reported by their line. Start at reader.py."""
