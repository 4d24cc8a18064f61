"""Reading and editing plists, with mistakes reported by their line. Start at reader.py."""
