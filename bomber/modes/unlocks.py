"""What a player's stars, cleared levels and challenges have unlocked.

`progress.secrets` is keyed by the indexes of the secret levels that have been found.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import dropwhile, takewhile

from bomber.language import _, pack_text
from bomber.model.campaign import USUAL_DIFFICULTY, Difficulty, Upgrade
from bomber.model.pack import Pack
from bomber.modes import order
from bomber.saves.progress import Progress

STARS_PER_LEVEL = 3
PUZZLES_TO_SKIP = 2  # A player who is stuck can go on past this many unsolved puzzles in a row.


def levels_reached(pack: Pack, progress: Progress) -> int:
    """Returns how many levels the player has reached. No bonus stage or secret level blocks the levels after it."""
    index = progress.index_after_the_cleared
    ahead = pack.levels[index : index + PUZZLES_TO_SKIP]
    skippable_puzzles = list(takewhile(lambda spec: spec.goal.is_a_puzzle, ahead))
    index = max(progress.furthest_index, index + len(skippable_puzzles))  # A saved run may have got further still.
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
    return STARS_PER_LEVEL * len(known_levels(pack, progress))


def difficulties_of(pack: Pack) -> list[Difficulty]:
    """Returns the pack's difficulties, without those that need more stars than the pack can give."""
    return [
        difficulty
        for difficulty in pack.difficulties.values()
        if difficulty.stars_needed <= STARS_PER_LEVEL * len(pack.levels)
    ]


def chosen_difficulty(pack: Pack, progress: Progress) -> Difficulty:
    chosen = pack.difficulties.get(progress.difficulty)
    return chosen if chosen and chosen.stars_needed <= progress.stars else pack.difficulties[USUAL_DIFFICULTY]


def easier_than(name: str, pack: Pack) -> Difficulty | None:
    """Returns the nearest difficulty that is listed before the named one and needs no stars."""
    before = list(takewhile(lambda difficulty: difficulty.name != name, pack.difficulties.values()))
    return next((difficulty for difficulty in reversed(before) if not difficulty.stars_needed), None)


def next_unlocked_difficulty(name: str, pack: Pack, stars: int) -> Difficulty | None:
    """Returns the next difficulty that stars have unlocked, for a player who has won on the named one."""
    if pack.is_all_puzzles:
        return None
    after = list(dropwhile(lambda difficulty: difficulty.name != name, pack.difficulties.values()))[1:]
    return next((difficulty for difficulty in after if 0 < difficulty.stars_needed <= stars), None)


def chosen_hero(pack: Pack, progress: Progress) -> int:
    heroes = open_heroes(pack, progress)
    return progress.hero if progress.hero in heroes else heroes[0]


def open_heroes(pack: Pack, progress: Progress) -> list[int]:
    """Returns the numbers of the heroes that the player has unlocked, either with stars or by a challenge."""
    won = _heroes_won(pack, progress)
    return [number for number, hero in enumerate(pack.heroes) if hero.stars_needed <= progress.stars or number in won]


def without_locked_upgrades(pack: Pack, progress: Progress) -> Pack:
    """Returns the pack with a weight of 0 for each upgrade that a challenge still locks, so that it is not offered."""
    rewards = {name for challenge in pack.challenges.values() for name in challenge.opens_upgrades}
    locked = {
        name: replace(pack.upgrades[name], weight=0) for name in rewards.difference(_upgrades_won(pack, progress))
    }
    return replace(pack, upgrades={**pack.upgrades, **locked}) if locked else pack


def open_modifiers(pack: Pack, progress: Progress) -> list[Upgrade]:
    """Returns the upgrades that challenges have opened and that a run may begin with as its modifier.

    The choice is among the daily run's modifiers. One that conflicts with the chosen hero's upgrade is left out.
    """
    gift = pack.upgrades.get(pack.heroes[chosen_hero(pack, progress)].upgrade or "")
    won = map(pack.upgrades.__getitem__, _upgrades_won(pack, progress))
    return [each for each in won if each.is_a_daily_modifier and not (gift and gift.conflicts_with(each))]


def chosen_modifier(pack: Pack, progress: Progress) -> Upgrade | None:
    return next((each for each in open_modifiers(pack, progress) if each.name == progress.modifier), None)


def _heroes_won(pack: Pack, progress: Progress) -> set[int | None]:
    return {each.opens_hero for each in pack.challenges.values() if each.name in progress.journal.challenges}


def _upgrades_won(pack: Pack, progress: Progress) -> list[str]:
    met = (challenge for challenge in pack.challenges.values() if challenge.name in progress.journal.challenges)
    return list(dict.fromkeys(name for challenge in met for name in challenge.opens_upgrades))


def prizes(pack: Pack, progress: Progress) -> list[tuple[int, str]]:
    """Returns (stars needed, description) for all that stars unlock, cheapest first, except heroes already won."""
    return sorted((stars_needed, prize) for stars_needed, prize in _prizes(pack, progress) if stars_needed)


def _prizes(pack: Pack, progress: Progress) -> Iterator[tuple[int, str]]:
    for spec in pack.levels:
        if spec.stars_needed and not spec.is_secret:
            yield spec.stars_needed, _("{name} (bonus stage)", name=pack_text(spec.name))
    if pack.is_all_puzzles:  # No difficulty changes a puzzle, and no hero's upgrade does.
        return
    for number, hero in enumerate(pack.heroes):
        if number not in _heroes_won(pack, progress):
            yield hero.stars_needed, _("{name} (hero)", name=hero.name)
    for difficulty in difficulties_of(pack):
        yield difficulty.stars_needed, _("{name} (difficulty)", name=pack_text(difficulty.title))
