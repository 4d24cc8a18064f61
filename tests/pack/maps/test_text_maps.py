import pytest

from tests.support.packs import assert_refused, dealt, template_of, text_files

TEXT = "P___#__#O_\n_X_X#X_X?_\n\n___##___M_\n_X_X_X_XE#\n"
SAME_TEXT = {
    "crlf and bom": "\ufeff" + TEXT.replace("\n", "\r\n"),
    "cr": TEXT.replace("\n", "\r"),
    "utf-16": TEXT.encode("utf-16"),
    "no last line end": TEXT.rstrip(),
    "blank lines around": " \n\n" + TEXT + "\n\t\n",
    "trailing spaces": TEXT.replace("\n", "   \n"),
    "lower case": TEXT.lower(),
    "dots and spaces": TEXT.replace("___", " . "),
}


def test_every_character_of_the_legend_is_read(tmp_path):
    template = template_of(tmp_path, text_files("P_.#X\nO M?E\n_"))
    assert (template.width, template.height, template.starts, template.walls) == (5, 3, ((0, 0),), {(4, 0)})
    assert (template.bricks, template.items, template.exits) == ({(3, 0), (3, 1), (4, 1)}, {(3, 1): None}, ((4, 1),))
    assert (template.clear_cells, template.enemies) == ({(0, 1)}, {(2, 1): None})


@pytest.mark.parametrize("saved", SAME_TEXT.values(), ids=SAME_TEXT)
def test_however_a_text_map_is_typed_it_gives_the_same_levels(tmp_path, saved):
    assert dealt(tmp_path / "saved", text_files(saved)) == dealt(tmp_path / "plain", text_files(TEXT))


@pytest.mark.parametrize("indent", ["", "\t\t\t", "      "])
def test_a_layout_loses_the_indentation_that_its_lines_share(tmp_path, indent):
    layout = "\n" + "".join(f"{indent}{row}\n" for row in TEXT.splitlines()) + indent[1:]
    assert dealt(tmp_path / "saved", text_files("", map=None, layout=layout)) == dealt(tmp_path, text_files(TEXT))


@pytest.mark.parametrize(
    ("layout", "words"),
    [("P_____#\n    _X\n    ___#", "first row"), ("\n\t\tP__#\n    _X__\n", "indented differently")],
)
def test_a_layout_whose_indentation_is_unclear_is_not_guessed_at(tmp_path, layout, words):
    assert_refused(tmp_path, text_files("", map=None, layout=layout), "layout", words)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("\nP___\n__%_%", ["line 3, column 3", '"%"', "1 after"]),
        ("P___\n_\t#", ["line 2, column 2", "tab"]),
        ("P_…_\n___#", ["line 1, column 3", "horizontal ellipsis"]),
        ("P_\x1b", ["x1b"]),
        (" \n", ["empty"]),
        (r"{\rtf1\ansi P__#}", ["plain text"]),
        ("_" * 257, ["256×256"]),
    ],
)
def test_a_mistake_is_named_with_its_line_and_column(tmp_path, text, words):
    assert_refused(tmp_path, text_files(text), "maps/field.txt", *words)


def test_the_characters_for_floors_are_read(tmp_path):
    floors = template_of(tmp_path, text_files("P_____\n______\n^>v<~_\n1_22_1", brickCount=1)).terrain
    assert floors.conveyors == {(0, 2): (0, -1), (1, 2): (1, 0), (2, 2): (0, 1), (3, 2): (-1, 0)}
    assert floors.slippery == {(4, 2)}
    assert (floors.teleporters[0, 3], floors.teleporters[2, 3]) == ((5, 3), (3, 3))
