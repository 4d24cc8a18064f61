"""The entry point of the stand-alone `bomber` program, which is run from a terminal."""

from multiprocessing import freeze_support

if __name__ == "__main__":
    freeze_support()  # In a playtest's worker process, which is this same program, this runs the worker and exits.

    from bomber.cli import main

    main(prog_name="bomber")
