"""Level codes: a level, its seed and its difficulty as about a dozen letters, to paste or to read out.

A code is one large number. Its digits, each in a base of its own, are a one-byte hash of the pack's name, the level's
index, a one-byte hash of the dealt level, the difficulty, and how many times the run has taken each upgrade that
changes a deal. The seed is what remains above them. Two more letters make the number a multiple of a prime, which
catches typing mistakes. The number is then written in base 32, lowest digit first.
"""

import re
from collections.abc import Iterable, Sequence
from math import prod
from zlib import crc32

from msgspec.structs import replace

from bomber.generate import deal
from bomber.language import _
from bomber.model.campaign import Upgrade
from bomber.model.pack import Pack
from bomber.model.party import Party
from bomber.model.words import encodable
from bomber.modes import route, upgrades
from bomber.pack.pasted_text import cleaned_paste
from bomber.pack.plist.reader import MOST_LEVELS
from bomber.saves.progress import CURRENT_EDITION
from bomber.sim.campaign.run import Run

LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # I, L, O and U are left out, as they are easily misread.
MISREAD = str.maketrans("OIL", "011", "- ")  # Turns O, I and L into the digits they look like, and drops separators.
SHORTEST, LONGEST_CODE_LENGTH = 12, 28
GROUP = 4  # Letters between hyphens.
CHECKSUM_PRIME = 1021  # A prime, so that any one wrong letter and any two swapped ones show.
PACK_HASH_BASE, DEAL_HASH_BASE = 256, 256


class CodeError(ValueError):
    """A code can't be played. The message is in words for the player."""


def level_code_of(pack: Pack, run: Run) -> str:
    """The code of the level that a run of the campaign has come to."""
    upgrade_counts = [
        min(run.all_upgrades.count(upgrade.name), upgrade.max_per_run) for upgrade in _upgrades_that_change_deals(pack)
    ]
    digits = [
        _pack_name_hash(pack),
        run.level_index,
        _hash_of_deal(pack, run),
        list(pack.difficulties).index(run.difficulty),
    ]
    number = _number_from_digits([*digits, *upgrade_counts], _bases(pack), rest=run.seed) * len(LETTERS) ** 2
    number += -number % CHECKSUM_PRIME  # Rounds up to a multiple of the prime, changing only the two lowest letters.
    letters = ""
    while number or len(letters) < SHORTEST:
        number, digit = divmod(number, len(LETTERS))
        letters += LETTERS[digit]
    return "-".join(_in_groups(letters))


def level_code_in(text: str) -> str:
    """Finds the code in pasted text, which may have words round it and line breaks within it.

    If there is no valid code, it returns all the text, in capitals and without white space.
    """
    text = cleaned_paste(text).upper()
    for length in range(LONGEST_CODE_LENGTH, SHORTEST - 1, -1):
        for written in re.findall(_pattern_for(length), text):
            if _number_of(letters := re.sub(r"[-\n]", "", written)) is not None:
                return "-".join(_in_groups(letters))
    return "".join(text.split())


def pack_and_run_from_code(code: str, packs: Iterable[Pack]) -> tuple[Pack, Run]:
    """Returns the first pack that deals exactly the level in the code, and a run at that level. Raises CodeError."""
    if (number := _number_of(code)) is None:
        raise CodeError(_("That is no level code, or one of its letters is wrong."))
    fault = _("That level is from a pack that you don't have. Drop the pack on this window first.")
    for pack in packs:
        (pack_hash, index, deal_hash, difficulty, *upgrade_counts), seed = _digits_from_number(number, _bases(pack))
        if pack_hash != _pack_name_hash(pack):
            # An old code of the built-in pack hashed its name with no edition.
            if pack_hash == _hash_of_text(pack.name):
                fault = _("That code is from Bomber 0.2, whose levels have been rebuilt since.")
            continue
        fault = _("That level is from another version of {pack}, or from a pack that you don't have.", pack=pack.name)
        if index < len(pack.levels):
            party = Party.fresh(pack.levels[index].rules)
            run = route.new_run(pack, index, seed, party, list(pack.difficulties)[difficulty])
            taken = zip(_upgrades_that_change_deals(pack), upgrade_counts, strict=True)
            run = replace(
                run, upgrades=tuple(upgrade.name for upgrade, times_taken in taken for _ in range(times_taken))
            )
            if deal_hash == _hash_of_deal(pack, run):
                return pack, _with_loans(pack, run)
    raise CodeError(fault)


def _with_loans(pack: Pack, run: Run) -> Run:
    """Lends the run upgrades for the levels that it skipped, apart from those that would change the dealt level."""
    lent = map(pack.upgrades.__getitem__, upgrades.with_lent_upgrades(pack, run).lent_upgrades)
    return replace(run, lent_upgrades=tuple(each.name for each in lent if not each.modifier.enemy_count_percent))


def _in_groups(letters: str) -> list[str]:
    return [letters[start : start + GROUP] for start in range(0, len(letters), GROUP)]


def _pattern_for(length: int) -> str:
    """A pattern for each stretch of text that looks like a code of that length, even where two overlap."""
    letter, line_break = "[0-9A-Z]", r"(?:-?\n)?"
    groups = (line_break.join([letter] * len(group)) for group in _in_groups("X" * length))
    code = f"{line_break}-{line_break}".join(groups)
    return f"(?<!{letter})(?=({code})(?!{letter}))"


def _number_of(code: str) -> int | None:
    """Returns the code's number without its two check letters, or None if the code is not valid."""
    letters = code.upper().translate(MISREAD)
    if not (SHORTEST <= len(letters) <= LONGEST_CODE_LENGTH and set(letters) <= set(LETTERS)):
        return None
    number = _number_from_digits(list(map(LETTERS.index, letters)), [len(LETTERS)] * len(letters), rest=0)
    return None if number % CHECKSUM_PRIME else number // len(LETTERS) ** 2


def _upgrades_that_change_deals(pack: Pack) -> list[Upgrade]:
    """The upgrades that change what is dealt. The rest change only the player."""
    return [upgrade for upgrade in pack.upgrades.values() if upgrade.modifier.enemy_count_percent]


def _bases(pack: Pack) -> list[int]:
    """The base of each of a code's digits, lowest first."""
    upgrade_bases = (upgrade.max_per_run + 1 for upgrade in _upgrades_that_change_deals(pack))
    return [PACK_HASH_BASE, MOST_LEVELS, DEAL_HASH_BASE, len(pack.difficulties), *upgrade_bases]


def _pack_name_hash(pack: Pack) -> int:
    """A hash of the pack's name. The built-in pack adds its edition, so that an old code never gives another level."""
    # Only the built-in pack has no `source_path`.
    return _hash_of_text(f"{pack.name} {CURRENT_EDITION}" if pack.source_path is None else pack.name)


def _hash_of_text(text: str) -> int:
    return crc32(encodable(text).encode()) % PACK_HASH_BASE


def _hash_of_deal(pack: Pack, run: Run) -> int:
    """A hash of the dealt level as a single player gets it, since a code is always played alone."""
    one_player = Party(lives=run.party.lives)
    level = deal(route.plan_at(pack, replace(run, party=one_player)), run.seed)
    things = level.walls, level.bricks, level.items.items(), level.enemies.items()
    return crc32(repr(([sorted(each) for each in things], level.exit)).encode()) % DEAL_HASH_BASE


def _number_from_digits(digits: Sequence[int], bases: Sequence[int], rest: int) -> int:
    """The number with these digits, lowest first and each in its own base, and with `rest` above them."""
    return sum(digit * prod(bases[:position]) for position, digit in enumerate([*digits, rest]))


def _digits_from_number(number: int, bases: Sequence[int]) -> tuple[list[int], int]:
    """The digits and the rest that `_number_from_digits` made the number from."""
    return [number // prod(bases[:position]) % base for position, base in enumerate(bases)], number // prod(bases)
