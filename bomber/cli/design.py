"""The commands that make a pack, set it up and share it: `new`, `tiled` and `share`."""

from pathlib import Path

import click

from bomber.cli.loading import checked_pack
from bomber.cli.options import output_path_type
from bomber.cli.output import write_output
from bomber.model.words import printable
from bomber.pack.paths import are_the_same
from bomber.workshop.scaffolding.new_pack import new_pack, set_up_for_tiled
from bomber.workshop.scaffolding.shell import command_line
from bomber.workshop.share import shared_zip_of, zip_path_for


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def new(folder: Path) -> None:
    """Make a small pack to start from."""
    project = new_pack(folder)
    click.echo(printable(f"Made a pack. Open {project} in Tiled, and see each save with F5 there, or with:"))
    click.echo(printable("  " + command_line(["bomber", "play", "--watch", "--pack", folder])))


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def tiled(folder: Path) -> None:
    """Make Tiled's F5 work for a pack on this machine, and give it the game's tilesets and classes."""
    project, added = set_up_for_tiled(folder)
    for name in added:
        click.echo(f"Added {name}")
    click.echo(printable(f"Open {project} in Tiled, or open it again. F5 then shows the map in Bomber."))


# `readable=False` turns off click's own test of the folder, which leaves any problem for the pack's check to report.
@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, readable=False))
@click.option("-o", "--output", type=output_path_type, metavar="NAME.zip", help="[default: the pack's name]")
def share(folder: Path, output: Path | None) -> None:
    """Check a pack, and write it as one file to give away, with all that it links from elsewhere."""
    if output and output.suffix.lower() != ".zip":
        raise click.BadParameter("its name must end in .zip.", param_hint="--output")
    checked = checked_pack(folder)
    output = output or zip_path_for(checked.pack, Path())
    if are_the_same(output, folder):
        raise click.BadParameter("that is the pack itself.", param_hint="--output")
    shared_zip = shared_zip_of(checked)
    for path in shared_zip.files_from_outside:
        click.echo(printable(f"Gathered {path}"))
    for name in shared_zip.maps_left_out:
        click.echo(printable(f"Left out {name}, which no level in levels.plist uses"))
    write_output(output, shared_zip.data, checked)
