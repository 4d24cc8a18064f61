"""The command `bomber generate`."""

import json
from pathlib import Path

import click

from bomber.cli.loading import chosen_plan, usable_pack
from bomber.cli.options import (
    RequestedLevel,
    level_pick_options,
    map_argument,
    output_path_type,
    pack_option,
    seed_option,
)
from bomber.cli.output import write_output
from bomber.generate import deal
from bomber.model.level import Level
from bomber.model.level_json import level_to_json
from bomber.modes.seeds import fresh_seed
from bomber.pack.documents.freeze import frozen_tmx
from bomber.workshop.output.text_export import text_map_of


@click.command()
@map_argument
@pack_option
@level_pick_options
@seed_option
@click.option("--count", type=click.IntRange(min=1), default=1, metavar="K", help="Deal seeds S to S+K-1.")
@click.option("--format", "form", type=click.Choice(["text", "json", "tmx"]), help="[default: text, or by FILE]")
@click.option("-o", "--output", type=output_path_type, metavar="FILE", help="Write to a file. tmx needs one.")
def generate(
    map_file: Path | None,
    folder: Path,
    pick: RequestedLevel | None,
    seed: int | None,
    count: int,
    form: str | None,
    output: Path | None,
) -> None:
    """Deal a level (by default the first, or MAP) and print it."""
    form = form or {".tmx": "tmx", ".json": "json"}.get(output.suffix.lower() if output else "", "text")
    if form == "tmx" and (output is None or count > 1):
        raise click.UsageError("A tmx map holds one level, and needs -o FILE to find its tilesets from.")
    opened = usable_pack(folder, map_file)
    _level_number, plan = chosen_plan(opened, pick)
    first_seed = fresh_seed() if seed is None else seed
    if seed is None:
        click.echo(f"Seed {first_seed}", err=True)
    if output and form == "tmx":
        opened.source.require_a_folder(action="frozen into a map, which links its tilesets")
        write_output(output, frozen_tmx(plan.spec.template, deal(plan, first_seed), opened.pack, output), opened)
        return
    levels = (deal(plan, level_seed) for level_seed in range(first_seed, first_seed + count))
    texts = (json.dumps(level_to_json(level)) if form == "json" else _as_text(first_seed, level) for level in levels)
    if output:
        write_output(output, "".join(f"{text}\n" for text in texts).encode(), opened)
        return
    for text in texts:
        click.echo(text)


def _as_text(first_seed: int, level: Level) -> str:
    """The level as a text map. A blank line separates it from the one before, and any legend goes to standard error."""
    text_map = text_map_of(level)
    if text_map.legend:
        click.echo(f"The map of seed {level.seed} needs this in its level:\n{text_map.legend_as_plist()}", err=True)
    return text_map.rows if level.seed == first_seed else f"\n{text_map.rows}"
