import pytest
from PIL import ImageFilter, ImageStat

from bomber.model.grid import rectangle
from tests.support.boards import Board, difference
from tests.support.scenes import Scene

FIELD = "......... ......... ......... ...1..... ......... ......... ........z"


def marked(app, cells):
    scene = Scene(FIELD, z="fireSprite")
    scene.game.enemies[0].target_cells = tuple(cells)
    return Board(app, scene)


def busyness(picture):
    edges = picture.convert("L").filter(ImageFilter.FIND_EDGES)
    return ImageStat.Stat(edges.crop((1, 1, edges.width - 1, edges.height - 1))).mean[0]


def test_a_large_marked_area_is_plain_to_see_but_calmer_than_a_lone_mark_or_a_hero(drive):
    app = drive().app
    bare, lone, area = (marked(app, cells) for cells in ([], [(1, 1)], rectangle((0, 0), 7, 6)))
    assert difference(bare.cell((1, 1)), area.cell((1, 1))) > 20
    assert difference(bare.cell((7, 1)), area.cell((7, 1))) < 1
    assert 2 * busyness(area.cell((1, 1))) < min(busyness(lone.cell((1, 1))), busyness(area.cell((3, 3))))
    assert busyness(area.cell((6, 1), reach=0.5)) > 1.5 * busyness(area.cell((5, 1), reach=0.5))  # Its edge is bold.


@pytest.mark.parametrize(
    ("corner", "width", "has_an_arrow"), [((4, 0), 4, True), ((4, 0), 1, False), ((6, 0), 3, False)]
)
def test_an_arrow_points_to_a_hero_only_beside_a_marked_area(drive, corner, width, has_an_arrow):
    app = drive().app
    above = [marked(app, cells).cell((3, 2), reach=0.2) for cells in ([], rectangle(corner, width, 6))]
    assert (difference(*above) > 10) is has_an_arrow


def test_an_arrow_points_to_a_hero_whom_a_large_enemy_hides(drive):
    board = Board(drive().app, Scene("1.... ..s.. ..... .....", s="stoker"))
    before = board.cell((2, 0), reach=0.2)
    board.scene.player.put_on((2, 1))
    assert difference(before, board.cell((2, 0), reach=0.2)) > 10
