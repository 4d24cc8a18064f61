# ruff: noqa: RUF001
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bomber.paint.line_breaks import NEVER_FIRST, NEVER_LAST, wrap


def lines(text, most):
    return wrap(text, lambda line: len(line) <= most)


def test_words_stay_whole_and_a_path_breaks_where_it_must():
    assert lines("one two three /a/long/path", 8) == ("one two", "three /a", "/long/pa", "th")


def test_a_no_break_space_holds():
    assert lines("Bien joué\u00a0!", 9) == ("Bien", "joué\u00a0!")


def test_japanese_breaks_between_phrases():
    assert lines("今日は天気です。", 6) == ("今日は", "天気です。")


@pytest.mark.parametrize("most", range(4, 16))
def test_no_chinese_line_starts_with_a_closing_mark_or_ends_with_an_opening_one(most):
    for line in lines("炸开砖块，找到“出口”（就在下面）。小心！别被炸到。", most):
        assert line[0] not in NEVER_FIRST
        assert line[-1] not in NEVER_LAST


@given(st.text("ab 。「」の爆弾한"), st.integers(6, 20))
def test_nothing_is_lost_and_a_line_overruns_only_by_its_marks(text, most):
    wrapped = lines(text, most)
    assert "".join(wrapped).replace(" ", "") == text.replace(" ", "")
    assert all(len(line.strip(NEVER_FIRST + NEVER_LAST)) <= most for line in wrapped)
