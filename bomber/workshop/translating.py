"""Collects a pack's texts for translators, and checks their translations."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from io import BytesIO
from math import floor
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from bomber.model.pack import LevelSpec, Pack
from bomber.model.problem import Report, SourceLocation, ValidationError
from bomber.model.words import count_with_noun, quoted, with_an_article
from bomber.pack import paths
from bomber.pack.translations import read_catalog, translations_of
from bomber.paint import text_spaces as spaces
from bomber.paint.fonts import missing_characters
from bomber.paint.text_spaces import TEXT_SHRINK_FACTOR, TextSpace

if TYPE_CHECKING:
    from babel.messages import Catalog

LETTER_WIDTH = 0.52  # The width of an average Latin letter, as a share of the font's size.


class PackText(NamedTuple):
    text: str
    use: str  # What it is, for the translator.
    space: TextSpace | None = None  # Its line on the screen. With None, it is wrapped.


def texts_of(pack: Pack) -> Iterator[PackText]:
    """Yields every text that players read, with those that the pack takes from the built-in one. It reads all maps."""
    yield PackText(pack.name if pack.has_a_name else "", "The pack's name", spaces.PACK_NAME)
    yield PackText(pack.description, "The pack's description")
    for word, text in pack.theme.words.items():
        yield PackText(text, f"The words for {word} in words.plist", spaces.SPACE_BY_WORD[word])
    for sort, looks, space in (
        ("item", pack.item_looks, spaces.ITEM_DESCRIPTION),
        ("enemy", pack.enemy_looks, spaces.ENEMY_DESCRIPTION),
        ("kind of bomb", pack.bomb_looks, None),
        ("terrain", pack.terrain_looks, None),
        ("difficulty", pack.difficulties, None),
        ("upgrade", pack.upgrades, None),
        ("challenge", pack.challenges, None),
    ):
        for name, look in looks.items():
            yield PackText(look.title, f"The name of the {sort} {name}", spaces.KIND_TITLE)
            yield PackText(look.description, f"Describes the {sort} {look.title}", space)
    for upgrade in pack.upgrades.values():
        yield PackText(upgrade.group, 'A group of upgrades, shown before ": one per run"')
        yield PackText(upgrade.drawback, f'The drawback of the upgrade {upgrade.title}, shown after "Price:"')
    for reward in pack.endless.way_rules.rewards:
        yield PackText(reward.title, "The name of a reward in the endless mode")
        yield PackText(reward.description, f"Describes the reward {reward.title}")
        yield PackText(reward.danger, f"Says how the level with the reward {reward.title} is harder")
    for scene in pack.opening:
        yield PackText(scene.text, "A page of the opening story")
    for spec in pack.every_spec:
        # A speaker may be the name of a kind of enemy, whose title is shown instead.
        yield from (each for each in _texts_of_a_level(spec) if each.text not in pack.enemy_looks)
    yield PackText(pack.epilogue.title, "The heading of the ending", spaces.RESULTS_HEADING)
    for scene in pack.epilogue.scenes:
        yield PackText(scene.text, "A page of the ending")


def _texts_of_a_level(spec: LevelSpec) -> Iterator[PackText]:
    level = f"the {spec.level_kind} {spec.name}"
    yield PackText(spec.world.title, "The name of a world", spaces.LEVEL_CARD)
    yield PackText(spec.custom_name, f"The name of {with_an_article(spec.level_kind)}", spaces.LEVEL_CARD)
    yield PackText(spec.story, f"The story before {level}")
    yield PackText(spec.hint, f"The hint for {level}", spaces.HINT)
    for template in spec.readable_maps():
        for trigger in template.fixtures.triggers:
            yield PackText(trigger.speaker, f"Someone who speaks in {level}")
            yield PackText(trigger.speech, f"Said by {trigger.speaker or 'the narrator'} in {level}")


def translation_template(pack: Pack, built_in: Pack | None) -> "Catalog":
    """Returns a pack's texts, each with notes on its use and room. Those inherited from `built_in` are left out."""
    inherited = _texts_that_packs_inherit(built_in) if built_in else set()
    template = new_catalog(pack.name)
    for text, use, space in texts_of(pack):
        if text.strip() and text not in inherited:
            notes = [" ".join(f"{use}.".split())]
            if space:
                letters = floor(space.width / (space.size * TEXT_SHRINK_FACTOR * LETTER_WIDTH))
                notes.append(f"One line, with room for about {letters} letters.")
            template.add(text, auto_comments=notes).flags.clear()  # Babel would take a % or a { for a placeholder.
    return template


def _texts_that_packs_inherit(built_in: Pack) -> set[str]:
    """Returns the texts of the built-in kinds and worlds. This reads no map."""
    without_levels = replace(built_in, levels=(), arenas=(), endless=replace(built_in.endless, stages=()))
    return {each.text for each in texts_of(without_levels)} | {spec.world.title for spec in built_in.every_spec}


def new_catalog(project: str, code: str | None = None) -> "Catalog":
    """Returns an empty catalog, without the made-up names and addresses that Babel would put in its heading."""
    from babel.messages import Catalog

    # Babel fills in any field that is empty, so these hold a space.
    return Catalog(
        locale=code,
        header_comment="",
        project=project,
        version=" ",
        copyright_holder=" ",
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
        fuzzy=False,
    )


def as_po_file(catalog: "Catalog") -> bytes:
    from babel.messages.pofile import write_po

    catalog.charset = "utf-8"
    write_po(file := BytesIO(), catalog, width=0, no_location=True)  # A width of 0 wraps no texts.
    return file.getvalue()


def check_translations(pack: Pack, report: Report) -> None:
    """Warns of a translation file that can't be read, and of each translation that would not show whole."""
    texts = dict.fromkeys((each.text, each.space) for each in texts_of(pack)) if pack.translation_files else {}
    for path in pack.translation_files.values():
        for warning in _warnings_for(path, paths.version_of(path), tuple(texts)):
            report.warn(*warning)


# `_version` changes when the file is saved, and is there only to be part of the cache's key.
@lru_cache(maxsize=32)
def _warnings_for(
    path: Path, _version: object, texts: tuple[tuple[str, TextSpace | None], ...]
) -> list[tuple[SourceLocation, str, str]]:
    """Returns the place, cause and remedy of each fault. The studio asks again after every edit of the pack."""
    try:
        translations = translations_of(read_catalog(path))
    except ValidationError as error:
        return [(each.location, f"{each.cause} So none of this file is used.", each.remedy) for each in error.problems]
    location, warnings = SourceLocation(path), []
    for text, space in texts:
        translation, place = translations.get(text, ""), location.at(quoted(text))
        if lacking := missing_characters(translation):
            cause = f"The game's font has no {quoted(lacking)}, so that shows as empty boxes."
            warnings.append((place, cause, "Reword it."))
        elif space and (excess := len(translation) - space.characters_that_fit(translation)):
            remedy = f"Shorten it by about {count_with_noun(excess, 'character')}."
            warnings.append((place, "The translation is too long for its place.", remedy))
    if unused := sorted(translations.keys() - {text for text, _space in texts}):
        count = count_with_noun(len(unused), "translation")
        cause = f"The pack has no such text as {quoted(unused[0])}. In all, that leaves {count} unused."
        warnings.append((location, cause, "Run bomber translate to bring the file up to date."))
    return list(dict.fromkeys(warnings))
