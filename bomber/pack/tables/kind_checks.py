"""What is wrong with a kind of item or enemy, an upgrade or a difficulty whose keys are each right."""

from collections.abc import Mapping

from bomber.model.campaign import USUAL_DIFFICULTY
from bomber.model.kinds import UNWELCOME, EnemyKind, ItemKind, Trick, Weakness
from bomber.model.modifier import Twist
from bomber.model.problem import Place, Report
from bomber.model.words import quoted
from bomber.pack.spelling import A_SLIP_AWAY, nearest
from bomber.pack.tables.campaign_tables import DifficultyTable, UpgradeTable
from bomber.pack.tables.content_tables import ItemTable


def check_the_effects(kind: ItemKind, table: ItemTable, place: Place, report: Report) -> None:
    if kind.curse_ticks and kind.is_mount:
        report.error(place.at("effects"), "It is both a mount and a curse.", "Remove one of them.")
    elif kind.curse_ticks and not kind.changes_powers:
        remedy = "Add what it does while it lasts: bombs, range, speed, fuse or abilities."
        report.error(place.at("effects"), "A curse with no other effect does nothing.", remedy)
    elif not (kind.curse_ticks or kind.is_mount) and (unwelcome := sorted(kind.abilities & UNWELCOME)):
        cause = f"Whoever takes it has {unwelcome[0]} for good."
        report.warn(place.at("effects"), cause, "To make it a curse, add the effect curse, with its seconds.")
    if table.ridden_picture and not kind.is_mount:
        report.warn(place.at("riddenPicture"), "It is never ridden.", "Set mount to true among its effects.")


def check_what_it_summons(kind: EnemyKind, kinds: Mapping[str, EnemyKind], place: Place, report: Report) -> None:
    for stage in filter(lambda stage: Trick.SUMMON in stage.tricks, kind.stages):
        if stage.summons is None:
            report.error(place, "It has the trick summon, but no kind to summon.", "Name one under summons.")
        elif (young := kinds.get(stage.summons)) and (
            young.size_cells > 1 or any(Trick.SUMMON in each.tricks for each in young.stages)
        ):
            cause = f"A {young.name} can't be summoned, as it is large or summons too."
            report.error(place.at("summons"), cause, "Use a kind of size 1 that doesn't.")
    if kind.summons and not any(Trick.SUMMON in stage.tricks for stage in kind.stages):
        report.warn(place.at("summons"), "It never summons.", 'Add "summon" to its tricks.')


def check_its_weakness(kind: EnemyKind, place: Place, report: Report) -> None:
    if any(
        each.weakness is Weakness.ICE and {Trick.CHARGE, Trick.SPRINT}.isdisjoint(each.tricks) for each in kind.stages
    ):
        report.warn(
            place.at("weakness"), "It only slips on ice as it rushes.", 'Add "charge" or "sprint" to its tricks.'
        )


def check_the_twists(
    upgrades: Mapping[str, tuple[UpgradeTable, Place]],
    difficulties: Mapping[str, tuple[DifficultyTable, Place]],
    report: Report,
) -> None:
    for upgrade, place in upgrades.values():
        if upgrade.twist() == Twist():
            report.warn(
                place, "This upgrade changes nothing.", "Give it rules, a kit, lives, time or an enemy's per cent."
            )
    for name, (difficulty, place) in difficulties.items():
        if name == USUAL_DIFFICULTY and difficulty.stars_needed:
            report.error(place.at("starsNeeded"), "This is the difficulty that players begin with.", "Remove it.")
        if not difficulty.title and (similar := nearest(name, difficulties.keys() - {name}, A_SLIP_AWAY)):
            report.warn(place, "This is a new difficulty.", f"Did you mean {quoted(similar)}? If not, give it a title.")
