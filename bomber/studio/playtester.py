"""Has bots play the level that is being edited, and the rest of the pack, in the background."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from dataclasses import replace
from time import monotonic
from typing import Any, NamedTuple

from bomber.generate import Plan
from bomber.language import _
from bomber.model.campaign import USUAL_DIFFICULTY
from bomber.model.grid import Cell
from bomber.model.pack import LevelKind, Pack
from bomber.pack.documents.level_changes import merge_into
from bomber.replay import Replay
from bomber.studio.editor import LevelId
from bomber.studio.session import Session
from bomber.workshop.playtesting.advice import FEWEST_RUNS, advice_for
from bomber.workshop.playtesting.background import BackgroundWorkers, Job
from bomber.workshop.playtesting.background_trial import BackgroundTrial
from bomber.workshop.playtesting.observer import CAUSES_OF_OUTCOMES, Loss, Result
from bomber.workshop.playtesting.statistics import STATS_CLASSES, ArenaStats, LevelStats, win_share_interval
from bomber.workshop.tune.live_tuner import LiveTuner

# The window may not import the workshop, so it gets these names from here.
__all__ = ["FEWEST_RUNS", "ArenaStats", "LevelStats", "LiveTuner", "Playtest", "Playtester", "win_share_interval"]

USUAL_SKILL = "regular"
ENOUGH_RUNS = 100
# The difficulty curve is the win rate of every level. It is sketched with a few runs of each, and then refined.
RUNS_IN_A_SKETCH, RUNS_IN_THE_CURVE = 10, 40
ROUNDS_BEFORE_THE_CURVE = 1  # An arena's rounds take long to play.
QUIET_SECONDS = 0.15  # The bots wait this long after a change, since another often follows.
MOST_REMEMBERED = 50  # Playtests of earlier versions of levels, which an undo or a move may bring back.


class RecordedLoss(NamedTuple):
    replay: Replay
    tick: int


class Playtest:
    """The runs of one version of one level, with the seeds from 0 on."""

    def __init__(self, level: LevelId, trial: BackgroundTrial, earlier_results: list[Result]) -> None:
        self.trial, self.job = trial, Job(trial.task, task_count=0)
        self.job.results += earlier_results
        # The stats share the job's list of results, so they keep up as runs finish.
        self.stats = STATS_CLASSES[level.kind](
            number=level.index + 1, plan=trial.plan, skills=(trial.skill,), results=self.job.results
        )

    @property
    def is_beyond_the_bot(self) -> bool:
        """Whether the bot has had enough runs and never won, although the level has a recorded solution."""
        return len(self.job.results) >= FEWEST_RUNS and self.stats.is_beyond_the_bot

    @property
    def deaths_by_cell(self) -> Counter[Cell]:
        return Counter(loss.cell for _seed, loss in self.losses() if _is_a_death(loss))

    def losses(self, cell: Cell | None = None) -> list[tuple[int, Loss]]:
        """Every loss with the seed of its run, or only the deaths on one cell."""
        every = ((result.seed, loss) for result in self.job.results for loss in result.losses)
        return [(seed, loss) for seed, loss in every if cell is None or (loss.cell == cell and _is_a_death(loss))]

    def plays_like(self, other: BackgroundTrial) -> bool:
        """Whether this playtest's trial and `other` differ in no more than the level's place in the pack."""
        mine, spec = self.trial, other.plan.spec
        return (
            (mine.plan.spec.name, mine.skill) == (spec.name, other.skill)
            and mine.pack.difficulties[USUAL_DIFFICULTY] == other.pack.difficulties[USUAL_DIFFICULTY]
            and mine.plan.spec == replace(spec, location=mine.plan.spec.location)
        )

    def up_to(self, run_count: int) -> Job[Result]:
        """Returns the job, set to play until it has at least this many runs, unless more would tell nothing."""
        begun = len(self.job.results) + len(self.job.uncollected_tasks)
        self.job.task_count = len(self.job.results) if self.is_beyond_the_bot else max(begun, run_count)
        return self.job


def _is_a_death(loss: Loss) -> bool:
    """Whether the bot died, rather than running out of time or of bombs."""
    return loss.cause not in CAUSES_OF_OUTCOMES.values()


class Playtester:
    """Call `update` on every frame, after the session's, `cancel_runs` if those calls pause, and `close` at the end."""

    def __init__(self, session: Session) -> None:
        self.session, self.skill = session, USUAL_SKILL
        self.is_on = True
        self.tuner: LiveTuner | None = None  # From the start of a tuning until it is accepted or cancelled.
        self.workers = BackgroundWorkers()
        self._playtests: dict[LevelId, Playtest] = {}
        self._remembered = deque[Playtest](maxlen=MOST_REMEMBERED)
        self._followed: tuple[object, ...] = ()  # What the playtests were last matched to.
        self._last_playtest: Playtest | None = None
        self._recording: Job[Replay] | None = None
        self._tick_of_the_loss = 0
        self._losses_shown = Counter[Cell | None]()  # By the cell that was asked for, or None for any loss.
        self._wants_the_curve = False
        self._changed_at = monotonic()

    @property
    def playtest(self) -> Playtest | None:
        """The playtest of the level on show, or None while that level can't be generated."""
        return self._playtests.get(self.session.level)

    @property
    def advice(self) -> str:
        """One sentence about the session's level, or "" until there are enough runs."""
        known = {level: each.stats for level, each in self._playtests.items() if len(each.job.results) >= FEWEST_RUNS}
        level = self.session.level
        if level not in known:
            return ""
        of_the_same_kind = [stats for other, stats in known.items() if other.kind is level.kind]
        return advice_for(known[level], of_the_same_kind, self._playtests[level].trial.pack)

    def stats_of(self, level: LevelId) -> LevelStats | None:
        """Any level's figures, if it has some. Once they have been asked for, the bots play the pack's other levels."""
        if not self._wants_the_curve and self.session.level.kind is LevelKind.ARENA:
            self.cancel_runs()  # The rounds that are queued would hold the curve up.
        self._wants_the_curve = True
        playtest = self._playtests.get(level)
        return playtest.stats if playtest and playtest.job.results and not playtest.is_beyond_the_bot else None

    def update(self) -> None:
        self._follow_the_session()
        self.workers.collect()
        if self.tuner:
            self.tuner.update()
        # The bots also wait while the designer is in the middle of painting a stroke.
        if not self.session.is_in_a_stroke and monotonic() - self._changed_at >= QUIET_SECONDS:
            self.workers.work_on(self._jobs())
        else:
            self.cancel_runs()

    def cancel_runs(self) -> None:
        """Stops the runs that are under way. The results so far are kept, and a later `update` goes on from them."""
        self.workers.cancel_tasks()

    def close(self) -> None:
        self.workers.close()
        self._playtests, self._followed = {}, ()  # They hold the plan of every level.

    def set_on(self, is_on: bool) -> None:
        """Turns the bots on or off. While they are off, they play only for a tuning or a recording."""
        self.is_on = is_on
        self.cancel_runs()

    def retry_failed_jobs(self) -> None:
        """Goes on with the jobs that an error has stopped."""
        self.cancel_runs()
        for job in *(playtest.job for playtest in self._playtests.values()), self.tuner and self.tuner.job:
            if job:
                job.error = None

    def record_a_loss(self, cell: Cell | None = None) -> None:
        """Starts recording a replay of the next lost run, or death on `cell`. `take_the_recording` returns it."""
        if (playtest := self.playtest) and (losses := playtest.losses(cell)):
            seed, loss = losses[self._losses_shown[cell] % len(losses)]
            self._losses_shown[cell] += 1
            self.cancel_runs()
            self._recording, self._tick_of_the_loss = Job.of([playtest.trial.recording_task(seed)]), loss.tick

    def take_the_recording(self) -> RecordedLoss | None:
        if not (self._recording and self._recording.results):
            return None
        (replay,), self._recording = self._recording.results, None
        return RecordedLoss(replay, self._tick_of_the_loss)

    def tune(self, target: float) -> None:
        """Starts a search for counts with which the bot wins the share `target` of its runs, from 0 to 1."""
        if playtest := self.playtest:
            self.cancel_runs()
            self.tuner = LiveTuner(playtest.trial, target, playtest.job.results)

    def cancel_tuning(self) -> None:
        self.cancel_runs()
        self.tuner = None

    def accept_tuning(self) -> None:
        """Puts the counts that are proposed so far into the level, as one undo step."""
        self._follow_the_session()
        tuner, editor = self.tuner, self.session.editor
        if tuner and tuner.proposal:
            with editor.undo_step(_("Tune to {percent}%", percent=round(100 * tuner.target_win_share))):
                changes = tuner.proposal.counts.changes_from(tuner.original_counts)
                merge_into(editor.plist(), self.session.level.plist_path(), changes)
        self.cancel_tuning()

    def _jobs(self) -> Iterator[Job[Any]]:
        """Yields the work, the most urgent first. What the designer is waiting for has the workers to itself."""
        if self._recording and not self._recording.is_done:
            yield self._recording
        elif self.tuner and self.tuner.job:
            yield self.tuner.job
        elif self.is_on:
            here = [playtest] if (playtest := self.playtest) else []
            levels = [each for level, each in self._playtests.items() if level.kind is LevelKind.LEVEL]
            curve = levels if self._wants_the_curve else []
            is_an_arena = self.session.level.kind is LevelKind.ARENA
            passes = (
                (here, ROUNDS_BEFORE_THE_CURVE if is_an_arena else RUNS_IN_THE_CURVE),
                (curve, RUNS_IN_A_SKETCH),
                (here, ENOUGH_RUNS),
                (curve, RUNS_IN_THE_CURVE),
            )
            for playtests, run_count in passes:
                yield from (each.up_to(run_count) for each in playtests)

    def _follow_the_session(self) -> None:
        """Gives each level the playtest of its present version. Anything under way for an older one is dropped."""
        session = self.session
        state = session.level, session.plan, session.checked_pack, self.skill
        if self._followed and all(new is old for new, old in zip(state, self._followed, strict=True)):
            return
        earlier, self._followed = self._playtests, state
        if (pack := session.pack) is None:  # The level on show has not been read yet, or can't be.
            self._playtests = {level: playtest for level, playtest in earlier.items() if level != session.level}
        else:
            played = [each for each in (*earlier.values(), *self._remembered) if each.job.results]
            by_name = defaultdict[str, list[Playtest]](list)
            for each in played:
                by_name[each.trial.plan.spec.name].append(each)
            self._playtests = {
                level: self._playtest_of(level, plan, pack, by_name[plan.spec.name])
                for level, plan in self._plans().items()
            }
        replaced = [playtest for level, playtest in earlier.items() if self._playtests.get(level) is not playtest]
        self._remembered += [playtest for playtest in replaced if playtest.job.results]
        if self.playtest is not self._last_playtest:
            self._last_playtest, self._changed_at, self._recording = self.playtest, monotonic(), None
            self.cancel_tuning()

    def _plans(self) -> dict[LevelId, Plan]:
        """Every level's plan. While the pack has an error, those that are not on show stay as they were last seen."""
        session = self.session
        if checked := session.checked_pack:
            plans = {LevelId(kind, at): plan for kind in LevelKind for at, plan in enumerate(checked.plans_of(kind))}
        else:
            plans = {level: playtest.trial.plan for level, playtest in self._playtests.items()}
        plans.pop(session.level, None)
        return {**plans, session.level: session.plan} if session.plan else plans

    def _playtest_of(self, level: LevelId, plan: Plan, pack: Pack, namesakes: list[Playtest]) -> Playtest:
        trial = BackgroundTrial(plan, pack, pack.skills.get(self.skill) or pack.skills[USUAL_SKILL])
        present = self._playtests.get(level)
        # Comparing two versions of a level takes longer than making a playtest, so one that has not begun is replaced.
        is_in_use = present and (
            present.job.results or present.job.uncollected_tasks or present.job.error or level == self.session.level
        )
        if present and is_in_use and present.plays_like(trial):
            return present
        alike = (each.job.results for each in namesakes if each.plays_like(trial))
        return Playtest(level, trial, max(alike, key=len, default=[]))
