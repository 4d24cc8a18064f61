import html
import json
import re
from types import SimpleNamespace

import pytest

from bomber.workshop.check import check_pack
from bomber.workshop.playtesting.bot_run import play_through, record_first_attempt
from bomber.workshop.playtesting.statistics import LevelStats, win_share_interval
from tests.support.command import bomber
from tests.support.packs import mark, marked, plist, write_pack

WALK = {"layout": "P__\n__E", "brickCount": 0}
ARMOURY = WALK | {"kit": {"bomb": 2}}
HOPELESS = {"layout": "P__M\n__EX", "brickCount": 0, "enemies": {"hound": 1}, "timeLimit": 20}
FAST_HOUND = {"data/enemies.plist": plist({"hound": {"speed": 6}})}  # It leaves no time for a bomb.


def lines(folder, levels, *options, files=()):
    pack = write_pack(folder, {**FAST_HOUND, **dict(files), "data/levels.plist": plist({"levels": levels})})
    result = bomber("playtest", "--pack", pack, "--runs", 4, "--jobs", 1, "--json", *options)
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize(
    ("options", "bombs"), [((), [3, 3, 1, 3]), (("--fresh",), [3, 1, 1, 1]), (("--level", 2), [1])]
)
def test_items_carry_unless_a_level_or_the_call_says_otherwise(tmp_path, options, bombs):
    levels = [ARMOURY, WALK, WALK | {"carryItems": False}, WALK]
    assert [line["powers"]["bombs"] for line in lines(tmp_path, levels, *options)] == bombs


def test_a_level_that_is_never_won_costs_the_items_but_hides_no_later_one(tmp_path):
    _, lost, after = lines(
        tmp_path, [ARMOURY, HOPELESS, WALK], files={"data/enemies.plist": plist({"hound": {"hits": 99}})}
    )
    assert (lost["wins"], lost["killedBy"], lost["tailShare"], lost["threeStars"]) == (0, {"hound": 4}, None, None)
    assert (after["runs"], after["wins"], after["threeStars"], after["powers"]["bombs"]) == (4, 4, 1, 1)


def test_a_run_stays_unbeaten_up_to_its_first_game_over_and_the_difficulty_counts(tmp_path):
    assert [line["unbeaten"] for line in lines(tmp_path, [WALK, HOPELESS | {"timeLimit": 3}, WALK])] == [4, 0, 0]
    hard = {"data/difficulties.plist": plist({"hard": {"rules": {"bombs": 4}}})}
    for options in (), ("--level", 1):
        assert lines(tmp_path, [WALK], "--difficulty", "Hard", *options, files=hard)[0]["powers"]["bombs"] == 5


def test_an_endless_playtest_says_how_deep_each_run_got_and_a_stage_can_be_played_alone(tmp_path):
    stages = [WALK, HOPELESS | {"boss": True, "kit": {"bomb": 2}, "timeLimit": 2}]
    write_pack(
        tmp_path,
        FAST_HOUND
        | {"data/levels.plist": plist({"levels": [WALK], "endless": {"stages": stages, "levelsPerWorld": 3}})},
    )
    call = "playtest", "--pack", tmp_path, "--runs", 2, "--jobs", 1, "--json"
    assert json.loads(bomber(*call, "--endless").stdout) == {"runs": 2, "medianDepth": 2, "depths": [2, 2]}
    assert json.loads(bomber(*call, "--stage", 2).stdout)["powers"]["bombs"] == 3


def test_the_result_of_carried_runs_does_not_depend_on_the_jobs(tmp_path):
    levels = [{"map": "field.tmx", "brickCount": 9, "itemCount": 4}] * 2
    assert lines(tmp_path / "one", levels) == lines(tmp_path / "two", levels, "--jobs", 2)


def test_a_pickup_at_its_cap_is_wasted_and_the_tail_follows_the_last_but_one(tmp_path):
    kicks = [mark("item", (x, 0), kind="kick") for x in (3, 4, 5, 6)]
    level = {"map": "field.tmx", "brickCount": 0, "collect": {"kick": 4}}
    (line,) = lines(tmp_path, [level], "--skill", "expert", files=marked(*kicks, mark("exit", (19, 0))))
    assert line["wastedPickups"] == 0.75
    assert line["tailShare"] == pytest.approx(14 / 19, abs=0.05)


def test_a_carried_run_can_be_watched_as_it_was_played(tmp_path):
    levels = [{"map": "field.tmx", "brickCount": 9, "itemCount": 8}] * 2
    pack = check_pack(write_pack(tmp_path, {"data/levels.plist": plist({"levels": levels})})).pack
    skill = pack.skills["regular"]
    assert (
        len(record_first_attempt(skill, 7, "hard", 1, pack).commands) == play_through(skill, 7, "hard", pack)[1].ticks
    )


def test_only_a_boss_level_has_a_guarded_share_and_a_longer_guard_raises_it(tmp_path):
    def shares(guard):
        boss = {"hound": {"size": 2, "hits": 4, "speed": 0, "guard": guard}}
        fight = {"layout": "P_______\n________\n________\n_______E", "brickCount": 0, "enemies": {"hound": 1}}
        found = lines(tmp_path, [WALK, fight], "--fresh", files={"data/enemies.plist": plist(boss)})
        return [line.get("bossGuardedShare") for line in found]

    (no_boss, brief), (_, long) = shares(0), shares(10)
    assert no_boss is None
    assert 0 < brief < 0.5 < long < 1


def test_the_last_level_of_a_carried_run_has_the_overlap_of_upgrades(tmp_path):
    *earlier, last = lines(tmp_path, [WALK | {"offersUpgrade": True}] * 4)
    assert not any("upgradeOverlap" in line for line in earlier)
    assert 0 <= last["upgradeOverlap"] < 1
    assert "upgradeOverlap" not in lines(tmp_path, [WALK], "--fresh")[0]


@pytest.mark.parametrize(
    ("builds", "overlap"),
    [(["ab", "ab"], 1), (["a", "b"], 0), (["ab", "ac", "ad"], 0.5), (["a", "abcd"], 0.62), (["a"], None)],
)
def test_the_overlap_is_the_mean_over_every_pair_of_runs(builds, overlap):
    results = [SimpleNamespace(upgrades=frozenset(build)) for build in builds]
    assert LevelStats(1, plan=None, skills=(), results=results).upgrade_overlap == overlap


def test_the_error_bar_is_wilsons():
    assert [win_share_interval(81, 263), win_share_interval(0, 20)] == [
        pytest.approx(each, abs=1e-4) for each in ((0.2553, 0.3662), (0, 0.1611))
    ]


def test_a_report_advises_and_tells_the_change_since_the_last_of_its_kind(tmp_path):
    def page(level, *options):
        lines(
            tmp_path / "pack", [level | {"name": 'The "Yard"'}], "--runs", 20, "--report", tmp_path / "r.html", *options
        )
        return html.unescape(re.sub(r"<[^>]*>", "", (tmp_path / "r.html").read_text(encoding="utf-8")))

    first = page(HOPELESS)
    assert "20 of its 20 losses are to Hound. Use fewer" in first
    assert "since the last report" not in first
    assert "since the last report: +100." in page(WALK)
    assert "since the last report: +0 within chance" in page(WALK)
    assert "since the last report" not in page(WALK, "--skill", "expert")
