"""Playing one game on several machines, by prediction and rollback. Start at shared_game.py."""
