"""The keys that each of a pack's plists may have, and what they become in the model."""
