"""The part of the HUD that shows what is left of the level's goal."""

from typing import NamedTuple

from bomber.language import _, format_titled, ngettext, pack_text
from bomber.model.artwork import Colour
from bomber.model.goal import Collect, Defeat, DefeatAll, Escort, Survive, Task
from bomber.model.pack import Pack
from bomber.model.theme import Word
from bomber.model.units import minutes_and_seconds, ticks
from bomber.paint import text_spaces
from bomber.paint.sheets import FixtureRow
from bomber.sim import Game
from bomber.sim.campaign.exits import glinting_bricks, usable_exit
from bomber.sim.state.entities import Enemy
from bomber.sim.state.tasks import left_to_do
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED, FLUSH_RIGHT
from bomber.ui.draw.styles import GREEN, SAND, WHITE
from bomber.ui.hud.doors import DoorFinder
from bomber.ui.hud.gauges import Icon, hearts, meter
from bomber.ui.hud.powers import fixture_icon
from bomber.ui.kit import Column, Grid, Label, Row, Widget

MOST_TASKS_SHOWN = 4
BOSS_RED: Colour = (232, 56, 52, 255)


class GoalLine(NamedTuple):
    """Something that is left to do, in the pack's own words."""

    icon: Icon
    headline: str  # Such as "3 left", "0:45" or "All clear".
    verb: str
    subject: str = ""
    note: str = ""
    colour: Colour = WHITE  # The headline's.
    subjects_left: int = 1
    friends_hits: int = 0  # The hits that the weakest of the friends to escort can still take.
    # A boss's (hits left, hits in all) for each phase. The last phase comes first, so its meter empties from the right.
    phases: tuple[tuple[int, int], ...] = ()

    @property
    def instruction(self) -> str:
        """The instruction to the player, such as "Collect: Gem ×5", since a pack's titles have no plurals.

        The headline has the count too, so it is left out here if it would cut the title short.
        """
        uncounted = format_titled(self.verb, self.subject)
        counted = f"{uncounted} ×{self.subjects_left}"
        fits = self.subjects_left > 1 and text_spaces.GOAL_INSTRUCTION.characters_that_fit(counted) == len(counted)
        return counted if fits else uncounted


def goal_lines_of(game: Game, pack: Pack, doors: DoorFinder) -> tuple[GoalLine, ...]:
    """Returns the unfinished tasks, or once there are none the way out."""
    tasks = tuple(_of_a_task(game, pack, task, left) for task in game.goal.tasks if (left := left_to_do(game, task)))
    return tasks or (_the_way_out(game, pack, doors),)


def _left(count: int) -> str:
    return ngettext("{count} left", "{count} left", count)


def _of_a_task(game: Game, pack: Pack, task: Task, left: int) -> GoalLine:
    words = pack.theme.words
    waves = len(game.waves_to_come)
    note = (
        ngettext("{count} wave to come", "{count} waves to come", waves)
        if waves
        else pack_text(words[Word.TO_OPEN_THE_EXIT])
    )
    match task:
        case DefeatAll():
            return _line_for_a_fight(game, pack, game.enemies, left)._replace(
                verb=pack_text(words[Word.DEFEAT_ALL]), note=note
            )
        case Defeat(kind):
            fight = _line_for_a_fight(game, pack, [enemy for enemy in game.enemies if enemy.kind == kind], left)
            return fight._replace(
                verb=pack_text(words[Word.DEFEAT]),
                subject=pack_text(pack.enemy_looks[kind].title),
                note=note,
                subjects_left=left,
            )
        case Collect(kind):
            look = pack.item_looks[kind]
            return GoalLine(
                Icon.of(look),
                _left(left),
                pack_text(words[Word.COLLECT]),
                pack_text(look.title),
                note,
                subjects_left=left,
            )
        case Escort(kind):
            look, hits = pack.enemy_looks[kind], min(each.hits_left for each in game.friends if each.kind == kind)
            headline, note = f"×{left}" if left > 1 else "", _("Safely to the exit")
            return GoalLine(
                Icon.of(look), headline, pack_text(words[Word.ESCORT]), pack_text(look.title), note, friends_hits=hits
            )
        case Survive():  # For this task, `left` is in seconds.
            clock = Icon.of(pack.item_looks["clock"])  # Every pack inherits this item from the built-in pack.
            return GoalLine(clock, minutes_and_seconds(ticks(left)), pack_text(words[Word.SURVIVE]), note=note)


def _line_for_a_fight(game: Game, pack: Pack, enemies: list[Enemy], left: int) -> GoalLine:
    if not enemies:  # The attempt ended between two waves.
        return GoalLine(Icon(textures.ALERT), _left(left), verb="")
    first = enemies[0]
    kind, phases = game.rules.enemies[first.kind], list[tuple[int, int]]()
    if left == 1 and kind.is_a_boss_or_nest:
        for index, phase in enumerate(kind.phases):
            if index < first.phase:
                hits_left = 0
            elif index == first.phase:
                hits_left = first.hits_left
            else:
                hits_left = phase.hits
            phases.insert(0, (hits_left, phase.hits))
    icon = Icon.of(pack.enemy_looks[first.kind].in_phase(first.phase))
    return GoalLine(icon, _left(left), verb="", phases=(*phases,))


def _the_way_out(game: Game, pack: Pack, doors: DoorFinder) -> GoalLine:
    words = pack.theme.words
    # This is the signal, such as "red", of a shut door that bars the way. Keys are known by their signals too.
    if (signal := doors.signal_in_the_way(game)) is not None:
        remedy = pack_text(words[Word.TAKE_THE_KEY if signal in game.players[0].keys else Word.FIND_THE_OPENER])
        door = fixture_icon(FixtureRow.DOOR, signal)
        return GoalLine(door, pack_text(words[Word.LOCKED]), pack_text(words[Word.DOOR_IN_THE_WAY]), note=remedy)
    if usable_exit(game):
        instruction, note = pack_text(words[Word.EXIT_IS_OPEN]), pack_text(words[Word.TAKE_THE_EXIT])
    else:  # The goal is met, so the exit is no longer barred, but a brick still hides it.
        instruction = pack_text(words[Word.FIND_THE_EXIT])
        note = pack_text(words[Word.TRY_A_GLINTING_BRICK if glinting_bricks(game) else Word.EXIT_IS_UNBARRED])
    had_a_fight = any(isinstance(task, DefeatAll | Defeat) for task in game.goal.tasks)
    had_enemies = not all(game.rules.enemies[kind].is_friendly for kind in game.level.enemies.values())
    headline = pack_text(words[Word.ALL_CLEAR if had_a_fight and had_enemies and not game.enemies else Word.GET_OUT])
    return GoalLine(Icon(textures.EXIT_BEACON), headline, instruction, note=note, colour=GREEN)


def goal_gauge(goal_lines: tuple[GoalLine, ...]) -> Widget:
    if len(goal_lines) > 1:
        return _gauge_of_several_tasks(goal_lines)
    (goal_line,) = goal_lines
    if goal_line.phases:
        return Row(goal_line.icon.picture(40), _boss_gauge(goal_line), gap=8)
    instruction_and_note = Column(
        Label.in_space(text_spaces.GOAL_INSTRUCTION, goal_line.instruction, WHITE, FLUSH_RIGHT),
        Label.in_space(text_spaces.GOAL_INSTRUCTION, goal_line.note, SAND, FLUSH_RIGHT),
        gap=-2,
        justify=CENTRED,
        width=None if goal_line.friends_hits else text_spaces.GOAL_INSTRUCTION.width,
    )
    headline = Label.in_space(text_spaces.GOAL_HEADLINE, goal_line.headline, goal_line.colour)
    headline.grow = 1
    return Row(goal_line.icon.picture(36), _hearts(goal_line, 22), headline, instruction_and_note, gap=8)


def _boss_gauge(goal_line: GoalLine) -> Widget:
    count = len(goal_line.phases)
    number = min(count, 1 + sum(1 for hits_left, _hits in goal_line.phases if not hits_left))
    phase = Label(_("Phase {number}/{count}", number=number, count=count), 13, SAND, lines=1) if count > 1 else None
    heading = Row(Label.in_space(text_spaces.BOSS_INSTRUCTION, goal_line.instruction), Widget(grow=1), phase, gap=2)
    return Column(heading, meter(goal_line.phases, BOSS_RED, height=13), gap=1, justify=CENTRED, grow=1)


def _gauge_of_several_tasks(goal_lines: tuple[GoalLine, ...]) -> Widget:
    if len(goal_lines) > MOST_TASKS_SHOWN:
        more = ngettext("and {count} more", "and {count} more", len(goal_lines) - MOST_TASKS_SHOWN + 1)
        goal_lines = *goal_lines[: MOST_TASKS_SHOWN - 1], GoalLine(Icon(textures.LOCK), headline="", verb=more)
    is_roomy = len(goal_lines) == 2

    def line(goal_line: GoalLine) -> Widget:
        words = Label(
            goal_line.instruction if is_roomy else goal_line.subject or goal_line.verb, 14, SAND, lines=1, grow=1
        )
        health = (
            meter(goal_line.phases, BOSS_RED, width=110 if is_roomy else 50, height=9) if goal_line.phases else None
        )
        progress = health or Label(goal_line.headline, 14, lines=1)
        return Row(goal_line.icon.picture(20), words, _hearts(goal_line, 15), progress, Widget(), gap=4)

    return Grid(*map(line, goal_lines), columns=1 if is_roomy else 2, gap=0)


def _hearts(goal_line: GoalLine, size: float) -> Widget | None:
    return hearts(goal_line.friends_hits, size) if goal_line.friends_hits else None
