import plistlib
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import pytest

from bomber.generate import plan
from bomber.model.count import Between, least_value_of, mean, total
from bomber.model.rng import Rng
from bomber.model.units import ticks
from bomber.pack.documents.level_changes import merge_into
from bomber.pack.documents.plist_document import PlistDocument
from bomber.workshop.tune import tuner
from bomber.workshop.tune.curve import Curve
from bomber.workshop.tune.ladder import Counts, candidate_counts
from bomber.workshop.tune.pruning import without_useless_changes
from bomber.workshop.tune.search import Search
from tests.support.command import bomber
from tests.support.packs import plist, write_pack

XML = """<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0"><dict>
  <!-- Jo's <key>levels</key>, café -->
  <key>Levels</key> <array>
    <dict/>
    <dict>
      <!-- Keep it low. -->
      <key>BrickCount</key>   <string>20</string>
      <key>enemies</key> <dict> <key>ram</key><integer>2</integer> <key>Ghost</key><integer>01</integer> </dict>
    </dict>
  </array>
</dict></plist>
"""
CHANGES = {0: {"itemCount": 1}, 1: {"brickCount": 25, "enemies": {"ram": "2-3", "ghost": 1}, "timeLimit": 90}}
CHANGED = (
    XML.replace("<dict/>", "<dict>\n      <key>itemCount</key> <integer>1</integer>\n    </dict>")
    .replace(" </dict>\n    </dict>", " </dict>\n      <key>timeLimit</key> <integer>90</integer>\n    </dict>")
    .replace(">20<", ">25<")
    .replace("<integer>2</integer>", "<string>2-3</string>")
)


def with_changes(data, changes):
    document = PlistDocument(data, Path("levels.plist"))
    for index, values in changes.items():
        merge_into(document, ("levels", index), values)
    return document.to_bytes()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_only_the_values_change_in_xml(encoding, line_end):
    before, after = (text.replace("\n", line_end).encode(encoding) for text in (XML, CHANGED))
    assert with_changes(before, CHANGES) == after


def test_a_binary_plist_stays_binary_and_in_order_and_levels_that_share_a_dictionary_part():
    shared = {"timeLimit": 5, "enemies": {"ram": 1}}
    before = plistlib.dumps({"name": "x", "levels": [shared, shared]}, fmt=plistlib.FMT_BINARY, sort_keys=False)
    after = with_changes(before, {1: {"enemies": {"ram": 3}}})
    assert after.startswith(b"bplist")
    assert repr(plistlib.loads(after)) == repr({"name": "x", "levels": [shared, shared | {"enemies": {"ram": 3}}]})


@pytest.mark.parametrize("is_harder", [True, False])
def test_a_ladder_moves_the_enemies_first_one_way_and_keeps_every_kind(built_in, is_harder):
    spec = replace(built_in.pack.levels[0], enemies={"fireSprite": 4, "ghost": Between(1, 2)})
    ladder = [own := Counts.of(spec), *candidate_counts(plan(spec), is_harder, 0)]
    assert ladder[1].changes_from(own).keys() == {"enemies"}
    assert ladder[-1].changes_from(own).keys() == {"enemies", "brickCount", "itemCount", "timeLimit"}
    sizes = [mean(total(each.enemies.values())) for each in ladder]
    assert sizes == sorted(sizes, reverse=not is_harder)
    assert all(one.stretch_from(own) < other.stretch_from(own) for one, other in pairwise(ladder))
    assert min(least_value_of(count) for each in ladder for count in each.enemies.values()) >= 1


def test_a_ladder_moves_the_clock_first_where_that_is_what_the_bot_loses_to(built_in):
    own = built_in.plans[0]
    assert next(candidate_counts(own, False, 1)).changes_from(Counts.of(own.spec)) == {"timeLimit": 185}


def test_the_curve_finds_a_share_between_noisy_rungs():
    curve, rng = Curve(), Rng(1, "attempts")
    for stretch, share in ((0, 0.9), (0.8, 0.7), (1.2, 0.52)):
        curve.note(stretch, sum(rng.happens(share) for _ in range(300)), 300)
    assert curve.win_share_at(1) == pytest.approx(0.61, abs=0.05)


def attempts(share, seconds=25, count=100):
    """Of which that share is won."""
    won = round(share * count)
    return [SimpleNamespace(winning_team=0 if n < won else None, ticks=ticks(seconds), losses=[]) for n in range(count)]


def test_changes_that_make_no_difference_are_taken_back(built_in):
    own = Counts.of((own_plan := built_in.plans[0]).spec)
    *_, furthest = candidate_counts(own_plan, False, 0)
    assert furthest.changes_from(own).keys() == {"enemies", "brickCount", "itemCount", "timeLimit"}
    kept = without_useless_changes(
        furthest, own_plan, 0.9, lambda each: attempts(0.5 if each.enemies == own.enemies else 0.9)
    )
    assert kept.changes_from(own).keys() == {"enemies"}


def test_the_clock_is_raised_no_further_than_the_slowest_win(built_in):
    own = Counts.of((own_plan := built_in.plans[0]).spec)
    kept = without_useless_changes(
        own._replace(time_limit_ticks=ticks(325)),
        own_plan,
        0.9,
        lambda each: attempts(0.9 if each.time_limit_ticks > ticks(202) else 0.5, seconds=202),
    )
    assert kept.changes_from(own) == {"timeLimit": 205}


def test_a_level_that_cannot_reach_the_line_gets_the_nearest_counts(built_in):
    def share_at(rung):
        return max(0.65, 0.97 - 0.2 * rung)

    search = Search(built_in.plans[0], 0.4)
    for _ in range(4):
        if (rung := search.next_rung()) is not None:
            search.note(rung, attempts(share_at(rung)))
    rung, obstacle = search.best_rung_and_miss_reason()
    assert (share_at(rung), "faster kind" in obstacle) == (0.65, True)


@pytest.fixture
def pack(tmp_path, monkeypatch):
    """The first level is lost to the clock, and the second is a puzzle."""
    for name, value in {"BATCH_RUNS": 10, "MOST_BATCHES": 8, "CONFIRMING_RUNS": 20}.items():
        monkeypatch.setattr(tuner, name, value)
    race = {"layout": "P______\n_X_X_X_\n_______", "brickCount": 6, "timeLimit": 10}
    puzzle = {"layout": "P__E\n___X", "brickCount": 0, "bombSupply": 1}
    text = plist({"levels": [race, puzzle]}).replace("<array>", "<array><!-- mine -->")
    return write_pack(tmp_path, {"data/levels.plist": text})


def test_tune_shows_a_diff_says_what_it_cannot_reach_and_writes_only_when_asked(pack):
    path, call = pack / "data/levels.plist", ("tune", "--pack", pack, "--from", 97, "--to", 40, "--jobs", 1)
    before, shown = path.read_text(), bomber(*call)
    assert (shown.exit_code, path.read_text()) == (0, before)
    assert "-\t\t\t<integer>10</integer>" in shown.stdout
    assert "Level 2 can't be put on the line, and is left as it is. It has a bombSupply" in shown.stdout
    assert bomber(*call, "--write").exit_code == 0
    changed = [new for old, new in zip(before.splitlines(), path.read_text().splitlines(), strict=True) if old != new]
    assert all(f"+{line}" in shown.stdout for line in changed)
    assert '"wins": 20' in bomber("playtest", "--pack", pack, "--level", 1, "--runs", 20, "--jobs", 1, "--json").stdout


def test_a_file_that_was_saved_during_the_search_is_left_alone(pack, monkeypatch):
    path, tune = pack / "data/levels.plist", tuner.Tuner.tune
    saved = path.read_text().replace("mine", "newer")
    monkeypatch.setattr(tuner.Tuner, "tune", lambda *each: path.write_text(saved) and tune(*each))
    result = bomber("tune", "--pack", pack, "--from", 97, "--to", 40, "--level", 1, "--jobs", 1, "--write")
    assert (result.exit_code, "saved meanwhile" in result.stderr, path.read_text()) == (1, True, saved)
