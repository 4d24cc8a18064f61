"""Level codes: a level, its seed and its difficulty as about a dozen letters, to paste or to read out.

A code is one large number. Its digits, each in a base of its own, are a tag of the pack's name, the level's index, a
tag of the dealt level, the difficulty and the ranks of the upgrades that change a deal. The seed is what remains above
them. Two more letters make the number a multiple of a prime, which catches typing mistakes. The number is then written
in base 32, lowest digit first.
"""

import re
from collections.abc import Iterable, Sequence
from math import prod
from zlib import crc32

from msgspec.structs import replace

from bomber.generate import deal
from bomber.model.campaign import Upgrade
from bomber.model.pack import Pack
from bomber.model.party import Party
from bomber.model.words import encodable
from bomber.modes import route
from bomber.pack.pasted_text import normalised
from bomber.pack.plist.reader import MOST_LEVELS
from bomber.sim.campaign.run import Run

LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # I, L, O and U are left out, as they are easily misread.
MISREAD = str.maketrans("OIL", "011", "- ")
SHORTEST, LONGEST = 12, 28
GROUP = 4  # Letters between hyphens.
CHECKSUM_PRIME = 1021  # A prime, so that any one wrong letter and any two swapped ones show.
PACK_TAGS, DEAL_TAGS = 256, 256


class CodeError(ValueError):
    """A code can't be played. The message is in words for the player."""


def code_of(pack: Pack, run: Run) -> str:
    """The code of the level that a run of the campaign has come to."""
    ranks = [min(run.all_upgrades.count(each.name), each.most) for each in _dealing_upgrades(pack)]
    digits = [_tag_of(pack), run.level_index, _deal_tag(pack, run), list(pack.difficulties).index(run.difficulty)]
    number = _joined([*digits, *ranks], _bases(pack), run.seed) * len(LETTERS) ** 2
    number, letters = number + -number % CHECKSUM_PRIME, ""
    while number or len(letters) < SHORTEST:
        number, digit = divmod(number, len(LETTERS))
        letters += LETTERS[digit]
    return "-".join(_in_groups(letters))


def code_in(text: str) -> str:
    """Finds the code in pasted text, which may have words round it and line breaks within it."""
    text = normalised(text).upper()
    for length in range(LONGEST, SHORTEST - 1, -1):
        for written in re.findall(_pattern_for(length), text):
            if _number_of(letters := re.sub(r"[-\n]", "", written)) is not None:
                return "-".join(_in_groups(letters))
    return "".join(text.split())


def run_of(code: str, packs: Iterable[Pack]) -> tuple[Pack, Run]:
    """The first of the packs that deals the code's very level, and a run at that level. Raises CodeError."""
    if (number := _number_of(code)) is None:
        raise CodeError("That is no level code, or one of its letters is wrong.")
    fault = "That level is from a pack that you don't have. Drop the pack on this window first."
    for pack in packs:
        (tag, index, deal_tag, difficulty, *ranks), seed = _parted(number, _bases(pack))
        if tag != _tag_of(pack):
            continue
        fault = f"That level is from another version of {pack.name}, or from a pack that you don't have."
        if index < len(pack.levels):
            party = Party.fresh(pack.levels[index].rules)
            run = route.new_run(pack, index, seed, party, list(pack.difficulties)[difficulty])
            taken = zip(_dealing_upgrades(pack), ranks, strict=True)
            run = replace(run, upgrades=tuple(each.name for each, rank in taken for _ in range(rank)))
            if deal_tag == _deal_tag(pack, run):
                return pack, run
    raise CodeError(fault)


def _in_groups(letters: str) -> list[str]:
    return [letters[start : start + GROUP] for start in range(0, len(letters), GROUP)]


def _pattern_for(length: int) -> str:
    """A pattern for each stretch of text that looks like a code of that length, even where two overlap."""
    letter, line_break = "[0-9A-Z]", r"(?:-?\n)?"
    groups = (line_break.join([letter] * len(group)) for group in _in_groups("X" * length))
    code = f"{line_break}-{line_break}".join(groups)
    return f"(?<!{letter})(?=({code})(?!{letter}))"


def _number_of(code: str) -> int | None:
    letters = code.upper().translate(MISREAD)
    if not (SHORTEST <= len(letters) <= LONGEST and set(letters) <= set(LETTERS)):
        return None
    number = _joined(list(map(LETTERS.index, letters)), [len(LETTERS)] * len(letters), 0)
    return None if number % CHECKSUM_PRIME else number // len(LETTERS) ** 2


def _dealing_upgrades(pack: Pack) -> list[Upgrade]:
    """The upgrades that change what is dealt. The rest change only the player."""
    return [each for each in pack.upgrades.values() if each.modifier.enemy_count_percent]


def _bases(pack: Pack) -> list[int]:
    ranks = (each.most + 1 for each in _dealing_upgrades(pack))
    return [PACK_TAGS, MOST_LEVELS, DEAL_TAGS, len(pack.difficulties), *ranks]


def _tag_of(pack: Pack) -> int:
    return crc32(encodable(pack.name).encode()) % PACK_TAGS


def _deal_tag(pack: Pack, run: Run) -> int:
    level = deal(route.plan_at(pack, run), run.seed)
    things = level.walls, level.bricks, level.items.items(), level.enemies.items()
    return crc32(repr(([sorted(each) for each in things], level.exit)).encode()) % DEAL_TAGS


def _joined(digits: Sequence[int], bases: Sequence[int], rest: int) -> int:
    """The number with these digits, lowest first and each in its own base, and with `rest` above them."""
    return sum(digit * prod(bases[:position]) for position, digit in enumerate([*digits, rest]))


def _parted(number: int, bases: Sequence[int]) -> tuple[list[int], int]:
    """The digits and the rest that `_joined` made the number from."""
    return [number // prod(bases[:position]) % base for position, base in enumerate(bases)], number // prod(bases)
