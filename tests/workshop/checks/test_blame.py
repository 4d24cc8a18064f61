"""An error about something out of reach names the pieces that bar the way."""

from bomber.workshop.checks import blame
from tests.support.packs import HEIGHT, STONE, assert_refused, errors_of, mark, marked

EXIT = mark("exit", (19, 0))
OPEN, SHUT = "___ ___ ___ ___ ___", "_X_ _X_ _X_ _X_ _X_"
HIGH, LOW = "___ XXX XXX XXX XXX", "XXX XXX XXX XXX ___"


def slot(x, kind="hall"):
    return mark("slot", (x, 0), (3, HEIGHT), kind=kind)


def test_the_one_piece_that_cuts_off_the_exit_is_blamed(tmp_path):
    pieces = {"hall/open.txt": OPEN, "hall/shut.txt": SHUT, "porch/high.txt": HIGH}
    (error,) = errors_of(tmp_path, marked(slot(4, "porch"), slot(10), EXIT, pieces=pieces))
    assert 'The way is blocked by "hall/shut.txt" in the slot at (10, 0).' in error


def test_each_of_several_pieces_that_cut_off_the_exit_is_blamed(tmp_path):
    pieces = {"hall/a.txt": SHUT, "hall/b.txt": OPEN, "hall/c.txt": SHUT}
    assert_refused(tmp_path, marked(slot(10), EXIT, pieces=pieces), 'by "hall/a.txt" or "hall/c.txt" in')


def test_a_piece_that_cuts_off_the_exit_only_when_mirrored_is_blamed(tmp_path):
    walls = {(9, y): STONE for y in range(1, HEIGHT)}
    files = marked(slot(10), EXIT, walls=walls, pieces={"hall/bend.txt": "__X X_X X__ XXX XXX"})
    assert_refused(tmp_path, files, '"hall/bend.txt" (mirrored)')


def test_two_pieces_that_miss_each_other_are_both_blamed(tmp_path):
    pieces = {"hall/high.txt": HIGH, "hall/low.txt": LOW, "porch/open.txt": OPEN}
    files = marked(slot(3, "porch"), slot(8), slot(11), EXIT, pieces=pieces)
    both = 'a deal has "hall/high.txt" in the slot at (8, 0) and "hall/low.txt" in the slot at (11, 0).'
    assert_refused(tmp_path, files, both)


def test_the_piece_that_cuts_off_a_key_is_blamed(tmp_path):
    walls = {(x, 3): STONE for x in range(3)} | {(2, 4): STONE}
    marks = slot(10), mark("door", (1, 3), kind="red"), mark("key", (19, 0), kind="red")
    files = marked(*marks, walls=walls | {(1, 3): 0}, pieces={"hall/open.txt": OPEN, "hall/shut.txt": SHUT})
    assert_refused(tmp_path, files, "No red key", '"hall/shut.txt"')


def test_no_piece_is_blamed_for_the_maps_own_wall(tmp_path):
    walls = {(16, y): STONE for y in range(HEIGHT)}
    files = marked(slot(10), EXIT, walls=walls, pieces={"hall/high.txt": HIGH})
    assert_refused(tmp_path, files, "no player can reach", "open a way through the walls")


def test_where_no_deal_is_found_to_block_the_way_the_slots_are_named(tmp_path):
    crossing = {
        "hall/a.txt": "___ XXX ___ XXX XXX",
        "hall/b.txt": "XXX XXX ___ XXX ___",
        "hall/c.txt": "___ XXX XXX XXX ___",
    }
    files = marked(slot(8), slot(11), EXIT, pieces=crossing)
    assert_refused(tmp_path, files, "No way is sure through the pieces of the slot at (8, 0)")


def test_where_the_search_is_too_long_the_slot_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(blame, "MOST_CELLS_WALKED", 0)
    files = marked(slot(4, "porch"), slot(10), EXIT, pieces={"hall/shut.txt": SHUT, "porch/open.txt": OPEN})
    assert_refused(tmp_path, files, "through the pieces of the slot at (10, 0).")
