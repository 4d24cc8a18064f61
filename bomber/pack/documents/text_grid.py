"""The characters of a text map by cell. Its indentation, blank lines and line endings are kept as they are."""

import re
from os.path import commonprefix

from bomber.model.grid import Cell
from bomber.pack.maps.text_map import LINE_BREAK


class TextGrid:
    def __init__(self, text: str, is_indented: bool) -> None:
        """`is_indented` is true of a layout in a plist, whose common indentation is no part of the map."""
        # Splitting on a group keeps the line breaks, at the odd indexes.
        lines_and_breaks = re.split(f"({LINE_BREAK})", text)
        lines, breaks = lines_and_breaks[::2], lines_and_breaks[1::2]
        used = [index for index, line in enumerate(lines) if line.strip()]
        top, bottom = used[0], used[-1]
        indents = [lines[index].removesuffix(lines[index].lstrip(" \t")) for index in used]
        self._margin = commonprefix(indents) if is_indented else ""  # noqa: RUF071 (These are no paths.)
        self._head, self._tail = "".join(lines_and_breaks[: 2 * top]), "".join(lines_and_breaks[2 * bottom + 1 :])
        self._lines, self._breaks = lines[top : bottom + 1], breaks[top:bottom]
        self._line_break = breaks[0] if breaks else "\n"
        self.rows = [line.rstrip()[len(self._margin) :] for line in self._lines]
        self.width, self.height = max(map(len, self.rows)), len(self.rows)
        # Both "_" and "." mean an empty cell. New cells get the one that the map uses more.
        self.empty_character = max("_.", key=text.count)

    def __str__(self) -> str:
        body = "".join(line + end for line, end in zip(self._lines, [*self._breaks, ""], strict=True))
        return self._head + body + self._tail

    def __getitem__(self, cell: Cell) -> str:
        x, y = cell
        return self.rows[y][x] if 0 <= y < self.height and 0 <= x < len(self.rows[y]) else " "

    def __setitem__(self, cell: Cell, character: str) -> None:
        x, y = cell
        row = self.rows[y].ljust(x, self.empty_character)
        self.rows[y] = row[:x] + character + row[x + 1 :]
        self._lines[y] = self._margin + self.rows[y]

    def cells_of(self, characters: str) -> list[Cell]:
        rows = ((y, row) for y, row in enumerate(self.rows) if any(character in row for character in characters))
        return [(x, y) for y, row in rows for x, character in enumerate(row) if character in characters]

    def characters(self) -> set[str]:
        return set("".join(self.rows))

    def resize(self, width: int, height: int, shift: Cell) -> None:
        """Changes the size, and moves every character by `shift`."""
        self.rows = [
            "".join(self[x - shift[0], y - shift[1]] for x in range(width)).replace(" ", self.empty_character)
            for y in range(height)
        ]
        self._lines = [self._margin + row for row in self.rows]
        self._breaks = (self._breaks + [self._line_break] * height)[: height - 1]
        self.width, self.height = width, height
