"""Finds the counts that put a pack's levels on a line of difficulty. Start at tuner.py."""
