"""Matches names in any letter case, and suggests the nearest known name for a misspelt one."""

from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache

from bomber.model.words import quoted

TYPO_SIMILARITY = 0.75  # How alike two names must be, from 0 to 1, for one to count as a typo of the other.
LONGEST_NAME = 100  # Longer names are cut before they are compared, because difflib takes quadratic time.


class AliasedNames(list[str]):
    """A list of names, with aliases that lead to them in suggestions, such as the title that the game shows."""

    def __init__(self, names: Iterable[str], aliases: Mapping[str, str]) -> None:
        super().__init__(names)
        self.aliases = aliases


def known_spelling_of(name: str, known: Collection[str]) -> str | None:
    """The known name that equals `name` apart from letter case and surrounding spaces, or None."""
    if name in known:
        return name
    folded = name.strip().casefold()
    if folded not in map(str.casefold, known):  # This is the usual case, and is many times quicker than the search.
        return None
    return next(option for option in known if option.casefold() == folded)


def nearest(name: str, known: Collection[str], likeness: float = 0.6) -> str | None:
    """The known name most like `name`, or None if none is at least `likeness` alike (on a scale from 0 to 1)."""
    return _nearest(name, tuple(known), likeness)


@lru_cache(maxsize=512)  # Every object of every map asks about the same few names.
def _nearest(name: str, known: tuple[str, ...], likeness: float) -> str | None:
    by_folded = {option.casefold(): option for option in sorted(known)}
    close = get_close_matches(name[:LONGEST_NAME].strip().casefold(), by_folded, n=1, cutoff=likeness)
    return by_folded[close[0]] if close else None


def spelling_remedy(name: str, known: Collection[str]) -> str:
    """The remedy for an unknown name: "Did you mean...?" if a known name is close, or else the list of all of them."""
    aliases = known.aliases if isinstance(known, AliasedNames) else {}
    if (similar := nearest(name, [*aliases, *known])) is None:
        return f"Use one of: {', '.join(known)}."
    return f"Did you mean {quoted(similar if similar in known else aliases[similar])}?"
