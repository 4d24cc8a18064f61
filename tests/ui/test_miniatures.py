from bomber.ui.draw import miniatures
from bomber.workshop.check import check_pack
from tests.support.packs import text_files, write_pack


def test_a_tall_map_is_drawn_at_no_more_than_twice_the_size_of_its_miniature(tmp_path, monkeypatch):
    files = text_files("\n".join(["P____", *["_____"] * 58, "____E"]), brickCount=0, itemCount=0, enemies={})
    (spec,) = check_pack(write_pack(tmp_path, files)).pack.levels
    drawn, draw = [], miniatures.board_picture
    monkeypatch.setattr(miniatures, "board_picture", lambda *given: drawn.append(draw(*given)) or drawn[-1])
    assert miniatures.miniature_of(spec, (300, 120)).size == (10, 120)
    assert drawn[0].size == (20, 240)
