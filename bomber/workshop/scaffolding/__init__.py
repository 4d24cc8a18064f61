"""Making a new pack, and setting a pack up for Tiled."""
