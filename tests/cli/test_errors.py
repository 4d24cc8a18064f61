import sys

import pytest

from bomber.cli import double_click
from bomber.pack import SHIPPED_PACKS_FOLDER
from bomber.saves.error_log import log_file
from tests.support.command import without_a_display

FAULTY = """
import bomber.cli.check
from bomber.cli import main
bomber.cli.check.level_table = lambda plans: 1 / 0
main()
"""


@pytest.mark.end_to_end
def test_an_unexpected_error_in_a_command_names_its_log():
    result = without_a_display(FAULTY, "check", "--pack", SHIPPED_PACKS_FOLDER / "cheese-moon")
    assert (result.returncode, str(log_file()) in result.stderr) == (1, True)
    assert "ZeroDivisionError: division by zero" in log_file().read_text()


@pytest.mark.parametrize(
    ("arguments", "words"), [(["check", "--pack", "nowhere"], "nowhere"), (["generate"], "errors.txt")]
)
def test_with_no_console_an_error_is_shown_in_a_box(monkeypatch, arguments, words):
    boxes = []
    monkeypatch.setattr(double_click, "alert", boxes.append)
    monkeypatch.setattr("bomber.cli.generate.deal", lambda *_: 1 / 0)
    monkeypatch.setattr("threading.excepthook", None)
    for name, value in {
        "argv": ["Play Bomber", *arguments],
        "stdout": None,
        "stderr": None,
        "excepthook": None,
    }.items():
        monkeypatch.setattr(sys, name, value)
    with pytest.raises(SystemExit, match="1"):
        double_click.main()
    assert [words in box for box in boxes] == [True]
