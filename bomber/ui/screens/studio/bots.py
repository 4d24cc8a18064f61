"""The Bots tab: how the bots fare in the level, where they die, and tuning it to a share of wins.

A playtest `is_beyond_the_bot` if the bot never wins although the level has a recorded solution.
"""

from collections.abc import Iterator
from functools import partial
from math import sqrt
from statistics import median

from bomber.generate import Plan, artwork_of
from bomber.language import N_, _, format_list, format_percent, ngettext, pack_text
from bomber.model.grid import Cell
from bomber.model.pack import LevelKind
from bomber.model.units import minutes_and_seconds, ticks
from bomber.model.words import join_with_dots, printable
from bomber.replay import Replay
from bomber.studio.forms.advice import with_form_labels
from bomber.studio.playtester import (
    ENOUGH_RUNS,
    FEWEST_RUNS,
    ArenaStats,
    LevelStats,
    LiveTuner,
    Playtest,
    Playtester,
    win_share_interval,
)
from bomber.ui.draw.canvas import CENTRED, FLUSH_RIGHT, Canvas
from bomber.ui.draw.styles import BRASS, GOLD, RED, SAND, with_alpha
from bomber.ui.kit import Button, Chooser, Column, Grid, Label, Row, Scroll, Stepper, Toggle, Widget
from bomber.ui.screens.play.replay import ReplayScreen
from bomber.ui.screens.screen import Navigator
from bomber.ui.screens.studio.camera import BoardLayout
from bomber.ui.screens.studio.difficulty import DifficultyCurve, colour_of, share_bar
from bomber.ui.screens.studio.tab import Tab
from bomber.ui.screens.studio.trial import Studio

TEXT_SIZE, BUTTON_TEXT_SIZE, ROW_HEIGHT = 15, 16, 40
USUAL_TARGET_PERCENT, TARGET_STEP = 70, 5
HEAT_MAP_COLOUR = 255, 30, 30, 255
SMALLEST_NUMBERED_CELL = 18  # A cell of the heat map that is drawn smaller than this shows no count of deaths.
SKILL_NAMES = {"novice": N_("Novice"), "regular": N_("Regular"), "expert": N_("Expert")}
CAUSE_NAMES = {
    "ownBomb": N_("Own bomb"),
    "rivalBomb": N_("Rival's bomb"),
    "time": N_("Out of time"),
    "closingWalls": N_("Closing walls"),
    "outOfBombs": N_("Out of bombs"),
    "friendLost": N_("Friend lost"),
}
MOST_CAUSES_SHOWN = 3
SECONDS_BEFORE_A_LOSS = 6


class LossScreen(ReplayScreen):
    """Replays a bot's loss. Meanwhile the studio still answers Tiled's F5, which ends the replay."""

    def __init__(self, navigator: Navigator, replay: Replay, plan: Plan, studio: Studio) -> None:
        artwork = artwork_of(plan, replay.setup.level.seed)
        super().__init__(navigator, replay, artwork, plan.spec.world_with_level_music, studio.come_back)
        self._studio = studio

    def update(self, seconds: float) -> None:
        self._studio.poll_outside_changes()
        # `poll_outside_changes` sets this when the designer sends a map with Tiled's F5.
        if self._studio.restarts_trial_on_save:
            self._studio.come_back()
        else:
            super().update(seconds)

    def on_quit(self) -> None:
        super().on_quit()
        self._studio.on_quit()


class BotsTab(Tab):
    title = N_("Bots")

    def __init__(self, navigator: Navigator, playtester: Playtester) -> None:
        super().__init__(navigator, playtester.session)
        self._playtester, self._target_percent = playtester, USUAL_TARGET_PERCENT

    def summary(self) -> str:
        """A few words for the status line, which shows under every tab."""
        playtest = self._playtester.playtest
        if not playtest or not playtest.stats.results or playtest.is_beyond_the_bot:
            return ""
        if isinstance(playtest.stats, ArenaStats):
            return _("Rounds take {time}", time=_round_length(playtest.stats))
        if len(playtest.stats.results) < FEWEST_RUNS:  # With no error bar beside it, an earlier share would mislead.
            return ""
        return _("The bot wins {percent}%", percent=round(100 * playtest.stats.win_share))

    def panel(self) -> Widget:
        """The controls are at the foot, where the results can't move them as they come in."""
        playtester, pack = self._playtester, self.session.pack
        if playtester.tuner:
            return self._tuning(playtester.tuner)
        skills = {name: _(SKILL_NAMES[name]) if name in SKILL_NAMES else name for name in (pack.skills if pack else ())}
        set_skill, playtest = partial(setattr, playtester, "skill"), playtester.playtest
        watch_a_loss = playtester.record_a_loss if playtest and playtest.losses() else None
        tip = _("Red cells show where bots died. Click one to watch a death there.")
        return Column(
            Scroll(Column(*self._results(), gap=5), grow=1),
            Button(_("Watch a loss"), watch_a_loss, BUTTON_TEXT_SIZE, tip=tip, height=ROW_HEIGHT),
            Toggle(_("Bots play"), playtester.is_on, playtester.set_on, height=ROW_HEIGHT),
            Chooser(_("Skill"), skills, playtester.skill, set_skill, height=ROW_HEIGHT) if skills else None,
            *(self._tuning_controls() if self.session.level.kind is not LevelKind.ARENA else ()),
            gap=4,
            grow=1,
        )

    def widget_under_board(self) -> Widget | None:
        return DifficultyCurve(self._playtester, height=110)

    def draw_over(self, canvas: Canvas, board: BoardLayout) -> None:
        if playtest := self._playtester.playtest:
            key = playtest, len(playtest.job.results), board
            canvas.draw_cached(key, partial(_draw_deaths, canvas, board, playtest))

    def on_cell_chosen(self, cell: Cell) -> None:
        self._playtester.record_a_loss(cell)

    def update(self, studio: Studio) -> None:
        """Keeps the bots at work, whichever tab is open, and shows a loss once it has been recorded."""
        navigator, playtester = self.navigator, self._playtester
        playtester.update()
        recorded, playtest = playtester.take_the_recording(), playtester.playtest
        if recorded and playtest and self.is_open and studio.is_on_top:
            navigator.pack = playtest.trial.pack  # The replay's screen takes its pictures and words from this pack.
            playtester.cancel_runs()
            self.session.editor.save()
            navigator.replace_screens(screen := LossScreen(navigator, recorded.replay, playtest.trial.plan, studio))
            screen.seek(max(0, recorded.tick - ticks(SECONDS_BEFORE_A_LOSS)))

    def _results(self) -> Iterator[Widget]:
        if not (playtest := self._playtester.playtest):
            if self.session.problems:
                yield Label(_("The bots will play once the level's errors are mended."), TEXT_SIZE, SAND)
            return
        stats = playtest.stats
        if playtest.job.error:
            yield from self._failure(playtest.job.error)
        if stats.results and not playtest.is_beyond_the_bot:
            yield from _arena_figures(stats) if isinstance(stats, ArenaStats) else _level_figures(stats)
            yield Label(self._causes(playtest), TEXT_SIZE, SAND)
        if advice := self._playtester.advice:
            yield Label(printable(with_form_labels(advice)), 16, GOLD)
        wants_more = len(stats.results) < ENOUGH_RUNS and not playtest.is_beyond_the_bot
        if wants_more and self._playtester.is_on and not playtest.job.error:
            yield Label(_("The bots are playing…"), TEXT_SIZE, SAND)

    def _failure(self, error: BaseException) -> Iterator[Widget]:
        yield Label(
            _("The bots have stopped: {error}", error=printable(str(error) or repr(error))), TEXT_SIZE, RED, lines=5
        )
        yield Button(_("Try again"), self._playtester.retry_failed_jobs, BUTTON_TEXT_SIZE, height=ROW_HEIGHT)

    def _causes(self, playtest: Playtest) -> str:
        stats, pack = playtest.stats, playtest.trial.pack
        causes = [
            *((count, pack_text(pack.enemy_looks[kind].title)) for kind, count in stats.deaths_by_enemy.items()),
            *((count, pack_text(pack.terrain_looks[kind].title)) for kind, count in stats.deaths_by_terrain.items()),
            *((count, _(CAUSE_NAMES[cause])) for cause, count in stats.losses_by_cause.items() if cause in CAUSE_NAMES),
        ]
        worst = [f"{name} ×{count}" for count, name in sorted(causes, reverse=True)[:MOST_CAUSES_SHOWN] if count]
        return _("Lost to: {causes}", causes=printable(format_list(worst))) if worst else ""

    def _tuning_controls(self) -> Iterator[Widget]:
        def change_target(sign: int) -> None:
            self._target_percent = max(TARGET_STEP, min(self._target_percent + sign * TARGET_STEP, 100))

        percent, playtester = self._target_percent, self._playtester
        tune = partial(playtester.tune, percent / 100) if playtester.playtest else None
        tip = _("Looks for the counts nearest to yours with which the bot wins this often.")
        yield Stepper(_("Target"), format_percent(percent / 100), change_target, height=ROW_HEIGHT)
        yield Button(
            _("Tune to {percent}%", percent=percent), tune, size=18, key="tune", tip=tip, height=ROW_HEIGHT + 4
        )

    def _tuning(self, tuner: LiveTuner) -> Widget:
        playtester, percent = self._playtester, round(100 * tuner.target_win_share)
        has_changes = tuner.proposal is not None and tuner.proposal.counts != tuner.original_counts
        accept = partial(self.try_edit, playtester.accept_tuning) if has_changes else None
        stop = _("Cancel") if tuner.job or has_changes else _("Back")
        buttons = (
            Button(
                _("Accept"), accept, BUTTON_TEXT_SIZE, height=ROW_HEIGHT + 4, tip=_("Undo takes it back in one step.")
            ),
            # It has the same key as the Tune button, so that the focus passes from one to the other.
            Button(stop, playtester.cancel_tuning, BUTTON_TEXT_SIZE, key="tune", height=ROW_HEIGHT + 4),
        )
        return Column(
            Label(_("Tune to {percent}%", percent=percent), 24, GOLD, CENTRED, lines=1),
            share_bar(tuner.progress, BRASS, height=16),
            Scroll(Column(*self._proposal(tuner), gap=6), grow=1),
            Grid(*buttons, columns=2, gap=4),
            gap=8,
            grow=1,
        )

    def _proposal(self, tuner: LiveTuner) -> Iterator[Widget]:
        if tuner.job and tuner.job.error:
            yield from self._failure(tuner.job.error)
        if not (proposal := tuner.proposal):
            yield Label(_("The bots are playing…"), TEXT_SIZE, SAND)
            return
        percent = round(100 * proposal.win_share)
        if changes := list(self._changes(tuner)):
            yield from (Row(Label(name, 18, grow=1), Label(change, 18, GOLD, FLUSH_RIGHT)) for name, change in changes)
            yield Label(_("With these the bot should win about {percent}%.", percent=percent), 16)
        elif not proposal.miss_reason:
            yield Label(_("The bot wins about {percent}% already, so nothing needs to change.", percent=percent), 16)
        if proposal.miss_reason:
            yield Label(
                _("The target is out of reach. {reason}", reason=with_form_labels(_(proposal.miss_reason))), 16, RED
            )
        if tuner.job:
            yield Label(_("This is the best so far. The bots are playing on to make sure."), TEXT_SIZE, SAND)

    def _changes(self, tuner: LiveTuner) -> Iterator[tuple[str, str]]:
        """Yields the name of each count that the proposal changes, and its old and new values."""
        if not (tuner.proposal and self.session.pack):
            return
        old, new, looks = tuner.original_counts, tuner.proposal.counts, self.session.pack.enemy_looks
        rows = (
            *(
                (printable(pack_text(looks[kind].title)), count, new.enemies[kind])
                for kind, count in old.enemies.items()
            ),
            (_("Bricks"), old.brick_count, new.brick_count),
            (_("Items"), old.item_count, new.item_count),
            (_("Time"), minutes_and_seconds(old.time_limit_ticks), minutes_and_seconds(new.time_limit_ticks)),
        )
        for name, before, after in rows:
            if before != after:
                yield name, f"{before} → {after}"


def _level_figures(stats: LevelStats) -> Iterator[Widget]:
    colour, (low, high) = colour_of(stats.win_share), (round(100 * end) for end in stats.win_share_interval)
    yield Label(_("The bot wins {percent}%", percent=round(100 * stats.win_share)), 24, colour, CENTRED, lines=1)
    yield share_bar(stats.win_share, colour, stats.win_share_interval, height=20)
    runs = ngettext("{count} run", "{count} runs", len(stats.results))
    yield Label(join_with_dots(_("Likely {low} to {high}%", low=low, high=high), runs), TEXT_SIZE, SAND, CENTRED)
    if seconds := stats.median_win_seconds:
        win, limit = minutes_and_seconds(ticks(seconds)), minutes_and_seconds(stats.plan.spec.goal.time_limit_ticks)
        yield Label(_("A win takes about {time} of the {limit}.", time=win, limit=limit), TEXT_SIZE)


def _arena_figures(stats: ArenaStats) -> Iterator[Widget]:
    runs = len(stats.results)
    yield Label(_("Rounds take {time}", time=_round_length(stats)), 24, GOLD, CENTRED, lines=1)
    rounds = ngettext("{count} round", "{count} rounds", runs)
    yield Label(
        join_with_dots(rounds, ngettext("{count} draw", "{count} draws", stats.draws)), TEXT_SIZE, SAND, CENTRED
    )
    for start, wins in enumerate(stats.wins_by_start, 1):
        yield Row(
            Label(_("Start {number}", number=start), TEXT_SIZE, lines=1, width=90),
            share_bar(wins / runs, BRASS, win_share_interval(wins, runs), height=16, grow=1),
            Label(format_percent(wins / runs), TEXT_SIZE, align=FLUSH_RIGHT, lines=1, width=48),
            gap=4,
        )


def _round_length(stats: ArenaStats) -> str:
    return minutes_and_seconds(round(median(result.ticks for result in stats.results)))


def _draw_deaths(canvas: Canvas, board: BoardLayout, playtest: Playtest) -> None:
    """Draws the heat map: the more deaths a cell has had, the redder it is."""
    deaths = playtest.deaths_by_cell
    most = max(deaths.values(), default=1)
    for cell, count in deaths.items():
        # The last factor keeps a cell with few deaths faint, even if no other cell has more.
        opacity = 0.25 + 0.6 * sqrt(count / most) * count / (count + 1)
        canvas.fill(board.box_of(cell), with_alpha(HEAT_MAP_COLOUR, opacity))
        if board.cell_size >= SMALLEST_NUMBERED_CELL:
            canvas.text(str(count), *board.middle_of(cell), min(board.cell_size / 2, 20), outlined=True)
