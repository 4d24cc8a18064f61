"""Every pack is laid over the built-in one, so thousands of checks would do the same work on the same built-in files.

Only work that counts towards no limit of a pack is remembered, so a check's result never depends on an earlier one.
"""

from functools import lru_cache

from bomber.pack import BUILT_IN
from bomber.pack.media import finder
from bomber.pack.plist import reader
from bomber.paint.text_rooms import TextRoom

MUSIC = BUILT_IN / "data/music"
LONGEST_KEPT_PLIST = 100_000

_read_sound, _linted = finder.read_sound, reader._linted
_characters_that_fit = lru_cache(4096)(TextRoom.characters_that_fit)
_music, _xml = {}, {}


def do_repeated_work_once(monkeypatch):
    monkeypatch.setattr(finder, "read_sound", _read_built_in_music_once)
    monkeypatch.setattr(reader, "_linted", _lint_each_plist_once)
    monkeypatch.setattr(TextRoom, "characters_that_fit", _characters_that_fit)


def _read_built_in_music_once(path, location, is_an_effect):
    if is_an_effect or path.parent != MUSIC:
        return _read_sound(path, location, is_an_effect)
    if path not in _music:
        _music[path] = _read_sound(path, location)
    return _music[path]


def _lint_each_plist_once(text, path, report):
    if len(text) > LONGEST_KEPT_PLIST:
        return _linted(text, path, report)
    if text not in _xml:
        known = len(report.problems)
        xml = _linted(text, path, report)
        if len(report.problems) > known:
            return xml  # Its flaws have to be reported every time.
        _xml[text] = xml
    return _xml[text]
