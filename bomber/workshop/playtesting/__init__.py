"""Bots play levels many times, and the results are summed up. Start at playtest.py."""
