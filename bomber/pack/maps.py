"""A pack's templates, each read once however many levels use it."""

from pathlib import Path

from bomber.model.problem import Place, RefusalError, Report, quoted, refusal
from bomber.model.template import Template
from bomber.pack import files, textmap
from bomber.pack.plain_look import built_in_look
from bomber.pack.schema import Kinds
from bomber.pack.tiled import read_tmx


class Maps:
    def __init__(self, folder: Path, kinds: Kinds, report: Report) -> None:
        self._folder, self._kinds, self._report = folder, kinds, report
        self._read: dict[Path, Template | RefusalError] = {}

    def named(self, name: str, place: Place) -> Template:
        path = files.find(name.strip(), place, "map", self._folder)
        if path not in self._read:
            try:
                self._read[path] = self._read_file(path)
            except RefusalError as refused:
                self._read[path] = refused
        if isinstance(result := self._read[path], RefusalError):
            raise result
        return result

    def laid_out(self, layout: str, place: Place) -> Template:
        return textmap.read_layout(layout, place)

    def _read_file(self, path: Path) -> Template:
        match path.suffix.lower():
            case ".tmx":
                return read_tmx(path, self._kinds, self._report, lambda: built_in_look().artwork)[0]
            case ".txt":
                text = files.to_text(files.read_bytes(path), path)
                return textmap.read_text_map(text, Place(path))
            case ".tmj" | ".json":
                remedy = 'In Tiled, choose File > Save As with the type "Tiled map files (*.tmx)".'
                raise refusal(Place(path), "Tiled's JSON maps are not read.", remedy)
        cause = f"A map's name ends in .tmx or .txt, not {quoted(path.suffix)}."
        raise refusal(Place(path), cause, "Save it from Tiled as .tmx, or as plain text.")
