"""Generates the level that is being edited from a few other seeds, on another thread, to show how it varies."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Future

from bomber.generate import Plan, deal
from bomber.library.background import in_the_background
from bomber.model.grid import Cell
from bomber.pack.documents.things import Thing
from bomber.studio.dealt_things import added_by_the_seed
from bomber.studio.session import Session

OTHER_SEED_COUNT = 6

ThingsByCell = Mapping[Cell, tuple[Thing, ...]]


class OtherSeeds:
    """A few seeds, and what each adds to the map. Call `update` on every frame on which they are shown."""

    def __init__(self, session: Session) -> None:
        self._session, self._seed = session, session.seed
        self.seeds = [seed for seed in range(1, OTHER_SEED_COUNT + 2) if seed != session.seed][:OTHER_SEED_COUNT]
        self.added_by_seed: dict[int, ThingsByCell] = {}  # It is empty while the level has an error.
        self._plan: Plan | None = None
        self._dealing: Future[dict[int, ThingsByCell]] | None = None

    def update(self) -> None:
        session = self._session
        # If the designer has switched to one of these seeds, the seed that was in use takes its place in the list.
        self.seeds, self._seed = [self._seed if seed == session.seed else seed for seed in self.seeds], session.seed
        if self._dealing and self._dealing.done():
            self.added_by_seed, self._dealing = self._dealing.result(), None
        if (plan := session.plan) is None:
            self.added_by_seed, self._plan, self._dealing = {}, None, None
        elif not self._dealing and (plan is not self._plan or self.added_by_seed.keys() != set(self.seeds)):
            seeds = self.seeds
            self._plan, self._dealing = plan, in_the_background(lambda: _added_by(seeds, plan))


def _added_by(seeds: Sequence[int], plan: Plan) -> dict[int, ThingsByCell]:
    return {seed: added_by_the_seed(deal(plan, seed), plan.spec.template) for seed in seeds}
