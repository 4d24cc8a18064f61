"""Names match in any letter case, and a wrong one is answered with the nearest right one."""

from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache

from bomber.model.words import quoted

A_SLIP_AWAY = 0.75
LONGEST_NAME = 100  # difflib is quadratic.


class Nicknamed(list[str]):
    """Names, with what else a designer may know each by, such as the title that the game shows."""

    def __init__(self, names: Iterable[str], nicknames: Mapping[str, str]) -> None:
        super().__init__(names)
        self.nicknames = nicknames


def match(name: str, known: Collection[str]) -> str | None:
    if name in known:
        return name
    folded = name.strip().casefold()
    return next((option for option in known if option.casefold() == folded), None)


def nearest(name: str, known: Collection[str], likeness: float = 0.6) -> str | None:
    return _nearest(name, tuple(known), likeness)


@lru_cache(maxsize=512)  # Every object of every map asks about the same few names.
def _nearest(name: str, known: tuple[str, ...], likeness: float) -> str | None:
    by_folded = {option.casefold(): option for option in sorted(known)}
    close = get_close_matches(name[:LONGEST_NAME].strip().casefold(), by_folded, n=1, cutoff=likeness)
    return by_folded[close[0]] if close else None


def suggestion(name: str, known: Collection[str]) -> str:
    nicknames = known.nicknames if isinstance(known, Nicknamed) else {}
    if (similar := nearest(name, [*nicknames, *known])) is None:
        return f"Use one of: {', '.join(known)}."
    return f"Did you mean {quoted(similar if similar in known else nicknames[similar])}?"
