import difflib
from typing import Annotated

import pytest

from bomber import language
from bomber.language import catalogues
from bomber.model.pack import LevelKind
from bomber.model.plist_key import Key
from bomber.model.problem import Problem, SourceLocation
from bomber.model.roles import Role
from bomber.pack import LEVELS_PLIST
from bomber.pack.documents.things import Thing
from bomber.pack.plist.schema import Choice, defined_name, int_in_range
from bomber.pack.tables.base import with_numeric_keys_of
from bomber.pack.tables.content_tables import ENEMY, ITEM, TERRAIN, WORLD
from bomber.pack.tables.labels.choices import CHOICE_LABELS
from bomber.pack.tables.level_tables import LevelTable
from bomber.pack.tables.shapes import ArrayOf, DictionaryOf, Nested, Plain, keys_in
from bomber.studio.dealt_things import added_by_the_seed
from bomber.studio.editor import PackEditor
from bomber.studio.forms.advice import advice_with_form_labels
from bomber.studio.forms.form import Form, RefusedValueError
from bomber.studio.forms.kinds import KindForm, Kinds, kind_categories
from bomber.studio.forms.levels import LevelForm, PackForm, RulesForm
from bomber.studio.forms.room import room_left
from bomber.studio.forms.values import (
    add_to,
    as_text,
    names_for,
    odds_of,
    parse_typed_value,
    stepped_value,
    what_to_type,
)
from bomber.studio.level_list import add_level, copy_level
from bomber.studio.packs import make_pack
from bomber.studio.painter import Painter
from bomber.studio.palette import palette_of
from bomber.studio.session import Session


@pytest.fixture
def session(tmp_path):
    make_pack(tmp_path, "Pack")
    return Session(PackEditor(tmp_path))


@pytest.fixture
def form(session):
    return LevelForm(session.editor, session.level)


def at(form, *path):
    entry = form.root()
    for step in path:
        entry = entry[step]
    return entry


def spec_of(session):
    session.refresh()
    assert session.plan, session.problems
    return session.spec


def changed_lines(before, after):
    return [
        line[0] + line[1:].strip() for line in difflib.ndiff(before.splitlines(), after.splitlines()) if line[0] in "+-"
    ]


def tables_in(shape):
    match shape:
        case Nested(table):
            yield table
            for key in keys_in(table).values():
                yield from tables_in(key.shape)
        case ArrayOf(inner) | DictionaryOf(_, inner):
            yield from tables_in(inner)


def test_a_new_key_appears_by_itself_with_its_limits(session):
    class Weather:
        gust_cells: Annotated[int, Key("windForce", 0, 9)]

    @with_numeric_keys_of(Weather, default=2)
    class WindyLevel(LevelTable):
        rain_drops: Annotated[int, int_in_range(1, 5)] = 5
        storm_riders: list[Annotated[str, defined_name(ENEMY)]] | None = None

    form = Form(session.editor, "levels", session.level.plist_path(), WindyLevel)
    assert [(each.key_info.label, each.value) for each in form.root().children[-3:]] == [
        ("Rain drops", 5),
        ("Storm riders", None),
        ("Wind force", 2),
    ]
    assert stepped_value(at(form, "rainDrops"), 1) == 5
    assert "ghost" in names_for(at(form, "stormRiders"), at(form, "stormRiders").shape.entries)
    with pytest.raises(RefusedValueError, match="from 0 to 9"):
        at(form, "windForce").set(10)
    at(form, "windForce").set(9)
    assert session.editor.plist().get(session.level.plist_path("windForce")) == 9


def test_every_key_has_a_label_a_line_of_help_and_a_way_to_edit_it(session):
    tops = [PackForm(session.editor).table, *(Kinds(session.editor, sort).table for sort in kind_categories())]
    keys = [key for top in tops for table in tables_in(Nested(top)) for key in keys_in(table).values()]
    unlabelled = sorted({key.name for key in keys if not key.help})
    assert not unlabelled, f"Give each of these one line in bomber/pack/tables/labels: {', '.join(unlabelled)}"
    assert {key.name for key in keys if key.shape is Plain.OPAQUE} == {"layout", "legend", "levels", "arenas", "stages"}


@pytest.mark.parametrize(
    ("path", "text", "diff"),
    [
        (
            ["brickCount"],
            "20 to 30",
            ["-<key>brickCount</key> <integer>41</integer>", "+<key>brickCount</key> <string>20-30</string>"],
        ),
        (["sight"], "2.5", ["+<key>sight</key> <real>2.5</real>"]),
        (
            ["enemies", "fireSprite"],
            "1",
            ["-<key>fireSprite</key> <integer>3</integer>", "+<key>fireSprite</key> <integer>1</integer>"],
        ),
        (["hint"], "Mind <the> gap & run", ["+<key>hint</key> <string>Mind &lt;the&gt; gap &amp; run</string>"]),
    ],
)
def test_a_change_is_one_line_and_one_step_to_undo(session, form, path, text, diff):
    before = form.plist.text
    at(form, *path).set(parse_typed_value(at(form, *path), text))
    assert changed_lines(before, form.plist.text) == diff
    assert spec_of(session)
    session.undo()
    assert form.plist.text == before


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


@pytest.mark.parametrize(
    ("key", "text", "words"),
    [
        ("timeLimit", "0", "a number from 1 to"),
        ("brickCount", "9-2", "a range such as 2-4"),
        ("brickCount", "2,5", "a whole number"),
        ("hint", "x" * 141, "141 of 140"),
        ("sight", "nan", "a number from"),
    ],
)
def test_bad_text_is_refused_beside_what_to_type(form, key, text, words):
    with pytest.raises(RefusedValueError):
        parse_typed_value(at(form, key), text)
    assert words in what_to_type(at(form, key), text)


@pytest.mark.parametrize(
    ("code", "text", "value", "shown"),
    [
        ("en", "2,5", 2.5, "2.5"),
        ("en", "1,500", 1500, "1500"),
        ("en", "1.125", 1.125, "1.125"),
        ("de", "2.5", 2.5, "2,5"),
        ("de", "1,125", 1.125, "1,125"),
        ("de", "1.500", 1500, "1500"),
        ("ru", "1 500", 1500, "1500"),
        ("zh_CN", "\uff12\u3002\uff15", 2.5, "2.5"),
    ],
)
def test_a_number_is_typed_with_either_mark_and_shown_with_the_languages(form, code, text, value, shown):
    language.set_language(catalogues.load(code))
    at(form, "timeLimit").set(parse_typed_value(at(form, "timeLimit"), text))
    assert (at(form, "timeLimit").value, as_text(at(form, "timeLimit"))) == (value, shown)


def test_a_value_that_does_not_fit_the_other_keys_is_refused_and_changes_nothing(session):
    form, undo_label = KindForm(Kinds(session.editor, TERRAIN), "water"), session.editor.files.undo_label
    with pytest.raises(RefusedValueError, match="needs a time"):
        at(form, "spreads").set(True)
    assert (form.kinds.own_entries(), session.editor.files.undo_label) == ({}, undo_label)
    at(form, "after").set(2)
    at(form, "spreads").set(True)
    assert form.kinds.own_entries() == {"water": {"after": 2, "spreads": True}}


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


def test_a_story_keeps_its_paragraphs(session, form):
    at(form, "story").set(parse_typed_value(at(form, "story"), "Once.¶ Twice. "))
    assert (spec_of(session).story, as_text(at(form, "story"))) == ("Once.\nTwice.", "Once.¶Twice.")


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


def test_advice_calls_a_key_by_its_label_and_leaves_names_of_files_alone():
    problem = Problem(
        SourceLocation(LEVELS_PLIST), "Lower brickCount.", 'See maps/timeLimit.txt, "timeLimit" and fireSprite.'
    )
    assert advice_with_form_labels(problem) == 'Lower "Bricks". See maps/timeLimit.txt, "Time limit" and fireSprite.'


def test_a_boss_keeps_its_phases_when_its_entry_grows_to_replace_the_built_in_one(session):
    form, before = KindForm(Kinds(session.editor, ENEMY), "gnarl"), session.spec.rules.enemies["gnarl"]
    at(form, "picture").set("pictures/enemies/golem.png")
    at(form, "score").set(before.score)
    assert spec_of(session).rules.enemies["gnarl"] == before


def test_a_form_offers_only_what_can_work(session, form):
    def keys(form):
        return {entry.key_info.name for entry in form.root().children}

    escort = at(form, "escort")
    friends = {name for name, kind in session.spec.rules.enemies.items() if kind.is_friendly}
    assert set(names_for(escort, escort.shape.entries)) == friends
    assert not {"solution", "endless"} & (keys(form) | keys(PackForm(session.editor)))
    add_level(session.editor, LevelKind.STAGE, "Stage")
    at(PackForm(session.editor), "endless", "levelsPerWorld").set(2)
    kinds = Kinds(session.editor, ENEMY)
    assert ["trick" in keys(KindForm(kinds, name)) for name in ("ghost", "toad")] == [False, True]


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


def test_a_number_that_is_not_set_steps_to_nought_first(form):
    assert stepped_value(at(form, "parBombs"), 1) == 0


def test_every_fixed_choice_has_a_title_to_translate(session):
    tops = [PackForm(session.editor).table, *(Kinds(session.editor, sort).table for sort in kind_categories())]
    shapes = [key.shape for top in tops for table in tables_in(Nested(top)) for key in keys_in(table).values()]
    inner = [getattr(shape, part, None) for shape in shapes for part in ("entries", "keys", "values")]
    choices = [shape for shape in shapes + inner if isinstance(shape, Choice) and shape.known]
    untitled = {
        each.category
        for each in choices
        if not set(map(str, each.known)) <= CHOICE_LABELS.get(each.category, {}).keys()
    }
    assert untitled == {"hero"}  # Theirs are proper names.
