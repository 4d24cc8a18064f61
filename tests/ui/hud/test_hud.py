from dataclasses import replace
from unittest.mock import patch

import pytest
from PIL import ImageFont

from bomber import language
from bomber.model.fixtures import Price, When
from bomber.model.goal import Collect, Ending
from bomber.model.terrain import TerrainCell
from bomber.model.theme import Word
from bomber.model.units import ticks
from bomber.pack import SHIPPED_PACKS_FOLDER
from bomber.pack.opening import open_pack
from bomber.paint.fonts import Face
from bomber.replay import Replay
from bomber.sim import Command
from bomber.sim.players import rim
from bomber.sim.state.events import PlayerDied
from bomber.ui.draw import canvas, lettering, textures
from bomber.ui.draw.styles import PARCHMENT, PLAQUE
from bomber.ui.hud import bubbles, gauges
from bomber.ui.hud.already_shown import NEW_PROMPT_SECONDS
from bomber.ui.hud.doors import DoorFinder
from bomber.ui.hud.fates import how_the_round_ended, player_result_text
from bomber.ui.hud.footer import PILL, READING_SECONDS
from bomber.ui.hud.goal import goal_lines_of
from bomber.ui.hud.minimap import Minimap
from bomber.ui.screens.play.replay import ReplayScreen
from tests.support.playing import (
    SPEECH,
    in_a_battle,
    in_a_level,
    in_a_scene,
    in_a_shop,
    past_the_opening,
    with_every_power,
)
from tests.support.scenes import Scene, trigger


def panels_in(driver, style):
    """The boxes of the next frame's panels that have this style's colour."""
    driver.app.top_canvas.forget_cached()
    with patch.object(driver.app.top_canvas, "panel", wraps=driver.app.top_canvas.panel) as panel:
        driver.draw()
    return [call.args[0] for call in panel.call_args_list if call.args[1].top == style.top]


def meet(one, other):
    return bool(one.intersection(other).width and one.intersection(other).height)


def test_a_speech_is_shown_whole_and_as_typed_while_the_game_goes_on(drive):
    driver = in_a_shop(drive()).wait(12)
    lines = sorted((line for line in driver.words() if len(line) > 5 and line in SPEECH), key=SPEECH.index)
    assert (" ".join(lines), "Pedlar" in driver.words(), driver.game.tick) == (SPEECH, True, ticks(12))
    assert "Pedlar" not in driver.wait(9).words()


def test_speeches_take_turns_and_never_hide_the_hero(drive):
    speeches = [trigger(When.START, speech="One, " * 40), trigger(When.START, speech="Two.")]
    driver = in_a_scene(drive(), "t...1...e " + "......... " * 7, t=speeches)
    screen, places = driver.app.screens[0], set()
    for _ in range(8):
        (box,) = panels_in(driver.hold("DOWN", 0.3), PARCHMENT)
        assert not meet(box, screen.box_of(driver.game.players[0]))
        places.add(box)
    assert (len(places), "Two." in driver.words(), "Two." in driver.wait(9).words()) == (2, False, True)


def test_a_speaker_has_the_picture_of_its_kind_or_of_the_friend_who_stands_there(drive):
    driver = drive()
    for speaker, kind in ("ghost", "ghost"), ("Gardener", "pedlar"), ("", None):
        in_a_scene(driver, "1..tp.e", p="pedlar", t=trigger(When.START, speech="Hello.", speaker=speaker)).wait(0.1)
        portrait = gauges.Icon.of(driver.app.pack.enemy_looks[kind]) if kind else None
        assert driver.app.screens[0].dialogue.speeches[0].portrait == portrait


def test_a_speaker_who_is_named_by_kind_is_shown_by_its_title(drive):
    driver = in_a_scene(drive(), "1..t..e", t=trigger(When.START, speech="Hello.", speaker="fireSprite")).wait(0.1)
    assert driver.app.screens[0].dialogue.speeches[0].speaker == driver.app.pack.enemy_looks["fireSprite"].title


def test_a_speech_is_see_through_over_an_enemy(drive):
    driver, opacities = drive(), []
    for last_row in "XXXX.XXXX", "XXXXfXXXX":
        picture = "t...1...e " + "XXXXXXXXX " * 6 + last_row
        in_a_scene(driver, picture, f="fireSprite", t=trigger(When.START, speech="Look out!")).wait(0.5)
        with patch.object(driver.app.top_canvas, "on_layer", wraps=driver.app.top_canvas.on_layer) as on_layer:
            driver.draw()
        opacities.append(min(call.args[0].opacity for call in on_layer.call_args_list))
    assert opacities[0] == 1 > opacities[1]


def test_a_replay_shows_speeches_and_a_seek_drops_them(drive):
    driver = in_a_shop(drive())
    played = driver.app.screens[0]
    replay = Replay("Shop", None, driver.game.setup, [(Command(),)] * ticks(9))
    driver.app.replace_screens(ReplayScreen(driver.app, replay, played._artwork, played.world, list))
    assert "Pedlar" in driver.wait(1).words()
    assert "Pedlar" not in driver.tap("RIGHT").wait(0.1).words()


@pytest.mark.parametrize(
    ("price", "reason"), [(Price(3, "gem"), "Gem: you need 2 more."), (Price(10**6), "more points.")]
)
def test_a_refused_purchase_says_what_is_lacking(drive, price, reason):
    driver = in_a_scene(drive(), "1gb..e", g="gem", b=trigger(price=price, item="kick")).hold("RIGHT", 0.6)
    assert any(text.endswith(reason) for text in driver.words())


def test_the_purse_shows_what_there_is_to_spend(drive):
    driver = in_a_scene(drive(), "1ggggggg.be", g="gem", b=trigger(price=Price(3, "gem"), item="kick"))
    assert ("7" in driver.words(), "7" in driver.hold("RIGHT", 2).words()) == (False, True)


def test_a_checkpoint_and_a_secret_exit_are_announced(drive):
    checkpoint = trigger(is_a_checkpoint=True)
    driver = in_a_scene(drive(), "1c..X.e", tasks=(), c=checkpoint, secret_exits={(3, 0): "Windfall"})
    assert "Checkpoint!" in driver.hold("RIGHT", 0.3).words()
    assert "A secret exit!" in driver.hold("RIGHT", 0.9).words()


def test_an_escort_shows_the_friends_hits_until_it_is_lost(drive):
    def hearts():
        with patch("bomber.ui.hud.goal.hearts", wraps=gauges.hearts) as drawn:
            driver.words()
        return [call.args[0] for call in drawn.call_args_list]

    driver = in_a_shop(drive())
    assert ("Escort: Duckling" in driver.words(), hearts()) == (True, [2])
    (duckling,) = (friend for friend in driver.game.friends if friend.kind == "duckling")
    driver.game.terrain = driver.game.terrain.changed([duckling.cell], TerrainCell("lava"))
    driver.wait(0.1)
    assert hearts() == [1]
    duckling.safe_until = 0
    driver.game.terrain = driver.game.terrain.changed([duckling.cell], TerrainCell("lava"))
    assert "Your friend is lost" in driver.wait(0.5).words()


def test_a_death_by_terrain_names_it(built_in):
    scene = Scene("1l.2", teams=(0, 1), l="lava")
    scene.run_until(lambda: scene.game.outcome, Command((1, 0)))
    deaths = scene.of(PlayerDied)
    assert player_result_text(scene.game, built_in.pack, scene.player, deaths) == "Hurt by Lava"
    assert how_the_round_ended(scene.game, built_in.pack, deaths) == "Flint was hurt by Lava."


def test_a_door_with_no_colour_is_still_a_door(drive):
    assert "Locked" in in_a_scene(drive(), "1.q.e", q=TerrainCell("door", signal="the vault")).words()


@pytest.mark.parametrize(("sight", "has_a_minimap"), [(None, True), (3, False)])
def test_a_dark_level_has_no_minimap(drive, sight, has_a_minimap):
    with patch.object(Minimap, "draw") as draw:
        in_a_scene(drive(), f"1{'.' * 40}e", sight=sight)
    assert draw.called is has_a_minimap


def test_the_opening_introduces_a_friend_as_one_and_terrain_once(drive):
    driver = in_a_shop(drive(), has_opening=True, newcomers=["duckling"])
    assert {"Friend", "Duckling", "Terrain", "Crate"} <= driver.words()
    assert {"Crate", "New enemy"}.isdisjoint(in_a_shop(driver, has_opening=True, newcomers=["duckling"]).words())


@pytest.mark.parametrize("turn", [lambda driver: driver.wait(5), lambda driver: driver.wait(1).tap("RIGHT")])
def test_the_opening_introduces_a_fourth_enemy_on_a_second_page(drive, turn):
    driver = in_a_shop(drive(), has_opening=True, newcomers=["ghost", "scarab", "jelly", "toad"])
    titles = {driver.app.pack.enemy_looks[kind].title for kind in ("ghost", "scarab", "jelly", "toad")}
    first, second = driver.words() & titles, turn(driver).wait(0.1).words() & titles
    assert (len(first), first | second, driver.game.tick) == (3, titles, 0)


def test_a_press_in_a_bosses_entrance_loses_no_page_of_the_opening(drive):
    picture, newcomers = "1.....s..e .......... ..........", ["stoker", "ghost", "scarab", "jelly"]
    driver = in_a_scene(drive(), picture, has_opening=True, newcomers=newcomers, s="stoker").wait(0.5)
    assert "Boss" not in driver.words()
    assert "Boss" in driver.tap("RIGHT").wait(0.1).words()
    assert any(text.endswith("2/2") for text in driver.tap("RIGHT").wait(0.1).words())
    assert driver.tap("RIGHT").wait(0.1).game.tick


@pytest.mark.parametrize(("kind", "crowns"), [("toad", 0), ("eliteToad", 1)])
def test_the_opening_shows_an_elite_with_its_crown(drive, kind, crowns):
    driver = in_a_shop(drive(), has_opening=True, newcomers=[kind]).wait(0.5)
    assert driver.pictures().count(textures.CROWN) == crowns


def test_the_bubbles_of_heroes_who_start_side_by_side_do_not_cover_each_other(drive):
    driver = in_a_level(drive(), 0, players=2)
    with patch.object(bubbles, "draw_prompts") as draw:
        driver.draw()
    first, second = (call.args[3] for call in draw.call_args_list)
    assert abs(first - second) >= bubbles.HEIGHT


def test_no_boss_is_hidden_by_its_introduction(drive):
    driver = drive()
    for index in 9, 19, 29, 39:
        screen = in_a_level(driver, index).app.screens[0]
        driver.wait(screen.view.entrance_seconds + 0.1)
        for _ in range(3):
            (plaque,) = panels_in(driver.wait(0.5), PLAQUE)
            boss = max(driver.game.enemies, key=lambda enemy: enemy.size_cells)
            with_its_card = plaque._replace(height=plaque.height + 90)
            assert ("Boss" in driver.words(), meet(with_its_card, screen.box_of(boss, boss.size_cells))) == (
                True,
                False,
            )


def test_prompts_show_only_while_they_are_new_and_again_for_a_gamepad(drive):
    driver = in_a_scene(drive(), "1...e")
    assert {"Move", "Bomb", "Space"} <= driver.words()
    assert {"Move", "Bomb", "Pause", "Seed 1"}.isdisjoint(driver.wait(NEW_PROMPT_SECONDS + 1).words())
    driver.plug_in().tap("dpup")
    assert {"D-pad", "Bomb"} <= driver.words()


def test_the_pause_menu_has_the_seed_the_keys_and_what_each_upgrade_does(drive):
    driver = in_a_level(drive(), 4, upgrades=True).tap("ESCAPE")
    upgrade = driver.app.pack.upgrades["finePowder"]
    assert {"Seed 1", "Bomb", f"{upgrade.title} ×2", upgrade.description} <= driver.words()


def test_powers_that_do_not_fit_are_counted(drive):
    driver = with_every_power(in_a_level(drive(), 36))
    assert [text for text in driver.words() if text.startswith("+")] != []


def test_a_hud_that_has_not_changed_is_not_laid_out_again_and_looks_the_same(drive):
    driver = past_the_opening(in_a_battle(drive(), 8, Ending.PAINT))
    driver.app.top_canvas.forget_cached()
    fresh = driver.screenshot()
    with patch.object(gauges, "draw_widget") as draw_widget:
        assert driver.screenshot() == fresh
    assert not draw_widget.called
    # When one card gains a sprite, those after it are put again from their recordings.
    driver.game.players[0].keys = ("red",)
    moved = driver.screenshot()
    driver.app.top_canvas.forget_cached()
    assert driver.screenshot() == moved != fresh


def test_how_to_play_has_pages_for_the_packs_terrain_and_friends(drive, built_in):
    level = built_in.pack.levels[0]
    template = replace(level.template, terrain=level.template.terrain.with_blocks_on([(1, 1)], "crumbling"))
    level = replace(level, template=template, enemies={"duckling": 1})
    driver = (
        drive(replace(built_in.pack, levels=(level,), arenas=(), endless=replace(built_in.pack.endless, stages=())))
        .click("How to play")
        .wait(1)
    )
    assert "Duckling" not in driver.tap("LEFT").words()
    assert {"Friends", "Duckling"} <= driver.tap("LEFT").words()
    words = driver.tap("LEFT").words()
    assert ({"Terrain", "Brick", "Crumbling floor", "Pit"} <= words, "Crate" in words) == (True, False)


def test_texts_that_filled_their_spaces_in_the_last_release_are_shown_whole(drive, built_in):
    def filling(size, width):
        font, text = ImageFont.truetype(Face.PLAIN.file, 100), "WIDE WORDS, WHICH FILL A HINT " * 6
        while font.getlength(text) / 100 * round(size * 0.85) > width or text.endswith(" "):
            text = text[:-1]
        return text

    hint, headline, order = filling(18, 1196), filling(30, 130), filling(18, 190)
    pack = built_in.pack
    words = {**pack.theme.words, Word.LOCKED: headline, Word.DOOR_IN_THE_WAY: order, Word.FIND_THE_OPENER: order}
    levels = tuple(replace(level, hint=hint) for level in pack.levels[:2])
    driver = drive(replace(pack, levels=levels, theme=replace(pack.theme, words=words)))
    in_a_scene(driver, f"1.[{'.' * 40}e", tasks=())
    driver.app.top_canvas.forget_cached()
    with patch.object(lettering, "lettering", wraps=lettering.lettering) as lettered:
        canvas._lay_out_text.cache_clear()
        driver.draw()
    assert {hint, headline, order} <= {call.args[0].text for call in lettered.call_args_list}


def test_an_arenas_hint_makes_way_for_a_person_on_the_lower_rim(drive):
    driver = in_a_battle(drive(), 8, Ending.LAST_STANDING, is_wide=True)
    game, hint = driver.game, driver.app.screens[0].hint
    assert hint in driver.words()
    game.players[0].put_on((game.level.width // 2, game.level.height - 1))
    rim.climb(game, game.players[0])
    assert hint not in driver.words()


def test_enemies_that_need_not_be_defeated_are_not_counted(built_in):
    scene = Scene("1.h.e", tasks=(), h="hound")
    for enemies in scene.game.enemies, []:
        scene.game.enemies = enemies
        (line,) = goal_lines_of(scene.game, built_in.pack, DoorFinder(scene.game.level))
        assert line.headline == "Get out"


def footer_is_clear_of_the_board(driver):
    room = driver.app.screens[0].room
    return all(pill.top >= room.bottom for pill in panels_in(driver, PILL))


def test_prompts_that_do_not_fit_beside_the_hint_wait_their_turn_below_the_board(drive):
    driver = past_the_opening(in_a_level(drive(), 18))
    first, hint = driver.words(), driver.app.screens[0].hint
    assert ({"Move", hint} <= first, "Pause" in first, footer_is_clear_of_the_board(driver)) == (True, False, True)
    assert {"Pause", hint} <= driver.wait(NEW_PROMPT_SECONDS).words()


@pytest.mark.parametrize("is_a_puzzle", [False, True])
def test_the_longest_hint_pushes_nothing_over_the_board(drive, is_a_puzzle):
    pack = open_pack(SHIPPED_PACKS_FOLDER / "head-scratchers").pack if is_a_puzzle else None
    driver = in_a_level(drive(pack), 0) if pack else in_a_level(drive(), 2)
    hint = "This hint needs the whole line, and leaves no space beside it. " * 2 + "Yes."
    language.use_pack_texts({driver.app.screens[0].spec.hint: hint})
    words = driver.words()
    assert (hint in words, "Undo" in words, footer_is_clear_of_the_board(driver)) == (True, is_a_puzzle, True)


@pytest.mark.parametrize(
    ("hint", "first"),
    [
        ("WIDE WORDS FILL A HINT. " * 5, set()),
        ("This hint needs most of the line, and leaves some space by it. " * 2, {"Move"}),
    ],
)
def test_a_long_hint_makes_way_for_new_prompts_once_it_has_been_read(drive, hint, first):
    driver = in_a_scene(drive(), "1...e")
    language.use_pack_texts({driver.app.screens[0].spec.hint: hint})
    prompts = {"Move", "Bomb", "Pause"}
    turns = [(READING_SECONDS - 1, {hint, *first}), (2, prompts - first), (NEW_PROMPT_SECONDS, {hint})]
    for seconds, shown in turns:
        assert driver.draw().wait(seconds).words() & {hint, *prompts} == shown
        assert footer_is_clear_of_the_board(driver)


@pytest.mark.parametrize(
    ("title", "count", "order"),
    [("Gem", 1, "Collect: Gem"), ("Gem", 3, "Collect: Gem ×3"), ("W" * 16, 3, "Collect: " + "W" * 16)],
)
def test_a_goal_counts_its_items_unless_that_would_cut_their_title_short(built_in, title, count, order):
    looks = built_in.pack.item_looks
    pack = replace(built_in.pack, item_looks={**looks, "gem": replace(looks["gem"], title=title)})
    scene = Scene("1ggg.e", g="gem", tasks=(Collect("gem", count),))
    (line,) = goal_lines_of(scene.game, pack, DoorFinder(scene.game.level))
    assert (line.instruction, line.headline) == (order, f"{count} left")
