"""Every pack is laid over the built-in one, so thousands of checks would lint the same built-in plists.

Linting counts towards no limit of a pack, so remembering it never makes a check's result depend on an earlier one.
"""

from bomber.pack.plist import reader

LONGEST_KEPT_PLIST = 100_000

_linted = reader._linted
_xml = {}


def do_repeated_work_once(monkeypatch):
    monkeypatch.setattr(reader, "_linted", _lint_each_plist_once)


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
