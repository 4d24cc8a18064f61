"""An event tells when, where and to which piece."""

from bomber.model.grid import RIGHT
from bomber.sim.state.events import Cause, Cue, CueEvent, EnemyDefeated, ItemTaken, PlayerDied
from tests.support.scenes import FUSE, TICKS_PER_CELL, Scene


def test_a_short_game_is_told_in_full():
    scene = Scene("1rs XX# XXE", r="speed", kinds={"score": 70}).walk(RIGHT).bomb().until_blast()
    laid_at = TICKS_PER_CELL + 1
    assert scene.events == [
        ItemTaken(TICKS_PER_CELL // 2, (1, 0), player=0, item="speed"),
        CueEvent(laid_at, (1, 0), entity=2, cue=Cue.BOMB_LAID),
        CueEvent(laid_at + FUSE, (1, 0), entity=2, cue=Cue.BOMB_WENT_OFF),
        EnemyDefeated(laid_at + FUSE, (2, 0), enemy=1, kind="statue", at=(12000, 0), points=70),
        PlayerDied(laid_at + FUSE, (1, 0), player=0, cause=Cause.OWN_BOMB),
        CueEvent(laid_at + FUSE, (2, 2), entity=None, cue=Cue.EXIT_OPENED),
    ]


def test_an_id_is_never_given_twice():
    scene = Scene("1___s", ["flameGuard"]).bomb().until_blast().run(60).bomb()
    assert [entity.id for entity in (scene.player, scene.enemy, *scene.game.bombs)] == [0, 1, 3]
