from PIL import Image

from bomber.model.fixtures import Fixtures, Price, Route, Trigger, When
from bomber.workshop.output.wiring import draw_wiring, trigger_label

AMBUSH = Trigger(((0, 2),), targets=((4, 2),), when=When.LEAVE, turns_off=("red",), enemy="hound")


def test_a_trigger_its_target_and_a_route_are_drawn_where_they_are():
    board = Image.new("RGBA", (60, 40))
    draw_wiring(board, Fixtures(triggers=(AMBUSH,), routes={(0, 0): Route(((0, 0), (1, 0), (2, 0)))}), (10, 10))
    marked = {(x, y) for x in range(6) for y in range(4) if board.getpixel((10 * x + 5, 10 * y + 5))[3]}
    assert marked == {(x, 0) for x in range(3)} | {(x, 2) for x in range(5)}
    assert trigger_label(AMBUSH) == "leave: shut red, hound"


def test_a_long_label_keeps_its_whole_price_and_shows_that_it_is_cut():
    shop = Trigger(((0, 0),), ((0, 0),), price=Price(200, "gem"), turns_on=("red", "blue"), item="flameGuard")
    assert trigger_label(shop).startswith("pay 200 gem: send red")
    assert trigger_label(shop).endswith("…")
