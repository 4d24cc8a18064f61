"""The commands that make, check and show a pack. None needs a display."""

import io
from pathlib import Path

import click
from rich.console import Console

from bomber.cli.output import check_output, write_output
from bomber.cli.shared import (
    Pick,
    chosen_plan,
    chosen_plans,
    map_argument,
    open_pack,
    pack_option,
    pick_options,
    seed_option,
)
from bomber.generate import deal
from bomber.model.pack import LevelKind
from bomber.model.words import counted, printable
from bomber.modes.seeds import fresh_seed
from bomber.pack.files import are_the_same
from bomber.pack.maps.freeze import frozen_tmx
from bomber.workshop.output import export
from bomber.workshop.output.preview import preview_sheet
from bomber.workshop.output.summary import level_table
from bomber.workshop.scaffolding.new_pack import new_pack, set_up_for_tiled
from bomber.workshop.scaffolding.shell import command_line
from bomber.workshop.share import parcel_of, zip_path_for

SEEDS_PREVIEWED = 6
MOST_PREVIEWED = 1000

output_path = click.Path(path_type=Path, dir_okay=False, readable=False)


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def new(folder: Path) -> None:
    """Make a small pack to start from."""

    click.echo(printable(f"Made a pack. Open {new_pack(folder)} in Tiled, and see each save with F5 there, or with:"))
    click.echo(printable("  " + command_line(["bomber", "play", "--watch", "--pack", folder])))


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def tiled(folder: Path) -> None:
    """Make Tiled's F5 work for a pack on this machine, and give it the game's tilesets and classes."""

    project, added = set_up_for_tiled(folder)
    for name in added:
        click.echo(f"Added {name}")
    click.echo(printable(f"Open {project} in Tiled, or open it again. F5 then shows the map in Bomber."))


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, readable=False))
@click.option("-o", "--output", type=output_path, metavar="NAME.zip", help="[default: the pack's name]")
def share(folder: Path, output: Path | None) -> None:
    """Check a pack, and write it as one file to give away, with all that it links from elsewhere."""

    if output and output.suffix.lower() != ".zip":
        raise click.BadParameter("its name must end in .zip.", param_hint="--output")
    checked = open_pack(folder)
    output = output or zip_path_for(checked.pack, Path())
    if are_the_same(output, folder):
        raise click.BadParameter("that is the pack itself.", param_hint="--output")
    parcel = parcel_of(checked)
    for path in parcel.gathered:
        click.echo(printable(f"Gathered {path}"))
    for name in parcel.maps_left_out:
        click.echo(printable(f"Left out {name}, which no level in levels.plist uses"))
    write_output(output, parcel.data, checked)


@click.command()
@map_argument
@pack_option
def check(map_file: Path | None, folder: Path) -> None:
    """List all of a pack's problems, or else its levels. With MAP, check that one map."""

    checked = open_pack(folder, map_file)
    lists = {level_kind: plans for level_kind in LevelKind if (plans := checked.plans_of(level_kind))}
    click.echo(printable(str(map_file or checked.pack.origin or "The built-in pack")) + "\n")
    for plans in lists.values():
        Console().print(level_table(plans), "")
    *others, last = (counted(len(plans), what) for what, plans in lists.items())
    built = " and ".join(filter(None, (", ".join(others), last)))
    warnings = f", with {counted(len(checked.warnings), 'warning')}" if checked.warnings else ""
    click.echo(f"{built} can be built{warnings}.")


@click.command()
@map_argument
@pack_option
@pick_options
@seed_option
@click.option("--count", type=click.IntRange(min=1), default=1, metavar="K", help="Deal seeds S to S+K-1.")
@click.option("--format", "form", type=click.Choice(["text", "json", "tmx"]), help="[default: text, or by FILE]")
@click.option("-o", "--output", type=output_path, metavar="FILE", help="Write to a file. tmx needs one.")
def generate(
    map_file: Path | None,
    folder: Path,
    pick: Pick | None,
    seed: int | None,
    count: int,
    form: str | None,
    output: Path | None,
) -> None:
    """Deal a level (by default the first, or MAP) and print it."""

    form = form or {".tmx": "tmx", ".json": "json"}.get(output.suffix.lower() if output else "", "text")
    if form == "tmx" and (output is None or count > 1):
        raise click.UsageError("A tmx map holds one level, and needs -o FILE to find its tilesets from.")
    checked = open_pack(folder, map_file)
    plan, first = chosen_plan(checked, pick)[1], fresh_seed(seed)
    if seed is None:
        click.echo(f"Seed {first}", err=True)
    if output and form == "tmx":
        checked.source.insist_on_a_folder("frozen into a map, which links its tilesets")
        write_output(output, frozen_tmx(plan.spec.template, deal(plan, first), checked.pack, output), checked)
        return
    levels = (deal(plan, each) for each in range(first, first + count))
    texts = (
        export.as_json(each) if form == "json" else "\n" * (each.seed > first) + export.as_text(each) for each in levels
    )
    if output:
        write_output(output, "".join(f"{text}\n" for text in texts).encode(), checked)
    for text in texts:
        click.echo(text)


@click.command()
@map_argument
@pack_option
@pick_options
@seed_option
@click.option("--count", type=click.IntRange(min=1), metavar="K", help="Seeds a level.  [default: 6 for one, else 1]")
@click.option("-o", "--output", type=output_path, metavar="FILE.png", required=True)
def preview(
    map_file: Path | None,
    folder: Path,
    pick: Pick | None,
    seed: int | None,
    count: int | None,
    output: Path,
) -> None:
    """Draw several deals of one level, or the whole campaign, with what is hidden marked."""

    if output.suffix.lower() != ".png":
        raise click.BadParameter("its name must end in .png.", param_hint="--output")
    checked = open_pack(folder, map_file)
    check_output(output, checked)
    plans, first = chosen_plans(checked, pick), fresh_seed(seed)
    count = count or (SEEDS_PREVIEWED if len(plans) == 1 else 1)
    if count * len(plans) > MOST_PREVIEWED:
        raise click.BadParameter(f"a sheet holds at most {MOST_PREVIEWED:,} deals.", param_hint="--count")
    deals = [(number, plan, each) for number, plan in plans.items() for each in range(first, first + count)]
    preview_sheet(checked.pack, deals).save(buffer := io.BytesIO(), "PNG")
    write_output(output, buffer.getvalue(), checked)
