"""`bomber`, for a terminal."""

from multiprocessing import freeze_support

if __name__ == "__main__":
    freeze_support()  # A playtest's workers are this same program, and go no further.

    from bomber.cli import main

    main(prog_name="bomber")
