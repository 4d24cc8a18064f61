"""What users made with each released Bomber opens whole, deals the same and plays the same."""

import json
import shutil
from collections import Counter
from pathlib import Path

import pytest

from bomber.library.replay_looks import looks_for
from bomber.library.shelf import Shelf
from bomber.model.party import Party
from bomber.modes import upgrades
from bomber.modes.adventure import Adventure
from bomber.modes.unlocks import open_levels
from bomber.pack import BUILT_IN
from bomber.replay import first_differing_tick, read_replay
from bomber.saves import match_store, network_store, options_store, progress_store
from bomber.sim.campaign.run import Run
from bomber.workshop.check import check_map, check_pack
from tests.support.command import bomber

HERE = Path(__file__).parent


def choose_every_pick(adventure, is_endless=False):
    """Resumes the saved run afresh before each pick, and then begins its level. Returns the number of picks."""
    pack, picks = adventure.pack, 0
    while offer := upgrades.offer(pack, run := adventure.saved_run(is_endless)):
        adventure.save_between_levels(upgrades.take(pack, run, offer[0]))
        picks += 1
    adventure.begin(run)
    assert not any(pack.upgrades[name].is_retired for name in run.all_upgrades)
    return picks


@pytest.mark.parametrize("deals", sorted(HERE.glob("*/deals.jsonl")), ids=lambda path: path.parent.name)
def test_a_pack_deals_the_same_levels(deals):
    for line in deals.read_text().splitlines():
        call, then = json.loads(line).values()
        result = bomber(
            "generate", "--pack", deals.with_name("pack"), *call, "--seed", then["seed"], "--format", "json"
        )
        assert then.items() <= json.loads(result.stdout).items()


@pytest.mark.parametrize("path", sorted(HERE.glob("*/replays/*")), ids=lambda path: f"{path.parts[-3]} {path.stem}")
def test_a_replay_verifies(path):
    assert first_differing_tick(read_replay(path)) is None


def test_a_replay_of_a_level_that_has_been_rebuilt_is_shown_in_its_world():
    replay = read_replay(HERE / "0.1.0/replays/17-level-2p.replay")
    assert (replay.title, looks_for(replay, Shelf()).world.title) == ("Snowflakes", "Glass Glacier")


@pytest.fixture
def player_of_0_1_0(home):
    for kind in ("config", "data"):
        shutil.copytree(HERE / "0.1.0/home" / kind, home, dirs_exist_ok=True)


@pytest.mark.usefixtures("player_of_0_1_0")
def test_options_open_whole_and_stay_whole_when_saved_again():
    options_store(pytest.fail).change(lambda _: None)
    options = options_store(pytest.fail).value
    assert (options.music_percent, options.effects_percent, options.speed_percent) == (35, 80, 80)
    assert (options.fullscreen, options.shake, options.flashes) == (False, False, True)
    assert list(options.bindings("leftKeys").values()) == ["W", "S", "A", "D", "Q", "E", "Z", "R"]


@pytest.mark.usefixtures("player_of_0_1_0")
def test_progress_opens_whole_and_stays_whole_when_saved_again(built_in):
    pack = built_in.pack
    progress_store(pack, pytest.fail).change(lambda _: None)
    progress = progress_store(pack, pytest.fail).value
    alone, together = (progress.saved_run(pack, players) for players in (1, 2))
    assert (pack.levels[alone.level_index].name, alone.seed, alone.levels_cleared) == ("Twin Halls", 31337, 13)
    assert (alone.party.lives, alone.party.score) == (5, 123450)
    assert alone.party.items == (("bomb", "bomb", "range", "kick", "remote"),)
    assert (pack.levels[together.level_index].name, together.seed) == ("Butterfly", 27182)
    assert together.party.items == (("bomb",), ("speed", "pierce"))
    bests = [(best.stars, best.ticks) for best in progress.bests if best]
    assert bests == [(index % 3 + 1, 4001 + index) for index in range(13)]
    scores = [(each.score, each.levels_cleared, str(each.day), each.endless_seed) for each in progress.high_scores]
    assert scores == [(98760, 9, "2026-12-30", None), (45670, 6, "2026-12-29", "kept seed")]
    assert (
        progress.high_score_table(is_endless=False, edition=1) + progress.high_score_table(is_endless=True, edition=1)
        == progress.high_scores
    )


@pytest.mark.usefixtures("player_of_0_1_0")
def test_a_run_of_0_1_0_goes_on_with_picks_for_its_items_and_the_levels_put_before_it_are_open(built_in):
    pack = built_in.pack
    adventure = Adventure(pack, progress=progress_store(pack, pytest.fail))
    assert choose_every_pick(adventure) == upgrades.picks_so_far(pack, adventure.run) + 1
    game = adventure.game
    assert (adventure.spec.name, game.lives, game.score) == ("Twin Halls", 5, 123450)
    earlier = {index for index in range(adventure.run.level_index) if not pack.levels[index].is_a_bonus}
    assert earlier <= set(open_levels(pack, adventure.progress.value))


def test_every_level_of_the_campaign_of_0_1_0_keeps_its_name_and_its_order(built_in):
    names = (HERE / "0.1.0/level-names.txt").read_text().splitlines()
    assert [spec.name for spec in built_in.pack.levels if spec.name in names] == names


def test_a_pack_of_0_1_0_keeps_its_rules_and_its_endless_levels():
    """The figures are those of 0.1.0 for this seed."""
    pack = check_pack(HERE / "0.1.0/pack").pack
    adventure = Adventure(pack)
    adventure.begin(Run(9, 7, Party(3), "TUESDAY"))
    level = adventure.game.level
    assert (adventure.spec.name, len(level.bricks), level.exit, Counter(level.enemies.values())) == (
        "Painted",
        66,
        (25, 2),
        {"jelly": 3, "fireSprite": 2, "imp": 3},
    )
    assert not any(
        spec.offers_an_upgrade or spec.rules.last_stand_count or spec.rules.substitute_items for spec in pack.levels
    )


@pytest.mark.usefixtures("player_of_0_1_0")
def test_trying_a_map_on_its_own_leaves_the_saved_run_where_it_was(built_in):
    progress_store(check_map(BUILT_IN / "maps/classic.tmx", BUILT_IN).pack, pytest.fail)
    run = progress_store(built_in.pack, pytest.fail).value.saved_run(built_in.pack)
    assert built_in.pack.levels[run.level_index].name == "Twin Halls"


def is_contained_in(old, new):
    """Whether every value of one JSON document is in another, which may have more keys."""
    if isinstance(old, dict):
        return all(key in new and is_contained_in(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_contained_in, old, new))
    return old == new


@pytest.fixture
def player_of_0_2_0(home):
    for kind in ("config", "data"):
        shutil.copytree(HERE / "0.2.0/home" / kind, home, dirs_exist_ok=True)


@pytest.mark.usefixtures("player_of_0_2_0")
@pytest.mark.parametrize("name", ["options", "match", "network", "progress/built-in"])
def test_a_file_of_0_2_0_opens_whole_and_stays_whole_when_saved_again(home, built_in, name):
    path = home / f"bomber/{name}.json"
    before = json.loads(path.read_bytes())
    stores = {"options": options_store, "match": match_store, "network": network_store}
    store = stores[name](pytest.fail) if name in stores else progress_store(built_in.pack, pytest.fail)
    path.write_text(json.dumps(before))  # On one line, so that it shows whether the game has written it again.
    store.change(lambda _: None)
    assert "\n" in path.read_text(encoding="utf-8")
    after = json.loads(path.read_bytes())
    del before["format"]
    if "levels" in before:  # A level's counts may be tuned from one release to the next.
        for each in before, after:
            each["levels"] = {level["name"]: level["best"] for level in each["levels"]}
    assert is_contained_in(before, after)


@pytest.mark.usefixtures("player_of_0_2_0")
def test_the_runs_of_0_2_0_go_on_with_picks_for_their_upgrades_and_items(built_in):
    adventure = Adventure(built_in.pack, progress=progress_store(built_in.pack, pytest.fail))
    assert choose_every_pick(adventure) == 10
    assert (adventure.spec.name, adventure.game.lives, adventure.game.score) == ("Watchful Pines", 9, 483840)
    assert choose_every_pick(adventure, is_endless=True) >= 4
    assert (adventure.run.level_index, adventure.run.endless_seed, adventure.game.score) == (4, "kept seed", 24282)
