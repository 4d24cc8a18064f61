"""Finds what a hero may be unable to get to. Each finding is a *doubt*: it is dropped if a recorded win exists.

Two searches are compared. The generator's, kept in the `Survey`, is cautious: it crosses no hazard, and opens a door
only with what keeps it open. The other is hopeful: it crosses all but permanent walls, rides springs, and supposes that
plates, triggers and bosses do open their doors. What even the hopeful search misses is an error. What only it finds is
a warning if the level can't be won without it, and otherwise nothing is said.

A part is the map without its slots, or one piece placed in one slot. An opener is a key or a switch.
"""

from collections.abc import Iterable
from functools import cache
from itertools import product

from bomber.generate.misplaced import things_in
from bomber.generate.parts import MapPart
from bomber.generate.puzzles import doubts_about_the_goal
from bomber.generate.sure_reach import Movement, Reached, reached_in_every_deal
from bomber.generate.survey import Survey, cached_per_survey
from bomber.model.grid import Cell, in_reading_order, with_neighbours
from bomber.model.pack import LevelSpec
from bomber.model.problem import Problem, Report, SourceLocation
from bomber.model.reach import Explorer
from bomber.model.roles import DOOR_COLOURS
from bomber.model.words import quoted
from bomber.workshop.checks import signals
from bomber.workshop.checks.blame import Blame

OPEN_A_GAP_REMEDY = "Give every piece on the way a gap that meets floor which all its neighbours have."


def doubts_about_reach(spec: LevelSpec, surveyed: Survey) -> list[Problem]:
    is_an_arena = not spec.goal.has_an_exit
    doubts = _doubts_about_the_map(surveyed, frozenset(signals.sent_by_enemies(spec)), is_an_arena)
    if spec.goal.has_an_exit and all(doubt.is_warning for doubt in doubts):
        return [*doubts, *doubts_about_the_goal(spec, surveyed)]
    return doubts


@cached_per_survey
def _doubts_about_the_map(surveyed: Survey, enemies_signals: frozenset[str], is_an_arena: bool) -> list[Problem]:
    root, report = surveyed.part, Report()
    movement = _hopeful_movement(root, enemies_signals)
    reached = {survey.part: survey.surely_reached for survey in surveyed.with_descendants()}
    # The hopeful search is needed only if the cautious one left some floor out. An arena always needs it, since
    # there the cautious search counts what any player reaches, which hides a start that is cut off from the others.
    if is_an_arena or any(len(cells) < len(movement.floor_of(part)) for part, cells in reached.items()):
        reached = reached_in_every_deal(root, movement)
    blame = Blame(root, movement, reached)  # It finds the pieces that block a way, so that a message can name them.
    _check_doors_open(reached, blame, report)
    if not report.has_errors:  # One shut door would cause many more messages.
        for survey in surveyed.with_descendants():
            _check_things_are_reached(survey.part, reached[survey.part], root, blame, report)
            report.add(*survey.doubts)  # The generator has noted the starts, teleporters and bricks that seem traps.
    if not report.has_errors:
        for part, cells in reached.items():
            _warn_of_floor_cut_off(part, cells, root, report)
    return report.problems


def _hopeful_movement(root: MapPart, enemies_signals: frozenset[str]) -> Movement:
    def floor_of(part: MapPart) -> frozenset[Cell]:
        return part.cells - (part.painted.walls - part.painted.fixtures.cells_changed_by_triggers)

    def explorer_of(part: MapPart) -> Explorer:
        terrain, fixtures = part.painted.terrain, part.painted.fixtures
        changed = fixtures.cells_changed_by_triggers
        doors = {cell: signal for cell, signal in terrain.doors.items() if cell not in changed}
        return Explorer(
            doors,
            openers=fixtures.key_and_switch_colours,
            jumps={cell: terrain.jumps_from(cell) for cell in terrain.moving_floors},
        )

    senders = signals.sent_by_plates, signals.sent_by_triggers, signals.on_from_the_start
    signals_taken_as_on = enemies_signals.union(
        *(signals_sent_in(part.painted) for part in root.with_descendants() for signals_sent_in in senders)
    )
    return Movement(cache(floor_of), cache(explorer_of), open_colours=signals_taken_as_on)


def _check_doors_open(reached: Reached, blame: Blame, report: Report) -> None:
    """Reports each door that a player can walk up to, but can't open with every seed.

    A door's `colour` is the signal that opens it, which may also be a name that is no colour.
    """
    if not any(part.painted.terrain.doors for part in reached):
        return
    has_pieces = len(reached) > 1
    approached = with_neighbours(set().union(*reached.values()))
    for part, cells in reached.items():
        doors = part.painted.terrain.doors
        shut = {cell: colour for cell, colour in doors.items() if cell in approached and cell not in cells}
        for colour in dict.fromkeys(shut.values()):
            location = part.location_of(cell for cell in shut if shut[cell] == colour)
            if pieces_without_one := _pieces_that_lack(colour, reached):
                cause = f"This piece has no {colour} key or switch, though others of its kind do and a door needs one."
                for piece_file in pieces_without_one:
                    report.error(piece_file, cause, "Give every piece of the kind one.")
            elif openers := _openers_of(colour, reached):
                when = " in every deal" if has_pieces else ""
                cause = f"No {colour} key or switch can be reached{when} before this {colour} door."
                remedy = "Move one to the first start's side of the door."
                if has_pieces and (pieces := blame.blocking_pieces_sentence(part, openers)):
                    cause, remedy = f"{cause} {pieces}", f"{OPEN_A_GAP_REMEDY} Or move the key or switch."
                report.error(location, cause, remedy)
            elif colour not in DOOR_COLOURS:
                cause = f"Nothing sends the signal {quoted(colour)}, which opens this door."
                remedy = "Paint a plate or a trigger that does. For a key or a switch, give the door a colour instead."
                report.error(location, cause, remedy)
            else:
                remedy = f"Paint one. A plate or a trigger can also send {colour}."
                report.error(location, f"This {colour} door has no {colour} key or switch.", remedy)


def _openers_of(colour: str, parts: Iterable[MapPart]) -> set[Cell]:
    return {
        cell
        for part in parts
        for cell, its_colour in part.painted.fixtures.key_and_switch_colours.items()
        if its_colour == colour
    }


def _pieces_that_lack(colour: str, parts: Iterable[MapPart]) -> list[SourceLocation]:
    """The pieces that have no key or switch of this colour, although another piece for the same slot has one."""

    def has_one(piece: MapPart) -> bool:
        return any(colour in part.painted.fixtures.key_and_switch_colours.values() for part in piece.with_descendants())

    choices = (choice for part in parts for choice in part.pieces_by_slot if any(map(has_one, choice)))
    # A piece has a placement for each mirrored slot, and they all come from one file.
    return [piece.placements[0].piece.location for choice in choices for piece in choice if not has_one(piece)]


def _check_things_are_reached(
    part: MapPart, reached: frozenset[Cell], root: MapPart, blame: Blame, report: Report
) -> None:
    origin = f"the start at {root.starts[0]}" if root.starts else "the start"
    for thing, cells in things_in(part).items():
        # Bricks and doors that nobody can reach are only scenery.
        if thing not in ("a brick", "a door") and (cut_off := cells - reached):
            cause = f"There is {thing} that no player can reach from {origin}."
            remedy = "Move it, or open a way through the walls."
            first = in_reading_order(cut_off)[:1]
            # The pieces are to blame only if some choice of them would open a way.
            if root.pieces_by_slot and not blame.is_walled_off(part, first):
                which_pieces = blame.blocking_pieces_sentence(part, first)
                cause = f"There is {thing} that some deals may cut off from {origin}. {which_pieces}"
                cause, remedy = cause.rstrip(), OPEN_A_GAP_REMEDY
            # This names the slot and not the piece's file, as the piece may be cut off in only one slot.
            report.error(part.painted.location.at_cells(cut_off), cause, remedy)


def _warn_of_floor_cut_off(part: MapPart, reached: frozenset[Cell], root: MapPart, report: Report) -> None:
    template = part.painted
    # A border may leave out its corners, or have the placeholder in one.
    corners = set(product((0, template.width - 1), (0, template.height - 1)))
    if cut_off := part.floor - reached - template.clear_cells - corners:
        cause = "No player can reach this floor, so it stays empty."
        if root.pieces_by_slot:
            cause = "Some deals may cut this floor off, so it stays empty in all."
        if root.starts and not root.painted.starts:
            cause += f" The player starts at {root.starts[0]}, until you paint a start."
        remedy = 'Open a way in (in Tiled, a brick needs the class "brick"), wall it up, or mark it as clear.'
        report.warn(part.location_of(cut_off), cause, remedy)
