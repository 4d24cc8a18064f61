from bomber.cli import window
from bomber.language import _
from tests.support.proofreading import pseudo_language

GONE = "The pack that you last played is gone or broken. Look under Packs."


def test_a_player_whose_last_pack_is_gone_is_told_so_in_their_own_language(drive, monkeypatch):
    with pseudo_language():
        app = drive().app
        app.saved_options.change(lambda options: setattr(options, "pack", "packs/gone.zip"))
        monkeypatch.setattr(window, "open_window", lambda _pack, _shelf: app)
        window.at_the_title()
        assert [notice.text for notice in app.notices.waiting] == [_(GONE)] != [GONE]
        assert app.options.pack is None
