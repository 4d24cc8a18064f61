"""A small pack to start from."""

from os.path import lexists
from pathlib import Path

from bomber.model.problem import Place, refusal
from bomber.pack import BUILT_IN

STARTER = Path(__file__).parent / "starter"


def new_pack(folder: Path) -> None:
    """Writes nothing if any of its files is there already."""
    sources = {path.relative_to(STARTER): path for path in STARTER.rglob("*") if path.is_file()}
    sources |= {path.relative_to(BUILT_IN): path for path in BUILT_IN.glob("maps/tiles/*") if path.suffix != ".tmx"}
    try:
        if taken := sorted(name for name in sources if lexists(folder / name)):
            cause = f"{taken[0]} is there already, and nothing is ever overwritten."
            raise refusal(Place(folder), cause, "Choose a new folder.")
        for name, source in sources.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as file:
                file.write(source.read_bytes())
    except OSError as error:
        raise refusal(
            Place(folder), f"The pack can't be written: {error.strerror}.", "Choose another folder."
        ) from None
