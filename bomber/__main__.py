"""Lets `python -m bomber` run the command line."""

from bomber.cli import main

if __name__ == "__main__":
    main(prog_name="bomber")
