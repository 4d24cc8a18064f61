from bomber.library.background import in_the_background
from bomber.studio import session as sessions
from bomber.studio.editor import PackEditor
from bomber.studio.session import Session
from tests.support.packs import write_pack
from tests.support.studio import settle


def test_no_other_thread_is_started_in_the_frame_that_edits_a_large_level(tmp_path, monkeypatch):
    monkeypatch.setattr(sessions, "MOST_CELLS_DEALT_AT_ONCE", 1)
    session, started = settle(Session(PackEditor(write_pack(tmp_path)))), []
    monkeypatch.setattr(sessions, "in_the_background", lambda work: started.append(work) or in_the_background(work))
    with session.editor.undo_step("Bricks"):
        session.editor.plist().set(("levels", 0, "brickCount"), 7)
    session.refresh()
    session.update()
    assert (started, session.is_settled) == ([], False)
    session.update()
    assert len(started) == 1
    assert len(settle(session).dealt_level.bricks) == 7
