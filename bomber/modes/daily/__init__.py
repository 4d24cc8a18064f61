"""The daily run: the same levels for everyone on one UTC date, and one try at them."""
