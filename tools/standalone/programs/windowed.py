"""The entry point of the stand-alone `Play Bomber` program, which is started by a double click."""

from multiprocessing import freeze_support

if __name__ == "__main__":
    freeze_support()  # In a playtest's worker process, which is this same program, this runs the worker and exits.

    from bomber.cli.double_click import main

    main()
