"""Makes a pack of one level and a very large one, each with the files of a player who has played it for long."""

import plistlib
import re
import shutil
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from bomber.library.entry import PackCategory
from bomber.model.pack import Pack
from bomber.model.party import Party
from bomber.modes.adventure import Adventure
from bomber.modes.seats import Seat
from bomber.modes.upgrades import with_lent_upgrades
from bomber.pack import BUILT_IN, LEVELS_PLIST
from bomber.pack.opening import open_pack
from bomber.pack.plist.schema import NEWEST_FORMAT
from bomber.saves import daily_store, progress_store
from bomber.saves.daily import DailyResult, LevelGrade
from bomber.saves.journal import Journal
from bomber.saves.progress import Progress
from bomber.saves.replays import replays_folder
from bomber.sim.campaign.run import Run

REPLAYS_PER_COPY, DAYS_PER_COPY = 50, 100


def make_a_played_pack(copies: int) -> Path:
    """Makes a pack in the player's folder, with that many copies of the built-in levels, or one level if that is 0."""
    folder = PackCategory.OWN.folder / "Sized"
    if copies:
        _make_a_large_pack(folder, copies)
    else:
        _make_a_tiny_pack(folder)
    _save_long_play(open_pack(folder).pack, copies)
    return folder


def _make_a_tiny_pack(folder: Path) -> None:
    # In a text map, "P" is the player's start and "_" is an empty cell.
    level = {"name": "Only", "layout": "P_________\n__________", "brickCount": 1, "enemies": {"fireSprite": 1}}
    (folder / LEVELS_PLIST).parent.mkdir(parents=True)
    (folder / LEVELS_PLIST).write_bytes(plistlib.dumps({"format": NEWEST_FORMAT, "name": "Sized", "levels": [level]}))


def _make_a_large_pack(folder: Path, copies: int) -> None:
    """Repeats the built-in levels, arenas, worlds and challenges. Each level and arena gets a map file of its own.

    The endless mode's stages are not repeated, since ten of each would pass a pack's limit on pieces.
    """
    shutil.copytree(BUILT_IN / "maps", folder / "maps")
    shutil.copytree(BUILT_IN / "data/languages", folder / "data/languages")
    plists = {
        name: plistlib.loads((BUILT_IN / f"data/{name}.plist").read_bytes())
        for name in ("levels", "worlds", "challenges")
    }

    def copied(level: dict[str, Any], number: int) -> dict[str, Any]:
        text, name = (BUILT_IN / "maps" / level["map"]).read_text(), level["map"].replace(".", f"-{number}.")
        # A secret exit names its level in "leadsTo", so that name gets the number of the copy too.
        (folder / "maps" / name).write_text(re.sub(r'("leadsTo" value="[^"]*)', rf"\1 {number}", text))
        return level | {"name": f"{level['name']} {number}", "map": name, "world": f"{level['world']}{number}"}

    levels, numbers = plists["levels"], range(2, copies + 1)
    for array in levels["levels"], levels["arenas"]:
        array += [copied(level, number) for number in numbers for level in array]
    # Every key of these two files names a world or a challenge, apart from "format" and "title".
    for table in plists["worlds"], plists["challenges"]:
        table |= {f"{name}{number}": table[name] for number in numbers for name in table.keys() - {"format", "title"}}
    levels["name"] = "Sized"
    for name, value in plists.items():
        (folder / f"data/{name}.plist").write_bytes(plistlib.dumps(value, sort_keys=False))


def _save_long_play(pack: Pack, copies: int) -> None:
    """Saves every level as cleared and every challenge as met, a run at the last level, replays and daily results."""
    today = date.today()

    def play_it_all(progress: Progress) -> None:
        for index in range(len(pack.levels)):
            progress.note_clear(index, stars=3, ticks=3000)
        progress.journal = Journal(
            enemies=set(pack.enemy_looks), items=set(pack.item_looks), terrain=set(pack.terrain_looks)
        )
        progress.journal.challenges = dict.fromkeys(pack.challenges, today)
        last = max(index for index, spec in enumerate(pack.levels) if not spec.is_secret)
        # The run is given an upgrade for each one that it missed by starting late.
        progress.save_run(with_lent_upgrades(pack, Run(last, seed=1, party=Party(lives=3), is_owed_an_upgrade=True)))

    progress_store(pack, notify=print).change(play_it_all)
    result = DailyResult((LevelGrade.CLEARED,) * 3, score=9000, ticks=9000)
    days = {today - timedelta(days=1 + day): result for day in range(DAYS_PER_COPY * copies)}
    daily_store(notify=print).change(lambda record: record.results.update(days))
    recorded: list[bytes] = []
    adventure = Adventure(pack, [Seat(bot_skill=pack.skills["regular"])], keep_replay=recorded.append)
    adventure.begin_at(level_index=0, seed=1)
    while not recorded:
        adventure.advance()
    replays_folder().mkdir(parents=True)
    for number in range(max(1, REPLAYS_PER_COPY * copies)):
        (replays_folder() / f"Kept {number}.replay").write_bytes(recorded[0])
