"""Designers' tools, none of which needs a display."""
