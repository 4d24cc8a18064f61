"""A small pack to start from."""

from collections.abc import Mapping
from os.path import lexists
from pathlib import Path

from bomber.model.problem import Place, refusal
from bomber.workshop.tiled_setup import PROJECT, point_project_at_this_game, tileset_files

STARTER = Path(__file__).parent / "starter"


def new_pack(folder: Path) -> Path:
    """Writes nothing if any of its files is there already. Returns its Tiled project."""
    files = {path.relative_to(STARTER): path.read_bytes() for path in STARTER.rglob("*") if path.is_file()}
    files.update(tileset_files())
    if taken := sorted(name for name in (*files, Path(PROJECT)) if lexists(folder / name)):
        cause = f"{taken[0]} is there already, and nothing is ever overwritten."
        raise refusal(Place(folder), cause, "Choose a new folder.")
    return _fitted_out(folder, files)


def set_up_for_tiled(folder: Path) -> tuple[Path, list[Path]]:
    """Returns its project, and the tilesets' files that it lacked. Those that it has are left alone."""
    if not (folder / "data/levels.plist").is_file():
        raise refusal(Place(folder), "This is no pack: it has no data/levels.plist.", "Make one with bomber new.")
    has = {path.relative_to(folder).with_suffix("") for path in folder.glob("maps/tiles/*")}
    lacking = {name: data for name, data in tileset_files() if name.with_suffix("") not in has}
    return _fitted_out(folder, lacking), list(lacking)


def _fitted_out(folder: Path, files: Mapping[Path, bytes]) -> Path:
    try:
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as file:
                file.write(data)
        return point_project_at_this_game(folder)
    except OSError as error:
        cause = f"The pack can't be written: {error.strerror}."
        raise refusal(Place(folder), cause, "Choose another folder.") from None
