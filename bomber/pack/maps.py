"""A pack's templates, each read once however many levels use it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from bomber.model.problem import Place, RefusalError, Report, refusal
from bomber.model.template import Template
from bomber.model.words import quoted
from bomber.pack import bounds, files, textmap
from bomber.pack.pieces import Pieces
from bomber.pack.plain_look import built_in_look
from bomber.pack.tiled import read_tmx
from bomber.pack.tiled.conventions import Conventions
from bomber.pack.tiled.project import class_defaults_in

MOST_CELLS = 32 * files.MOST_CELLS_A_SIDE**2
MOST_TILES = 4 * MOST_CELLS


class Maps:
    def __init__(self, pack: Path, conventions: Conventions, report: Report) -> None:
        self._pack, self._report = pack, report
        with self._warning_of_links():
            self.conventions = replace(conventions, class_defaults=class_defaults_in(pack, report))
        self._pieces = Pieces(pack, lambda path: self._once(path, lambda: self.in_file(path)))
        self._read: dict[Path | str, Template | RefusalError] = {}
        self._cells = self._tiles = 0

    @property
    def is_too_large(self) -> bool:
        return self._cells > MOST_CELLS or self._tiles > MOST_TILES

    def named(self, name: str, place: Place) -> Template:
        path = bounds.find_inside(self._pack, "maps", name.strip(), place, "map")
        with self._warning_of_links():
            return self._once(path, lambda: self.in_file(path))

    def laid_out(self, layout: str, place: Place) -> Template:
        return self._once(layout, lambda: textmap.read_layout(layout, place))

    def in_file(self, path: Path) -> Template:
        match path.suffix.lower():
            case ".tmx":
                template = read_tmx(path, self.conventions, self._report, lambda: built_in_look().artwork)[0]
                return self._pieces.put_in(template)
            case ".txt":
                text = files.to_text(files.read_bytes(path), path)
                return textmap.read_text_map(text, Place(path))
            case ".tmj" | ".json":
                remedy = 'In Tiled, choose File > Save As with the type "Tiled map files (*.tmx)".'
                raise refusal(Place(path), "Tiled's JSON maps are not read.", remedy)
        cause = f"A map's name ends in .tmx or .txt, not {quoted(path.suffix)}."
        raise refusal(Place(path), cause, "Save it from Tiled as .tmx, or as plain text.")

    def count_cells(self, template: Template) -> None:
        self._cells += template.width * template.height + self._pieces.stamped_cells(template)

    @contextmanager
    def _warning_of_links(self) -> Iterator[None]:
        with files.noting_files() as linked:
            yield
        bounds.warn_of_what_wont_travel(self._pack, linked, self._report)

    def _once(self, source: Path | str, read: Callable[[], Template]) -> Template:
        if source not in self._read:
            try:
                self._read[source] = template = read()
            except RefusalError as refused:
                self._read[source] = RefusalError(*refused.problems)  # Without the frames that hold its cells.
            else:
                self.count_cells(template)
                self._tiles += sum(map(len, (*template.artwork.below, *template.artwork.above)))
        if isinstance(result := self._read[source], RefusalError):
            raise RefusalError(*result.problems)
        return result


def too_large(place: Place) -> RefusalError:
    cause = f"Up to here the pack's maps are over the limit of {MOST_CELLS:,} cells or {MOST_TILES:,} tiles in all."
    return refusal(place, cause, "Make them smaller, or split the levels into several packs.")
