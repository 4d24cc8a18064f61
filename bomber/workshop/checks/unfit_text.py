"""Warnings about text that is too long for its place on the screen, or has letters that the font lacks."""

from collections.abc import Iterator
from pathlib import Path

from bomber.language import format_titled
from bomber.model.goal import Defeat
from bomber.model.pack import LevelKind, LevelSpec, Pack
from bomber.model.problem import Report, SourceLocation
from bomber.model.theme import Word
from bomber.model.words import count_with_noun, join_with_dots, quoted
from bomber.pack import LEVELS_PLIST
from bomber.paint import text_spaces as spaces
from bomber.paint.fonts import missing_characters
from bomber.paint.text_spaces import TextSpace

TextUse = tuple[SourceLocation, str, TextSpace]  # Where a text is written, how it is shown, and its space.


def warn_of_unfit_text(pack: Pack, folder: Path, report: Report) -> None:
    """Warns of each text that doesn't fit. A text shown in several places is reported only for the worst of them."""
    worst: dict[SourceLocation, tuple[int, str]] = {}  # How many characters don't fit, and any shortened text.
    for location, text, space in _text_uses(pack, folder / "data"):
        if lacking := missing_characters(text):
            cause = f"The game's font has no {quoted(lacking)}, so that shows as empty boxes."
            report.warn(location, cause, "Use Latin, Greek, Cyrillic, Chinese, Japanese or Korean letters.")
        elif (fitting := space.characters_that_fit(text)) < len(text):
            excess, shown = len(text) - fitting, text[: max(1, fitting - 1)] + "…"
            worst[location] = max(worst.get(location, (0, "")), (excess, shown))
    if (excess := len(pack.description) - spaces.MOST_DESCRIPTION_CHARACTERS) > 0:
        worst[SourceLocation(folder / LEVELS_PLIST).at("description")] = excess, ""
    for location, (excess, shown) in worst.items():
        cause = "This is too long for its place" + (f", and shows as {quoted(shown)}." if shown else ".")
        report.warn(location, cause, f"Shorten it by about {count_with_noun(excess, 'character')}.")


def _text_uses(pack: Pack, data: Path) -> Iterator[TextUse]:
    """Yields each of the pack's texts once for every place in which the game shows it."""
    levels = SourceLocation(data / "levels.plist")
    yield levels.at("name"), pack.name, spaces.PACK_NAME
    yield levels.at("author"), f"By {pack.author}", spaces.AUTHOR
    for word, text in pack.theme.words.items():
        yield SourceLocation(data / "words.plist").at(word), text, spaces.SPACE_BY_WORD[word]
    for file, looks, space in (
        ("items.plist", pack.item_looks, spaces.ITEM_DESCRIPTION),
        ("enemies.plist", pack.enemy_looks, spaces.ENEMY_DESCRIPTION),
    ):
        for name, look in looks.items():
            yield SourceLocation(data / file).at(name, "title"), look.title, spaces.KIND_TITLE
            yield SourceLocation(data / file).at(name, "description"), look.description, space
    for level_kind in LevelKind:
        for number, spec in enumerate(pack.specs(level_kind), 1):
            yield from _level_text_uses(spec, number, data)
            yield from _goal_text_uses(spec, pack)


def _level_text_uses(spec: LevelSpec, number: int, data: Path) -> Iterator[TextUse]:
    name, heading = spec.location.at("name"), f"Level {number}"
    yield name, spec.custom_name, spaces.BANNER_HEADING
    if spec.level_kind is not LevelKind.ARENA:
        yield name, join_with_dots(heading, spec.custom_name), spaces.LEVEL_TITLE
    if spec.level_kind is LevelKind.LEVEL:
        yield name, spec.custom_name, spaces.LEVEL_CARD
    yield spec.location.at("hint"), spec.hint, spaces.HINT
    world = SourceLocation(data / "worlds.plist").at(f"the title {quoted(spec.world.title)}")
    yield world, join_with_dots(heading, spec.world.title), spaces.ABOVE_A_BANNER


def _goal_text_uses(spec: LevelSpec, pack: Pack) -> Iterator[TextUse]:
    """Yields the orders that state a level's goal, such as "Collect: Gem"."""
    words = pack.theme.words
    for kind in spec.items_to_collect:
        yield (
            spec.location.at("collect", kind),
            format_titled(words[Word.COLLECT], pack.item_looks[kind].title),
            spaces.GOAL_INSTRUCTION,
        )
    for kind in (task.kind for task in spec.goal.tasks if isinstance(task, Defeat)):
        space = spaces.BOSS_INSTRUCTION if spec.rules.enemies[kind].is_a_boss_or_nest else spaces.GOAL_INSTRUCTION
        yield spec.location.at("defeat", kind), format_titled(words[Word.DEFEAT], pack.enemy_looks[kind].title), space
