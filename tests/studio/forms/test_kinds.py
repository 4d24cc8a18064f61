"""The forms of enemies, items, terrain and worlds."""

import plistlib

import pytest

from bomber.model.roles import Role
from bomber.pack.tables.content_tables import ENEMY, ITEM, TERRAIN, WORLD
from bomber.studio.editor import PackEditor
from bomber.studio.forms.kinds import KindForm, Kinds, kind_categories
from bomber.studio.forms.values import (
    add_to,
)
from bomber.studio.palette import palette_of
from bomber.studio.session import Session
from tests.support.forms import at, spec_of
from tests.support.studio import settle


@pytest.mark.parametrize("data", [*map(plistlib.dumps, (3, True, "text", ["ghost"])), b"", b"<plist><dict>"])
def test_a_pack_opens_though_a_file_of_kinds_holds_no_dictionary(session, tmp_path, data):
    (tmp_path / "data/enemies.plist").write_bytes(data)
    settle(reopened := Session(PackEditor(tmp_path)))
    assert Kinds(reopened.editor, ENEMY).own_entries() == {}
    assert "enemies.plist" in {problem.location.file.name for problem in reopened.all_problems}


def test_a_copy_of_any_built_in_kind_is_the_same_but_for_its_title(session):
    for sort in kind_categories():
        kinds = Kinds(session.editor, sort)
        for name in list(kinds.tables())[::4]:
            copy = kinds.copy(name, "Twin")
            expected, made = (
                kinds.tables()[each].model_dump(exclude={"title", "weight", "like"}, warnings=False)
                for each in (name, copy)
            )
            assert made == expected
            kinds.delete(copy)


def test_a_new_kind_can_be_painted_and_changes_no_deal(session):
    deal = session.dealt_level
    names = [
        Kinds(session.editor, sort).copy(name, "Rock's Twin")
        for sort, name in ((ENEMY, "ghost"), (ITEM, "bomb"), (TERRAIN, "crate"))
    ]
    spec_of(session)
    assert (names, session.dealt_level.items) == (["rocksTwin"] * 3, deal.items)
    things = [thing for things in palette_of(session.pack).values() for thing in things]
    assert {thing.role for thing in things if thing.kind == "rocksTwin"} == {Role.ENEMY, Role.ITEM, Role.TERRAIN}


def test_a_boss_is_given_phases_that_inherit_from_it(session):
    kinds = Kinds(session.editor, ENEMY)
    form = KindForm(kinds, kinds.copy("ghost", "King Ghost"))
    at(form, "hits").set(4)
    for _ in range(2):
        add_to(at(form, "phases"))
    add_to(at(form, "phases", 1, "tricks"), "burst")
    assert at(form, "phases", 1, "hits").value == 4
    at(form, "phases", 1, "hits").set(2)
    phases = spec_of(session).rules.enemies["kingGhost"].phases
    assert ([phase.hits for phase in phases], phases[1].attacks) == ([4, 2], ("burst",))


def test_an_enemy_that_is_like_another_shows_what_it_takes_from_that_one(session):
    kinds = Kinds(session.editor, ENEMY)
    at(KindForm(kinds, "ghost"), "hits").set(3)
    with session.editor.undo_step("By hand"):
        session.editor.plist("enemies").set(["shade"], {"like": "ghost"})
    at(form := KindForm(kinds, "shade"), "speed").set(1)
    assert at(form, "hits").value == spec_of(session).rules.enemies["shade"].hits == 3
    assert kinds.tables().keys() == session.spec.rules.enemies.keys()


def test_a_boss_keeps_its_phases_when_its_entry_grows_to_replace_the_built_in_one(session):
    form, before = KindForm(Kinds(session.editor, ENEMY), "gnarl"), session.spec.rules.enemies["gnarl"]
    at(form, "picture").set("pictures/enemies/golem.png")
    at(form, "score").set(before.score)
    assert spec_of(session).rules.enemies["gnarl"] == before


def test_a_second_trick_joins_the_first(session):
    kinds = Kinds(session.editor, ENEMY)
    for name in kinds.copy("toad", "Twin"), "toad":
        add_to(at(KindForm(kinds, name), "tricks"), "burst")
        assert spec_of(session).rules.enemies[name].attacks == ("swallow", "burst")


def test_one_effect_of_a_built_in_item_changes_and_the_others_stay(session):
    kinds = Kinds(session.editor, ITEM)
    form, before = KindForm(kinds, "kick"), session.spec.rules.items["kick"].abilities
    at(form, "effects", "range").set(2)
    kick = spec_of(session).rules.items["kick"]
    assert (kick.range_cells, kick.abilities) == (2, before)
    at(form, "effects").remove()
    assert kinds.own_entries() == {}


def test_a_built_in_world_keeps_its_light_when_it_is_changed(session, form):
    at(form, "world").set("furnace")
    light = spec_of(session).world.style.atmosphere
    at(KindForm(Kinds(session.editor, WORLD), "furnace"), "title").set("Oven")
    assert (spec_of(session).world.title, session.spec.world.style.atmosphere) == ("Oven", light)


def test_another_picture_brings_its_frames(session):
    form = KindForm(Kinds(session.editor, ENEMY), "ghost")
    at(form, "picture").set("pictures/enemies/toad.png")
    spec_of(session)
    looks = session.pack.enemy_looks
    assert (looks["ghost"].picture, looks["ghost"].frames) == (looks["toad"].picture, looks["toad"].frames)
