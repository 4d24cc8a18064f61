"""How a form's values are typed, stepped and shown."""

import pytest

from bomber import language
from bomber.language import catalogues
from bomber.studio.forms.form import RefusedValueError
from bomber.studio.forms.values import (
    as_text,
    parse_typed_value,
    stepped_value,
    what_to_type,
)
from tests.support.forms import at, spec_of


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


def test_a_story_keeps_its_paragraphs(session, form):
    at(form, "story").set(parse_typed_value(at(form, "story"), "Once.¶ Twice. "))
    assert (spec_of(session).story, as_text(at(form, "story"))) == ("Once.\nTwice.", "Once.¶Twice.")


def test_a_number_that_is_not_set_steps_to_nought_first(form):
    assert stepped_value(at(form, "parBombs"), 1) == 0
