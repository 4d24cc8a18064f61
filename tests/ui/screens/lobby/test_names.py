from unicodedata import normalize

import pytest

from bomber.modes.seats import KEYBOARD_DEVICES
from bomber.net.protocol.invitation import invitation_in
from bomber.saves.match import MatchSettings, PlayerProfile
from bomber.ui.draw.lettering import Line, lettering
from bomber.ui.screens.lobby.name import NameScreen
from tests.support.network import small_pack
from tools.network.simulation import Simulation


@pytest.fixture
def naming(drive):
    driver = drive()
    driver.names = []
    driver.app.push(NameScreen(driver.app, PlayerProfile(), driver.names.append))
    return driver


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize("is_pasted", [False, True], ids=["typed", "pasted"])
def test_a_name_keeps_every_letter_and_accent(naming, form, is_pasted):
    screen = naming.app.screens[-1]
    for name in "Nguyễn", "Nguyễn Thế", "Ẹ\u0301mí", "Ἑλένη", "Йован", "O\u2019Neil":
        screen.typed_text, text = "", normalize(form, name)
        if is_pasted:
            screen.on_paste(text)
        else:
            for char in text:
                screen.on_text(char)
        assert screen.typed_text == name
    naming.click("Done")
    assert naming.names == [name]


@pytest.mark.parametrize("letter", ["ก", "ש", "@"])
def test_a_character_that_a_name_cannot_have_gets_a_message(naming, letter):
    naming.app.on_text(f"Li{letter}")
    assert naming.app.screens[-1].typed_text == "Li"
    assert any("A name can have only" in words for words in naming.words())
    naming.app.on_text("n")
    assert not any("A name can have only" in words for words in naming.words())


def test_decomposed_text_from_a_file_or_another_machine_looks_like_composed_text():
    composed, decomposed = (lettering(Line(normalize(form, "Nguyễn"), 36, 2)).image for form in ("NFC", "NFD"))
    assert composed.tobytes() == decomposed.tobytes()


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_guests_name_reaches_the_hosts_lobby_whole(drive, tmp_path, form):
    pack, name, copied = small_pack(tmp_path), normalize(form, "Nguyễn"), []
    driver = drive(pack).sit_at(simulation := Simulation(pack))
    driver.app.set_clipboard_text = copied.append
    driver.click("Host a game").click("Host").wait(0.1).click("Copy invitation")
    simulation.join(
        invitation=invitation_in(copied[-1]),
        settings=MatchSettings(people={KEYBOARD_DEVICES[0].key: PlayerProfile(1, name)}),
    )
    assert name in driver.wait(1.5).words()


@pytest.mark.parametrize("name", ["李小龙", "やまだ太郎", "김민준", "陳 Иван"])
def test_a_name_can_be_in_any_of_the_games_scripts(naming, name):
    naming.app.on_text(name)
    assert naming.click("Done").names == [name]
