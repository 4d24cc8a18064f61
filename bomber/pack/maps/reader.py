"""Reads a pack's maps into templates, each once however many levels use it."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from bomber.model.problem import Report, SourceLocation, ValidationError, validation_error
from bomber.model.template import Template
from bomber.model.words import quoted
from bomber.pack import budget, files, paths
from bomber.pack.cache import ReadingCache
from bomber.pack.maps import fixture_limits, text_map
from bomber.pack.maps.conventions import Conventions
from bomber.pack.maps.legend import Legend
from bomber.pack.maps.pieces import Pieces
from bomber.pack.maps.plain_look import sample_map_template
from bomber.pack.maps.tiled.project import class_defaults_in
from bomber.pack.maps.tiled.template import read_tmx


class MapReader:
    def __init__(self, pack: Path, conventions: Conventions, report: Report, cache: ReadingCache | None = None) -> None:
        self._pack, self._report, self._cache = pack, report, cache
        with self._warning_of_outside_files():
            self.conventions = replace(conventions, class_defaults=class_defaults_in(pack, report))
        self._pieces = Pieces(pack)
        self._read: dict[tuple[Path | str, Legend], Template | ValidationError] = {}
        self._fixture_counter = fixture_limits.FixtureCounter()
        # The counts are kept by the id of a template's tuple of slots, which a copy of the template shares.
        self._piece_counts: dict[int, int] = {}

    def find(self, name: str, location: SourceLocation) -> Path:
        """The file that a level names as its map."""
        return files.find_inside(self._pack, "maps", name.strip(), location, "map")

    def read_level_map(self, path: Path, legend: Legend) -> Template:
        """The map in a file that `find` gave, with a warning for each file that it links from outside the pack."""
        with self._warning_of_outside_files():
            return self._read_once(path, legend, lambda: self.read_file(path, legend))

    def read_layout(self, layout: str, location: SourceLocation, legend: Legend) -> Template:
        """The map that is typed into levels.plist as a level's layout."""

        def read(warnings: Report) -> Template:
            return self._within_limits(text_map.read_layout(layout, location, self.conventions, legend, warnings))

        return self._read_once(layout, legend, lambda: self._through_the_cache((layout, location, legend), read))

    def read_file(self, path: Path, legend: Legend = ()) -> Template:
        """The map in a .tmx or .txt file, with the pieces for its slots."""
        # Only a text map is read with the legend, so all levels can share one reading of a Tiled map.
        key = (path, legend) if path.suffix.lower() == ".txt" else path
        template = self._through_the_cache(key, partial(self._read_file, path, legend))
        if template.slots:
            template = self._pieces.with_pieces_in_slots(template, partial(self._piece, legend=legend))
        return self._within_limits(template)

    def _within_limits(self, template: Template) -> Template:
        fixture_limits.check(self._fixture_counter.of(template), template.location)
        return template

    def _through_the_cache(self, key: Hashable, read: Callable[[Report], Template]) -> Template:
        if self._cache:
            return self._cache.get_or_read(key, self.conventions, self._report, read)
        return read(self._report)

    def _read_file(self, path: Path, legend: Legend, warnings: Report) -> Template:
        # The file is recorded so that a later change to it is noticed.
        files.record_looked_for({path: paths.version_of(path)})
        match path.suffix.lower():
            case ".tmx":
                template, _origins = read_tmx(
                    path, self.conventions, warnings, fallback_artwork=lambda: sample_map_template().artwork
                )
                return template
            case ".txt":
                return text_map.read_text_map(
                    files.read_text(path), SourceLocation(path), self.conventions, legend, warnings
                )
            case ".tmj" | ".json":
                remedy = 'In Tiled, choose File > Save As with the type "Tiled map files (*.tmx)".'
                raise validation_error(SourceLocation(path), "Tiled's JSON maps are not read.", remedy)
        cause = f"A map's name ends in .tmx or .txt, not {quoted(path.suffix)}."
        raise validation_error(SourceLocation(path), cause, "Save it from Tiled as .tmx, or as plain text.")

    def spend_budget_for_level(self, template: Template, location: SourceLocation, is_surveyed_anew: bool) -> None:
        """Counts towards the pack's limits what checking one more level on this map takes.

        `is_surveyed_anew` means that the level can't reuse the generator's analysis of the map for other levels.
        """
        budget.spend(budget.PIECES_IN_LEVELS, self._piece_count(template), location)
        if is_surveyed_anew:
            budget.spend(budget.CELLS, template.width * template.height, location)
            self._spend_budget_for_pieces(template, location)

    def _spend_budget_for_pieces(self, template: Template, location: SourceLocation, counted_already: int = 0) -> None:
        budget.spend(budget.CELLS, self._pieces.stamped_cell_count(template), location)
        budget.spend(budget.PIECES, self._piece_count(template) - counted_already, location)

    def _piece_count(self, template: Template) -> int:
        """The number of ways to fill one slot, summed over the slots. It includes mirrored and nested pieces."""
        if (key := id(template.slots)) not in self._piece_counts:
            self._piece_counts[key] = sum(
                (2 if slot.may_mirror else 1) * (1 + self._piece_count(piece))
                for slot in template.slots
                for piece in slot.pieces
            )
        return self._piece_counts[key]

    def _piece(self, path: Path, legend: Legend) -> Template:
        budget.spend(budget.PIECES, 1, SourceLocation(path))  # Counted first, as a great many take long to read.
        return self._read_once(path, legend, lambda: self.read_file(path, legend))

    @contextmanager
    def _warning_of_outside_files(self) -> Iterator[None]:
        with files.recording_files_looked_for() as linked:
            yield
        files.warn_of_files_outside(self._pack, linked, self._report)

    def _read_once(self, source: Path | str, legend: Legend, read: Callable[[], Template]) -> Template:
        """What `read` gave or raised the first time for this file or layout, with this legend.

        That first reading also counts the map's pieces and tiles towards the pack's limits.
        """
        if (key := (source, legend)) not in self._read:
            try:
                self._read[key] = template = read()
            except ValidationError as error:
                self._read[key] = ValidationError(*error.problems)  # The traceback would hold the map's cells.
            else:
                counted_already = sum(len(slot.pieces) for slot in template.slots)  # Each was counted as it was read.
                self._spend_budget_for_pieces(template, template.location, counted_already)
                layers = *template.artwork.layers_below, *template.artwork.layers_above
                budget.spend(budget.TILES, sum(map(len, layers)), template.location)
        if isinstance(result := self._read[key], ValidationError):
            raise ValidationError(*result.problems)
        return result
