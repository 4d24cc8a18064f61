"""Finds where a line of text may break. Chinese and Japanese have no spaces, so BudouX finds their phrases."""

import re
from collections.abc import Callable, Iterable
from functools import cache

KANA = re.compile("[\u3041-\u30ff]")
HAN = re.compile("[\u3400-\u9fff]")
SPACES = re.compile("[ \t\r\n]+")  # A no-break space, as French has before "!", is part of its word.
# The marks that may not begin a line, and those that may not end one.
NEVER_FIRST = "、。，．：；！？）」』】》”’…・ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;!?)%"  # noqa: RUF001
NEVER_LAST = "（「『【《“‘("  # noqa: RUF001
ENDS_IN_FOUR_MARKS = re.compile(f"[{NEVER_FIRST}{NEVER_LAST}]{{4}}$")


def wrap(text: str, fits: Callable[[str], bool]) -> tuple[str, ...]:
    """Breaks a text into lines that fit. A word or phrase too long for a line, such as a path, breaks where it must."""
    lines = [""]
    for word in filter(None, SPACES.split(text)):
        gap = " "
        for phrase in _phrases_of(word):
            for part in [phrase] if fits(phrase) else _kept_together(phrase):
                if not lines[-1]:
                    lines[-1] = part
                elif fits(longer := lines[-1] + gap + part):
                    lines[-1] = longer
                else:
                    lines.append(part)
                gap = ""
    return tuple(lines)


def _phrases_of(word: str) -> list[str]:
    if KANA.search(word) or HAN.search(word):
        return _kept_together(_parser(is_japanese=bool(KANA.search(word)))(word))
    return [word]


def _kept_together(parts: Iterable[str]) -> list[str]:
    """Joins a closing mark to the part before it, and an opening mark to the part after. A long row of marks breaks."""
    joined: list[str] = []
    for part in parts:
        is_bound = joined and (part[0] in NEVER_FIRST or joined[-1][-1] in NEVER_LAST)
        if is_bound and not ENDS_IN_FOUR_MARKS.search(joined[-1]):
            joined[-1] += part
        else:
            joined.append(part)
    return joined


@cache
def _parser(is_japanese: bool) -> Callable[[str], list[str]]:
    import budoux

    load = budoux.load_default_japanese_parser if is_japanese else budoux.load_default_simplified_chinese_parser
    return load().parse
