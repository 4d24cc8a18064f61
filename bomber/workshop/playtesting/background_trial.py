"""The tasks with which background workers play one level on its own, as `bomber playtest --level` does."""

import pickle
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial

from bomber.generate import Plan
from bomber.model.campaign import USUAL_DIFFICULTY
from bomber.model.pack import Pack
from bomber.model.skill import Skill
from bomber.modes.route import plan_on_difficulty
from bomber.replay import Replay
from bomber.workshop.playtesting.background import raise_if_cancelled
from bomber.workshop.playtesting.bot_trial import BotTrial
from bomber.workshop.playtesting.observer import Result


@dataclass(frozen=True)
class BackgroundTrial:
    plan: Plan
    pack: Pack  # Only its difficulties are used, so it need not hold the level.
    skill: Skill

    def task(self, seed: int) -> Callable[[], Result]:
        return partial(_play, self._pickled, seed)

    def recording_task(self, seed: int) -> Callable[[], Replay]:
        return partial(_record, self._pickled, seed)

    @cached_property
    def _pickled(self) -> bytes:
        """A level takes a while to pickle and to unpickle, so each is done once and not for every task."""
        return pickle.dumps((self.plan, self.pack, self.skill))


def _play(pickled: bytes, seed: int) -> Result:
    return _unpickled(pickled).play(seed, before_each_tick=raise_if_cancelled)


def _record(pickled: bytes, seed: int) -> Replay:
    trial = _unpickled(pickled)
    _result, replay = trial.record(seed, title=trial.plan.spec.name)
    return replay


@lru_cache(maxsize=4)
def _unpickled(pickled: bytes) -> BotTrial:
    plan, pack, skill = pickle.loads(pickled)
    return BotTrial(plan_on_difficulty(USUAL_DIFFICULTY, plan, pack), skills=(skill,))
