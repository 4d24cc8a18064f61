"""The forms of a level, and of the pack's own keys and rules."""

import pytest

from bomber.model.pack import LevelKind
from bomber.model.roles import Role
from bomber.pack import LEVELS_PLIST
from bomber.pack.documents.things import Thing
from bomber.studio.dealt_things import added_by_the_seed
from bomber.studio.forms.levels import LevelForm, PackForm, RulesForm
from bomber.studio.forms.room import room_left
from bomber.studio.forms.values import (
    add_to,
    names_for,
    odds_of,
    stepped_value,
)
from bomber.studio.level_list import add_level, copy_level
from bomber.studio.painter import Painter
from tests.support.forms import at, spec_of


def test_a_level_inherits_from_the_defaults_and_the_rules_until_it_sets_a_key(session, form):
    pack, rules = PackForm(session.editor), RulesForm(session.editor)
    at(pack, "defaults", "timeLimit").set(100)
    at(pack, "defaults", "rules", "bombs").set(4)
    at(rules, "range").set(5)
    before, paths = form.plist.text, [["timeLimit"], ["rules", "bombs"], ["rules", "range"], ["rules", "fuse"]]
    assert [(at(form, *path).own_value, at(form, *path).value) for path in paths] == [
        (None, n) for n in (100, 4, 5, 2.5)
    ]
    for path in paths:
        at(form, *path).set(stepped_value(at(form, *path), -1))
    assert at(form, "rules").own_value == {"bombs": 3, "range": 4, "fuse": 2.4}
    assert (spec_of(session).goal.time_limit_ticks, spec_of(session).rules.bombs) == (99 * 60, 3)
    for path in paths:
        at(form, *path).remove()
    assert form.plist.text == before


def test_the_first_change_to_inherited_weights_keeps_the_others(session, form):
    usual = {name: weight for name, weight in spec_of(session).item_weights.items() if weight}
    assert odds_of(at(form, "itemWeights", "bomb")) == usual["bomb"] / sum(usual.values())
    at(form, "itemWeights", "kick").remove()
    at(form, "itemWeights", "bomb").set(100)
    del usual["kick"]
    assert spec_of(session).item_weights == usual | {"bomb": 100}


def test_a_level_with_several_mistakes_is_mended_one_at_a_time(session, form):
    with session.editor.undo_step("Mistakes"):
        form.plist.set(session.level.plist_path("TIMELIMIT"), "soon")
        form.plist.set(session.level.plist_path("enemies"), {"gost": "a few"})
        form.plist.set(session.level.plist_path("defeat"), "ghost")
    at(form, "timeLimit").set(stepped_value(at(form, "timeLimit"), 1))
    at(form, "enemies", "gost").remove()
    add_to(at(form, "enemies"), "ghost")
    at(form, "defeat", 0).remove()
    assert spec_of(session).enemies == {"ghost": 1}


@pytest.mark.parametrize("path", [["brickCount"], ["itemCount"], ["wallCount"], ["enemies", "fireSprite"]])
def test_the_room_that_is_left_can_be_filled_and_no_more(session, form, path):
    at(form, "wallCount").set(2)
    spec_of(session)
    most = at(form, *path).value + room_left(session.plan, path[0]).left
    at(form, *path).set(most)
    spec_of(session)
    assert room_left(session.plan, path[0]).left == 0
    at(form, *path).set(most + 1)
    session.refresh()
    assert session.plan is None


def test_no_random_things_leaves_only_what_is_painted(session, form):
    (painter := Painter(session)).choose_thing(Thing(Role.EXIT))
    painter.press((9, 9))
    painter.release()
    form.remove_random_things(None)
    template = spec_of(session).template
    added = added_by_the_seed(session.dealt_level, template)
    assert all(thing.role is Role.START for things in added.values() for thing in things)


def test_another_world_gives_the_map_its_tiles_unless_the_map_is_shared(session, form):
    def tileset():
        return spec_of(session).template.artwork.brick.frames[0].picture.file.path.stem

    files = {path: path.read_bytes() for path in session.editor.folder.rglob("*.*") if path.is_file()}
    at(form, "world").set("glacier")
    assert tileset() == "glacier"
    session.undo()
    session.editor.save()
    assert files == {path: path.read_bytes() for path in session.editor.folder.rglob("*.*") if path.is_file()}
    other = LevelForm(session.editor, copy_level(session.editor, session.level))
    at(other, "map").set(at(form, "map").value)
    at(form, "world").set("dunes")
    assert tileset() == "orchard"


def test_an_arena_and_a_stage_offer_their_own_keys(session):
    def keys(kind):
        level = add_level(session.editor, kind, kind)
        return {entry.key_info.name for entry in LevelForm(session.editor, level).root().children}

    assert keys(LevelKind.ARENA) & {"symmetry", "boss", "waves"} == {"symmetry"}
    assert keys(LevelKind.STAGE) & {"symmetry", "boss", "waves"} == {"boss", "waves"}


def test_the_packs_own_keys_are_edited_but_its_levels_cannot_be_reset(session):
    form = PackForm(session.editor)
    at(form, "author").set("Me")
    add_to(at(form, "heroes"), hero := names_for(at(form, "heroes"), at(form, "heroes").shape.keys)[1])
    at(form, "heroes", hero, "starsNeeded").set(2)
    add_to(at(form, "ending", "scenes"))
    spec_of(session)
    pack = session.pack
    assert (pack.author, pack.heroes[1].stars_needed, len(pack.epilogue.scenes)) == ("Me", 2, 1)
    assert not at(form, "levels").can_be_removed
    session.editor.save()
    assert "<string>Me</string>" in (session.editor.folder / LEVELS_PLIST).read_text()
