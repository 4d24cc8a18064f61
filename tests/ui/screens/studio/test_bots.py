from concurrent.futures import ThreadPoolExecutor

import pytest

from bomber.studio import playtester
from bomber.studio.mailbox import Mailbox, Request
from bomber.workshop.tune import live_tuner
from tests.studio.test_playtester import HOPELESS, TOO_FAR, TOUGH_HOUND
from tests.support.packs import plist, write_pack
from tests.support.studio import Designer, let_the_bots_play


@pytest.fixture
def designer(drive, tmp_path, monkeypatch):
    for name, value in {"QUIET_SECONDS": 0, "ENOUGH_RUNS": 20, "RUNS_IN_THE_CURVE": 10}.items():
        monkeypatch.setattr(playtester, name, value)
    monkeypatch.setattr(live_tuner, "MOST_BATCHES", 3)
    monkeypatch.setattr(live_tuner, "PRUNING_RUNS", 5)
    files = {"data/levels.plist": plist({"levels": [HOPELESS, TOO_FAR]}), **TOUGH_HOUND}
    return Designer(drive(), write_pack(tmp_path, files)).settle().click("Bots")


def test_a_designer_watches_a_death_goes_along_the_curve_tunes_and_plays(designer):
    driver, bots = designer.driver, designer.studio.playtester

    def wait_for_the_bots():
        let_the_bots_play(bots, until=lambda: bots.workers.is_idle)

    wait_for_the_bots()
    cell = next(iter(bots.playtest.deaths_by_cell))
    designer.drag(cell)
    wait_for_the_bots()
    driver.wait_for("Loss").wait(10)
    assert driver.app.screens[0].game.players[0].cell == cell
    assert driver.app.screens[0].game.deaths
    driver.app.screens[0].back()

    driver.click("difficulty curve", across=0.9, is_drawn=False)
    assert designer.session.spec.name == "Too far"
    wait_for_the_bots()
    designer.click("Tune to 70%")
    wait_for_the_bots()
    limit = designer.session.spec.goal.time_limit_ticks
    designer.click("Accept").settle()
    assert designer.session.spec.goal.time_limit_ticks > limit

    bots.update()
    assert not bots.workers.is_idle
    designer.click("Play")
    assert bots.workers.is_idle


def test_tileds_request_is_answered_while_a_loss_is_replayed(designer):
    driver, bots = designer.driver, designer.studio.playtester
    let_the_bots_play(bots, until=lambda: bots.workers.is_idle)
    designer.click("Watch a loss")
    let_the_bots_play(bots, until=lambda: bots.workers.is_idle)
    driver.wait_for("Loss").wait(0.1)
    with ThreadPoolExecutor() as pool:
        is_taken = pool.submit(Mailbox(designer.session.editor.folder).hand_over, Request(seed=7))
        while not is_taken.done():
            driver.wait(0.05)
    assert is_taken.result()
    assert designer.settle().driver.wait_for("Trial").game.level.seed == 7
