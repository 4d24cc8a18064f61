"""What `check` says of levels with hazards, signals, friends and secrets."""

import pytest

from bomber.workshop.check import CheckResult, check_pack
from tests.support.packs import mark, marked, plist, write_pack

LEGEND = {
    "e": "exit", "p": "pit", "L": "lava", "F": "lavaFlow", "s": "spikes", "C": "crate", "H": "hardBrick", "*": "life",
    "g": "ghost", "f": "pal", "b": "chief", "J": {"kind": "spring", "direction": "right"},
    "T": {"kind": "plate", "signal": "red"},
}  # fmt: skip
BEAST = {"picture": "pictures/enemies/ghost.png", "speed": 2, "score": 5, "behaviour": "wander"}
ENEMIES = {"pal": BEAST | {"friendly": True}, "chief": BEAST | {"phases": [{"hits": 1}, {"hits": 1, "send": "red"}]}}


def level(rows, legend=None, **keys):
    return {"layout": rows.replace(" ", "\n"), "brickCount": 0, "legend": LEGEND | (legend or {})} | keys


def said(folder, *levels, array="levels"):
    files = {"data/levels.plist": plist({array: levels}), "data/enemies.plist": plist(ENEMIES)}
    problems = CheckResult.catching_errors_of(lambda: check_pack(write_pack(folder, files))).problems
    return [f"{problem.severity}: {problem.advice}" for problem in problems]


QUIET = {
    "an item given where the trigger clears a wall": level(
        "Ptew __XX", {"t": {"change": "floor", "give": "life", "target": "w"}, "w": "wall"}
    ),
    "an item given into a wall by chance": level("Pte/ __XX", {"t": {"give": "life", "target": "/"}}),
    "a bonus behind spikes": level("P_e_s* __XXXX"),
    "a bonus over a wall, by a spring": level("P_eJX_* __XXXXX"),
    "a bonus behind a plate's door": level("P_eTD* __XXXX"),
    "an enemy that need not be defeated, past a pit": level("P_epg __XXX", defeatAllEnemies=False),
    "a door that a free trigger opens": level("P_tDe __XXX", {"t": {"open": "red"}}),
    "a teleporter among spikes": level("P_e1Xs1s __XXXXXX"),
    "a price in an item that is painted": level("P*te __XX", {"t": {"price": "1 life", "say": "Thanks"}}),
    "a clear trigger that an enemy can walk into": level("P_te_g __XXXX", {"t": {"when": "clear", "say": "Done"}}),
    "an item in a pit that a crate can fill": level("PeC_q __XXX", {"q": ["pit", "life"]}),
}
SAID = {
    "an exit past spikes": (level("P_se __XX"), 'Warning: This exit lies past the terrain "spikes" on cell (2, 0)'),
    "the way with the fewest hazards": (level("P_LLLe __XXX_ __s___"), '"spikes" on cell (2, 2)'),
    "a door, and not the water beside it": (
        level("P_TDDe __XXXw ______", {"w": "water"}),
        "the door on cell (3, 0)",
    ),
    "a door names its signal": (level("P_TDe __XXX"), 'the door on cell (3, 0), whose signal "red"'),
    "a cell that a trigger changes": (
        level("Pt_xe __XXX", {"t": {"change": "pit", "target": "x"}, "x": "floor"}),
        "past cell (3, 0), which a trigger changes",
    ),
    "an exit that only a spring leads to": (level("P_JX_e __XXXX"), "This exit lies past a hazard, a puzzle"),
    "a door with a signal that no key can have": (
        level("P_eq __XX", {"q": {"class": "door", "signal": "vault"}}),
        'Nothing sends the signal "vault", which opens this door. Paint a plate or a trigger',
    ),
    "an item given into a wall": (level("Pte __X", {"t": {"give": "life", "target": "X"}}), "gives no life"),
    "an enemy spawned into lava": (
        level("Pte_L __XXX", {"t": {"spawn": "ghost", "target": "L"}}, defeatAllEnemies=False),
        "spawns no ghost",
    ),
    "a large enemy spawned into a lane": (level("P_te __XX", {"t": {"spawn": "golem"}}), "2×2 free cells"),
    "a spring that lands in a pit": (level("PeJppp __XXXX"), "This throws 3 cells, and no hero can land"),
    "an escort who stands still": (level("P_eq __XX", {"q": "pedlar"}, escort="pedlar"), "stands still"),
    "an exit behind a plate's door": (level("P_TDe __XXX"), "record a solution"),
    "an exit behind a boss's door": (level("P____bDe __XXXXXX"), "Warning: This exit lies past"),
    "an exit behind a door that a trigger shuts": (level("PKtDe __XXX", {"t": {"shut": "red"}}), "This exit lies"),
    "an enemy past a pit": (level("P_epg __XXX"), "An enemy that must be defeated lies past"),
    "a flood": (level("P_e_F __XXX"), "Warning: This terrain spreads"),
    "an escort": (level("P_ef __XX", escort="pal"), "Warning: Only play can show that pal gets"),
    "an escort with no friend": (level("P_e __X", escort="pal"), "Error: The level has no pal to escort"),
    "an escort of an enemy": (level("P_eg __XX", escort="ghost"), "ghost is an enemy"),
    "a friend to defeat": (level("P_ef __XX", defeat="pal"), "pal is a friend"),
    "a start in a pit": (level("q_e ___", {"q": ["pit", "start"]}), 'Error: This start is on the terrain "pit"'),
    "an item in lava": (level("P_eq ____", {"q": ["lava", "life"]}), 'an item on the terrain "lava"'),
    "a door with no way to open": (level("P_eD __XX"), "Error: This red door has no red key"),
    "a plate that nothing hears": (level("P_eT __XX"), 'Nothing hears the signal "red"'),
    "a boss that nothing hears": (level("P_e__b __XXXX"), 'Nothing hears the signal "red", which chief sends'),
    "a signal that nothing sends": (
        level("P_et __XX", {"t": {"when": "signal", "signal": "alarm", "say": "Run"}}),
        'Nothing sends the signal "alarm"',
    ),
    "a clear trigger with no enemy": (level("P_te __XX", {"t": {"when": "clear", "say": "Done"}}), "no enemy is ever"),
    "a price in an item that is not there": (
        level("P_te __XX", {"t": {"price": "1 life", "say": "Thanks"}}),
        "paid in life, and the level has none",
    ),
    "an exit to no level": (
        level("P_et __XX", {"t": {"leadsTo": "Cav"}}, name="Cave"),
        'Error: This exit leads to "Cav", and no level has that name. Did you mean "Cave"?',
    ),
    "only secret levels": (level("P_e __X", secret=True), "Every level is secret"),
    "one bomb for a hard brick": (level("P_He _XXX", bombSupply=1), "Error: It takes at least 2 bombs"),
    "few bombs, and an item to collect that only a trigger gives": (
        level("Pte_w __XXX", {"t": {"give": "life", "target": "w"}, "w": "floor"}, collect={"life": 1}, bombSupply=1),
        "Warning: The goal may need the life that this trigger gives",
    ),
    "no room before a pit": (
        level("P_ep___ ___p___", brickCount=5),
        "room for 2. Nothing random goes on the 6 cells past a hazard",
    ),
}


@pytest.mark.parametrize("name", QUIET)
def test_nothing_is_said_of_what_may_well_be_meant(tmp_path, name):
    assert said(tmp_path, QUIET[name]) == []


@pytest.mark.parametrize("name", SAID)
def test_each_mistake_or_doubt_gets_one_message(tmp_path, name):
    entry, words = SAID[name]
    (message,) = said(tmp_path, entry)
    assert words in message


def test_what_bars_the_way_into_a_piece_is_named_by_the_pieces_own_cell(tmp_path):
    files = marked(
        mark("slot", (6, 1), (3, 3), kind="cage"),
        pieces={"cage/a.txt": "XsX XgX XXX"},
        legend={"s": "spikes", "g": "ghost"},
    )
    (warning,) = check_pack(write_pack(tmp_path, files)).warnings
    assert 'lies past the terrain "spikes" on cell (1, 0)' in warning.cause


def test_a_misspelt_signal_suggests_the_other_spelling(tmp_path):
    legend = {"t": {"send": "alram"}, "u": {"when": "signal", "signal": "alarm", "say": "Run"}}
    unheard, unsent = said(tmp_path, level("P_et ___u", legend))
    assert unheard.endswith('Did you mean "alarm"?')
    assert unsent.endswith('Did you mean "alram"?')


def test_a_secret_level_needs_an_exit_that_can_be_found(tmp_path):
    cave = level("P_et __XX", {"t": {"leadsTo": "Cave"}}, name="Cave", secret=True)
    (warning,) = said(tmp_path, level("P_e __X"), cave)
    assert "No exit that a player can find leads to this secret level" in warning
    assert said(tmp_path, level("P_et __XX", {"t": {"leadsTo": " cave"}}), cave) == []


def test_an_arena_may_have_islands_but_no_secret_exit(tmp_path):
    assert said(tmp_path, level("P__p__P ___p___", symmetry="mirror"), array="arenas") == []
    (error,) = said(tmp_path, level("P_t_P _____", {"t": {"leadsTo": "Cave"}}, symmetry="mirror"), array="arenas")
    assert error.startswith("Error: An arena has no exit")
