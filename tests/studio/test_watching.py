"""The studio follows what other programs save, and what `play --watch` asks for."""

import os
from concurrent.futures import ThreadPoolExecutor
from time import sleep

import pytest

from bomber.model.pack import LevelKind
from bomber.model.problem import ValidationError
from bomber.pack import BUILT_IN, LEVELS_PLIST
from bomber.studio import mailbox
from bomber.studio.editor import LevelId
from bomber.studio.mailbox import Mailbox, Request
from tests.support.packs import LEVEL, levels, mark, marked, plist, png, tileset, tmx, write_pack
from tests.support.studio import notice_a_save, settle, watching

SECOND = LevelId(LevelKind.LEVEL, 1)


@pytest.fixture
def session(tmp_path):
    files = {"maps/field.tmx": tmx(tilesets='<tileset firstgid="1" source="../../art/set.tsx"/>')}
    files |= {"../art/set.tsx": tileset(first_gid=None, image="set.png"), "../art/set.png": png()}
    return settle(watching(write_pack(tmp_path / "pack", files), seed=5))


def after_saving(session, path, content):
    """As editors do it: into a new file, which then takes the old one's name."""
    (part := path.with_name(".part")).write_bytes(content if isinstance(content, bytes) else content.encode())
    part.replace(path)
    return notice_a_save(session)


def test_a_broken_save_gives_its_problems_and_the_next_good_one_the_same_seed(session, tmp_path):
    (problem,) = after_saving(session, tmp_path / "pack" / LEVELS_PLIST, levels(map="new.txt")).problems
    assert (session.dealt_level, "new.txt" in problem.cause) == (None, True)
    after_saving(session, tmp_path / "pack/maps/new.txt", ("_" * 20 + "\n") * 3)
    assert (session.painted_map.height, session.dealt_level.seed, session.problems) == (3, 5, [])


@pytest.mark.parametrize("broken", ["<plist", None])
def test_a_pack_that_is_broken_from_the_start_shows_once_it_is_mended(tmp_path, broken):
    file = write_pack(tmp_path) / LEVELS_PLIST
    file.write_text(broken) if broken else file.unlink()
    session = settle(watching(tmp_path, tmp_path / "maps/field.tmx"))
    assert session.problems
    assert len(after_saving(session, file, levels(brickCount=31)).dealt_level.bricks) == 31


def test_a_tileset_or_image_outside_the_pack_is_watched(session, tmp_path):
    brick = after_saving(session, tmp_path / "art/set.png", png(128, 32)).spec.template.artwork.brick
    assert brick.frames[0].picture.file.size_px == (128, 32)
    assert after_saving(session, tmp_path / "art/set.tsx", "<oops").dealt_level is None


def test_files_that_were_not_there_at_first_are_watched(session, tmp_path):
    assert after_saving(session, tmp_path / "pack/data/rules.plist", plist({"lives": 7})).spec.rules.lives == 7
    write_pack(tmp_path / "pack", {"data/theme/heart.png": png()} | {"maps/field.tmx": tmx()})
    assert "heart" in notice_a_save(session).pack.theme.pictures


def test_the_map_of_another_level_is_watched_and_its_problems_stay_its_own(tmp_path):
    files = {"maps/other.txt": "P?!", LEVELS_PLIST: plist({"levels": [LEVEL, {"map": "other.txt", "brickCount": 0}]})}
    session = settle(watching(write_pack(tmp_path, files)))
    assert (bool(session.dealt_level), session.problems, bool(session.all_problems)) == (True, [], True)
    assert after_saving(session, tmp_path / "maps/other.txt", "P___E\n_____").all_problems == []


def test_a_map_shows_in_the_level_that_uses_it_wherever_a_save_moves_that_and_else_alone(tmp_path):
    mine, file = LEVEL | {"map": "mine.tmx", "brickCount": 33}, tmp_path / LEVELS_PLIST
    write_pack(tmp_path, {"maps/mine.tmx": tmx(), "data/rules.plist": plist({"lives": 7})})
    session = settle(watching(tmp_path, tmp_path / "maps/mine.tmx"))
    assert (session.spec.name, session.spec.rules.lives, session.levels()) == ("mine", 7, [])
    for index in 1, 2:
        after_saving(session, file, plist({"levels": [*[LEVEL] * index, mine]}))
        assert (session.level.index, len(session.dealt_level.bricks), session.standalone_map) == (index, 33, None)
    session.go_to(SECOND)
    assert after_saving(session, file, file.read_bytes() + b"\n").level == SECOND


def test_a_map_outside_any_pack_is_watched_and_never_written(tmp_path):
    (file := tmp_path / "mine.txt").write_text("P____\n_____\n_____")
    session = watching(BUILT_IN, file)
    assert after_saving(session, file, "P_____\n______\n___X__").dealt_level.walls == {(3, 2)}
    with pytest.raises(ValidationError, match="in no pack"), session.editing("Erase"):
        pass


def test_a_piece_shows_in_the_level_that_uses_it_and_a_new_piece_is_seen(tmp_path):
    write_pack(tmp_path, marked(mark("slot", (5, 1), (2, 1), kind="room"), pieces={"room/a.txt": "X_"}))
    (tmp_path / LEVELS_PLIST).write_text(plist({"levels": [{"layout": "P__E", "brickCount": 0}, LEVEL]}))
    session = settle(watching(tmp_path, tmp_path / "maps/pieces/room/a.txt"))
    assert (session.level, session.standalone_map) == (SECOND, None)
    assert len(after_saving(session, tmp_path / "maps/pieces/room/b.txt", "__").spec.template.slots[0].pieces) == 2


def test_a_request_goes_to_the_first_mailbox_until_that_is_closed(tmp_path):
    first, request = Mailbox(tmp_path), Request(os.fsencode(tmp_path / "é.tmx"), SECOND, 2**63)
    assert not first.hand_over(request)
    assert not Mailbox(tmp_path / "another pack").hand_over(request)
    with ThreadPoolExecutor() as pool:
        is_handed_over, taken = pool.submit(Mailbox(tmp_path / "maps/..").hand_over, request), None
        while not (taken or is_handed_over.done()):
            taken = first.take()
            sleep(0.01)
    assert (is_handed_over.result(), taken) == (True, request)
    first.close()
    assert not Mailbox(tmp_path).hand_over(request)


def test_a_window_that_never_answers_is_not_waited_for_and_gets_no_late_request(tmp_path, monkeypatch):
    monkeypatch.setattr(mailbox, "PATIENCE_SECONDS", 0.05)
    (stuck := Mailbox(tmp_path)).hand_over(Request())
    assert not Mailbox(tmp_path).hand_over(Request(seed=3))
    assert stuck.take() is None
