import pytest

from bomber.studio.editor import PackEditor
from bomber.studio.forms.levels import LevelForm
from bomber.studio.packs import make_pack
from bomber.studio.session import Session


@pytest.fixture
def session(tmp_path):
    make_pack(tmp_path, "Pack")
    return Session(PackEditor(tmp_path))


@pytest.fixture
def form(session):
    return LevelForm(session.editor, session.level)
