"""What the studio does, apart from its screens. Start at editor.py."""
