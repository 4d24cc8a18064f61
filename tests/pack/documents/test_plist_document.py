import plistlib
from pathlib import Path

import pytest

from bomber.model.problem import ValidationError
from bomber.pack.documents.plist_document import PlistDocument

PATH = Path("levels.plist")
TEXT = """<?xml version="1.0"?>
<plist version='1.0'><dict>
  <key>Levels</key>
  <array>
    <!-- The first. -->
    <dict>
      <key>BRICKCOUNT</key> <integer>0x10</integer> <!-- Plenty. -->
      <key>story</key> <string><![CDATA[Fish & chips]]></string>
      <key>legend</key> <dict><key>c</key><string>crate</string></dict>
    </dict>
    <dict/> <!-- The second. -->
  </array>
</dict></plist>"""


@pytest.mark.parametrize("line_break", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_only_the_lines_of_what_changed_are_written(encoding, line_break):
    def saved(text):
        return text.replace("\n", line_break).encode(encoding)

    plist = PlistDocument(saved(TEXT), PATH)
    plist.set((), plist.get(()))
    assert plist.to_bytes() == saved(TEXT)
    plist.set(("levels", 0, "brickCount"), 5)
    plist.set(("levels", 0, "story"), "Tea & cake")
    plist.set(("levels", 0, "legend", "C"), "é<")
    plist.set(("levels", 0, "enemies", "ghost"), "1-2")
    added = "\n      <key>enemies</key>\n      <dict>\n        <key>ghost</key> <string>1-2</string>\n      </dict>"
    expected = TEXT.replace("0x10", "5").replace("Fish & chips", "Tea & cake")
    assert plist.to_bytes() == saved(
        expected.replace("crate</string></dict>", f"crate</string><key>C</key><string>é&lt;</string></dict>{added}")
    )


def test_an_entry_moves_with_its_comments_and_leaves_them_when_it_is_removed():
    plist = PlistDocument(TEXT.encode(), PATH)
    plist.move(("levels", 0), 1)
    assert "<array>\n    <dict/> <!-- The second. -->\n    <!-- The first. -->\n    <dict>\n" in plist.text
    plist.move(("levels", 1), 0)
    assert plist.text == TEXT
    plist.insert(("levels", 0), True)
    plist.remove(("levels", 1, "brickCount"))
    assert "<true/>\n    <!-- The first. -->\n    <dict>\n       <!-- Plenty. -->\n      <key>story" in plist.text


def test_a_binary_plist_stays_binary_and_keeps_values_that_the_game_never_reads():
    values = {"name": "x", "blob": b"\0\1", "levels": [{"par": 1.5}]}
    plist = PlistDocument(data := plistlib.dumps(values, fmt=plistlib.FMT_BINARY, sort_keys=False), PATH)
    assert plist.to_bytes() is data
    plist.set(["name"], "y")
    assert plist.to_bytes() == plistlib.dumps(values | {"name": "y"}, fmt=plistlib.FMT_BINARY, sort_keys=False)


@pytest.mark.parametrize("text", ["", TEXT[:-20], TEXT.replace("integer", "int"), "{}", "bplist00"])
def test_a_plist_that_cannot_be_read_is_explained(text):
    with pytest.raises(ValidationError, match=r"levels\.plist"):
        PlistDocument(text.encode(), PATH)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("0x10", "7"),
        ("<dict/>", "<dict/>\n    <dict><key>name</key><string>Third</string></dict>"),
        ("    <dict/> <!-- The second. -->\n", ""),
        ("<!-- The first. -->", "<dict/>"),
        ("\n    <dict/>", "\n      <dict/>"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_it_becomes_a_version_that_differs_within_an_array(old, new, encoding):
    plist = PlistDocument(TEXT.encode(encoding), PATH)
    for text in TEXT.replace(old, new), TEXT:
        data = text.encode(encoding)
        assert plist.update_incrementally(data)
        assert (plist.text, plist.to_bytes(), plist.get(())) == (text, data, PlistDocument(data, PATH).get(()))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Levels", "arenas"),
        ("<dict/>", "<dict>"),
        ("<dict/>", "<dict><key>name</key></dict>"),
        ("<dict/>", "</array><key>arenas</key><array>"),
        ("The second. -->", "The second."),
    ],
)
def test_it_stays_as_it_is_if_a_version_differs_elsewhere_or_is_broken(old, new):
    plist = PlistDocument(TEXT.encode(), PATH)
    assert not plist.update_incrementally(TEXT.replace(old, new).encode())
    assert not plist.update_incrementally(TEXT.encode("utf-16"))
    assert plist.text == TEXT
