"""Where players join a game together and agree on its settings."""
