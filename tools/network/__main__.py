"""Keeps a lab of network namespaces open, for trying network play by hand."""

from contextlib import suppress
from signal import pause

import click

from tools.network.conditions import LinkConditions
from tools.network.lab import NoLabError, lab


@click.command()
@click.option("--machines", default=2, show_default=True)
@click.option("--round-trip", default=100.0, show_default=True, metavar="MS")
@click.option("--jitter", default=20.0, show_default=True, metavar="MS")
@click.option("--loss", default=0.05, show_default=True, metavar="SHARE")
def main(machines: int, round_trip: float, jitter: float, loss: float) -> None:
    """Prints what to put before a command to run it on each machine, and waits for Ctrl-C."""
    try:
        with lab(machines, LinkConditions(round_trip, jitter, loss)) as made, suppress(KeyboardInterrupt):
            for machine in made.machines:
                click.echo(f"{machine.address}: {' '.join(machine.command_prefix)}")
            pause()
    except NoLabError as why_unavailable:
        raise click.ClickException(f"A lab {why_unavailable}.") from None


if __name__ == "__main__":
    main()
