"""Makes and reads small maps with terrain, triggers and routes."""

from bomber.model.problem import Report
from bomber.pack.reading import read_pack
from tests.support.packs import (
    mark,
    text_files,
    write_pack,
)


def read(folder, files):
    """The pack's first template, or None, and the messages of reading it."""
    pack, _specs = read_pack(write_pack(folder, files), report := Report())
    return pack and pack.levels[0].template, [str(problem).replace(str(folder), "") for problem in report.problems]


def typed(rows, legend, **level):
    return text_files(rows.replace(" ", "\n"), brickCount=0, legend=legend, **level)


def named(name, at, size=(1, 1), id_=90):
    return mark("", at, size).replace(f'id="{at[0] + 1}"', f'id="{id_}" name="{name}"')


def line(name, *cells, shape="polyline", id_=91):
    points = " ".join(f"{x * 16},{y * 16}" for x, y in cells)
    return f'<object id="{id_}" name="{name}" x="8" y="8"><{shape} points="{points}"/></object>'


IDEAS = "P_C_o_tt_x __a___tt_x _X__g__X_D __b_S__s_E"
LEGEND = {
    "C": "crate",
    "o": [{"kind": "plate", "signal": "Vault", "seconds": 1}, "gem"],
    "t": {"when": "enter", "spawn": "ghost", "target": "x", "say": "Boo & <hiss>\n\nGo!", "price": 5},
    "g": {"kind": "ghost", "route": "ab"},
    "D": {"class": "door", "signal": "vault"},
    "S": {"class": "switch", "kind": "green", "seconds": 2},
    "s": {"leadsTo": "Level 1"},
    **dict.fromkeys("xab", "floor"),
}
