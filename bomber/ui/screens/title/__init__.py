"""The title menu, and the demo that plays behind it."""
