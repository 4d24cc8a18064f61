"""Every screen, in a pseudo-language 40% longer. To add one, add a line to `SCREENS` that opens it from the title.

Set BOMBER_SHOTS to a folder to keep a picture of each screen.
"""

import os
from pathlib import Path

import pytest

from bomber.language import _
from bomber.ui.draw.canvas import MIDDLE, Box
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.screen import Screen
from bomber.ui.screens.settings.options import OptionsScreen
from tests.support.proofreading import faults_on, pseudo_language

# Texts of the player's or a designer's own, which the screens below show.
OWN_TEXTS = ()

# `driver.click` takes a label in English.
SCREENS = {
    # The campaign
    #
    # The lobby and the network
    #
    # Play
    #
    # The title, the settings and the library
    "options": lambda driver: driver.push(OptionsScreen),
    "a drop-down": lambda driver: driver.push(OptionsScreen).click("Display"),
    "a long dialog": lambda driver: driver.push(DialogScreen, _("Options"), _("Leave") * 400, [(_("Back"), None)]),
}


@pytest.mark.parametrize("name", SCREENS)
def test_text_fits_and_is_translated(drive, name):
    with pseudo_language():
        driver = drive()
        SCREENS[name](driver)
        if folder := os.environ.get("BOMBER_SHOTS"):
            driver.screenshot().convert("RGB").save(Path(folder, f"{name}.png"))
        assert faults_on(driver, OWN_TEXTS) == []


SMALL = Box.around(MIDDLE, 300, 60, 40)
MISTAKES = {
    "cut short": lambda canvas: canvas.text(_("Screen shake"), MIDDLE, 300, 20, room=125),
    "crosses an edge": lambda canvas: (canvas.panel(SMALL), canvas.text(_("Options"), MIDDLE, 300, 20)),
    "covered by a panel": lambda canvas: (canvas.text(_("Options"), MIDDLE, 300, 20), canvas.panel(SMALL)),
    "overlaps": lambda canvas: [canvas.text(_("Options"), x, 300, 20) for x in (300, 385)],
    "not translated": lambda canvas: canvas.text(f"{_('Options')} for you", MIDDLE, 300, 20),
}


def test_each_kind_of_mistake_is_found_at_both_sizes(drive):
    driver = drive().push(Screen)
    for mistake, draw in MISTAKES.items():
        driver.app.screens[-1].draw = draw
        with pseudo_language():
            assert [fault.partition(":")[0] for fault in faults_on(driver)] == [mistake, mistake]
