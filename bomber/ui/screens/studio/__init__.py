"""The studio, where a designer makes, tunes and tests levels. Start at screen.py."""
