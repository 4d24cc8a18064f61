"""Edits plists and maps without loss: what was not changed keeps its bytes. Nothing here writes to the disk."""
