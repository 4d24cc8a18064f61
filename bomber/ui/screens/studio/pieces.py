"""The part of a slot's form that lists its pieces, to paint, add or delete them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from bomber.language import _
from bomber.model.words import printable
from bomber.pack.documents.map_document import size_of
from bomber.pack.documents.things import Area
from bomber.studio.painter import Painter, Tool
from bomber.studio.pieces import add_kind, add_piece, delete_piece, pieces_of
from bomber.studio.session import Session
from bomber.ui.kit import Button, Grid, Label, Row, Widget

TEXT_SIZE = 16


def piece_rows(
    session: Session, painter: Painter, slot: Area, try_edit: Callable[[Callable[[], object]], None]
) -> list[Widget]:
    """Returns a row for each of a slot's pieces, and buttons to add more. The slot's kind is their folder."""
    editor, size, kind = session.editor, size_of(slot.cells), slot.thing.kind
    pieces = pieces_of(editor, kind)

    def paint(piece: Path) -> None:
        painter.select_tool(Tool.BRUSH)
        session.open_a_piece(piece)

    def start_a_folder() -> None:
        with editor.undo_step(_("Add a piece")):
            new_kind = add_kind(editor, session.level, size)
            # With another kind, it is no longer a copy of the Tiled object that it was read from.
            painter.change_area(replace(slot, thing=replace(slot.thing, kind=new_kind, read_from=None)))

    def row(piece: Path) -> Widget:
        # A slot needs a piece, so the last one's Delete button has no action, which disables it.
        delete = partial(try_edit, partial(delete_piece, editor, piece)) if len(pieces) > 1 else None
        return Row(
            Button(printable(piece.stem), partial(paint, piece), TEXT_SIZE, key=piece, grow=1),
            Button(_("Delete"), delete, TEXT_SIZE, key=(piece, "delete")),
            gap=4,
        )

    add = partial(try_edit, lambda: paint(add_piece(editor, session.level, kind, size)))
    return [
        Label(_("Each deal puts one of these pieces in the slot. Choose one to paint it."), size=15),
        *map(row, pieces),
        Grid(
            Button(_("New piece"), add, TEXT_SIZE),
            Button(_("New folder"), partial(try_edit, start_a_folder), TEXT_SIZE),
            columns=2,
            gap=4,
        ),
    ]
