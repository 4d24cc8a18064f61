"""The state of a game, and the commands and events that go in and out of a tick. Start at game.py."""
