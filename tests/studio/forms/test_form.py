"""What all forms share: their keys come from the tables, and a change is checked and can be undone."""

import difflib
from typing import Annotated

import pytest

from bomber.model.pack import LevelKind
from bomber.model.plist_key import Key
from bomber.model.problem import Problem, SourceLocation
from bomber.pack import LEVELS_PLIST
from bomber.pack.plist.schema import Choice, defined_name, int_in_range
from bomber.pack.tables.base import with_numeric_keys_of
from bomber.pack.tables.content_tables import ENEMY, TERRAIN
from bomber.pack.tables.labels.choices import CHOICE_LABELS
from bomber.pack.tables.level_tables import LevelTable
from bomber.pack.tables.shapes import ArrayOf, DictionaryOf, Nested, Plain, keys_in
from bomber.studio.forms.advice import advice_with_form_labels
from bomber.studio.forms.form import Form, RefusedValueError
from bomber.studio.forms.kinds import KindForm, Kinds, kind_categories
from bomber.studio.forms.levels import PackForm
from bomber.studio.forms.values import (
    names_for,
    parse_typed_value,
    stepped_value,
)
from bomber.studio.level_list import add_level
from tests.support.forms import at, spec_of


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


def test_a_value_that_does_not_fit_the_other_keys_is_refused_and_changes_nothing(session):
    form, undo_label = KindForm(Kinds(session.editor, TERRAIN), "water"), session.editor.files.undo_label
    with pytest.raises(RefusedValueError, match="needs a time"):
        at(form, "spreads").set(True)
    assert (form.kinds.own_entries(), session.editor.files.undo_label) == ({}, undo_label)
    at(form, "after").set(2)
    at(form, "spreads").set(True)
    assert form.kinds.own_entries() == {"water": {"after": 2, "spreads": True}}


def test_advice_calls_a_key_by_its_label_and_leaves_names_of_files_alone():
    problem = Problem(
        SourceLocation(LEVELS_PLIST), "Lower brickCount.", 'See maps/timeLimit.txt, "timeLimit" and fireSprite.'
    )
    assert advice_with_form_labels(problem) == 'Lower "Bricks". See maps/timeLimit.txt, "Time limit" and fireSprite.'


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
