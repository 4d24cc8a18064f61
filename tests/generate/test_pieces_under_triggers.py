from tests.support.packs import assert_refused, dealt, mark, marked

SLOT = mark("slot", (2, 1), (3, 1), kind="room")


def level(trigger_at):
    trigger = mark("trigger", trigger_at, when="start", change="water")
    return marked(SLOT, trigger, pieces={"room/a.txt": "_X_"}, brickCount=1, itemCount=0, enemies=None)


def test_a_pieces_wall_on_a_cell_that_the_maps_trigger_changes_is_refused(tmp_path):
    assert_refused(tmp_path, level(trigger_at=(3, 1)), "a trigger of the map changes the cell")


def test_a_pieces_floor_may_lie_there(tmp_path):
    assert all((3, 1) in each.walls for each in dealt(tmp_path, level(trigger_at=(2, 1))))
