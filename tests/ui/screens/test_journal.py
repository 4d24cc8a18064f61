"""The journal and its toasts, in the window."""

from bomber.saves.journal import Journal
from bomber.ui.draw import textures
from tests.support.playing import past_the_opening
from tests.support.scenes import clear_bricks


def walk_out(driver):
    """Clears the level in play at once."""
    game = driver.game
    game.enemies.clear()
    clear_bricks(game)
    game.players[0].put_on(game.level.exit)
    return driver.wait(0.5)


def test_a_new_players_journal_has_silhouettes_and_the_challenges_of_the_puzzles(drive):
    driver = drive().click("Journal")
    assert {"Two Birds", "Opens Vortex Bombs", "0 of 43"} <= driver.words()
    words = driver.tap("RIGHT").wait(0.1).words()
    assert "Not met yet" in words
    assert "Fire Sprite" not in words
    assert "Mastermind" in driver.tap("LEFT").draw().tap(*["DOWN"] * 40).words()


def test_an_elite_wears_its_crown_in_the_journal(drive):
    driver = drive()
    pack = driver.app.pack
    driver.app.progress.change(lambda progress: setattr(progress, "journal", Journal(enemies=set(pack.enemy_looks))))
    words = driver.click("Journal").tap("RIGHT").wait(0.1).draw().tap(*["DOWN"] * 6).wait(0.5).words()
    elites = {pack.enemy_looks[name].title for name, kind in pack.rules.enemies.items() if kind.is_elite}
    assert 0 < len(words & elites) <= driver.pictures().count(textures.CROWN) <= len(elites)


def test_a_challenge_that_is_met_is_announced_and_is_in_the_journal(drive):
    driver = walk_out(past_the_opening(drive().new_game().tap("ESCAPE")))
    assert "Challenge met: Top Marks" in driver.words()
    driver.app.flows.show_title()
    assert "Fire Sprite" in driver.click("Journal").tap("RIGHT").wait(0.1).words()


def test_a_designers_trial_and_the_titles_demo_earn_nothing(drive):
    driver = walk_out(drive().wait(2).trial().wait(0.1))
    assert driver.game.outcome
    assert driver.app.progress.value.journal == Journal()
    assert not driver.app.toasts.waiting
