"""Every screen, in a pseudo-language 40% longer. To add one, add a line to `SCREENS` that opens it from the title.

To proofread a real language, set BOMBER_LANGUAGES to its code, and BOMBER_SHOTS to a folder for the pictures.
Then run this file with `-m end_to_end`.
"""

import os
from datetime import date
from pathlib import Path

import pytest

from bomber.language import _, pack_text, pgettext
from bomber.language.codes import LANGUAGE_NAMES
from bomber.model.challenge import Feat
from bomber.model.goal import Ending
from bomber.model.party import HERO_NAMES, Party
from bomber.pack import BUILT_IN
from bomber.saves.journal import Journal
from bomber.saves.progress import CURRENT_EDITION, HighScore
from bomber.saves.replays import recent_replays
from bomber.sim import Outcome
from bomber.sim.campaign.run import Run
from bomber.ui.draw.canvas import STAGE_CENTRE_X, Box
from bomber.ui.screens.campaign.run_over import GameOverScreen, VictoryScreen
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.screen import Screen
from bomber.ui.screens.settings.options import OptionsScreen
from bomber.ui.translating import use_language
from tests.support import playing, together
from tests.support.playing import past_the_opening, with_every_power
from tests.support.proofreading import faults_in_a_real_language, faults_on, pseudo_language
from tests.support.studio import Designer, watch, with_a_proposal, with_the_bots_results

# Texts of the player's or a designer's own, which the screens below show.
OWN_TEXTS = (
    *HERO_NAMES,
    *LANGUAGE_NAMES.values(),
    together.LONG_NAME,
    playing.SPEECH,
    "Host",
    "The Bomber project",
    "First Spark",  # The studio shows the names that are in the files.
    "room",
    "piece",
    *("Drift", "Bricks", "None", "#90d0ff"),  # A form shows a plist's own words as the docs have them.
)


def with_high_scores(driver, edition=CURRENT_EDITION):
    scores = [
        HighScore(
            score=1234567 // rank,
            levels_cleared=41 - rank,
            day=date(2026, 12, 28),
            players=2,
            edition=edition,
            endless_seed=seed,
        )
        for rank in range(1, 9)
        for seed in (None, "2026-12-28")
    ]
    driver.app.progress.value.high_scores = scores
    return driver


def with_a_journal(driver):
    pack = driver.app.pack

    def fill(progress):
        progress.modifier, progress.secrets = "dailyBlackout", {len(pack.levels) - 1: 1}
        progress.journal = Journal(
            enemies=set(pack.enemy_looks),
            items={"bomb"},
            feats=dict.fromkeys(Feat, 123456),
            defeats=dict.fromkeys(pack.enemy_looks, 1234),
            challenges=dict.fromkeys(list(pack.challenges)[1:14], date(2026, 12, 28)),
        )

    driver.app.progress.change(fill)  # The journal reads the file again as it opens.
    return driver


def with_replays(driver):
    driver.trial().wait(0.1).hold("RIGHT", 6).tap("ESCAPE").app.screens[0].on_quit()
    (replay,) = recent_replays()
    for _copy in range(12):
        driver.app.keep_replay(replay.read_bytes())
    driver.app.flows.show_title()
    return driver


def with_a_run(driver):
    def play(progress):
        for index in range(14):
            progress.note_clear(index, stars=2, ticks=3000)
        progress.save_run(Run(14, 1, Party(3), upgrades=("finePowder",) * 2))
        progress.save_run(Run.endless("2026-12-28", Party(3)))

    driver.app.progress.change(play)
    driver.app.flows.show_title()
    return driver


def with_an_offer(driver, *build, **fields):
    run = Run(1, 1, Party(3), upgrades=build, is_owed_an_upgrade=True, **fields)
    driver.app.progress.change(lambda progress: progress.save_run(run))
    driver.app.flows.show_title()
    return driver.tap("ENTER").wait_for("Upgrade").wait(1)


def typing(driver, text):
    driver.app.on_text(text)
    return driver


def with_a_typed_seed(driver):
    """A seed of digits, since letters would pass for English."""
    return typing(driver.click("Endless").click("Type a seed"), "1234")


def in_a_descent(driver, **fields):
    run = Run(**{"level_index": 1, "seed": 1, "party": Party(3), "endless_seed": "FITS"} | fields)
    driver.app.progress.change(lambda progress: progress.save_run(run))
    driver.app.flows.show_title()
    return driver.click("Endless").tap("ENTER").wait(1)


def ended(driver, outcome, screen):
    driver.game.outcome = outcome
    return driver.wait_for(screen).wait(1)


def end_of_a_run(driver):
    result = with_high_scores(driver).app.progress.value.high_scores[3]
    choices = [(_("Try again on {difficulty}", difficulty=pack_text("Easy")), print)] * 3
    return result, Party(3, items=((), ())), choices, list(driver.app.pack.upgrades)[-13:]


def at_the_end(driver, outcome):
    driver.game.outcome = outcome
    return driver.wait(0.5)


def on_its_own(driver):
    """Closes the screen on top, to look at the one beneath."""
    driver.app.pop()


# `driver.click` takes a label in English.
SCREENS = {
    # The campaign
    "new game": lambda driver: driver.click("New game").click("Difficulty", 0.6).click("Hero", 0.6),
    "world map": lambda driver: with_a_run(driver).click("Choose a level").wait(0.3),
    "a cleared level": lambda driver: with_a_run(driver).click("Choose a level").tap("UP", "LEFT").wait(0.3),
    "a locked level": lambda driver: driver.click("Choose a level").tap("RIGHT").wait(0.3),
    "a locked bonus stage": lambda driver: driver.click("Choose a level").tap(*["RIGHT"] * 8).wait(0.3),
    "endless": lambda driver: with_a_run(driver).click("Endless"),
    "endless seed": with_a_typed_seed,
    "endless ways": lambda driver: in_a_descent(driver, level_index=4, upgrades=("stomp",)),
    "endless bosses": lambda driver: in_a_descent(driver, level_index=23),
    "endless shop": lambda driver: in_a_descent(driver, shop_stock=("finisher", "rampage", "picketLine"), purse=120),
    "the daily run": lambda driver: driver.click("Daily run"),
    "a daily result": lambda driver: (
        driver.click("Daily run")
        .click("Start your try")
        .wait(1)
        .tap("ENTER", "ESCAPE")
        .click("Give up")
        .click("Give up")
    ),
    "a daily calendar": lambda driver: SCREENS["a daily result"](driver).wait(1).click("Back"),
    "starting over": lambda driver: with_a_run(driver).click("New game").click("Start"),
    "story": lambda driver: driver.new_game().wait(3),
    "results": lambda driver: ended(with_a_run(driver).tap("ENTER"), Outcome.CLEARED, "Results"),
    "endless results": lambda driver: ended(with_a_typed_seed(driver).click("Start"), Outcome.CLEARED, "Results"),
    "upgrades": lambda driver: with_an_offer(driver, "frostBombs", "magnetism", "stomp", more_picks=11),
    "a build": lambda driver: SCREENS["upgrades"](driver).click("Your build"),
    "puzzle map": lambda driver: driver.click("Puzzles").wait(0.3),
    "puzzle": lambda driver: driver.click("Puzzles").tap("ENTER").wait(5),
    "puzzle results": lambda driver: ended(SCREENS["puzzle"](driver), Outcome.CLEARED, "Results"),
    "puzzle paused": lambda driver: SCREENS["puzzle"](driver).tap("ESCAPE").wait(0.3),
    "a lost friend": lambda driver: ended(driver.trial(), Outcome.FRIEND_LOST, "Dialog"),
    "game over": lambda driver: driver.push(GameOverScreen, *end_of_a_run(driver)),
    "victory": lambda driver: driver.push(VictoryScreen, *end_of_a_run(driver)).wait(3),
    # The lobby and the network
    "an empty lobby": lambda driver: driver.click("Play together"),
    "a full lobby": together.in_a_full_lobby,
    "a co-op lobby": lambda driver: driver.click("Play together").tap("SPACE").click("Mode", 0.9),
    "a player": lambda driver: together.in_a_full_lobby(driver).click("Orlo").click("Handicap", 0.9),
    "a name": lambda driver: together.in_a_full_lobby(driver).click("Orlo").click("Change the name"),
    "match settings": lambda driver: driver.click("Play together").click("More settings"),
    "powers": lambda driver: driver.click("Play together").click("More settings").click("Starting powers"),
    "offers": lambda driver: driver.click("Play together").click("More settings").click("Which items").tap("ENTER"),
    "hosting": lambda driver: driver.click("Host a game"),
    "hosting anywhere": lambda driver: driver.click("Host a game").click("Reach", 0.6),
    "an address": lambda driver: driver.click("Host a game").click("Reach", 0.9).click("Public address: none yet"),
    "no games": lambda driver: driver.click("Join a game"),
    "games": together.looking_for_a_game,
    "joining": lambda driver: together.looking_for_a_game(driver).tap("UP", "ENTER").wait(0.3),
    "the host's lobby": together.as_a_host,
    "a guest's lobby": together.as_a_guest,
    "guests": lambda driver: together.as_a_host(driver, callers=2),
    "removing a guest": lambda driver: together.as_a_host(driver).click("Guests").click(pgettext("a player", "Remove")),
    "closing a game": lambda driver: together.as_a_host(driver).click("Stop hosting"),
    "a scoreboard": lambda driver: together.after_a_round(driver, range(8), (1, 2, 0), rounds_to_win=7),
    "a podium for eight": lambda driver: together.after_a_round(driver, range(8), (1, 2, 2, 4, 0, 0, 0), 3),
    "a podium for teams": lambda driver: together.after_a_round(driver, (0, 1) * 4, (1,) * 4 + (0,) * 7, 7),
    #
    # Play
    "a tutorial": lambda driver: past_the_opening(playing.in_a_level(driver, 0)),
    "an opening": lambda driver: playing.in_a_shop(driver, has_opening=True, newcomers=["duckling"]).wait(0.5),
    "a boss": lambda driver: playing.in_a_level(driver, 39).wait(3.6),
    "every power": lambda driver: with_every_power(past_the_opening(playing.in_a_level(driver, 36))),
    "a shop": lambda driver: playing.in_a_shop(driver).wait(1.5).hold("RIGHT", 0.5),
    "a new item": lambda driver: playing.in_a_scene(driver, "1g...e", g="glove").hold("RIGHT", 0.3).wait(1.2),
    "co-op for two": lambda driver: with_every_power(past_the_opening(playing.in_a_level(driver, 12, players=2))),
    "co-op for eight": lambda driver: with_every_power(past_the_opening(playing.in_a_level(driver, 4, players=8))),
    "a battle": lambda driver: with_every_power(past_the_opening(playing.in_a_battle(driver, 8, Ending.PAINT))),
    "the hill": lambda driver: playing.in_a_battle(driver, 4, Ending.HILL),
    "the flags": lambda driver: playing.in_a_battle(driver, 4, Ending.FLAGS),
    "a wide battle": lambda driver: with_every_power(playing.in_a_battle(driver, 8, Ending.CROWN, is_wide=True)),
    "time up": lambda driver: at_the_end(past_the_opening(driver.trial(2)), Outcome.OUT_OF_TIME),
    "pause": lambda driver: driver.trial(4).tap("ESCAPE"),
    "upgrades in the pause": lambda driver: playing.in_a_level(driver, 36, upgrades=True).tap("ESCAPE"),
    "a replay": lambda driver: with_replays(driver).click("Replays").tap("ENTER").wait(9),
    "a highlight": lambda driver: on_its_own(together.after_a_round(driver, range(3), (1,), rounds_to_win=2)),
    # The title, the settings and the library
    "title": lambda driver: driver,
    "single player": lambda driver: with_a_run(driver).click("Single player"),
    "multiplayer": lambda driver: driver.click("Multiplayer"),
    "extras": lambda driver: driver.click("Extras"),
    "no high scores": lambda driver: driver.click("High scores"),
    "old high scores": lambda driver: with_high_scores(driver, edition=2).click("High scores"),
    "high scores": lambda driver: with_high_scores(driver).click("High scores"),
    **{
        f"journal, page {page + 1}": lambda driver, page=page: (
            with_a_journal(driver).click("Journal").tap(*["RIGHT"] * page).wait(0.1)
        )
        for page in range(6)
    },
    "new game with a modifier": lambda driver: with_a_journal(driver).click("New game"),
    "how to play": lambda driver: driver.click("How to play"),
    "how to battle": lambda driver: driver.click("How to play").tap("RIGHT"),
    "contests": lambda driver: driver.click("How to play").tap("RIGHT", "RIGHT"),
    "items": lambda driver: driver.click("How to play").tap("RIGHT", "RIGHT", "RIGHT"),
    "terrain": lambda driver: driver.click("How to play").tap("LEFT", "LEFT", "LEFT"),
    "friends": lambda driver: driver.click("How to play").tap("LEFT", "LEFT"),
    "enemies": lambda driver: driver.click("How to play").tap("LEFT"),
    "controls": lambda driver: driver.click("Options").click("Controls"),
    "asking for a key": lambda driver: driver.click("Options").click("Controls").click("W"),
    "packs": lambda driver: driver.click("Packs").wait(0.1),
    "a pack": lambda driver: driver.click("Packs").click("More"),
    "a new pack": lambda driver: driver.click("Packs").click("Make a pack"),
    "sharing a pack": lambda driver: driver.click("Packs").click("Make a pack").click("Share"),
    "no replays": lambda driver: driver.click("Replays"),
    "replays": lambda driver: with_replays(driver).click("Replays").click("Keep"),
    "deleting a replay": lambda driver: with_replays(driver).click("Replays").click("Keep").click("Delete"),
    "a wrong file": lambda driver: driver.drop(Path("photo.png")),
    "loading a pack": lambda driver: driver.app.flows.show_loading_screen(lambda: False, driver.app.quit),
    "an error": lambda driver: driver.app.flows.show_error_screen(
        _("Your progress is saved."), is_a_broken_level=False
    ),
    "level code": lambda driver: driver.click("Level code"),
    "a wrong code": lambda driver: driver.click("Level code").click("Play"),
    "options": lambda driver: driver.push(OptionsScreen),
    "the languages": lambda driver: driver.push(OptionsScreen).click("Language"),
    "a drop-down": lambda driver: driver.push(OptionsScreen).click("Display"),
    # The studio.
    "the studio's packs": lambda driver: driver.click("Studio"),
    "the offer of a copy": lambda driver: driver.app.flows.studio(BUILT_IN),
    "the studio's guide": lambda driver: driver.click("Studio").click("New pack"),
    "painting": lambda driver: Designer(driver).click("Pressure plate"),
    "a trigger": lambda driver: (
        Designer(driver).click("Trigger").drag((2, 2)).click("Repeat", "On", "Checkpoint", "On")
    ),
    "the level's keys": lambda driver: Designer(driver).click("Level"),
    "the bots": lambda driver: Designer(driver).click("Bots"),
    "a tuning": lambda driver: with_a_proposal(Designer(driver)),
    "the bots' results": lambda driver: with_the_bots_results(Designer(driver)),
    "an arena's results": lambda driver: with_the_bots_results(
        Designer(driver).click("Pack", "Levels", "Add an arena")
    ),
    "no problems": lambda driver: Designer(driver).settle().click("Problems"),
    "a trial": lambda driver: Designer(driver).click("Play").driver.wait(0.1),
    "a refused number": lambda driver: typing(Designer(driver).click("Level", "Time limit").driver, "0,1").tap("ENTER"),
    "naming a level": lambda driver: typing(Designer(driver).click("Pack", "Levels", "Rename").driver, "1"),
    "the list of enemies": lambda driver: Designer(driver).click("Pack", "Enemies"),
    "the list of challenges": lambda driver: Designer(driver).click("Pack", "Challenges"),
    "an edit that needs a copy": lambda driver: watch(driver, BUILT_IN).drag((1, 1)),
    "the level's other keys": lambda driver: Designer(driver).click("Level", "The level", "What the seed adds", "Goal"),
    "typing a count": lambda driver: Designer(driver).click("Level", "Bricks"),
    "picking an enemy": lambda driver: Designer(driver).click("Level", "Enemies"),
    "the pack's menu": lambda driver: Designer(driver).click("Pack"),
    "the list of levels": lambda driver: Designer(driver).click("Pack", "Levels"),
    "the pack's keys": lambda driver: Designer(driver).click("Pack", "About"),
    "the pack's rules": lambda driver: Designer(driver).click("Pack", "Rules"),
    # The first group is closed, since it shows the plist's own texts, untranslated and cut to fit.
    "an enemy's keys": lambda driver: Designer(driver).click("Pack", "Enemies", "Ghost", "Name and picture"),
    "picking a colour": lambda driver: Designer(driver).click(
        "Pack", "Enemies", "Ghost", "Name and picture", "Moving and fighting", "Glow"
    ),
    "a new level": lambda driver: Designer(driver).click("New level"),
    "a slot": lambda driver: Designer(driver).click("Slot").drag((2, 2), (4, 4)),
    "a piece": lambda driver: Designer(driver).click("Slot").drag((2, 2), (4, 4)).click("New piece"),
    "a pack to look at": lambda driver: watch(driver, BUILT_IN),
    "a level that is held": lambda driver: Designer(driver).click("Play").driver.app.on_deactivate(),
    "a map's size": lambda driver: Designer(driver).click("Resize"),
    "shared from the studio": lambda driver: Designer(driver).click("Share"),
    "a long dialog": lambda driver: driver.push(DialogScreen, _("Options"), _("Leave") * 400, [(_("Back"), None)]),
}


@pytest.mark.end_to_end
@pytest.mark.parametrize("name", SCREENS)
def test_text_fits_and_is_translated(drive, name):
    with pseudo_language():
        driver = drive()
        SCREENS[name](driver)
        assert faults_on(driver, OWN_TEXTS) == []


@pytest.mark.end_to_end
@pytest.mark.parametrize("name", SCREENS)
def test_text_fits_in_every_language(drive, monkeypatch, name):
    """The screen is opened in the first language, and then drawn in each."""
    codes, faults = os.environ.get("BOMBER_LANGUAGES", "").split() or [*LANGUAGE_NAMES], []
    monkeypatch.setenv("LANGUAGE", codes[0])
    driver = drive()
    SCREENS[name](driver)
    for code in codes:
        use_language(code, driver.app.pack)
        if folder := os.environ.get("BOMBER_SHOTS"):
            driver.screenshot().convert("RGB").save(Path(folder, f"{code} {name}.jpg"))
        faults += faults_in_a_real_language(driver, (together.LONG_NAME, playing.SPEECH))
    assert faults == []


# The steps that lead to a game, and those that go on from it after it is resumed.
PAUSED = {
    "an opening": (SCREENS["an opening"], lambda driver: None),
    "a speech": (SCREENS["a shop"], lambda driver: None),
    "a new item": (SCREENS["a new item"], lambda driver: None),
    "the campaign": (
        lambda driver: with_a_run(driver).tap("ENTER"),
        lambda driver: ended(driver, Outcome.CLEARED, "Results"),
    ),
    "a battle": (SCREENS["the hill"], lambda driver: None),
    "a trial": (SCREENS["a trial"], lambda driver: driver.tap("F5")),
}


@pytest.mark.end_to_end
@pytest.mark.parametrize("name", PAUSED)
def test_a_language_that_is_chosen_in_the_pause_leaves_nothing_in_the_old_one(drive, name):
    begin, go_on = PAUSED[name]
    driver = drive()
    begin(driver)
    driver.draw().app.screens[-1].on_click(STAGE_CENTRE_X, 300)
    driver.click("Options").click("Language")
    with pseudo_language(at_once=False):
        for step in (
            lambda: driver.click("Русский").click("Back"),
            lambda: driver.click("Resume"),
            lambda: go_on(driver),
        ):
            step()
            assert faults_on(driver, (*OWN_TEXTS, "First Level")) == []


def test_the_card_of_every_upgrade_fits(drive, monkeypatch):
    driver = drive()
    on_offer = [upgrade for upgrade in driver.app.pack.upgrades.values() if upgrade.weight]
    for start in range(0, len(on_offer), 3):
        monkeypatch.setattr("bomber.modes.upgrades.offer", lambda *_, cards=on_offer[start : start + 3]: cards)
        with pseudo_language():
            assert faults_on(with_an_offer(driver, "stomp"), OWN_TEXTS) == []


SMALL = Box.around(STAGE_CENTRE_X, 300, 60, 40)
MISTAKES = {
    "cut short": lambda canvas: canvas.text(_("Screen shake"), STAGE_CENTRE_X, 300, 20, room=125),
    "crosses an edge": lambda canvas: (canvas.panel(SMALL), canvas.text(_("Options"), STAGE_CENTRE_X, 300, 20)),
    "covered by a panel": lambda canvas: (canvas.text(_("Options"), STAGE_CENTRE_X, 300, 20), canvas.panel(SMALL)),
    "overlaps": lambda canvas: [canvas.text(_("Options"), x, 300, 20) for x in (300, 385)],
    "not translated": lambda canvas: canvas.text(f"{_('Options')} for you", STAGE_CENTRE_X, 300, 20),
}


def test_each_kind_of_mistake_is_found_at_both_sizes(drive):
    driver = drive().push(Screen)
    for mistake, draw in MISTAKES.items():
        driver.app.screens[-1].draw = draw
        with pseudo_language():
            assert [fault.partition(":")[0] for fault in faults_on(driver)] == [mistake, mistake]
