"""The studio, where a designer paints, plays and shares levels. Start at screen.py."""
