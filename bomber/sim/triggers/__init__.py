"""When triggers fire, and what they then do. Start at firing.py."""
