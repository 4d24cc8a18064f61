"""The `translate` command, which writes the files in which a pack is translated."""

from pathlib import Path

import click
from babel.messages import Catalog

from bomber.cli.loading import checked_pack
from bomber.language.codes import LANGUAGE_NAMES
from bomber.model.words import count_with_noun, printable
from bomber.pack import BUILT_IN
from bomber.pack.opening import open_pack
from bomber.pack.translations import FOLDER, read_catalog, translations_of
from bomber.saves.writing import write_atomically
from bomber.workshop.translating import as_po_file, new_catalog, translation_template

TEMPLATE = "template.pot"


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, file_okay=False))
@click.option("--add", "added", type=click.Choice(list(LANGUAGE_NAMES)), multiple=True, help="Start a language's file.")
def translate(folder: Path, added: tuple[str, ...]) -> None:
    """Write the template of a pack's texts, and bring its .po files up to date. No translation is lost."""
    pack = checked_pack(folder).pack
    # Texts that the pack inherits are left out. The built-in pack, which has no `source_path`, inherits none.
    template = translation_template(pack, open_pack(BUILT_IN).pack if pack.source_path else None)
    languages = folder / "data" / FOLDER
    catalogs = {
        languages / f"{code}.po": new_catalog(pack.name, code) for code in added if code not in pack.translation_files
    }
    catalogs |= {path: read_catalog(path) for path in pack.translation_files.values()}
    _write(languages / TEMPLATE, template)
    click.echo(printable(f"Wrote {languages / TEMPLATE}, with {count_with_noun(len(template), 'text')}"))
    for path, catalog in catalogs.items():
        catalog.update(template, update_creation_date=False)
        _write(path, catalog)
        click.echo(printable(f"Wrote {path}, with {len(template) - len(translations_of(catalog))} left to translate"))


def _write(path: Path, catalog: Catalog) -> None:
    try:
        path.parent.mkdir(exist_ok=True)
        write_atomically(path, as_po_file(catalog))
    except OSError as error:
        raise click.ClickException(printable(f"{path} can't be written: {error.strerror}.")) from None
