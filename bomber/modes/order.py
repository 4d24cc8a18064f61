"""The order of a campaign's levels. A secret level is outside it, and is reached only by a secret exit."""

from bomber.language import _
from bomber.model.pack import Pack
from bomber.pack.spelling import known_spelling_of


def main_path(pack: Pack) -> list[int]:
    """Returns the indexes of the levels that are not secret. If all are, the first is played anyway."""
    return [index for index, spec in enumerate(pack.levels) if not spec.is_secret] or ([0] if pack.levels else [])


def level_before(pack: Pack, index: int) -> int | None:
    """Returns the nearest earlier level on the main path."""
    return next((earlier for earlier in reversed(range(index)) if not pack.levels[earlier].is_secret), None)


def level_named(pack: Pack, name: str) -> int | None:
    """Returns the index of the level with this name, in any letter case, or None."""
    names = [spec.name for spec in pack.levels]
    return None if (known := known_spelling_of(name, names)) is None else names.index(known)


def secret_levels_from(pack: Pack, index: int) -> list[int]:
    """Returns the secret levels to which this level's secret exits lead. This reads its map."""
    map_and_pieces = pack.levels[index].readable_maps()
    names = (name for template in map_and_pieces for name in template.fixtures.secret_exits.values())
    targets = (level_named(pack, name) for name in names)
    return [target for target in targets if target is not None and pack.levels[target].is_secret]


def number_of(pack: Pack, index: int) -> int:
    """Returns the number that players see. Secret levels aren't counted, since a gap would give them away."""
    return 1 + sum(1 for spec in pack.levels[:index] if not spec.is_secret)


def heading_of(pack: Pack, index: int) -> str:
    return _("Secret level") if pack.levels[index].is_secret else _("Level {number}", number=number_of(pack, index))
