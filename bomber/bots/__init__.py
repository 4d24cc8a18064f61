"""Players that the computer steers, through the same commands and with the same view as a person."""

from bomber.bots.bot import Bot

__all__ = ["Bot"]
