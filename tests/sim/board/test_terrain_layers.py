from bomber.model.terrain import MOST_LAYERS, TerrainCell


def test_a_block_that_keeps_turning_into_a_floor_does_not_pile_up_or_lose_what_the_map_had_beneath():
    cell = plate = TerrainCell("plate", signal="red")
    for _ in range(3 * MOST_LAYERS):
        cell = TerrainCell("crate").put_on(cell).turned_into("embers")
    assert list(cell.layers())[MOST_LAYERS - 1 :] == [plate]
