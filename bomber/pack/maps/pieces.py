"""Finds the pieces for a map's slots, under maps/pieces/.

To *stamp* a piece is to copy it into a slot.
"""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from bomber.model.problem import Report, validation_error
from bomber.model.template import Slot, Template
from bomber.model.words import count_with_noun, quoted
from bomber.pack import files
from bomber.pack.maps import map_size
from bomber.pack.spelling import known_spelling_of, spelling_remedy

PIECES_FOLDER = "pieces"
DEEPEST_NESTING = 8
MOST_STAMPED_CELLS = 4 * map_size.MOST_CELLS_PER_SIDE**2

ReadPiece = Callable[[Path], Template]


def piece_kinds(pack: Path) -> list[str]:
    return [folder.name for folder in files.list_and_record_folder(pack / "maps" / PIECES_FOLDER) if folder.is_dir()]


class Pieces:
    def __init__(self, pack: Path) -> None:
        self._pack = pack
        self._being_read: list[str] = []
        # Each piece's `stamped_cell_count`, by the id of its tuple of slots, which a copy of the piece shares.
        self._stamped_cells: dict[int, int] = {}

    def with_pieces_in_slots(self, template: Template, read_piece: ReadPiece) -> Template:
        """The template with each slot given the pieces of its kind."""
        report, slots = Report(), []
        for slot in template.slots:
            with report.collecting_errors():
                slots.append(self._filled(slot, read_piece))
        report.raise_on_errors()
        template = replace(template, slots=tuple(slots))
        if (cells := self.stamped_cell_count(template)) > MOST_STAMPED_CELLS:
            cause = f"Each piece in each slot, mirrored too, comes to {cells:,} cells, and the limit is"
            raise validation_error(template.location, f"{cause} {MOST_STAMPED_CELLS:,}.", "Use fewer slots or pieces.")
        return template

    def stamped_cell_count(self, template: Template) -> int:
        """The cells of every piece in every slot, mirrored and nested ones too. Checking the map visits them all."""
        return sum(
            (2 if slot.may_mirror else 1) * (slot.width * slot.height + self._stamped_cells[id(piece.slots)])
            for slot in template.slots
            for piece in slot.pieces
        )

    def _filled(self, slot: Slot, read_piece: ReadPiece) -> Slot:
        kinds = piece_kinds(self._pack)
        if (kind := known_spelling_of(slot.kind, kinds)) is None:
            remedy = (
                spelling_remedy(slot.kind, kinds)
                if kinds
                else f"Make it, and put {slot.width}×{slot.height} maps in it."
            )
            raise validation_error(
                slot.location, f"There is no folder {quoted(slot.kind)} in maps/{PIECES_FOLDER}/.", remedy
            )
        if kind in self._being_read or len(self._being_read) >= DEEPEST_NESTING:
            cause = f"Slots for {quoted(kind)} lie inside their own pieces, or over {DEEPEST_NESTING} deep."
            raise validation_error(slot.location, cause, "Give this slot another kind.")
        self._being_read.append(kind)
        try:
            pieces = self._pieces_of(kind, slot, read_piece)
        finally:
            self._being_read.pop()
        return replace(slot, kind=kind, pieces=pieces)

    def _pieces_of(self, kind: str, slot: Slot, read_piece: ReadPiece) -> tuple[Template, ...]:
        paths = [
            path for path in files.list_and_record_folder(self._pack / "maps" / PIECES_FOLDER / kind) if _is_a_map(path)
        ]
        if not paths:
            remedy = f"Save a .tmx or .txt map of {slot.width}×{slot.height} there."
            raise validation_error(slot.location, f"The folder maps/{PIECES_FOLDER}/{kind}/ has no piece.", remedy)
        report, pieces = Report(), list[Template]()
        for path in paths:
            with report.collecting_errors():
                name = f"{PIECES_FOLDER}/{kind}/{path.name}"
                piece = read_piece(files.find_inside(self._pack, "maps", name, slot.location, what="map"))
                self._stamped_cells[id(piece.slots)] = self.stamped_cell_count(piece)
                # A text map's plain ground would cover the map's own.
                is_text = path.suffix.lower() == ".txt"
                pieces.append(replace(piece, artwork=replace(piece.artwork, layers_below=())) if is_text else piece)
        report.raise_on_errors()
        _check_they_fit(pieces, slot)
        return tuple(pieces)


def _check_they_fit(pieces: list[Template], slot: Slot) -> None:
    """Every piece must have the slot's size, and all must have the same number of starts."""
    report, first, size = Report(), pieces[0], f"{slot.width}×{slot.height}"
    if (sizes := {f"{piece.width}×{piece.height}" for piece in pieces}) != {size} and len(sizes) == 1:
        cause = f"This slot is {size}, but its pieces, such as {first.location.file.name}, are {sizes.pop()}."
        raise validation_error(slot.location, cause, "Resize it, or give it a folder of pieces of its own.")
    for piece in pieces:
        if (piece.width, piece.height) != (slot.width, slot.height):
            cause = (
                f"This piece is {piece.width}×{piece.height}, but a slot for it in {slot.location.file.name} is {size}."
            )
            in_text = " Write empty cells as _." if piece.location.file.suffix.lower() == ".txt" else ""
            report.error(piece.location, cause, f"Resize it, or move it to a folder of its own.{in_text}")
        elif piece.start_count != first.start_count:
            cause = f"This piece has {count_with_noun(piece.start_count, 'start')}, but {first.location.file.name} has"
            report.error(piece.location, f"{cause} {first.start_count}.", "Give every piece of a kind as many.")
    report.raise_on_errors()


def _is_a_map(path: Path) -> bool:
    return path.suffix.lower() in files.SUFFIXES["map"] and path.is_file()
