"""The screens that show a game on the board. Start at board_screen.py."""
