from bomber.model.goal import Ending
from bomber.model.grid import distance
from bomber.sim import Outcome
from bomber.sim.battle import hill
from bomber.sim.battle.contests import points, winning_team
from tests.support.scenes import Scene

FIELD = "1.............2 ............... ......3........"


def on_the_hill(*players, teams=(0, 1, 2), **options):
    scene = Scene(FIELD, teams=teams, contest=Ending.HILL, **options)
    scene.game.players[2].put_on((0, 2))
    for player in players:
        scene.game.players[player].put_on(scene.game.hill.middle)
    return scene


def test_fifteen_seconds_alone_on_the_hill_win():
    scene = on_the_hill(1)
    assert scene.run(899).game.outcome is None
    assert (scene.run(1).game.outcome, winning_team(scene.game)) == (Outcome.ROUND_OVER, 1)


def test_nobody_scores_while_rivals_share_the_hill():
    assert not points(on_the_hill(0, 1).run(60).game)


def test_two_of_a_team_score_no_faster_than_one():
    assert points(on_the_hill(0, 1, teams=(0, 0, 1)).run(60).game) == {0: 60}


def test_the_team_that_had_the_hill_longest_wins_when_time_is_up():
    scene = on_the_hill(0, seconds=5)
    assert winning_team(scene.run_until(lambda: scene.game.outcome).game) == 0


def test_the_hill_moves_well_away_to_the_place_that_was_marked():
    scene = on_the_hill()
    first = scene.game.hill.middle
    scene.run_until(lambda: hill.announced_next_middle(scene.game, scene.game.hill))
    marked = hill.announced_next_middle(scene.game, scene.game.hill)
    assert scene.ticks_until("HILL_MOVED") == hill.NOTICE_TICKS
    assert scene.game.hill.middle == marked
    assert distance(first, marked) >= hill.LEAST_MOVE_CELLS
