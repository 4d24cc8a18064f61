"""Reads Tiled maps and text maps into templates, from which levels are dealt. Start at reader.py."""
