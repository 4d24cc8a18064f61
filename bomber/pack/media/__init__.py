"""A pack's pictures, sounds and theme."""
