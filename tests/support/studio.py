"""Works the studio with the mouse and keys."""

import os
from time import monotonic, sleep

from pyglet.window import key, mouse

from bomber.language import _
from bomber.studio.editor import PackEditor
from bomber.studio.mailbox import Request
from bomber.studio.session import Session
from bomber.ui.screens.studio.screen import StudioScreen
from bomber.workshop.playtesting.advice import FEWEST_RUNS
from bomber.workshop.tune.live_tuner import BEYOND_THE_BOT, Proposal


def settle(session):
    """Waits for the deal and the check."""
    deadline = monotonic() + 60
    while not session.is_settled:
        assert monotonic() < deadline
        session.update()
        sleep(0.002)
    return session


def let_the_bots_play(playtester, until):
    deadline = monotonic() + 120
    while True:
        playtester.session.update()
        playtester.update()
        if until():
            return
        assert monotonic() < deadline
        sleep(0.002)


def with_the_bots_results(designer):
    """Opens the Bots tab with twenty runs. They are all one run, played here, since starting the workers is slow."""
    bots = designer.click("Bots").settle().studio.playtester
    bots.update()
    bots.playtest.job.results += [bots.playtest.trial.task(0)()] * FEWEST_RUNS
    return designer


def with_a_proposal(designer):
    """Begins a tuning, and gives it a proposal that changes the counts and still misses the target."""
    tuner = with_the_bots_results(designer).click(_("Tune to {percent}%", percent=70)).studio.playtester.tuner
    counts = tuner.original_counts._replace(
        enemies={"fireSprite": 1}, brick_count=12, item_count=9, time_limit_ticks=36000
    )
    tuner.proposal = Proposal(counts, 0.55, BEYOND_THE_BOT)
    assert designer.driver.control("Accept").is_enabled


def watching(folder, map_file=None, **asked):
    """The session that `play --watch` opens."""
    return Session(PackEditor(folder), request=Request(map_file and os.fsencode(map_file), **asked))


def watch(driver, folder, map_file=None, **asked):
    """Opens the studio on that session, but does not play."""
    driver.app.replace_screens(
        StudioScreen(driver.app, watching(folder, map_file, **asked), driver.app.flows.show_title)
    )
    return Designer.of(driver)


def notice_a_save(session):
    """Waits until the session has seen another program's save, and has dealt and checked it."""
    deadline, before = monotonic() + 60, session.editor.revision
    while session.editor.revision == before:
        assert monotonic() < deadline, "the save was never seen"
        session.update()
        sleep(0.01)
    return settle(session)


class Designer:
    """Opens the studio on a folder, or else on a new pack."""

    def __init__(self, driver, folder=None):
        app = driver.app
        app.saved_options.value.has_seen_the_studio_guide = True
        app.flows.studio(folder)
        if not folder:
            driver.click("New pack", is_drawn=False)
        self._take_over(driver)

    @classmethod
    def of(cls, driver):
        """Works the studio that is open already."""
        (designer := cls.__new__(cls))._take_over(driver)
        return designer

    def _take_over(self, driver):
        self.driver, self.studio = driver, driver.app.screens[0]
        assert isinstance(self.studio, StudioScreen)
        self.session = self.studio.session

    def at(self, cell):
        return [(thing.role.value, thing.kind) for thing in self.session.painted_map.things.get(cell, ())]

    def click(self, *labels):
        for label in labels:
            self.driver.click(label, is_drawn=False)
        return self

    def _point(self, cell):
        self.studio.controls()
        return self.driver.in_window(*self.studio.board.camera.layout.middle_of(cell))

    def point_at(self, cell):
        self.driver.app.on_mouse_motion(*self._point(cell), 0, 0)
        return self

    def drag(self, first, *others, button=mouse.LEFT):
        app = self.point_at(first).driver.app
        app.on_mouse_press(*self._point(first), button, 0)
        for cell in others:
            app.on_mouse_drag(*self._point(cell), 0, 0, button, 0)
        app.on_mouse_release(*self._point((first, *others)[-1]), button, 0)
        return self

    def control_and(self, name):
        self.driver.down("LCTRL").tap(name).up("LCTRL")
        return self

    def paste(self):
        self.driver.app.on_key_press(key.V, key.MOD_ACCEL)
        return self

    def settle(self):
        settle(self.session)
        return self
