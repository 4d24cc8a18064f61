import subprocess
import time

import pytest

from tests.support.machine import need


def test_another_program_gets_all_of_a_copied_text_that_is_not_ascii(drive):
    need("xclip")
    window, text = drive().app, "Partida diária\n🟩🟥⬛\n10 points in 0:03"
    if not hasattr(window, "_clipboard_atom"):
        pytest.skip("The window is not X11's.")
    window.copy(text)
    paste = ["timeout", "60", "xclip", "-out", "-selection", "clipboard"]
    with subprocess.Popen(paste, stdout=subprocess.PIPE) as reader:
        while reader.poll() is None:
            window.display.select()
            time.sleep(0.01)
        assert reader.stdout.read().decode() == text
    assert window.get_clipboard_text() == text
