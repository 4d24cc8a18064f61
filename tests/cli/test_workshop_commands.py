import html
import json
import os
import re
import shlex
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

from bomber.model.roles import Role
from bomber.replay import replay_bytes
from bomber.saves.replays import keep_replay
from bomber.workshop.check import check_pack
from bomber.workshop.playtesting.bot_trial import BotTrial
from bomber.workshop.scaffolding.shell import command_line
from tests.support.command import bomber
from tests.support.machine import run_tiled
from tests.support.packs import layers, levels, text_files, tileset, tmx, write_pack


def test_a_new_pack_passes_check_and_opens_in_tiled(tmp_path):
    assert bomber("new", tmp_path / "mine").exit_code == 0
    result = bomber("check", "--pack", tmp_path / "mine")
    assert (result.stderr, result.stdout.splitlines()[-1]) == ("", "8 levels, 2 arenas and 3 stages can be built.")
    assert json.loads((tmp_path / "mine/bomber.tiled-project").read_text())["folders"] == ["maps"]
    run_tiled("tiled", "--export-map", "tmx", tmp_path / "mine/maps/first.tmx", tmp_path / "saved.tmx")


def test_f5_finds_the_game_with_no_help_from_the_path_and_imports_nothing_from_the_pack(tmp_path):
    bomber("new", tmp_path)
    (tmp_path / "click.py").write_text("raise SystemExit(3)")
    (command,) = json.loads((tmp_path / "bomber.tiled-project").read_text())["commands"]
    before, after = command["arguments"].split(" play ")
    words = [command["command"], *before.split(), "check", "--pack", tmp_path]
    assert subprocess.run(words, cwd=tmp_path, env=os.environ | {"PATH": ""}, check=False).returncode == 0
    assert (command["shortcut"], after) == ("F5", "--watch %mapfile --pack %projectpath")


def test_tiled_sets_up_an_older_pack_and_keeps_what_the_designer_has_added(tmp_path):
    own = {"name": "Export", "command": "mine"}
    project = {"commands": [{"name": "Try this map in Bomber", "command": "bomber"}, own], "propertyTypes": [{"id": 1}]}
    write_pack(tmp_path, {"mine.tiled-project": json.dumps(project), "maps/tiles/floors.tsx": "edited"})
    assert bomber("tiled", tmp_path).exit_code == 0
    (saved,) = (json.loads(path.read_text()) for path in tmp_path.glob("*.tiled-project"))
    assert (saved["commands"][1:], saved["propertyTypes"][:1]) == ([own], [{"id": 1}])
    assert os.path.samefile(saved["commands"][0]["command"], sys.executable)  # noqa: PTH121
    assert (tmp_path / "maps/tiles/floors.tsx").read_text() == "edited"
    assert (tmp_path / "maps/tiles/floors-16.tsx").exists()


def test_the_project_lists_every_class_and_the_packs_own_kinds_and_keeps_a_changed_class(tmp_path):
    def types():
        return {each["name"]: each for each in json.loads(path.read_text())["propertyTypes"]}

    bomber("new", tmp_path)
    path, classic = tmp_path / "bomber.tiled-project", ElementTree.parse(tmp_path / "objecttypes.xml")
    assert {*Role} == {each.get("name") for each in classic.getroot()} <= types().keys()
    assert {member["name"] for member in types()["slot"]["members"]} == {"kind", "mirror"}
    assert {"golem", "ghost"} <= set(types()["Bomber enemy"]["values"])
    path.write_text(path.read_text().replace("#00c8ff", "#123456"))
    (tmp_path / "maps/pieces/cave").mkdir()
    bomber("tiled", tmp_path)
    assert (types()["Bomber pieces"]["values"], types()["slot"]["color"]) == (["", "cave", "room"], "#123456")
    assert len({each["id"] for each in types().values()}) == len(Role) + 7


def test_json_and_text_have_the_fixtures_of_a_level_that_has_them(tmp_path):
    rows = "P_K_!X__\n___SDX__\n_____G_E"
    pack = write_pack(tmp_path, text_files(rows, brickCount=0))
    level = json.loads(bomber("generate", "--pack", pack, "--format", "json").stdout)
    assert level["doors"] == [{"kind": "red", "at": [4, 1]}, {"kind": "blue", "at": [5, 2]}]
    assert (level["keys"], level["switches"]) == ([{"kind": "red", "at": [2, 0]}], [{"kind": "blue", "at": [3, 1]}])
    assert level["barrels"] == [[4, 0]]
    assert bomber("generate", "--pack", pack).stdout == rows + "\n"


@pytest.mark.parametrize("suffix", ["", "-16"])
def test_floors_and_markers_fit_a_map_of_small_tiles(tmp_path, suffix):
    bomber("new", tmp_path)
    sets = "".join(
        f'<tileset firstgid="{first}" source="tiles/{name}{suffix}.tsx"/>'
        for first, name in ((9, "floors"), (40, "markers"))
    )
    write_pack(tmp_path, {"maps/field.tmx": tmx(layers({(2, 0): 40, (8, 2): 9}), tileset() + sets)})
    checked = check_pack(tmp_path)
    template = checked.pack.levels[0].template
    ((cell, belt),) = template.artwork.layers_below[-1]
    assert (template.starts, cell, belt.width, belt.height, checked.warnings) == (((2, 0),), (8, 2), 1, 1, [])


def test_new_writes_nothing_where_one_of_its_files_is(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/levels.plist").write_text("mine")
    assert bomber("new", tmp_path).exit_code == 1
    assert [path.read_text() for path in tmp_path.rglob("*.*")] == ["mine"]


def test_no_output_replaces_a_file_of_the_pack(tmp_path):
    path = write_pack(tmp_path) / "maps/field.tmx"
    before = path.read_bytes()
    assert bomber("generate", "--pack", tmp_path, "--format", "tmx", "-o", path).exit_code == 1
    assert bomber("preview", "--pack", tmp_path, "-o", tmp_path / "maps/tiles.png").exit_code == 1
    assert bomber("generate", "-o", path).exit_code == 1
    assert path.read_bytes() == before


def test_a_preview_shows_what_lies_under_the_bricks(tmp_path):
    def sheet(item_count):
        pack = write_pack(tmp_path, {"data/levels.plist": levels(itemCount=item_count)})
        assert bomber("preview", "--pack", pack, "--seed", 1, "-o", tmp_path / "sheet.png").exit_code == 0
        return Image.open(tmp_path / "sheet.png").copy()

    assert ImageChops.difference(sheet(3), sheet(3)).getbbox() is None
    assert ImageChops.difference(sheet(3), sheet(9)).getbbox()


def test_a_playtest_adds_up_and_does_not_depend_on_the_number_of_jobs():
    one, three = (
        bomber("playtest", "--level", 1, "--runs", 7, "--skill", "Novice", "--jobs", jobs, "--json") for jobs in (1, 3)
    )
    stats = json.loads(one.stdout)
    assert one.stdout == three.stdout
    assert list(stats)[:6] == ["level", "runs", "wins", "losses", "ticks", "medianClearSeconds"]
    assert list(stats)[6:] == ["powers", "killedBy", "wastedPickups", "tailShare", "threeStars"]
    assert sum(stats["killedBy"].values()) == stats["losses"]["enemy"]
    assert list(stats["losses"]) == ["ownBomb", "enemy", "time"]
    assert stats["wins"] + sum(stats["losses"].values()) == stats["runs"] == 7


def test_an_arenas_playtest_adds_up():
    stats = json.loads(bomber("playtest", "--arena", 1, "--runs", 3, "--skill", "novice", "--jobs", 1, "--json").stdout)
    assert list(stats)[:6] == ["arena", "runs", "winsByStart", "draws", "losses", "ticks"]
    assert list(stats)[6:] == ["medianSeconds", "medianFirstFallSeconds", "roundsToWalls"]
    assert stats["medianFirstFallSeconds"] < stats["medianSeconds"]
    assert list(stats["losses"]) == ["ownBomb", "rivalBomb", "enemy", "closingWalls"]
    assert sum(stats["winsByStart"]) + stats["draws"] == 3
    assert sum(stats["losses"].values()) >= 3 * 3 + stats["draws"]  # More by each return from the rim.


def test_the_report_stands_alone_keeps_text_as_text_and_gives_commands_that_parse(tmp_path):
    pack = write_pack(tmp_path / "my pack", {"data/levels.plist": levels(name="<script>alert(1)</script>")})
    result = bomber("playtest", "--pack", pack, "--runs", 4, "--jobs", 1, "--report", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "<script>alert(1)</script>" in result.stdout
    assert "<script" not in page
    assert all(link.startswith(("data:", "#")) for link in re.findall(r'(?:href|src)="([^"]*)"', page))
    command = shlex.split(html.unescape(re.search("<code>(.*?)</code>", page)[1]))
    assert command[:6] == ["bomber", "play", "--pack", str(pack.resolve()), "--level", "1"]


def test_a_command_to_paste_on_windows_has_quotes_that_both_its_shells_take():
    words = ["bomber", "--pack", r"C:\My Packs\Jo's", "--bot", "expert,novice", r"..\plain", 7]
    assert command_line(words, "win32") == r"""bomber --pack "C:\My Packs\Jo's" --bot "expert,novice" ..\plain 7"""


def test_verify_takes_the_last_attempt_and_names_the_tick_that_differs(built_in):
    assert bomber("replay", "--verify").exit_code == 1
    replay = BotTrial(built_in.plans[0], (built_in.pack.skills["novice"],)).record(1, "One")[1]
    keep_replay(replay_bytes(replay), pytest.fail)
    assert bomber("replay", "--verify").exit_code == 0
    replay.hashes[99] ^= 1
    keep_replay(replay_bytes(replay), pytest.fail)
    result = bomber("replay", "--verify")
    assert (result.exit_code, "tick 100 " in result.stderr) == (1, True)
