import pytest

from bomber.modes.daily.course import today
from bomber.modes.daily.sharing import replay_path, verified
from bomber.saves import daily_store
from tests.support.daily import a_friends_file


def test_a_try_can_be_left_and_finished_and_then_only_practised(drive, revealed):
    driver = drive().click("Daily run").click("Start your try").wait(1).tap("ENTER").wait(6).hold("RIGHT", 0.3)
    game = driver.game
    driver.tap("ESCAPE").click("Save and quit")
    driver = drive().click("Daily run").click("Go on with your try").wait_for_packs()
    assert driver.game == game
    copied = []
    driver.app.copy = copied.append
    driver.tap("ESCAPE").click("Give up").click("Give up").wait(1).click("Copy the result")
    assert "🟥⬛" in copied[0]
    result = daily_store(pytest.fail).value.results[today()]
    assert verified(replay_path(today()), driver.app.pack).result == result
    notice = driver.click("Share the replay").app.notices.waiting[0].text
    assert revealed == [replay_path(today())]
    assert "Send this file" in notice
    assert str(revealed[0]) in notice
    assert any("The next run begins in" in words for words in driver.click("Back").words())
    driver.click("Practise").wait(1).tap("ENTER").wait(6).tap("ESCAPE").click("Quit")
    assert (driver.screen, daily_store(pytest.fail).value.results) == ("Daily", {today(): result})


def test_a_friends_run_is_verified_and_raced_as_a_ghost(drive, built_in, tmp_path):
    friend = a_friends_file(built_in.pack, tmp_path / "friend.daily")
    driver = drive().drop(tmp_path / "friend.daily").wait(1)
    assert "Verified" in driver.words()
    driver.click("Race it, for practice").wait(1).tap("ENTER").wait(7).draw()
    ghost = driver.app.screens[0].live_game.render_state.ghost
    assert 0 < ghost.tick == driver.game.tick
    assert friend.replays[0].hash_of(ghost) == friend.replays[0].hashes[ghost.tick - 1]


def test_racing_todays_run_is_the_days_try_and_it_cannot_be_watched_first(drive, built_in, tmp_path):
    a_friends_file(built_in.pack, tmp_path / "friend.daily", today())
    driver = drive().drop(tmp_path / "friend.daily").wait(1)
    assert not driver.control("Watch it").is_enabled
    driver.click("Race it, as your one try")
    assert daily_store(pytest.fail).value.has_tried(today())


def test_a_damaged_run_gets_a_message(drive, tmp_path):
    (tmp_path / "friend.daily").write_text("{")
    assert any("damaged" in words for words in drive().drop(tmp_path / "friend.daily").words())
