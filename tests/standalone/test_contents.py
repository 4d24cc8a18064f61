import pytest

from tools.standalone import ROOT

pytestmark = pytest.mark.end_to_end


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".tiled-session")
    return {path.relative_to(folder) for path in found if not path.name.startswith(".")}


@pytest.mark.parametrize(
    ("source", "place"),
    [
        *((name, f"bomber/builtin/{name}") for name in ("maps", "data", "packs")),
        *((name, name) for name in ("bomber/ui/assets", "bomber/workshop/scaffolding/starter")),
    ],
)
def test_the_build_has_the_games_files(build, source, place):
    assert files_in(build.libraries / place) == files_in(ROOT / source) != set()


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("python", "PYTHON SOFTWARE FOUNDATION LICENSE"),
        ("vollkorn", "SIL OPEN FONT LICENSE"),
        ("m-plus-rounded", "SIL OPEN FONT LICENSE"),
        ("arcade", "Permission is hereby granted"),  # Only in its metadata.
        ("pyglet", "Redistribution and use"),
        ("pydantic-core", "Permission is hereby granted"),
        ("pyinstaller", "Bootloader Exception"),
        ("python", "libmpdec"),
        ("babel", "UNICODE"),
        ("pymunk", "Scott Lembcke"),
        ("zstandard", "Meta Platforms"),
        ("pytmx", "GNU GENERAL PUBLIC LICENSE"),  # The LGPL asks for this too.
    ],
)
def test_the_build_has_the_licences(build, name, words):
    assert any(words.encode() in path.read_bytes() for path in (build.folder / "licences" / name).iterdir())


def test_the_build_leaves_out_what_the_game_does_not_use(build):
    assert not {"numpy", "pytest", "mypy", "hypothesis"} & {path.name for path in (build.folder / "licences").iterdir()}
    assert sorted(path.name for path in build.libraries.rglob("*.ttf")) == [
        "liberation-sans.ttf",
        "m-plus-rounded.ttf",
        "vollkorn.ttf",
    ]
    assert not (build.libraries / "arcade/resources/assets").exists()


def test_the_libraries_under_the_lgpl_can_be_replaced(build):
    texts = (path for path in (build.folder / "licences").glob("*/*") if path.is_file())
    under_it = {path.parent.name for path in texts if b"GNU LESSER GENERAL PUBLIC" in path.read_bytes()[:200]}
    assert {name for name in under_it if (build.libraries / name / "__init__.py").exists()} == under_it != set()


def test_the_build_leaves_the_graphics_drivers_their_own_libraries(build):
    names = {path.name.partition(".so")[0] for path in build.libraries.iterdir()}
    assert not names & {"libstdc++", "libgcc_s", "libGL", "libX11", "libxcb", "libz", "libexpat", "libfreetype"}


def test_the_read_me_names_the_program_and_pages_that_are_there(build):
    words = [word.rstrip(".") for word in (build.folder / "READ ME.txt").read_text(encoding="utf-8").split()]
    assert words[words.index("--help") - 1].endswith("bomber")
    assert {word for word in words if word.endswith(".md")} < {path.name for path in (build.folder / "docs").iterdir()}
