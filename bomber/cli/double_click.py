"""The stand-alone program that has no console. What a command would print as an error, it shows in a box."""

import sys

from bomber.cli import main as command


def main() -> None:
    command(sys.argv[1:], prog_name="bomber")
