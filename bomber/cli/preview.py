"""The command `bomber preview`."""

import io
from pathlib import Path

import click

from bomber.cli.loading import chosen_plans, usable_pack
from bomber.cli.options import (
    RequestedLevel,
    level_pick_options,
    map_argument,
    output_path_type,
    pack_option,
    seed_option,
)
from bomber.cli.output import check_output, write_output
from bomber.modes.seeds import fresh_seed
from bomber.workshop.output.preview import preview_sheet

SEEDS_PREVIEWED = 6
MOST_PREVIEWED = 1000


@click.command()
@map_argument
@pack_option
@level_pick_options
@seed_option
@click.option("--count", type=click.IntRange(min=1), metavar="K", help="Seeds a level.  [default: 6 for one, else 1]")
@click.option("-o", "--output", type=output_path_type, metavar="FILE.png", required=True)
def preview(
    map_file: Path | None,
    folder: Path,
    pick: RequestedLevel | None,
    seed: int | None,
    count: int | None,
    output: Path,
) -> None:
    """Draw several deals of one level, or the whole campaign, with what is hidden marked."""
    if output.suffix.lower() != ".png":
        raise click.BadParameter("its name must end in .png.", param_hint="--output")
    opened = usable_pack(folder, map_file)
    check_output(output, opened)
    plans = chosen_plans(opened, pick)
    first_seed = fresh_seed() if seed is None else seed
    count = count or (SEEDS_PREVIEWED if len(plans) == 1 else 1)
    if count * len(plans) > MOST_PREVIEWED:
        raise click.BadParameter(f"a sheet holds at most {MOST_PREVIEWED:,} deals.", param_hint="--count")
    deals = [
        (number, plan, deal_seed)
        for number, plan in plans.items()
        for deal_seed in range(first_seed, first_seed + count)
    ]
    preview_sheet(opened.pack, deals).save(buffer := io.BytesIO(), "PNG")
    write_output(output, buffer.getvalue(), opened)
