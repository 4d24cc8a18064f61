"""`bomber tune`: finds the counts that give each level its target share of wins. Start at tuner.py."""
