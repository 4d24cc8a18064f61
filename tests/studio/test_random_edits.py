import shutil
from pathlib import Path
from random import Random

import pytest

from bomber.pack import BUILT_IN
from bomber.studio.editor import PackEditor
from bomber.studio.packs import copy_pack
from bomber.workshop.scaffolding.new_pack import new_pack
from tests.studio.edits import agrees_with_the_reader, bytes_in, contents_of, edit_a_map, edit_the_levels
from tests.support.packs import layers, plist, tmx, write_pack

RELEASED = Path(__file__).parents[1] / "released"
LAYOUT = "\n\t\t\tP_#_X\n\t\t\t_?  E\n\n\t\t\t1.v.1\n\t\t"


def small_pack(folder):
    """A level for each encoding of a layer, in files with each encoding of text."""
    maps = {
        f"{encoding}-{is_infinite}.tmx": tmx(layers(encoding=encoding, is_infinite=is_infinite))
        for encoding in ("csv", "xml", "base64", "zlib", "gzip", "zstd")
        for is_infinite in (False, True)
    }
    maps["notepad.txt"] = "\r\nP_#_X\r\n_?\r\n__M_E"
    levels = [{"map": name, "brickCount": 0} for name in (*maps, "notepad.txt")] + [
        {"layout": LAYOUT, "brickCount": 0}
    ] * 4
    texts = {f"maps/{name}": text for name, text in maps.items()} | {"data/levels.plist": plist({"levels": levels})}
    encodings = "utf-8", "utf-8-sig", "utf-16"
    write_pack(folder, {name: text.encode(encodings[len(name) % 3]) for name, text in texts.items()})


PACKS = {
    "built-in": lambda folder: copy_pack(BUILT_IN, folder, "Mine"),
    "starter": new_pack,
    "0.1.0": lambda folder: shutil.copytree(RELEASED / "0.1.0/pack", folder),
    "0.2.0": lambda folder: shutil.copytree(RELEASED / "0.2.0/pack", folder),
    "small": small_pack,
}


@pytest.mark.parametrize("seed", [0])
@pytest.mark.parametrize("name", PACKS)
def test_any_edits_save_and_load_back_the_same_and_undo_to_the_original_bytes(tmp_path, name, seed):
    PACKS[name](folder := tmp_path / "pack")
    original, random, editor = bytes_in(folder), Random(f"{name} {seed}"), PackEditor(folder)
    for _round in range(3):
        level = edit_the_levels(editor, random.choice(editor.levels()), random)
        for _edit in range(15):
            edit_a_map(editor, level, random)
            assert agrees_with_the_reader(editor, level)
            if editor.read(level).spec is None and random.random() < 0.8:
                editor.undo()
        editor.save()
        reopened = PackEditor(folder)
        assert contents_of(reopened.map(level)) == contents_of(editor.map(level))
        assert reopened.plist().get(()) == editor.plist().get(())
    with editor.undo_step("Rename"):
        editor.plist().set(["name"], "Edited")
    editor.save()
    edited = bytes_in(folder)
    while editor.files.undo_label:
        editor.undo()
    editor.save()
    assert bytes_in(folder) == original
    while editor.files.redo_label:
        editor.redo()
    editor.save()
    assert bytes_in(folder) == edited
