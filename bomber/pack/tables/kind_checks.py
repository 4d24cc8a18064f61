"""Checks of bombs, items, enemies, upgrades and difficulties whose keys are each valid but make no sense together."""

from collections.abc import Iterable, Mapping
from itertools import permutations

from bomber.model.bomb_traits import PLAIN, BombTraits
from bomber.model.campaign import USUAL_DIFFICULTY
from bomber.model.kinds import HINDERING_ABILITIES, EnemyKind, ItemKind, SpecialAttack, Weakness
from bomber.model.modifier import Modifier
from bomber.model.plist_key import keys_of
from bomber.model.problem import Report, SourceLocation
from bomber.model.terrain_kind import Motion, TerrainKinds, with_what_they_become
from bomber.model.words import quoted
from bomber.pack.spelling import TYPO_SIMILARITY, nearest
from bomber.pack.tables.campaign_tables import DifficultyTable, UpgradeTable
from bomber.pack.tables.content_tables import BombTable, ItemTable

TRAIT_KEYS = keys_of(BombTraits)
# Each of these keys of a bomb does nothing unless the other is set too.
TRAITS_THAT_NEED_ANOTHER = {"arcs": "arcReach", "chill": "freeze", "shatter": "freeze", "pull": "pullTime"}


def check_item_effects(kind: ItemKind, table: ItemTable, location: SourceLocation, report: Report) -> None:
    if kind.curse_ticks and kind.is_mount:
        report.error(location.at("effects"), "It is both a mount and a curse.", "Remove one of them.")
    elif kind.curse_ticks and not kind.changes_powers:
        remedy = "Add what it does while it lasts: bombs, range, speed, fuse or abilities."
        report.error(location.at("effects"), "A curse with no other effect does nothing.", remedy)
    elif not (kind.curse_ticks or kind.is_mount) and (hindering := sorted(kind.abilities & HINDERING_ABILITIES)):
        cause = f"Whoever takes it has {hindering[0]} for good."
        report.warn(location.at("effects"), cause, "To make it a curse, add the effect curse, with its seconds.")
    if table.ridden_picture and not kind.is_mount:
        report.warn(location.at("riddenPicture"), "It is never ridden.", "Set mount to true among its effects.")


def check_bomb_kind(name: str, table: BombTable, location: SourceLocation, report: Report) -> None:
    traits = table.traits()
    value_by_key = {key.name: getattr(traits, field) for field, key in TRAIT_KEYS.items()}
    for trait, needed in TRAITS_THAT_NEED_ANOTHER.items():
        if value_by_key[trait] and not value_by_key[needed]:
            report.warn(location.at(trait), f"It does nothing while {needed} is 0.", f"Set {needed} too.")
    if name == PLAIN and table.sound:
        report.warn(location.at("sound"), "The plain bomb has no sound of its own.", "Replace theme/blast.wav instead.")


def check_no_friends(
    names: Iterable[str], kinds: Mapping[str, EnemyKind], location: SourceLocation, report: Report
) -> None:
    for name in names:
        if name in kinds and kinds[name].is_friendly:
            remedy = "Use a kind of enemy. Paint a friend on the map, or let a trigger spawn it."
            report.error(location, f"{name} is a friend, which never fights and can't be defeated.", remedy)


def check_summons(kind: EnemyKind, kinds: Mapping[str, EnemyKind], location: SourceLocation, report: Report) -> None:
    check_no_friends([phase.summons for phase in kind.phases if phase.summons], kinds, location.at("summons"), report)
    for phase in filter(lambda phase: SpecialAttack.SUMMON in phase.attacks, kind.phases):
        if phase.summons is None:
            report.error(location, "It has the trick summon, but no kind to summon.", "Name one under summons.")
        elif (summoned := kinds.get(phase.summons)) and summoned.is_large_or_summons:
            cause = f"{quoted(summoned.name)} can't be summoned, as it is large or summons too."
            report.error(location.at("summons"), cause, "Use a kind of size 1 that doesn't.")
    if kind.summons and not any(SpecialAttack.SUMMON in phase.attacks for phase in kind.phases):
        report.warn(location.at("summons"), "It never summons.", 'Add "summon" to its tricks.')


def check_weakness(kind: EnemyKind, location: SourceLocation, report: Report) -> None:
    if any(
        phase.weakness is Weakness.ICE and {SpecialAttack.CHARGE, SpecialAttack.SPRINT}.isdisjoint(phase.attacks)
        for phase in kind.phases
    ):
        report.warn(
            location.at("weakness"), "It only slips on ice as it rushes.", 'Add "charge" or "sprint" to its tricks.'
        )


def check_trail(kind: EnemyKind, terrain: TerrainKinds, location: SourceLocation, report: Report) -> None:
    for trail in dict.fromkeys(
        phase.trail_terrain for phase in kind.phases if phase.trail_terrain and phase.trail_terrain in terrain
    ):
        forms = with_what_they_become([trail], terrain)
        if any(form.hears_signals or form.sends_when_weighted or form.motion is Motion.TELEPORT for form in forms):
            cause = f"{quoted(trail)} needs a signal or a twin, and a trail has neither."
            report.error(location.at("trail"), cause, "Use another kind of terrain, such as rime or embers.")


def check_modifiers(
    upgrades: Mapping[str, tuple[UpgradeTable, SourceLocation]],
    difficulties: Mapping[str, tuple[DifficultyTable, SourceLocation]],
    report: Report,
) -> None:
    for name, (upgrade, location) in upgrades.items():
        if upgrade.modifier() == Modifier() and not upgrade.perks:
            report.warn(
                location, "This upgrade changes nothing.", "Give it rules, a kit, lives, time or an enemy's per cent."
            )
        for number, table in enumerate(upgrade.perks, 1):
            if not ((perk := table.perk()).hits or perk.stun_ticks or perk.shield_ticks or perk.drops):
                remedy = "Give it hits, stun, shield or drops."
                report.warn(location.at("perks", f"entry {number}"), "This perk does nothing.", remedy)
        if cause := _why_it_is_never_offered(name, upgrades):
            report.warn(location.at("needs"), f"This upgrade is never offered, as {cause}.", "Change what it needs.")
    for name, (difficulty, location) in difficulties.items():
        if name == USUAL_DIFFICULTY and difficulty.stars_needed:
            report.error(location.at("starsNeeded"), "This is the difficulty that players begin with.", "Remove it.")
        # An entry with no title may be meant to change another difficulty, whose name it misspells.
        if not difficulty.title and (similar := nearest(name, difficulties.keys() - {name}, TYPO_SIMILARITY)):
            report.warn(
                location, "This is a new difficulty.", f"Did you mean {quoted(similar)}? If not, give it a title."
            )


def _why_it_is_never_offered(name: str, upgrades: Mapping[str, tuple[UpgradeTable, SourceLocation]]) -> str:
    """Says what is wrong with the upgrades that this one needs, and with those that they need, or returns ""."""
    upgrade, _location = upgrades[name]
    chain = {name: upgrade}
    waiting = list(chain[name].needs)
    while waiting:
        if (needed := waiting.pop()) == name:
            return "it needs itself"
        if needed in upgrades and needed not in chain:
            chain[needed], _location = upgrades[needed]
            waiting += chain[needed].needs
    for (first, table), (second, other) in permutations(chain.items(), 2):
        if second in table.excludes or (table.group and table.group.casefold() == other.group.casefold()):
            return f"no run can have both {quoted(first)} and {quoted(second)}"
    return ""
