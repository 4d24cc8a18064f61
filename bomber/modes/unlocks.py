"""The levels, difficulties and heroes that a player's stars and cleared levels have unlocked."""

from collections.abc import Iterator
from itertools import dropwhile, takewhile

from bomber.language import _, pack_text
from bomber.model.campaign import USUAL_DIFFICULTY, Difficulty
from bomber.model.pack import Pack
from bomber.modes import order
from bomber.saves.progress import Progress

STARS_A_LEVEL = 3
PUZZLES_TO_SKIP = 2  # A player who is stuck can go on past this many unsolved puzzles in a row.


def levels_reached(pack: Pack, progress: Progress) -> int:
    """Returns how many levels the player has reached. No bonus stage or secret level blocks the levels after it."""
    index = progress.index_after_the_cleared
    ahead = pack.levels[index : index + PUZZLES_TO_SKIP]
    index = max(progress.furthest_index, index + len(list(takewhile(lambda spec: spec.goal.is_a_puzzle, ahead))))
    while index < len(pack.levels) and (pack.levels[index].is_a_bonus or pack.levels[index].is_secret):
        index += 1
    return min(index + 1, len(pack.levels))


def open_levels(pack: Pack, progress: Progress) -> list[int]:
    """Returns the indexes of the levels that the player has reached or found, and has enough stars for."""
    reached, stars = levels_reached(pack, progress), progress.stars
    return [
        index
        for index in known_levels(pack, progress)
        if (index < reached or index in progress.secrets) and (pack.levels[index].stars_needed or 0) <= stars
    ]


def known_levels(pack: Pack, progress: Progress) -> list[int]:
    """Returns the indexes of all levels but the secret ones that are still to be found."""
    return sorted({*order.main_path(pack), *progress.secrets})


def most_stars(pack: Pack, progress: Progress) -> int:
    return STARS_A_LEVEL * len(known_levels(pack, progress))


def difficulties_of(pack: Pack) -> list[Difficulty]:
    """Returns the pack's difficulties, without those that need more stars than the pack can give."""
    return [
        difficulty
        for difficulty in pack.difficulties.values()
        if difficulty.stars_needed <= STARS_A_LEVEL * len(pack.levels)
    ]


def chosen_difficulty(pack: Pack, progress: Progress) -> Difficulty:
    chosen = pack.difficulties.get(progress.difficulty)
    return chosen if chosen and chosen.stars_needed <= progress.stars else pack.difficulties[USUAL_DIFFICULTY]


def easier_than(name: str, pack: Pack) -> Difficulty | None:
    """Returns the nearest difficulty that is listed before the named one and needs no stars."""
    before = list(takewhile(lambda difficulty: difficulty.name != name, pack.difficulties.values()))
    return next((difficulty for difficulty in reversed(before) if not difficulty.stars_needed), None)


def next_loop(name: str, pack: Pack, stars: int) -> Difficulty | None:
    """Returns the next difficulty that stars have unlocked, for a player who has won on the named one."""
    if pack.is_all_puzzles:
        return None
    after = list(dropwhile(lambda difficulty: difficulty.name != name, pack.difficulties.values()))[1:]
    return next((difficulty for difficulty in after if 0 < difficulty.stars_needed <= stars), None)


def chosen_hero(pack: Pack, progress: Progress) -> int:
    heroes = [number for number, hero in enumerate(pack.heroes) if hero.stars_needed <= progress.stars]
    return progress.hero if progress.hero in heroes else heroes[0]


def prizes(pack: Pack) -> list[tuple[int, str]]:
    """Returns everything that stars unlock, as (stars needed, description), the cheapest first."""
    return sorted((stars_needed, prize) for stars_needed, prize in _prizes(pack) if stars_needed)


def _prizes(pack: Pack) -> Iterator[tuple[int, str]]:
    for spec in pack.levels:
        if spec.stars_needed and not spec.is_secret:
            yield spec.stars_needed, _("{name} (bonus stage)", name=pack_text(spec.name))
    if pack.is_all_puzzles:  # No difficulty changes a puzzle, and no hero's upgrade does.
        return
    for hero in pack.heroes:
        yield hero.stars_needed, _("{name} (hero)", name=hero.name)
    for difficulty in difficulties_of(pack):
        yield difficulty.stars_needed, _("{name} (difficulty)", name=pack_text(difficulty.title))
