import pytest

from bomber.sim.battle.match import Match
from bomber.ui.screens.play.podium import places_in
from tests.support.together import LONG_NAME, after_a_round


@pytest.mark.parametrize(
    ("teams", "winners", "places"),
    [
        ((0,), (0, 0), {0: 1}),
        ((0, 1, 0, 1), (0, None, 1, 1), {1: 1, 0: 2}),
        ((0, 1, 2, 3), (1, 3, 2, 2), {2: 1, 1: 2, 3: 2, 0: 4}),
    ],
)
def test_sides_with_as_many_wins_share_a_place(teams, winners, places):
    assert list(places_in(Match(teams, 2, winners)).items()) == list(places.items())


def test_a_match_ends_on_the_podium_with_the_last_round_and_a_rematch_one_press_away(drive):
    driver, sounds = drive(), []
    driver.app.audio.play = sounds.append
    after_a_round(driver, (0, 1, 0, 1), (0, 1, 1), rounds_to_win=2)
    assert driver.words() >= {"Team B wins the match!", "Team A", LONG_NAME, "Wren", "Cog", "Clover"}
    assert "podium" in sounds
    assert "Hit by their own bomb" in driver.click("Last round").words()
    assert driver.click("Podium").click("Rematch").screen == "Round"
