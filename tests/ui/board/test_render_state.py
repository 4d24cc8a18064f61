import pytest

from bomber.model.goal import Escort
from bomber.model.units import STEPS_PER_CELL
from bomber.ui.board.render_state import RenderState, positions_in
from tests.support.scenes import Scene


def test_a_walking_friend_is_drawn_between_its_last_two_positions():
    scene = Scene("d..1 XXXX eXXX", d="duckling", tasks=(Escort("duckling"),)).run(5)
    friend, before = scene.game.friends[0], positions_in(scene.game)
    x_before = friend.x
    scene.run(1)
    assert friend.x > x_before
    x, _y = RenderState(scene.game, 0, tick_progress=0.5, positions_before=before).position(friend)
    assert x * STEPS_PER_CELL == pytest.approx((x_before + friend.x) / 2)
