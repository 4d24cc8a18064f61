import pytest

from bomber.model.grid import DOWN, LEFT, RIGHT
from bomber.model.party import Party
from bomber.sim import Command, Outcome, new_game
from bomber.sim.battle.contests import winning_team
from bomber.sim.battle.match import Match, battle_round
from bomber.sim.campaign.run import Run
from bomber.sim.state.events import Cause, PlayerDied
from tests.support.scenes import BOMB, Scene, default_rules, level_from


def deaths(scene):
    return [(event.player, event.cause) for event in scene.of(PlayerDied)]


@pytest.mark.parametrize("teams", [(), (0, 0, 1)], ids=["co-op", "battle"])
def test_a_friends_flame_hurts_only_with_friendly_fire_and_ones_own_always(teams):
    assert deaths(Scene("12X3", teams=teams).bomb().until_blast()) == [(0, Cause.OWN_BOMB)]
    burnt = deaths(Scene("12X3", teams=teams, friendly_fire=True).bomb().until_blast())
    assert burnt == [(0, Cause.OWN_BOMB), (1, Cause.RIVAL_BOMB)]


def test_lives_are_shared_and_whoever_still_stands_plays_on_without_them():
    scene = Scene("1s_X2e", lives=1, tasks=()).walk(RIGHT).run(300)
    assert (scene.game.lives, scene.is_down, scene.game.outcome) == (0, True, None)
    assert scene.run(16, Command(), Command(RIGHT)).game.outcome is Outcome.CLEARED
    assert Run(0, 1, Party(1)).after(scene.game).party.lives == 1


@pytest.mark.parametrize(("teams", "dead"), [((), 1), ((0, 0, 0, 1), 3)], ids=["co-op", "battle"])
def test_in_co_op_one_enemy_takes_one_life_from_a_group(teams, dead):
    scene = Scene("123hX4", teams=teams, h="hound").run(120)
    assert len(deaths(scene)) == dead


def test_the_last_one_standing_wins_and_nobody_returns():
    scene = Scene("1_2X3 X_XXX", teams=(0, 1, 2)).bomb().walk(RIGHT).walk(DOWN).until_blast().run(200)
    assert (scene.game.outcome, len(scene.game.living_players)) == (None, 2)
    scene.run(1, Command(), Command(), BOMB).until_blast()
    assert (scene.game.outcome, winning_team(scene.game)) == (Outcome.ROUND_OVER, 0)


def test_a_team_wins_together():
    assert winning_team(Scene("1X2X3", teams=(1, 0, 1)).run(1, Command(), BOMB).until_blast().game) == 1


def test_deaths_in_the_same_tick_are_a_draw():
    game = Scene("12", teams=(0, 1)).bomb().until_blast().game
    assert (game.outcome, winning_team(game)) == (Outcome.ROUND_OVER, None)


def test_whoever_kicks_a_bomb_answers_for_it():
    scene = Scene("___12", ["kick"], teams=(0, 1)).bomb().walk(LEFT, 3).run(2, Command(), Command(LEFT))
    assert deaths(scene.until_blast()) == [(0, Cause.RIVAL_BOMB)]


def test_a_dead_players_items_scatter_over_free_floor():
    scene = Scene("1________#23", ["bomb", "range", "kick"], teams=(0, 1, 2)).bomb().until_blast()
    assert sorted(scene.game.items.values()) == ["bomb", "kick", "range"]
    assert scene.game.items.keys().isdisjoint({*scene.game.flames, *scene.game.terrain.bricks})


def test_a_match_goes_to_the_first_with_enough_rounds():
    match = Match((0, 1), rounds_to_win=2).after(1).after(None).after(0)
    assert (match.champion_team, match.after(1).champion_team) == (None, 1)


def test_two_players_start_far_apart_and_monsters_are_an_option():
    level, rules = level_from("1_2 _s_ 3_4"), default_rules()
    assert battle_round(level, rules, Party.for_battle((0, 1)), has_monsters=True).level.starts[:2] == ((0, 0), (2, 2))
    assert [
        len(battle_round(level, rules, Party.for_battle(range(4)), wanted).level.enemies) for wanted in (False, True)
    ] == [0, 1]


def test_a_round_starts_with_nothing_but_its_teams_and_has_no_winner_yet():
    level, rules = level_from("1_2"), default_rules()
    game = new_game(battle_round(level, rules, Party.for_battle((1, 0)), has_monsters=False))
    assert (game.party, winning_team(game)) == (Party(0, 0, ((), ()), (1, 0), False), None)
    assert battle_round(level, rules, Party.for_battle((1, 0), True), has_monsters=False).party.friendly_fire


def test_items_scatter_only_where_they_can_be_fetched():
    scene = Scene("123_X____", ["bomb", "bomb"], teams=(0, 1, 1)).bomb().until_blast()
    assert scene.cues("ITEM_DROPPED") == list(scene.game.items) == [(3, 0)]
