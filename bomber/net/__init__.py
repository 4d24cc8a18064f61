"""Network play. Start at session.py for who is connected, and at rollback/shared_game.py for the netcode."""
