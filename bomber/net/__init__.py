"""Playing over a network. Start at session.py for who is in, and at shared_game.py for the ticks."""
