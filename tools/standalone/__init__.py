"""The stand-alone build: a zipped folder that needs no Python. Start at __main__.py."""

from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
