"""How bombs are laid, kicked, thrown and set off. Start at laying.py."""
