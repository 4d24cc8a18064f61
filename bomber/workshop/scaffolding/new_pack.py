"""Makes a small starter pack, or adds Tiled's files to an existing pack."""

import secrets
from collections.abc import Iterator, Mapping
from os.path import lexists
from pathlib import Path
from textwrap import fill

from bomber.language import _
from bomber.model.problem import SourceLocation, validation_error
from bomber.model.theme import SHEET_LAYOUTS
from bomber.pack import BUILT_IN, LEVELS_PLIST
from bomber.pack.documents.plist_document import PlistDocument
from bomber.pack.media import theme
from bomber.workshop.scaffolding.tiled_setup import PROJECT, point_project_at_this_game, tileset_files

STARTER = Path(__file__).parent / "starter"
TEXT_KEYS = "name", "description", "hint", "story"
WORDS = "data/words.plist"


def texts_in(value: object, path: tuple[str | int, ...] = ()) -> Iterator[tuple[tuple[str | int, ...], str]]:
    """Yields the texts in the starter's levels.plist that players read, with their paths, for translation."""
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from texts_in(inner, (*path, key))
    elif path[-1] in TEXT_KEYS:
        yield path, str(value)


def _levels_in_the_language() -> bytes:
    """The starter's levels.plist, translated. The pack's name gets a random suffix, as progress is saved by name."""
    levels = PlistDocument.read(STARTER / LEVELS_PLIST)
    for path, text in texts_in(levels.get(())):  # The empty path gives the whole document.
        levels.set(path, f"{_(text)} {secrets.token_hex(3).upper()}" if path == ("name",) else _(text))
    return levels.to_bytes()


def new_pack(folder: Path) -> Path:
    """Writes the starter pack, and returns its Tiled project. Nothing is written if any of its files exists already."""
    files = {path.relative_to(STARTER): path.read_bytes() for path in STARTER.rglob("*") if path.is_file()}
    files[Path(LEVELS_PLIST)] = _levels_in_the_language()
    files.update(tileset_files())
    # The game's own words are copied in for the designer to change.
    files[Path(WORDS)] = (BUILT_IN / WORDS).read_bytes()
    # The text names the game's folder, whose path may hold bytes that are not valid UTF-8.
    files[Path("data", theme.FOLDER, "READ ME.txt")] = _about_themes().encode(errors="replace")
    if taken := sorted(name for name in (*files, Path(PROJECT)) if lexists(folder / name)):
        cause = f"{taken[0]} is there already, and nothing is ever overwritten."
        raise validation_error(SourceLocation(folder), cause, "Choose a new folder.")
    return _write_and_set_up(folder, files)


def set_up_for_tiled(folder: Path) -> tuple[Path, list[Path]]:
    """Adds the tilesets that a pack lacks. Returns its Tiled project and the files that were added."""
    if not (folder / LEVELS_PLIST).is_file():
        raise validation_error(
            SourceLocation(folder), "This is no pack: it has no data/levels.plist.", "Make one with bomber new."
        )
    # Suffixes are ignored, so a tileset and its picture are added only if the pack has neither.
    present = {path.relative_to(folder).with_suffix("") for path in folder.glob("maps/tiles/*")}
    lacking = {name: data for name, data in tileset_files() if name.with_suffix("") not in present}
    return _write_and_set_up(folder, lacking), list(lacking)


def _about_themes() -> str:
    """Returns the text of the theme folder's READ ME file."""
    sheets = (f"  {name}.png: {grid.columns} x {grid.rows}" for name, grid in sorted(SHEET_LAYOUTS.items()))
    stills = ", ".join(f"{name}.png" for name in theme.picture_names() if name not in SHEET_LAYOUTS)
    paragraphs = (
        "A picture or a sound in this folder replaces the game's own of the same name. Those are in:",
        f"  {theme.BUILT_IN_THEME}",
        "Sheets of square frames, as columns x rows. Fewer rows do too, and so does one square picture.",
        "\n".join(sheets),
        fill(f"Single pictures: {stills}", 100),
        fill(f"Sounds, as WAV, Ogg, MP3 or FLAC: {', '.join(theme.sound_names())}", 100, break_on_hyphens=False),
        "A cover.png in data/ is the pack's picture in the Packs screen.",
        "Backdrops, items, enemies and music are replaced by their paths under data/, such as\n"
        "pictures/backdrops/title.png, pictures/items/range.png and music/orchard.ogg.",
    )
    return "\n\n".join(paragraphs) + "\n"


def _write_and_set_up(folder: Path, files: Mapping[Path, bytes]) -> Path:
    """Writes the files, never overwriting any, and sets up the Tiled project. Returns the project's path."""
    try:
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as file:
                file.write(data)
        return point_project_at_this_game(folder)
    except OSError as error:
        cause = f"The pack can't be written: {error.strerror}."
        raise validation_error(SourceLocation(folder), cause, "Choose another folder.") from None
