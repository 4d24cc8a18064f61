"""The vocabulary of challenges, whose feats count, what they open, and how the journal is kept."""

from datetime import date
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from bomber.modes import unlocks, upgrades
from bomber.modes.adventure import Adventure
from bomber.modes.journal.met import all_that_was_met
from bomber.modes.seats import Device, Seat
from bomber.pack.opening import open_pack
from bomber.saves import data_folder, progress_store
from bomber.saves.options import LEFT_KEYS
from bomber.sim import Command
from bomber.workshop.translating import texts_of
from tests.support.challenges import Player
from tests.support.packs import assert_refused, named, plist, warnings_of, write_pack
from tests.support.scenes import BOMB, FIREPROOF

LONG = [*FIREPROOF, *["range"] * 6]
GUEST = Seat(Device(LEFT_KEYS, machine=1))
DAY = date(2027, 1, 1)


def files_with(**keys):
    return named("Mine", "A", "B") | {"data/challenges.plist": plist({"it": {"description": "Do it.", **keys}})}


@pytest.fixture
def asked(tmp_path):
    """Makes a player of a pack whose one challenge has these keys."""
    return lambda **keys: Player(open_pack(write_pack(tmp_path, files_with(**keys))).pack)


@pytest.fixture
def you(built_in):
    return Player(built_in.pack, progress_store(built_in.pack, pytest.fail))


def one_by_one(you):
    return you.level("1_s#s", holding=LONG).blast().blast()


@pytest.mark.parametrize(
    ("keys", "is_met"),
    [
        ({"count": 2}, True),
        ({"count": 3}, False),
        ({"count": 2, "scope": "atOnce"}, False),
        ({"count": 2, "scope": "differentKinds"}, False),
        ({"enemy": "ghost"}, False),
        ({"mode": "campaign"}, True),
        ({"mode": ["endless", "battle"]}, False),
        ({"difficulty": "hard"}, False),
        ({"bombKind": "plain"}, True),
        ({"bombKind": "frost"}, False),
        ({"upgrade": "stomp"}, False),
        ({"seconds": 3}, True),
        ({"seconds": 2}, False),
        ({"dark": True}, False),
        ({"levelsCleared": 1}, False),
        ({"rivals": 1}, False),
        ({"count": 2, "atMost": {"bombLaid": 2}}, True),
        ({"count": 2, "atMost": {"bombLaid": 1}}, False),
        ({"atLeast": {"brickBroken": 1}}, True),
        ({"atLeast": {"brickBroken": 2}}, False),
    ],
)
def test_each_condition_decides(asked, keys, is_met):
    one_by_one(you := asked(event="enemyDefeated", **keys))
    assert you.met == ["it"] * is_met


def test_one_level_counts_once_and_no_count_carries_into_the_next_attempt(asked):
    you = asked(event="levelCleared", count=2, scope="differentLevels")
    for index in 0, 0:
        you.level("1e", index).leave()
    assert not you.met
    you.level("1e", 1).leave()
    assert you.met == ["it"]
    you = asked(event="enemyDefeated", count=3)
    one_by_one(you), one_by_one(you)
    assert not you.met


def test_a_lost_life_spoils_a_flawless_clear_and_so_do_ticks_that_were_not_seen(asked):
    you = asked(event="levelCleared", atMost={"lifeLost": 0})
    you.level("1___e").blast().leave()
    scene = you.level("1e")
    scene.mode.attempt.timeline.play([Command()])
    scene.leave()
    assert not you.met


@pytest.mark.parametrize("other", ["guest", "bot"])
def test_only_the_people_at_this_machine_earn(you, other):
    seats = [Seat(), GUEST if other == "guest" else Seat(bot_skill=you.pack.skills["novice"])]
    you.level("1X2_ss", seats=seats, holding=LONG).run(1, Command(), BOMB).until_blast().mode.break_off()
    assert (you.met, you.journal.feats) == ([], {})
    you.level("2X1_ss", seats=seats, holding=LONG).blast()
    assert you.met == ["twoBirds"]


def test_a_bot_on_autopilot_earns_nothing(you):
    scene = you.level("1e")
    scene.mode.is_on_autopilot = True
    scene.leave()
    assert you.progress.value.journal == type(you.journal)()


def test_a_predicted_tick_earns_nothing(you):
    scene = you.level("1_ss", holding=LONG).bomb()
    for _ in range(200):
        scene.mode.attempt.timeline.predict([Command()])
        scene.mode.on_tick_confirmed()
    assert not you.met


def test_play_is_saved_when_it_ends_and_not_before(you):
    with patch.object(you.progress, "save", wraps=you.progress.save) as save:
        scene = one_by_one(you).run(600)
        assert save.call_count == 0
        scene.mode.break_off()
    journal = progress_store(you.pack, pytest.fail).value.journal
    assert journal.feats == {"bombLaid": 2, "explosion": 2, "brickBroken": 1, "terrainMade": 1, "enemyDefeated": 2}
    assert (journal.enemies, journal.ticks_played) == ({"statue"}, scene.game.tick)
    assert "brick" in journal.terrain


def test_two_windows_add_up(you):
    other = Player(you.pack, progress_store(you.pack, pytest.fail))
    for scene in one_by_one(you), one_by_one(other):
        scene.mode.break_off()
    assert progress_store(you.pack, pytest.fail).value.journal.defeats == {"statue": 4}


def test_a_full_disk_loses_nothing_and_counts_nothing_twice(built_in):
    you = Player(built_in.pack, progress_store(built_in.pack, (notices := []).append))
    with patch("bomber.saves.store.write_atomically", side_effect=OSError(28, "No space left on device")):
        you.level("1_ss", holding=LONG).blast().mode.break_off()
    you.progress.save()
    journal = progress_store(you.pack, pytest.fail).value.journal
    assert (list(journal.challenges), journal.defeats, len(notices)) == (["twoBirds"], {"statue": 2}, 1)


def test_a_damaged_journal_is_kept_as_it_is(you):
    one_by_one(you).mode.break_off()
    path = data_folder() / "progress/built-in.json"
    path.write_text(damaged := path.read_text().replace('"bombLaid": 2', '"bombLaid": -2'))
    again = Player(you.pack, progress_store(you.pack, (notices := []).append))
    one_by_one(again).mode.break_off()
    assert path.read_text() == damaged
    assert "damaged" in notices[0]


def test_a_copy_of_a_pack_has_its_journal_once(tmp_path):
    first, copy = (open_pack(write_pack(tmp_path / name, files_with(event="enemyDefeated"))).pack for name in "ab")
    one_by_one(Player(first, progress_store(first, pytest.fail))).mode.break_off()
    for pack in copy, first, copy:
        journal = progress_store(pack, pytest.fail).value.journal
        assert (list(journal.challenges), journal.defeats) == (["it"], {"statue": 2})


def test_cleared_levels_fill_an_empty_journal(you):
    assert not all_that_was_met(you.pack, you.progress.value).enemies
    you.progress.value.note_clear(0, stars=1, ticks=100)
    met = all_that_was_met(you.pack, you.progress.value)
    assert met.enemies == set(you.pack.levels[0].enemy_kinds)
    assert "brick" in met.terrain


def first_offers(adventure):
    runs = (replace(adventure.run, seed=seed, is_owed_an_upgrade=True) for seed in range(40))
    offers = [upgrades.offer(adventure.pack_for(run), run) for run in runs]
    assert all(len(offer) == 3 and all(each.is_offered_first for each in offer) for offer in offers)
    return {upgrade.name for offer in offers for upgrade in offer}


def test_a_locked_kind_of_bomb_is_missing_only_from_a_campaign_on_this_machine(you):
    adventure = Adventure(you.pack, progress=you.progress)
    adventure.begin_endless("seed")
    every_kind = first_offers(adventure)
    adventure.start_over()
    assert every_kind - first_offers(adventure) == {"vortexBombs", "rollingBombs"}
    you.journal.challenges["hatTrick"] = DAY
    assert every_kind - first_offers(adventure) == {"rollingBombs"}
    adventure.remote_players = object()
    assert first_offers(adventure) == every_kind


def test_a_saved_run_keeps_a_locked_upgrade(you):
    adventure = Adventure(you.pack, progress=you.progress)
    adventure.start_over()
    adventure.save_between_levels(replace(adventure.run, upgrades=("vortexBombs",)))
    assert adventure.saved_run().upgrades == ("vortexBombs",)


def test_either_stars_or_a_challenge_open_a_hero(you):
    pack, progress = you.pack, you.progress.value
    progress.journal.challenges["lightsOut"] = DAY
    assert unlocks.open_heroes(pack, progress) == [0, 7]
    for index in range(6):
        progress.note_clear(index, stars=3, ticks=1)
    assert unlocks.open_heroes(pack, progress) == [0, 1, 2, 7]


def test_an_opened_modifier_is_in_a_new_game_and_costs_it_no_upgrade(you):
    adventure = Adventure(you.pack, progress=you.progress)
    you.progress.change(lambda progress: setattr(progress, "modifier", "dailyGlassCannon"))
    adventure.start_over()
    plain = adventure.run
    assert plain.lent_upgrades == ()
    you.progress.change(lambda progress: progress.journal.challenges.update(hardWay=DAY))
    adventure.start_over()
    assert adventure.saved_run().lent_upgrades == ("dailyGlassCannon",)
    assert (adventure.game.lives, adventure.second_chance().party.lives) == (1, 1)
    late, plain = (
        upgrades.with_lent_upgrades(you.pack, replace(run, level_index=12)) for run in (adventure.run, plain)
    )
    assert len(late.lent_upgrades) == len(plain.lent_upgrades) + 1
    adventure.begin_endless("seed")
    assert adventure.run.all_upgrades == ()


def test_a_pack_has_only_its_own_challenges(asked, starter):
    pack = asked(event="levelCleared").pack
    assert (list(pack.challenges), starter.pack.challenges) == (["it"], {})
    assert "Do it." in {each.text for each in texts_of(pack)}


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"event": "enemyDefeeted"}, "enemyDefeated"),
        ({"event": "enemyDefeated", "enemy": "gost"}, "ghost"),
        ({"event": "bombLaid", "enemy": "ghost"}, "has no enemy"),
        ({"event": "levelCleared", "count": 2}, "differentLevels"),
        ({"event": "bombLaid", "scope": "differentKinds"}, "has no kinds"),
        ({"event": "enemyDefeated", "enemy": "ghost", "scope": "differentKinds", "count": 2}, "names only 1"),
        ({"event": "roundWon", "mode": "campaign"}, "no battle has"),
        ({"event": "bombLaid", "count": 3, "atMost": {"bombLaid": 2}}, "3 must happen"),
        ({"event": "bombLaid", "atMost": {"lifeLots": 2}}, "lifeLost"),
    ],
)
def test_a_mistake_in_a_challenge_is_refused(tmp_path, keys, words):
    assert_refused(tmp_path, files_with(**keys), "challenges.plist", words)


@pytest.mark.parametrize(
    ("keys", "lack"),
    [
        ({"event": "enemyDefeated", "enemy": "gnarl"}, "no gnarl"),
        ({"event": "secretFound"}, "no secret exit"),
        ({"event": "roundWon"}, "no arenas"),
        ({"event": "levelCleared", "atLeast": {"launched": 1}}, "no spring"),
        ({"event": "levelCleared", "dark": True}, "no dark level"),
        ({"event": "levelCleared", "bombKind": "frost"}, "no frost"),
        ({"event": "levelCleared", "mode": "daily"}, "no daily run"),
        ({"event": "levelCleared", "scope": "differentLevels", "count": 3}, "fewer than 3"),
        ({"event": "levelCleared", "mode": "campaign", "upgrade": "stomp", "opens": "stomp"}, "only it opens"),
    ],
)
def test_check_warns_of_a_challenge_that_the_pack_makes_impossible(tmp_path, keys, lack):
    assert [each for each in warnings_of(tmp_path, files_with(**keys)) if lack in each and "challenges.plist" in each]
