"""Reads Tiled maps and text maps into templates, from which levels are generated. Start at reader.py."""
